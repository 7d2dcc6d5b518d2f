/* The cellar: old stone by candlelight, with cobwebs and barrels. */
#include "views/blitz/room.h"

static Box candle_box(RoomPlan plan, int side)
{
    float scale = room_scale(plan);
    Point size = {56 * scale, 120 * scale};
    return room_beside_focus(plan, side, 40 * scale, box_centre(plan.focus).y - size.y / 2, size);
}

static void draw_stone(Ui *ui, RoomPlan plan, const Box candles[2])
{
    float scale = room_scale(plan);
    Box wall = room_wall(plan);
    Point middle = {box_centre(wall).x, wall.y + wall.height * 0.6F};
    Lighting lighting = {
        .top = 0xFF141028,
        .bottom = 0xFF1C1636,
        .pools = {{box_around(middle, wall.width * 1.5F, wall.height * 2.2F), 0xF03A3066}},
    };
    for (int i = 0; i < 2; i++) {
        lighting.pools[1 + i] =
            room_light(box_moved(candles[i], 0, -36 * scale), 480 * scale, 480 * scale, 0xB8A06848);
    }
    canvas_tiles(ui->canvas, wall, (Tiling){"cellar-stone", 264 * scale, {middle.x, plan.floor}},
                 &lighting);
    Box floor = room_floor(plan);
    lighting = (Lighting){
        .top = 0xFF0C0A1A,
        .bottom = 0xFF181430,
        .pools = {room_light(floor, floor.width * 1.2F, floor.height * 2, 0xB02A2248)},
    };
    canvas_tiles(ui->canvas, floor, (Tiling){"floorboards", 176 * scale, {floor.x, floor.y}},
                 &lighting);
}

static void draw_corner(Ui *ui, RoomPlan plan, int side)
{
    float scale = room_scale(plan);
    bool mirrored = side == SIDE_RIGHT;
    Box web = room_at_side(plan, side, 0, plan.area.y, (Point){130 * scale, 170 * scale});
    room_prop(ui, plan, (Sprite){.name = "cellar-web", .box = web, .mirrored = mirrored});
    Box barrels = room_at_side(plan, side, -24 * scale, plan.floor - 146 * scale,
                               (Point){170 * scale, 160 * scale});
    room_prop(ui, plan, (Sprite){.name = "cellar-barrels", .box = barrels, .mirrored = mirrored});
}

void room_cellar(Ui *ui, RoomPlan plan)
{
    Box outer_clip = canvas_clip(ui->canvas, plan.area);
    float scale = room_scale(plan);
    const Box candles[] = {candle_box(plan, SIDE_LEFT), candle_box(plan, SIDE_RIGHT)};
    draw_stone(ui, plan, candles);
    Box window = room_at_side(plan, SIDE_RIGHT, 130 * scale, plan.area.y + 84 * scale,
                              (Point){130 * scale, 130 * scale});
    if (!boxes_overlap(window, candles[1])) {
        room_prop(ui, plan, (Sprite){.name = "cellar-window", .box = window});
    }
    for (int i = 0; i < 2; i++) {
        draw_corner(ui, plan, i == 0 ? SIDE_LEFT : SIDE_RIGHT);
        canvas_sprite(ui->canvas, (Sprite){.name = "cellar-candle", .box = candles[i]});
    }
    ui->canvas->clip = outer_clip;
}
