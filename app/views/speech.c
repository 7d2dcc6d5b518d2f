#include "views/speech.h"

#include "base/hash.h"

enum { LINE_HEIGHT = 24, PADDING = 16 };

static Mood mood_of(const Stage *stage)
{
    bool is_solo = stage->setup->seat_count == 1;
    return stage->coaching->thinking         ? MOOD_THINK
           : is_solo && stage_winners(stage) ? MOOD_CHEER
                                             : MOOD_WAIT;
}

static void draw_coach(Stage *stage, const char *text, bool stands)
{
    Ui *ui = stage->ui;
    Cues *cues = &stage->cues;
    Mood mood = mood_of(stage);
    uint64_t remark = mood == MOOD_WAIT ? hash_text(HASH_START, text) : mood;
    if (remark != cues->remark) {
        cues->remark = remark;
        cues->remark_since = ui->now;
    }
    int64_t age = ui->now - cues->remark_since;
    if (mood == MOOD_WAIT) {
        cast_draw_speaker(ui, stage->layout.coach, cast_coach(), stands, age);
    } else {
        (stands ? cast_draw_figure : cast_draw_head)(ui, stage->layout.coach, cast_coach(), mood,
                                                     age);
    }
}

void speech_draw(Stage *stage, const char *text, bool has_button)
{
    Ui *ui = stage->ui;
    const Layout *layout = &stage->layout;
    bool stands = layout->coach.height > layout->coach.width;
    TextStyle style = in_colour(in_size(STYLE_STRONG, stands ? 17 : 16), COLOUR_INK);
    Box room = layout->speech;
    if (has_button && !stands) {
        cut_right(&room, layout->next.width, GAP);
    }
    float width = canvas_measure(ui->canvas, style, text, 8 * room.width);
    /* Words do not fill their lines to the end. */
    float lines = ceilf(1.2F * width / (room.width - 2 * PADDING));
    float height = lines * LINE_HEIGHT * ui->canvas->text_scale + 2 * PADDING;
    Box bubble = stands ? cut_bottom(&room, fminf(height, room.height), 0)
                        : cut_left(&room, fminf(width + 2 * PADDING + 4, room.width), 0);
    draw_coach(stage, text, stands);
    ui_speech(ui, bubble, cast_mouth(layout->coach, cast_coach(), stands));
    ui_named_label(ui, "status", NULL, box_inset(bubble, PADDING, stands ? 6 : 2), wrapped(style),
                   text);
}
