/* The riding arena at dusk: bunting, hills, a fence and mown grass. */
#include "views/dressage/room.h"

enum { HILLS_WIDTH = 640, HILLS_HEIGHT = 110, FENCE_HEIGHT = 52, POST_STEP = 104 };
enum { SWAG_WIDTH = 320, SWAG_HEIGHT = 56 };

static void draw_sky(Ui *ui, RoomPlan plan, Box sky)
{
    float scale = room_scale(plan);
    float horizon = sky.y + sky.height;
    Point sun = {sky.x + sky.width * 0.8F, horizon - 50 * scale};
    Point middle = {sky.x + sky.width * 0.6F, horizon};
    Lighting lighting = {
        .top = 0xFF1C2654,
        .bottom = 0xFF5C4274,
        .pools = {{box_around(middle, sky.width * 3, sky.height * 1.7F), 0xF0C87468},
                  {box_around(sun, 640 * scale, fminf(sky.height * 1.3F, 440)), 0xE0F4BC78}},
    };
    canvas_tiles(ui->canvas, sky, PLAIN_TILING, &lighting);
    for (int star = 1; star <= (int)(sky.width / 44); star++) {
        /* Steps of two irrational lengths scatter them evenly. */
        float height = fmodf((float)star * 0.5698F, 1);
        Point at = {sky.x + fmodf((float)star * 0.7549F, 1) * sky.width,
                    sky.y + height * sky.height * 0.5F};
        Box box = box_around(at, star % 3 ? 2 : 3, star % 3 ? 2 : 3);
        if (room_is_free(plan, box)) {
            canvas_chip(ui->canvas, box, 2, 0, colour_faded(0xFFFFF4D8, 0.7F - 0.6F * height));
        }
    }
}

/* A row of one picture from side to side, of which every other may be mirrored. */
static void draw_row(Ui *ui, RoomPlan plan, Sprite sprite, bool alternates)
{
    int half = (int)ceilf(plan.area.width / 2 / sprite.box.width);
    for (int i = -half; i < half; i++) {
        sprite.box.x = box_centre(plan.area).x + (float)i * sprite.box.width;
        sprite.mirrored = alternates && i % 2 != 0;
        Point size = {sprite.box.width, sprite.box.height};
        if (alternates || !boxes_overlap(sprite.box, plan.heading)) {
            canvas_stretched(ui->canvas, sprite, size, (Point){0.5F, 0.5F});
        }
    }
}

static void draw_fence(Ui *ui, RoomPlan plan, float foot)
{
    float scale = room_scale(plan);
    Box fence = {plan.area.x, foot - FENCE_HEIGHT * scale, POST_STEP * scale, FENCE_HEIGHT * scale};
    draw_row(ui, plan, (Sprite){.name = "arena-fence", .box = fence}, true);
}

void room_arena(Ui *ui, RoomPlan plan)
{
    Box outer_clip = canvas_clip(ui->canvas, plan.area);
    float scale = room_scale(plan);
    float horizon = plan.area.y + plan.area.height * 0.44F;
    Box grass = plan.area;
    draw_sky(ui, plan, cut_top(&grass, horizon - grass.y, 0));
    Point middle = {box_centre(grass).x, grass.y + grass.height * 0.2F};
    Lighting lighting = {
        .top = 0xFF1F4A38,
        .bottom = 0xFF102E24,
        .pools = {{box_around(middle, grass.width * 1.5F, grass.height * 2), 0xC02A6240}},
    };
    canvas_tiles(ui->canvas, grass, (Tiling){"arena-grass", 176 * scale, {middle.x, horizon}},
                 &lighting);

    Box hills = {0, horizon - (HILLS_HEIGHT - 2) * scale, HILLS_WIDTH * scale,
                 HILLS_HEIGHT * scale};
    draw_row(ui, plan, (Sprite){.name = "arena-hills", .box = hills}, true);
    Box stable = room_at_side(plan, SIDE_RIGHT, 36 * scale, horizon - 88 * scale,
                              (Point){160 * scale, 90 * scale});
    room_prop(ui, plan, (Sprite){.name = "arena-stable", .box = stable});
    draw_fence(ui, plan, horizon + 30 * scale);
    Box swag = {0, plan.area.y, SWAG_WIDTH * scale, SWAG_HEIGHT * scale};
    draw_row(ui, plan, (Sprite){.name = "arena-bunting", .box = swag}, false);
    ui->canvas->clip = outer_clip;
}
