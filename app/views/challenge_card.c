#include "views/challenge_card.h"

enum { CARD_TURN_TIME = 150 };

bool challenge_card_draw(const Stage *stage, Box card, const char *back)
{
    Ui *ui = stage->ui;
    bool shown = stage->state->challenge_shown;
    /* Only the face's half of the turn is shown, as the clock is running already. */
    bool turning = shown && stage->state->phase == PARLOUR_RACE;
    ui->canvas->squeeze =
        turning ? mix(0.25F, 1, ui_ease(ui, stage_phase_age(stage), CARD_TURN_TIME)) : 1;
    ui->canvas->squeeze_x = box_centre(card).x;
    card = shown ? card : box_fit(card, 360.0F / 260);
    canvas_shadow(ui->canvas, box_moved(card, 0, 5), GAP, 10, COLOUR_SHADOW);
    if (shown) {
        canvas_fill(ui->canvas, card, GAP, COLOUR_PAPER);
    } else {
        canvas_sprite(ui->canvas, (Sprite){.name = back, .box = card});
    }
    return shown;
}
