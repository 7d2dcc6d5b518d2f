#include "views/news.h"

#include "base/translate.h"
#include "views/words.h"

enum { FIRST_DELAY = 400, ITEM_TIME = 1100, MAX_HEADS = 4, RIM = 3 };

static const struct {
    const char *name; /* in the UI tree, and of its art after "news-" */
    const char *heading;
    SoundEffect sound;
} kinds[NEWS_KINDS] = {
    [NEWS_RECORD] = {"record", N_("House record!"), SOUND_FANFARE},
    [NEWS_PHOTO_FINISH] = {"photo-finish", N_("Photo finish!"), SOUND_PHOTO_FINISH},
    [NEWS_TIE] = {"tie", N_("A tie!"), SOUND_TIE},
    [NEWS_LEAD] = {"lead", N_("New leader!"), SOUND_LEAD},
    [NEWS_MATCH_POINT] = {"match-point", N_("Match point!"), SOUND_MATCH_POINT},
};

static void queue(Stage *stage, NewsItem item)
{
    News *news = &stage->cues.news;
    item.time = stage->now;
    for (int i = 0; i < news->count; i++) {
        if (news->items[i].kind == item.kind) {
            return;
        }
        item.time = SDL_max(item.time, news->items[i].time + ITEM_TIME);
    }
    news->items[news->count++] = item;
}

/* It waits for those who were just behind, so that a photo finish comes first. */
static int64_t first_item_due(const Stage *stage)
{
    return stage->cues.phase_since + FIRST_DELAY;
}

static void queue_moments(Stage *stage, const Moments *moments)
{
    if (stage->session && stage->session->record_breakers) {
        queue(stage, (NewsItem){NEWS_RECORD, .seats = stage->session->record_breakers});
    }
    if (moments->runner_up != PARLOUR_NO_SEAT) {
        queue(stage, (NewsItem){NEWS_PHOTO_FINISH, stage_winners(stage), moments->runner_up,
                                .margin = moments->margin});
    }
    if (moments->tied) {
        queue(stage, (NewsItem){NEWS_TIE, .seats = moments->tied});
    }
    if (moments->new_leader != PARLOUR_NO_SEAT) {
        queue(stage, (NewsItem){NEWS_LEAD, .seats = 1U << moments->new_leader});
    }
    if (moments->match_point && stage->state->round_ended) {
        queue(stage, (NewsItem){NEWS_MATCH_POINT, .seats = moments->match_point});
    }
}

void news_update(Stage *stage)
{
    News *news = &stage->cues.news;
    if (stage->state->phase == PARLOUR_RESULT && stage->now >= first_item_due(stage)) {
        queue_moments(stage, &stage->cues.moments);
    }
    while (news->told < news->count && stage->now >= news->items[news->told].time) {
        stage_sound(stage, kinds[news->items[news->told++].kind].sound, 0,
                    box_centre(stage->layout.news));
    }
}

static void draw_heads(Stage *stage, const NewsItem *item, Box row)
{
    Ui *ui = stage->ui;
    bool has_margin = item->kind == NEWS_PHOTO_FINISH;
    int count = SDL_min(__builtin_popcount(item->seats), has_margin ? 2 : MAX_HEADS);
    float margin_width = has_margin ? 84 : 0;
    row = box_centred(row, row.height * (float)(count + has_margin) + margin_width, row.height);
    for (int seat = 0; count > 0; seat++) {
        if (item->seats >> seat & 1) {
            cast_draw_head(ui, cut_left(&row, row.height, 0), stage_character(stage, seat),
                           item->kind == NEWS_MATCH_POINT ? MOOD_HURRY : MOOD_CHEER, UI_NEVER);
            count--;
        }
    }
    if (has_margin) {
        ui_named_label(ui, "news.margin", ui_format(ui, "%d", (int)item->margin),
                       cut_left(&row, margin_width, 0), in_colour(STYLE_STRONG, COLOUR_INK),
                       words_duration(ui, item->margin));
        cast_draw_head(ui, row, stage_character(stage, item->runner_up), MOOD_WINCE, UI_NEVER);
    }
}

void news_draw(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    const News *news = &stage->cues.news;
    if (stage->state->phase == PARLOUR_RESULT && ui->now < first_item_due(stage)) {
        ui_wake_at(ui, first_item_due(stage));
    } else if (news->told < news->count) {
        ui_wake_at(ui, news->items[news->told].time);
    }
    if (news->told == 0) {
        return;
    }
    const NewsItem *item = &news->items[news->told - 1];
    int64_t age = ui->now - item->time;
    box.y -= (1 - ui_spring(ui, age, TIME_EASY)) * GAP;
    Box picture = box_inset(cut_left(&box, box.height, -box.height / 2), -6, -6);
    canvas_fill(ui->canvas, box, GAP, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(box, RIM, RIM), GAP - RIM, COLOUR_PAPER);
    canvas_sprite(ui->canvas, (Sprite){.name = ui_format(ui, "news-%s", kinds[item->kind].name),
                                       .box = picture,
                                       .angle = ui_shake(ui, age) / 4,
                                       .zoom = mix(0.3F, 1, ui_spring(ui, age, TIME_SLOW))});
    cut_left(&box, box.height / 2, 0);
    box = box_inset(box, SMALL_GAP, RIM + 1);
    TextStyle style =
        in_colour(in_size(STYLE_TITLE, box.height > 70 && box.width > 220 ? 28 : 22), COLOUR_INK);
    ui_named_label(ui, "news", kinds[item->kind].name, cut_top(&box, box.height * 0.46F, 0), style,
                   _(kinds[item->kind].heading));
    draw_heads(stage, item, box);
}
