#include "views/blitz/names.h"

#include "ui/widgets.h"

#include <saying.h>

enum { RIM = 2, LIP = 3, PADDING = 6, NARROWEST_WITH_ICON = 110 };

static TextStyle style_for(Box plate)
{
    return in_ink(
        in_size(STYLE_STRONG, clamp(fminf(plate.height * 0.46F, plate.width * 0.17F), 13, 20)));
}

static Box inside_of(Box plate)
{
    return box_inset(plate, RIM + fminf(plate.width / 24, PADDING), 0);
}

/* Cuts the icon's place off a plate's face, where there is room for both. */
static Box cut_icon(Box *face)
{
    float size = fminf(face->height * 0.6F, 24);
    return face->width < NARROWEST_WITH_ICON ? (Box){0} : cut_left(face, size, 2);
}

bool names_draw_plate(Ui *ui, Box box, NamePlate plate)
{
    box = canvas_snapped(ui->canvas, box);
    float radius = fminf(box.height / 2, GAP);
    float rim = canvas_whole(ui->canvas, RIM);
    Box face = box_inset(box, rim, rim);
    canvas_fill(ui->canvas, box, radius, COLOUR_INK);
    canvas_fill(ui->canvas, face, radius - rim, COLOUR_BRASS);
    face.height -= LIP;
    canvas_fill(ui->canvas, face, radius - rim, COLOUR_PAPER);
    if (plate.filled > 0) {
        Box filled = {face.x, face.y, fmaxf(face.width * plate.filled, 1), face.height};
        Box clip = canvas_clip(ui->canvas, filled);
        canvas_fill(ui->canvas, face, radius - rim, plate.colour);
        ui->canvas->clip = clip;
    }
    if (!plate.text) {
        ui_icon(ui, box_inset(face, 3, face.height / 8), "say", COLOUR_INK);
        return false;
    }
    face = inside_of(box);
    face.height -= LIP;
    if (plate.key) {
        Box key = box_inset(cut_left(&face, face.height, 0), 0, 4);
        ui_keycap(ui, box_moved(key, -RIM, 1), plate.key, plate.colour, false);
    } else if (face.width >= NARROWEST_WITH_ICON) {
        ui_icon(ui, cut_icon(&face), "say", COLOUR_INK);
    }
    return canvas_text(ui->canvas, face, style_for(box), plate.text).cut;
}

bool names_fit(Ui *ui, Box plate, const StockItem table[PARLOUR_TABLE_ITEMS])
{
    Box face = inside_of(plate);
    cut_icon(&face);
    bool fit = true;
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        fit &= canvas_measure(ui->canvas, style_for(plate), item_noun(table[item]),
                              4 * plate.width) <= face.width;
    }
    return fit;
}

void names_draw_balloon(Ui *ui, Box box, float part)
{
    if (part > 0) {
        canvas_sprite(ui->canvas,
                      (Sprite){"balloon", box_fit(box, 1), .zoom = mix(0.55F, 1, part)});
    }
}

void names_draw_reminder(Ui *ui, Box box, const StockItem table[PARLOUR_TABLE_ITEMS])
{
    StockItem trigger = table[SAYING_TRIGGER];
    ui_paper(ui, box, COLOUR_PARCHMENT);
    ui_add(ui, (Node){.id = "trigger",
                      .role = "picture",
                      .box = box,
                      .value = stock_shapes[trigger.shape],
                      .label = item_noun(trigger)});
    box = box_inset(box, box.width / 9, box.width / 8);
    /* A stripe of each colour. */
    Sprite shape = item_sprite(ui, trigger, cut_top(&box, box.width, 0), false);
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        Box stripe = box_cell(box_inset(shape.box, 0, shape.box.height / 10), 1,
                              PARLOUR_TABLE_ITEMS, item, 0);
        stripe.y = item == 0 ? shape.box.y : stripe.y;
        stripe.height = shape.box.height;
        Box clip = canvas_clip(ui->canvas, stripe);
        shape.paint = item_colour(table[item]);
        canvas_sprite(ui->canvas, shape);
        ui->canvas->clip = clip;
    }
    ui_icon(ui, cut_bottom(&box, box.height * 0.64F, 0), "say", COLOUR_INK);
    canvas_sprite(ui->canvas, (Sprite){"icon-arrow", box_fit(box, 1), .tint = COLOUR_RED_INK,
                                       .angle = HALF_TURN});
}
