/* The laboratory: glazed tiles, brass lamps and shelves of glassware. */
#include "views/eureka/room.h"

enum { LAMP_WIDTH = 84, LAMP_HEIGHT = 64 };
enum { SHELF_STEP = 112, PLANK_HEIGHT = 24, GLASS_WIDTH = 54, GLASS_HEIGHT = 72, MAX_GLASSES = 6 };

static Box lamp_box(RoomPlan plan, int side)
{
    float scale = room_scale(plan);
    float y = fmaxf(plan.area.y + 24 * scale, plan.focus.y + 6 * scale);
    return room_beside_focus(plan, side, 26 * scale, y,
                             (Point){LAMP_WIDTH * scale, LAMP_HEIGHT * scale});
}

static void draw_lamp(Ui *ui, RoomPlan plan, Box lamp)
{
    if (lamp.width > 0) {
        Box cord = {box_centre(lamp).x - 1, plan.area.y, 2, lamp.y - plan.area.y + 2};
        canvas_fill(ui->canvas, cord, 0, 0xFF081A1E);
        canvas_sprite(ui->canvas, (Sprite){.name = "laboratory-lamp", .box = lamp});
    }
}

static void draw_wall(Ui *ui, RoomPlan plan, const Box lamps[2])
{
    float scale = room_scale(plan);
    Box wall = room_wall(plan);
    Point middle = {box_centre(wall).x, wall.y + wall.height * 0.75F};
    Lighting lighting = {
        .top = 0xFF0A262E,
        .bottom = 0xFF103A44,
        .pools = {{box_around(middle, wall.width * 1.5F, wall.height * 2), 0xD01C5660}},
    };
    for (int i = 0; i < 2; i++) {
        lighting.pools[1 + i] =
            room_light(box_moved(lamps[i], 0, 70 * scale), 460 * scale, 520 * scale, 0xA0788050);
    }
    canvas_tiles(ui->canvas, wall,
                 (Tiling){"laboratory-tiles", 160 * scale, {middle.x, plan.floor}}, &lighting);
    canvas_tiles(ui->canvas, room_floor(plan),
                 (Tiling){"floorboards", 176 * scale, {wall.x, plan.floor}},
                 &(Lighting){.top = 0xFF1C140F, .bottom = 0xFF3A2618});
}

static void draw_shelf(Ui *ui, Box shelf, int count, int first, float scale)
{
    static const struct {
        const char *name;
        Colour liquid;
    } glasses[] = {
        {"laboratory-flask", 0xFFB88A3C},  {"laboratory-jar", 0xFF3F8FA0},
        {"laboratory-bulb", 0xFF4A7FB0},   {"laboratory-books", 0},
        {"laboratory-retort", 0xFFB87848}, {"laboratory-flask", 0xFF3F8FA0},
        {"laboratory-microscope", 0},      {"laboratory-bulb", 0xFFB88A3C},
        {"laboratory-jar", 0xFFB87848},
    };
    Box plank = cut_bottom(&shelf, PLANK_HEIGHT * scale, -1);
    canvas_stretched(ui->canvas, (Sprite){.name = "laboratory-shelf", .box = plank},
                     (Point){3 * plank.height, plank.height}, (Point){0.5F, 0.2F});
    for (int i = 0; i < count; i++) {
        size_t which = (size_t)(first + i) % SDL_arraysize(glasses);
        Box box =
            box_centred(box_cell(shelf, count, 1, i, 0), GLASS_WIDTH * scale, GLASS_HEIGHT * scale);
        canvas_sprite(
            ui->canvas,
            (Sprite){.name = glasses[which].name, .box = box, .paint = glasses[which].liquid});
    }
}

/* At each height, the longest shelf that has room, as near to the side as it can be. */
static void draw_shelves(Ui *ui, RoomPlan plan, int side, const Box lamps[2])
{
    float scale = room_scale(plan);
    float step = GLASS_WIDTH * scale;
    float height = (GLASS_HEIGHT + PLANK_HEIGHT) * scale;
    int places = (int)((plan.area.width / 2 - 40 * scale) / step);
    int rows = (int)((plan.floor - plan.area.y - 110 * scale) / (SHELF_STEP * scale));
    for (int row = 0; row < rows; row++) {
        float y = plan.area.y + (72 + (float)row * SHELF_STEP) * scale;
        int count = 0;
        Box shelf = {0};
        for (int place = 0; place < places && count < MAX_GLASSES - row % 2; place++) {
            Point size = {(float)(count + 1) * step, height};
            Box longer =
                room_at_side(plan, side, 20 * scale + (float)(place - count) * step, y, size);
            if (room_is_free(plan, longer) && !boxes_overlap(longer, lamps[0]) &&
                !boxes_overlap(longer, lamps[1])) {
                shelf = longer;
                count++;
            } else if (count > 0) {
                break;
            }
        }
        if (count > 1) {
            draw_shelf(ui, shelf, count, 5 * row + 2 * (side + 1), scale);
        }
    }
}

void room_laboratory(Ui *ui, RoomPlan plan)
{
    const Box lamps[] = {lamp_box(plan, SIDE_LEFT), lamp_box(plan, SIDE_RIGHT)};
    draw_wall(ui, plan, lamps);
    for (int i = 0; i < 2; i++) {
        draw_shelves(ui, plan, i == 0 ? SIDE_LEFT : SIDE_RIGHT, lamps);
        draw_lamp(ui, plan, lamps[i]);
    }
}
