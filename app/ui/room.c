/* What all rooms are built with. */
#include "ui/room.h"

RoomPlan room_for_page(Box area)
{
    Box page = box_centred(area, fminf(area.width - 48, 1160), fminf(area.height - 44, 790));
    Box heading = cut_top(&page, 66, 0);
    return (RoomPlan){.area = area, .floor = page.y + page.height - 76, .heading = heading};
}

void room_table(Ui *ui, Box box)
{
    enum { TOP_HEIGHT = 48, LEG_WIDTH = 18, LEG_INSET = 18 };
    Box top = cut_top(&box, TOP_HEIGHT, -1);
    box = box_inset(box, LEG_INSET, 0);
    if (box.height > 0) {
        canvas_gradient(ui->canvas, cut_left(&box, LEG_WIDTH, 0), 0xFF33200F, 0xFF5E3A1E);
        canvas_gradient(ui->canvas, cut_right(&box, LEG_WIDTH, 0), 0xFF33200F, 0xFF5E3A1E);
    }
    canvas_stretched(ui->canvas, (Sprite){.name = "table-top", .box = top},
                     (Point){2 * TOP_HEIGHT, TOP_HEIGHT}, (Point){0.5F, 0.9F});
}

float room_scale(RoomPlan plan)
{
    float fit = fminf(plan.area.width / CANVAS_WIDTH, plan.area.height / CANVAS_HEIGHT);
    return fit > 0.8F ? 1 : fmaxf(fit * 1.25F, 0.5F);
}

Box room_wall(RoomPlan plan)
{
    return cut_top(&plan.area, clamp(plan.floor - plan.area.y, 0, plan.area.height), 0);
}

Box room_floor(RoomPlan plan)
{
    cut_top(&plan.area, room_wall(plan).height, 0);
    return plan.area;
}

Box room_at_side(RoomPlan plan, int side, float distance, float y, Point size)
{
    float offset = side == SIDE_LEFT ? distance : plan.area.width - distance - size.x;
    return (Box){plan.area.x + offset, y, size.x, size.y};
}

Box room_beside_focus(RoomPlan plan, int side, float distance, float y, Point size)
{
    float offset = side == SIDE_LEFT ? -distance - size.x : plan.focus.width + distance;
    Box box = {plan.focus.x + offset, y, size.x, size.y};
    bool is_inside = box.x >= plan.area.x && box.x + box.width <= plan.area.x + plan.area.width;
    return plan.focus.width > 0 && is_inside && room_is_free(plan, box) ? box : (Box){0};
}

bool room_is_free(RoomPlan plan, Box box)
{
    return !boxes_overlap(box, plan.focus) && !boxes_overlap(box, plan.clear) &&
           !boxes_overlap(box, plan.heading);
}

bool room_prop(Ui *ui, RoomPlan plan, Sprite prop)
{
    bool is_free = room_is_free(plan, prop.box);
    if (is_free) {
        canvas_sprite(ui->canvas, prop);
    }
    return is_free;
}

Pool room_light(Box source, float width, float height, Colour colour)
{
    return source.width > 0 ? (Pool){box_centred(source, width, height), colour} : (Pool){0};
}
