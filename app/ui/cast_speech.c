#include "ui/cast.h"

#include "ui/theme.h"

#define OUTLINE 3.5F
#define MAX_SLANT 0.45F

enum { TAIL_SIZE = 52 };

/* The nearest place to `wanted` along an edge that keeps the tail clear of the corners. */
static float along_edge(float wanted, float start, float length)
{
    float margin = fminf(PANEL_RADIUS + TAIL_SIZE / 3.0F, length / 2);
    return clamp(wanted, start + margin, start + length - margin);
}

void ui_speech(Ui *ui, Box bubble, Point mouth)
{
    Point centre = box_centre(bubble);
    Point away = {mouth.x - centre.x, mouth.y - centre.y};
    Point root = {along_edge(mouth.x, bubble.x, bubble.width),
                  along_edge(mouth.y, bubble.y, bubble.height)};
    float outward;
    if (fabsf(away.x) - bubble.width / 2 > fabsf(away.y) - bubble.height / 2) {
        root.x = centre.x + copysignf(bubble.width / 2, away.x);
        outward = copysignf(HALF_TURN / 2, away.x);
    } else {
        root.y = centre.y + copysignf(bubble.height / 2, away.y);
        outward = away.y < 0 ? 0 : HALF_TURN;
    }
    float slant = remainderf(atan2f(mouth.x - root.x, root.y - mouth.y) - outward, 2 * HALF_TURN);

    float radius = fminf(PANEL_RADIUS, bubble.height / 2);
    canvas_fill(ui->canvas, bubble, radius, COLOUR_INK);
    canvas_sprite(ui->canvas, (Sprite){"speech-tail", box_around(root, TAIL_SIZE, TAIL_SIZE),
                                       .angle = outward + clamp(slant, -MAX_SLANT, MAX_SLANT)});
    canvas_fill(ui->canvas, box_inset(bubble, OUTLINE, OUTLINE), radius - OUTLINE, COLOUR_PAPER);
}
