/* A cursor for each of several mice. */
#include "screens/play/play.h"

#include "views/seat_marks.h"

bool play_has_several_mice(const Play *play)
{
    const Lineup *lineup = &play->app->session->lineup;
    return !lineup->setup.turns && lineup_count(lineup, DEVICE_MOUSE) > 1;
}

void play_draw_cursors(Play *play)
{
    App *app = play->app;
    Box area = app->canvas.area;
    for (int seat = 0; seat < play->stage.setup->seat_count; seat++) {
        Device device = play->stage.players[seat].device;
        if (device.kind != DEVICE_MOUSE || device.number == 0) {
            continue;
        }
        Cursor *cursor = &app->input.cursors.cursors[device.number - 1];
        if (!play->cursors_placed) {
            Point home = box_centre(play->stage.layout.seats[seat].whole);
            cursor->x = home.x / area.width;
            cursor->y = home.y / area.height;
        }
        Point tip = {cursor->x * area.width, cursor->y * area.height};
        if (app->input.cursors.separated) {
            canvas_sprite(&app->canvas, (Sprite){.name = "cursor",
                                                 .box = {tip.x - 2, tip.y - 2, 30, 36},
                                                 .paint = seat_colour(seat)});
            seat_mark_number(&app->ui, (Box){tip.x + 22, tip.y + 22, 20, 20}, seat);
            ui_add(&app->ui, (Node){.id = stage_id(&play->stage, seat, "cursor"),
                                    .role = "cursor",
                                    .box = {tip.x, tip.y, 1, 1}});
        }
    }
    play->cursors_placed = true;
}
