#include "views/seat_marks.h"

#include "views/words.h"

enum { HOP_TIME = 700 };

void seat_mark_number(Ui *ui, Box box, int seat, Colour colour)
{
    box = box_fit(box, 1);
    canvas_chip(ui->canvas, box, box.height, 0, colour);
    canvas_text(ui->canvas, box, in_colour(in_size(STYLE_STRONG, box.height * 0.58F), COLOUR_INK),
                ui_format(ui, "%d", seat + 1));
}

void seat_mark_buttons(Ui *ui, const Input *input, Box box, Colour colour, Device device,
                       unsigned held)
{
    static const Point places[BUTTON_COUNT] = {{0, 1}, {1, 0}, {1, 1}, {2, 1}, {3.25F, 1}};
    box = box_fit(box, 4.25F / 2);
    float size = box.height / 2;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        Box key = {box.x + places[button].x * size, box.y + places[button].y * size, size * 0.92F,
                   size * 0.92F};
        ui_keycap(ui, key, words_button(ui, input, device, button), colour, held >> button & 1);
    }
    Box icon = {box.x + places[BUTTON_ACTION].x * size, box.y, size * 0.92F, size * 0.85F};
    ui_icon(ui, icon, words_device_icon(device),
            input_has(input, device) ? COLOUR_MUTED : COLOUR_BAD);
}

/* From 0 up to 1 and back, over and over. */
static float hop(Stage *stage, int delay)
{
    Ui *ui = stage->ui;
    if (ui->reduced_motion || stage->rests) {
        return 0;
    }
    ui_wake_at(ui, ui->now);
    return fabsf(sinf(HALF_TURN * (float)((ui->now + HOP_TIME - delay) % HOP_TIME) / HOP_TIME));
}

void seat_mark_key(Stage *stage, int seat, Box box, Button button, bool is_advised)
{
    Ui *ui = stage->ui;
    if (is_advised || nudges_is_on(stage, seat)) {
        box.y -=
            hop(stage, is_advised ? 0 : (int)button * HOP_TIME / BUTTON_COUNT) * box.height / 5;
    }
    if (is_advised) {
        canvas_fill(ui->canvas, box_inset(box, -7, -7), box.height / 4 + 7, COLOUR_INK);
        canvas_fill(ui->canvas, box_inset(box, -5, -5), box.height / 4 + 5, COLOUR_GOLD);
    }
    const char *label = words_button(ui, stage->input, stage_device(stage, seat), button);
    ui_keycap(ui, box, label, stage_colour(stage, seat), stage->held[seat] >> button & 1);
    ui_add(ui, (Node){.id = stage_id(stage, seat, ui_format(ui, "key%d", button)),
                      .role = "picture",
                      .box = box,
                      .value = is_advised ? "advised" : NULL,
                      .label = label});
}

void seat_mark_target(Stage *stage, int seat, Box target)
{
    ui_add(stage->ui, (Node){.id = stage_id(stage, seat, "hand"),
                             .role = "picture",
                             .box = box_centred(target, 1, 1)});
    float size = clamp(target.height * 0.8F, 44, 84);
    Point tip = box_centre(target);
    tip.y += hop(stage, 0) * size / 6;
    ui_pointing_hand(stage->ui, tip, size);
}

void seat_mark_help(Ui *ui, Box box, int level)
{
    box = box_fit(box, 1);
    float pip = box.width / 3.2F;
    canvas_chip(ui->canvas, box, box.width, 0, COLOUR_INK);
    canvas_chip(ui->canvas, box_inset(box, 2, 2), box.width, 0, COLOUR_GOOD);
    ui_icon(ui, box_inset(box, box.width / 5, box.width / 5), "hand", COLOUR_INK);
    for (int i = 0; i < level; i++) {
        Point centre = {box_centre(box).x + ((float)i - (float)(level - 1) / 2) * pip,
                        box.y + box.height};
        canvas_chip(ui->canvas, box_around(centre, pip, pip), pip, 0, COLOUR_INK);
        canvas_chip(ui->canvas, box_around(centre, pip - 4, pip - 4), pip, 0, COLOUR_GOLD);
    }
}
