#include "views/seat_marks.h"

#include "views/words.h"

void seat_mark_number(Ui *ui, Box box, int seat)
{
    box = box_fit(box, 1);
    canvas_chip(ui->canvas, box, box.height, 0, seat_colour(seat));
    canvas_text(ui->canvas, box, in_colour(in_size(STYLE_STRONG, box.height * 0.58F), COLOUR_INK),
                ui_format(ui, "%d", seat + 1));
}

void seat_mark_buttons(Ui *ui, const Input *input, Box box, int seat, Device device, unsigned held)
{
    static const Point places[BUTTON_COUNT] = {{0, 1}, {1, 0}, {1, 1}, {2, 1}, {3.25F, 1}};
    box = box_fit(box, 4.25F / 2);
    float size = box.height / 2;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        Box key = {box.x + places[button].x * size, box.y + places[button].y * size, size * 0.92F,
                   size * 0.92F};
        ui_keycap(ui, key, words_button(ui, input, device, button), seat_colour(seat),
                  held >> button & 1);
    }
    Box icon = {box.x + places[BUTTON_ACTION].x * size, box.y, size * 0.92F, size * 0.85F};
    ui_icon(ui, icon, words_device_icon(device),
            input_has(input, device) ? COLOUR_MUTED : COLOUR_BAD);
}
