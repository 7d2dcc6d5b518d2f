#include "ui/widgets.h"

#include "base/hash.h"

enum { SPACING = 22, TIME_A_UNIT = 3, MIN_TIME = 600 };

/* From 0 to 1, and always the same for a piece and a trait. */
static float trait(int piece, int which)
{
    return (float)(hash_number(hash_number(HASH_START, (uint64_t)piece), (uint64_t)which) % 1000) /
           1000;
}

void ui_confetti(Ui *ui, Box area, int64_t elapsed)
{
    int duration = MIN_TIME + (int)area.height * TIME_A_UNIT;
    if (ui->reduced_motion || elapsed >= duration) {
        return;
    }
    ui_wake_at(ui, ui->now);
    for (int piece = 0; piece < (int)area.width / SPACING; piece++) {
        float fallen =
            (float)elapsed / (float)duration * (1.5F + trait(piece, 0)) - trait(piece, 1) / 2;
        Point at = {area.x + area.width * trait(piece, 2) +
                        SPACING * sinf(fallen * 9 + (float)piece),
                    area.y + area.height * fallen};
        canvas_chip(ui->canvas, box_around(at, 14, 7), 2,
                    fallen * (4 + 10 * trait(piece, 3)) + (float)piece,
                    colour_faded(character_colour(piece), 8 * fminf(fallen, 1 - fallen)));
    }
}
