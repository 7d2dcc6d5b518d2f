#include "views/challenge_card.h"

enum { CARD_TURN_TIME = 150, RIM = 3 };

bool challenge_card_draw(const Stage *stage, Box card, const char *back)
{
    Ui *ui = stage->ui;
    bool shown = stage->state->challenge_shown;
    /* Only the face's half of the turn is shown, as the clock is running already. */
    bool turning = shown && stage->state->phase == PARLOUR_RACE;
    ui->canvas->squeeze =
        turning ? mix(0.25F, 1, ui_ease(ui, stage_phase_age(stage), CARD_TURN_TIME)) : 1;
    ui->canvas->squeeze_x = box_centre(card).x;
    card = shown ? card : box_fit(card, CHALLENGE_ASPECT);
    if (shown) {
        canvas_fill(ui->canvas, card, SMALL_GAP + RIM, COLOUR_INK);
        canvas_fill(ui->canvas, box_inset(card, RIM, RIM), SMALL_GAP, COLOUR_PAPER);
    } else {
        canvas_sprite(ui->canvas, (Sprite){.name = back, .box = card});
    }
    return shown;
}
