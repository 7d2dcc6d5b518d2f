/* The parlour: damask over a wainscot, between velvet curtains. */
#include "ui/room.h"

enum { RAIL_HEIGHT = 16, WAINSCOT_HEIGHT = 128, SKIRTING_HEIGHT = 18, PANEL_WIDTH = 170 };
enum { CURTAIN_WIDTH = 140, CURTAIN_HEIGHT = 720, LEAST_CURTAIN = 60 };

static Box sconce_box(RoomPlan plan, int side)
{
    Point size = {84, 96};
    plan.area = box_inset(plan.area, LEAST_CURTAIN, 0);
    return room_beside_focus(plan, side, 40, box_centre(plan.focus).y - size.y / 2, size);
}

static void draw_wallpaper(Ui *ui, RoomPlan plan, const Box sconces[2])
{
    Box wall = room_wall(plan);
    Point middle = {box_centre(wall).x, wall.y + wall.height * 0.3F};
    Lighting lighting = {
        .top = 0xFF2C122C,
        .bottom = 0xFF4A1C3C,
        .pools = {{box_around(middle, wall.width * 1.5F, wall.height * 2.4F), 0xE0743648},
                  room_light(sconces[0], 380, 380, 0x90B06A48),
                  room_light(sconces[1], 380, 380, 0x90B06A48)},
    };
    canvas_tiles(ui->canvas, wall, (Tiling){"parlour-damask", 132, {middle.x, plan.floor}},
                 &lighting);
}

static void draw_wainscot(Ui *ui, Box box)
{
    Canvas *canvas = ui->canvas;
    Lighting lighting = {
        .top = 0xFF3E2216,
        .bottom = 0xFF2C180F,
        .pools = {room_light(box, box.width * 1.3F, 700, 0xC05C361E)},
    };
    canvas_tiles(canvas, box, (Tiling){"wood", 128, {box.x, box.y}}, &lighting);
    canvas_gradient(canvas, (Box){box.x, box.y + RAIL_HEIGHT, box.width, 12}, 0x70100604,
                    0x00100604);
    canvas_stretched(canvas,
                     (Sprite){.name = "parlour-rail", .box = cut_top(&box, RAIL_HEIGHT, 14)},
                     (Point){RAIL_HEIGHT, RAIL_HEIGHT}, (Point){0.5F, 0.5F});
    box.height = WAINSCOT_HEIGHT - RAIL_HEIGHT - SKIRTING_HEIGHT - 26;
    int count = (int)ceilf(box.width / PANEL_WIDTH);
    for (int i = 0; i < count; i++) {
        Sprite panel = {.name = "parlour-panel",
                        .box = box_inset(box_cell(box, count, 1, i, 0), 10, 0)};
        canvas_stretched(canvas, panel, (Point){32, 32}, (Point){0.5F, 0.5F});
    }
}

static void draw_boards(Ui *ui, Box floor)
{
    Sprite skirting = {.name = "parlour-rail",
                       .box = {floor.x, floor.y - SKIRTING_HEIGHT, floor.width, SKIRTING_HEIGHT},
                       .tint = 0xFF8C8080};
    canvas_stretched(ui->canvas, skirting, (Point){RAIL_HEIGHT, RAIL_HEIGHT}, (Point){0.5F, 0.5F});
    Lighting lighting = {
        .top = 0xFF24130D,
        .bottom = 0xFF301A10,
        .pools = {room_light(floor, floor.width * 1.2F, floor.height * 2 + 200, 0xC05A341E)},
    };
    canvas_tiles(ui->canvas, floor, (Tiling){"floorboards", 176, {floor.x, floor.y}}, &lighting);
}

/* They are drawn aside as far as is needed, and lengthened from the top in a tall room. */
static void draw_curtains(Ui *ui, RoomPlan plan)
{
    float margin = plan.clear.width > 0 ? plan.clear.x - plan.area.x : CURTAIN_WIDTH;
    if (plan.heading.width > 0) {
        margin = fminf(margin, plan.heading.x - plan.area.x);
    }
    float hidden = CURTAIN_WIDTH - clamp(margin + 44, LEAST_CURTAIN, CURTAIN_WIDTH);
    Point size = {CURTAIN_WIDTH, fmaxf(plan.area.height, CURTAIN_HEIGHT)};
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side += 2) {
        Sprite curtain = {.name = "parlour-curtain",
                          .box = room_at_side(plan, side, -hidden, plan.area.y, size),
                          .mirrored = side == SIDE_RIGHT};
        canvas_stretched(ui->canvas, curtain, (Point){CURTAIN_WIDTH, CURTAIN_HEIGHT},
                         (Point){side == SIDE_LEFT ? 0.02F : 0.98F, 0.005F});
    }
}

void room_parlour(Ui *ui, RoomPlan plan)
{
    Box outer_clip = canvas_clip(ui->canvas, plan.area);
    const Box sconces[] = {sconce_box(plan, SIDE_LEFT), sconce_box(plan, SIDE_RIGHT)};
    draw_wallpaper(ui, plan, sconces);
    for (int i = 0; i < 2; i++) {
        canvas_sprite(ui->canvas, (Sprite){.name = "parlour-sconce", .box = sconces[i]});
    }
    Box floor = room_floor(plan);
    draw_wainscot(ui, cut_top(&floor, WAINSCOT_HEIGHT, 0));
    draw_boards(ui, floor);
    draw_curtains(ui, plan);
    ui->canvas->clip = outer_clip;
}
