#include "ui/cast.h"

#include "ui/theme.h"

#define OUTLINE 3.5F

enum { TAIL_SIZE = 48 };

void ui_speech(Ui *ui, Box bubble, Point mouth)
{
    /* The tail's root is the point nearest to the mouth at which the bubble hides its base. */
    float radius = fminf(PANEL_RADIUS, bubble.height / 2);
    Box core = box_inset(bubble, fminf(TAIL_SIZE / 2.0F, bubble.width / 2),
                         fminf(TAIL_SIZE / 2.0F, bubble.height / 2));
    Point root = {clamp(mouth.x, core.x, core.x + core.width),
                  clamp(mouth.y, core.y, core.y + core.height)};
    float angle = atan2f(mouth.x - root.x, root.y - mouth.y);
    float reach = fminf(core.x - bubble.x, core.y - bubble.y);
    Point centre = {root.x + reach * sinf(angle), root.y - reach * cosf(angle)};

    canvas_fill(ui->canvas, bubble, radius, COLOUR_INK);
    canvas_sprite(ui->canvas, (Sprite){"speech-tail", box_around(centre, TAIL_SIZE, TAIL_SIZE),
                                       .angle = angle});
    canvas_fill(ui->canvas, box_inset(bubble, OUTLINE, OUTLINE), radius - OUTLINE, COLOUR_PAPER);
}
