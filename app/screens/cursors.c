#include "screens/cursors.h"

#include "views/seat_marks.h"

bool cursors_are_several(const Lineup *lineup)
{
    return !lineup->setup.turns && lineup_count(lineup, DEVICE_MOUSE) > 1;
}

void cursors_draw(App *app, Stage *stage, bool *are_placed)
{
    Box area = app->canvas.area;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        Device device = stage->players[seat].device;
        if (device.kind != DEVICE_MOUSE || device.number == 0) {
            continue;
        }
        Cursor *cursor = &app->input.cursors.cursors[device.number - 1];
        if (!*are_placed) {
            Point home = box_centre(stage->layout.seats[seat].whole);
            cursor->x = home.x / area.width;
            cursor->y = home.y / area.height;
        }
        Point tip = {cursor->x * area.width, cursor->y * area.height};
        if (app->input.cursors.separated) {
            canvas_sprite(&app->canvas, (Sprite){.name = "cursor",
                                                 .box = {tip.x - 2, tip.y - 2, 30, 36},
                                                 .paint = stage_colour(stage, seat)});
            seat_mark_number(&app->ui, (Box){tip.x + 22, tip.y + 22, 20, 20}, seat,
                             stage_colour(stage, seat));
            ui_add(&app->ui, (Node){.id = stage_id(stage, seat, "cursor"),
                                    .role = "cursor",
                                    .box = {tip.x, tip.y, 1, 1}});
        }
    }
    *are_placed = true;
}
