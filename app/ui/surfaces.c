/* The things in the house that words and controls are put on. */
#include "ui/widgets.h"

enum {
    BOARD_SIZE = 48,
    SMALL_BOARD_SIZE = 30,
    SMALL_PANEL = 90,
    FRAME_SIZE = 64,
    PAPER_RADIUS = 12
};

static const Point middle = {0.5F, 0.5F};

void ui_panel(Ui *ui, Box box)
{
    float size = fminf(box.width, box.height) < SMALL_PANEL ? SMALL_BOARD_SIZE : BOARD_SIZE;
    canvas_shadow(ui->canvas, box_moved(box, 0, 4), size / 4, 8, COLOUR_SHADOW);
    canvas_stretched(ui->canvas, (Sprite){.name = "board", .box = box, .paint = COLOUR_PANEL},
                     (Point){size, size}, middle);
}

void ui_paper(Ui *ui, Box box, Colour colour)
{
    canvas_shadow(ui->canvas, box_moved(box, 0, 4), PAPER_RADIUS, 8, COLOUR_SHADOW);
    canvas_fill(ui->canvas, box_inset(box, 1, 1), PAPER_RADIUS - 1, colour);
    canvas_outline(ui->canvas, box, PAPER_RADIUS, 2.5F, COLOUR_INK);
}

void ui_picture_frame(Ui *ui, Box box)
{
    canvas_stretched(ui->canvas, (Sprite){.name = "picture-frame", .box = box},
                     (Point){FRAME_SIZE, FRAME_SIZE}, middle);
}
