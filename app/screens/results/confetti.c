#include "screens/results/results.h"

#include "platform/hash.h"

enum { PIECES = 56, FALL_TIME = 2600 };

/* From 0 to 1, and always the same for a piece and a trait. */
static float trait(int piece, int which)
{
    return (float)(hash_number(hash_number(HASH_START, (uint64_t)piece), (uint64_t)which) % 1000) /
           1000;
}

void results_draw_confetti(Ui *ui, int64_t elapsed)
{
    if (ui_ease(ui, elapsed, FALL_TIME) >= 1 && (ui->reduced_motion || elapsed >= FALL_TIME)) {
        return;
    }
    Box area = ui->canvas->area;
    float part = (float)elapsed / FALL_TIME;
    for (int piece = 0; piece < PIECES; piece++) {
        float fallen = part * (1.55F + trait(piece, 0)) - 0.5F * trait(piece, 1);
        Point at = {area.width * trait(piece, 2) + 30 * sinf(fallen * 9 + (float)piece),
                    area.height * fallen - 20};
        canvas_chip(ui->canvas, box_around(at, 14, 7), 2,
                    fallen * (4 + 10 * trait(piece, 3)) + (float)piece, seat_colour(piece));
    }
}
