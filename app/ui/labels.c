/* The widgets that only show something. */
#include "ui/widgets.h"

enum { STAR_DELAY = 260 };

void ui_icon(Ui *ui, Box box, const char *name, Colour colour)
{
    Sprite icon = {.name = ui_format(ui, "icon-%s", name), .box = box_fit(box, 1), .tint = colour};
    canvas_sprite(ui->canvas, icon);
}

void ui_named_label(Ui *ui, const char *id, const char *value, Box box, TextStyle style,
                    const char *text)
{
    TextExtent set = canvas_text(ui->canvas, box, style, text);
    ui_add(ui, (Node){.id = id,
                      .role = "text",
                      .box = set.box,
                      .value = value,
                      .label = text,
                      .is_cut = set.cut});
}

void ui_label(Ui *ui, Box box, TextStyle style, const char *text)
{
    if (text[0] != '\0') {
        ui_named_label(ui, "text", NULL, box, style, text);
    }
}

void ui_stars(Ui *ui, Box box, int won, int most, int64_t elapsed)
{
    Box row = box_fit(box, (float)most);
    for (int star = 0; star < most; star++) {
        Sprite sprite = {.name = "star-empty", .box = box_cell(row, most, 1, star, 0)};
        canvas_sprite(ui->canvas, sprite);
        float size =
            star < won ? ui_spring(ui, elapsed - (int64_t)star * STAR_DELAY, TIME_SLOW) : 0;
        if (size > 0.01F) {
            canvas_sprite(
                ui->canvas,
                (Sprite){.name = "star", .box = sprite.box, .paint = COLOUR_GOLD, .zoom = size});
        }
    }
}

void ui_mark(Ui *ui, Box box, bool is_right, float zoom)
{
    box = box_fit(box, 1);
    float size = roundf(box.width * zoom);
    if (size > 4) {
        float rim = fmaxf(size / 14, 2);
        box = box_centred(box, size, size);
        canvas_chip(ui->canvas, box, size, 0, COLOUR_INK);
        canvas_chip(ui->canvas, box_inset(box, rim, rim), size, 0,
                    is_right ? COLOUR_GOOD : COLOUR_BAD);
        ui_icon(ui, box_inset(box, size / 5, size / 5), is_right ? "check" : "close", COLOUR_INK);
    }
}

void ui_pointing_hand(Ui *ui, Point tip, float size)
{
    canvas_sprite(ui->canvas, (Sprite){.name = "hand",
                                       .box = {tip.x - size / 2, tip.y - size / 16, size, size}});
}

void ui_keycap(Ui *ui, Box box, const char *label, Colour colour, bool lit)
{
    float radius = box.height / 4;
    float lip = box.height / 10;
    Colour face = lit ? colour : COLOUR_PAPER;
    float rim = canvas_whole(ui->canvas, 1.5F);
    box = canvas_snapped(ui->canvas, box);
    canvas_fill(ui->canvas, box, radius, COLOUR_INK);
    box = box_inset(box, rim, rim);
    canvas_fill(ui->canvas, box, radius - rim, colour_mix(colour, COLOUR_INK, 0.2F));
    box.height -= lit ? 0 : lip;
    canvas_fill(ui->canvas, box, radius - rim, face);
    canvas_text(ui->canvas, box_inset(box, 1, -lip),
                in_ink(in_size(STYLE_STRONG, fminf(box.height * 0.72F, 30))), label);
}
