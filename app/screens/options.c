/* Sets up a solo game. */
#include "screens/option_panel.h"
#include "screens/page.h"
#include "screens/painting.h"

#include <string.h>

enum { TABLE_HEIGHT = 104, LAMP_HEIGHT = 124 };

typedef struct {
    ParlourGame game;
    bool offers_method;
    ParlourMatch *sample; /* never played: it shows the pieces that the options give */
    Choices sampled;      /* what it was made for */
} OptionsPage;

static Lineup chosen(const App *app, ParlourGame game)
{
    Lineup lineup = lineup_solo((ParlourSetup){0}, app->preferences.player);
    lineup_choose(&lineup, game, &app->preferences.solo, &app->preferences.own);
    lineup_reseed(&lineup, app->next_seed);
    return lineup;
}

static void drop_sample(App *app, void *state)
{
    (void)app;
    OptionsPage *page = state;
    parlour_match_destroy(page->sample);
    page->sample = NULL;
}

static void draw_preview(App *app, OptionsPage *page, Box box)
{
    const Choices *choices = &app->preferences.solo;
    ParlourSetup setup = chosen(app, page->game).setup;
    if (!page->sample ||
        memcmp(choices->values, page->sampled.values, sizeof choices->values) != 0) {
        ParlourSetup other = setup;
        other.seed++; /* so that it does not give the deal away */
        drop_sample(app, page);
        parlour_match_create(&other, NULL, 0, &page->sample, NULL);
        page->sampled = *choices;
    }
    if (page->sample) {
        view_of(page->game)
            ->menus->draw_preview(&app->ui, box, &setup, page->sample, app->preferences.patterns);
    }
}

/* The room, seen beside the options: the pieces stand in `corner`, between the lamps. */
static void draw_corner(App *app, OptionsPage *page, Box corner)
{
    Ui *ui = &app->ui;
    const View *view = view_of(page->game);
    float foot = corner.y + corner.height;
    RoomPlan plan = room_for_page(app->canvas.area);
    plan.floor = foot - 2 * MARGIN;
    plan.clear = corner;
    plan.focus = box_inset(cut_top(&plan.clear, LAMP_HEIGHT, 0), corner.width * 0.28F, 0);
    Box pieces = box_inset(corner, MARGIN, 0);
    if (view->menus->has_table) {
        cut_top(&pieces, LAMP_HEIGHT / 2.0F, 0);
        cut_bottom(&pieces, TABLE_HEIGHT - TABLE_DEPTH, 0);
    }
    view->draw_room(ui, plan);
    painting_draw_table(ui, page->game, corner, foot - TABLE_HEIGHT);
    draw_preview(app, page, pieces);
}

static const char *tagline(App *app, ParlourGame game)
{
    ParlourSetup setup = chosen(app, game).setup;
    const VariantView *variant = view_of_variant(&setup, game);
    return variant ? _(variant->tagline) : _(view_of(game)->tagline);
}

static void build(App *app, void *state)
{
    OptionsPage *page = state;
    Ui *ui = &app->ui;
    const View *view = view_of(page->game);
    Box body = page_body(app);
    Box footer = cut_bottom(&body, FOOTER_HEIGHT, MARGIN - 4);
    Box corner = cut_left(&body, body.width * 0.42F, MARGIN);
    Box speech = cut_top(&corner, 64, GAP);
    Box offer = page->offers_method ? cut_top(&corner, FOOTER_HEIGHT, GAP) : (Box){0};
    draw_corner(app, page, corner);
    Box header = page_begin(app, _(view->title)).header;
    if (view->menus->puzzle_editor &&
        ui_button(ui, cut_right(&header, 240, 10),
                  (ButtonSpec){.id = "own-puzzle", .label = _("Own puzzle"), .icon = "edit"})) {
        puzzle_editor_open(app, page->game, NULL);
    }
    ui_label(ui, page_coach(app, speech, app->entered_at), wrapped(in_ink(STYLE_STRONG)),
             page->offers_method ? _(view->guide->method->offer) : tagline(app, page->game));

    option_panel_solo(app, page->game, body);

    if (ui_button(ui, cut_left(&footer, 210, 10),
                  (ButtonSpec){.id = "rules", .label = _("How to play"), .icon = "help"})) {
        rules_open(app, page->game);
    }
    ButtonSpec ladder = {.id = "ladder",
                         .label = game_of(page->game)->plays_deck ? _("Drill") : _("Ladder"),
                         .icon = "ladder"};
    if (ui_button(ui, cut_left(&footer, 190, 10), ladder)) {
        ladder_open(app, page->game);
    }
    Box start = cut_right(&footer, 260, 10);
    /* While the coach offers it, it stands right under the offer. */
    Box method = page->offers_method ? offer : cut_left(&footer, fminf(footer.width, 380), 0);
    page_method_button(app, method, page->game, page->offers_method ? LOOK_CHOSEN : LOOK_PLAIN);
    if (ui_next_button(ui, start, _("Start"))) {
        Lineup lineup = chosen(app, page->game);
        app_new_seed(app);
        lineup.shows_title_cards = true;
        launch_match(app, &lineup, NULL);
    }
}

static ParlourGame game_shown(const void *state)
{
    return ((const OptionsPage *)state)->game;
}

static const Screen screen = {
    .name = "options",
    .state_size = sizeof(OptionsPage),
    .cover = drop_sample,
    .leave = drop_sample,
    .build = build,
    .game = game_shown,
    .draws_room = true,
};

void options_open(App *app, ParlourGame game)
{
    app->preferences.lessons_offered[game] = true;
    app_push(app, &screen, &(OptionsPage){.game = game});
}

void options_open_after_tutorial(App *app, ParlourGame game)
{
    app_push(app, &screen, &(OptionsPage){.game = game, .offers_method = true});
}
