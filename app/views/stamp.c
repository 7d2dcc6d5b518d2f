#include "views/stamp.h"

#include "base/translate.h"
#include "views/view.h"
#include "views/words.h"

enum { REFUSAL_TIME = 2400, RIM = 3, LARGEST_FOUL = 170, SMALLEST_FOUL = 60 };

void stamp_draw_tag(Ui *ui, const char *id, Box room, const char *text, Colour colour, int64_t age)
{
    float height = clamp(room.height, 24, room.width > 420 ? 48 : 40);
    TextStyle style = in_colour(in_size(STYLE_STRONG, clamp(height * 0.44F, 15, 21)), COLOUR_INK);
    float most = room.width - height * 0.7F;
    float width = canvas_measure(ui->canvas, style, text, 4 * most);
    if (width > most) {
        style = wrapped(in_size(style, 14));
    }
    Box tag = box_centred(room, fminf(width, most) + height * 0.7F, width > most ? 44 : height);
    float shown = ui_ease(ui, age, TIME_EASY);
    tag.y += (1 - shown) * 10;
    ui->canvas->opacity = shown;
    canvas_fill(ui->canvas, tag, GAP, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(tag, RIM, RIM), GAP - RIM, colour);
    ui_named_label(ui, id, NULL, box_centred(tag, most, tag.height), style, text);
    ui->canvas->opacity = 1;
}

static const char *answer_text(Stage *stage, int seat)
{
    Ui *ui = stage->ui;
    const char *time = words_duration(ui, stage->cues.seats[seat].finish.time);
    if (stage->state->phase == PARLOUR_RACE) {
        return stage_attempt(stage, seat)->handicap > 0 ? _("Done: the handicap is running")
                                                        : _("Done");
    }
    return stage_won_heat(stage, seat) ? ui_format(ui, "%s %s", _(stage_view(stage)->cheer), time)
                                       : ui_format(ui, _("%s, but too late"), time);
}

/* It comes down like a rubber stamp. */
static void draw_foul(Ui *ui, Box pieces, int64_t age)
{
    float size = fminf(fminf(pieces.width, pieces.height) * 0.62F, LARGEST_FOUL);
    float landed = ui_ease(ui, age, TIME_EASY);
    if (size >= SMALLEST_FOUL) {
        Box box = box_moved(box_centred(pieces, size, size), 0, pieces.height / 10);
        canvas_sprite(ui->canvas, (Sprite){.name = "foul",
                                           .box = box,
                                           .tint = colour_faded(COLOUR_WHITE, landed),
                                           .angle = ui_shake(ui, age) / 5,
                                           .zoom = mix(1.5F, 1, landed)});
    }
}

static bool has_answered(const Stage *stage, int seat)
{
    const SeatCues *cues = &stage->cues.seats[seat];
    return cues->outcome == PARLOUR_ANSWERED || (cues->finish.is_known && cues->finish.is_right);
}

bool stamp_is_final(const Stage *stage, int seat)
{
    return has_answered(stage, seat) || outcome_is_out(stage->cues.seats[seat].outcome);
}

const char *stamp_verdict(Stage *stage, int seat)
{
    return has_answered(stage, seat) ? answer_text(stage, seat)
           : outcome_is_foul(stage->cues.seats[seat].outcome)
               ? stage_view(stage)->describe_foul(stage_attempt(stage, seat))
               : NULL;
}

void stamp_draw(Stage *stage, int seat, Box room, Box pieces)
{
    Ui *ui = stage->ui;
    const View *view = stage_view(stage);
    if (view->draw_stamp && view->draw_stamp(stage, seat, room)) {
        return;
    }
    const SeatCues *cues = &stage->cues.seats[seat];
    const Refusal *refusal = &stage->refusals[seat];
    const char *reason = view->describe_refusal ? view->describe_refusal(refusal->status) : NULL;
    const char *id = stage_id(stage, seat, "stamp");
    bool shows_answer = stage->coaching->advice_is_answer;
    int64_t age = ui->now - (cues->finish.is_late ? cues->finish_since : cues->outcome_since);
    Box top = {room.x, fmaxf(room.y, pieces.y - CONTROL_HEIGHT), room.width,
               fminf(room.height, CONTROL_HEIGHT)};
    if (has_answered(stage, seat)) {
        stamp_draw_tag(ui, id, top, stamp_verdict(stage, seat),
                       stage_won_heat(stage, seat) ? stage_colour(stage, seat) : COLOUR_PAPER, age);
    } else if (outcome_is_foul(cues->outcome)) {
        if (!shows_answer) {
            draw_foul(ui, pieces, age);
        }
        stamp_draw_tag(ui, id, box_moved(top, ui_shake(ui, age) * 8, 0), stamp_verdict(stage, seat),
                       COLOUR_BAD, age);
    } else if (outcome_is_out(cues->outcome) && !shows_answer) {
        stamp_draw_tag(ui, id, top, _("Gave up"), COLOUR_BAD, age);
    } else if (reason && ui->now < refusal->time + REFUSAL_TIME) {
        stamp_draw_tag(ui, stage_id(stage, seat, "refusal"), top, reason, COLOUR_BAD,
                       ui->now - refusal->time);
        ui_wake_at(ui, refusal->time + REFUSAL_TIME);
    }
}
