/* Draws the arms that shoot out to the items. */
#include "views/blitz/table.h"
#include "views/plate.h"

#define BEND 0.13F /* of an arm's length */

enum { REACH_TIME = 130, LINK_LENGTH = 44, RIM = 3 };

/* A parabola through `from` and `to`, pulled toward `bend`. */
typedef struct {
    Point from, bend, to;
    float reached; /* how much of it is out, from 0 to 1 */
    float thickness;
} Arm;

static Point point_on(const Arm *arm, float part)
{
    return point_mix(point_mix(arm->from, arm->bend, part), point_mix(arm->bend, arm->to, part),
                     part);
}

static float heading(Point from, Point to)
{
    return atan2f(to.y - from.y, to.x - from.x);
}

/* A chain of links that are all one picture, whatever the arm's length. */
static void draw_links(Ui *ui, const Arm *arm, float thickness, Colour colour)
{
    int count = (int)ceilf(point_distance(arm->from, arm->to) * arm->reached * 1.1F / LINK_LENGTH);
    for (int link = 0; link < count; link++) {
        Point start = point_on(arm, arm->reached * (float)link / (float)count);
        Point end = point_on(arm, arm->reached * (float)(link + 1) / (float)count);
        canvas_chip(ui->canvas,
                    box_around(point_mix(start, end, 0.5F), LINK_LENGTH + thickness, thickness),
                    thickness, heading(start, end), colour);
    }
}

/* The paw closes on the item's near side. One that came too late stops short of it. */
static Arm aim(Stage *stage, int seat, Box item)
{
    const SeatCues *cues = &stage->cues.seats[seat];
    Point shoulder = box_centre(plate_head(stage->layout.seats[seat].plate));
    Point middle = {box_centre(item).x, item.y + item.height * 0.62F};
    bool falls_short = cues->finish.is_right && !(stage->heat->winners >> seat & 1);
    float short_by = item.width * (falls_short ? 0.72F : 0.24F);
    Point paw =
        point_mix(middle, shoulder, fminf(short_by / point_distance(middle, shoulder), 0.8F));
    Point bend = point_mix(shoulder, paw, 0.5F);
    bend.y += fabsf(paw.x - shoulder.x) * BEND;
    return (Arm){shoulder, bend, paw,
                 ui_ease(stage->ui, stage->ui->now - cues->finish_since, REACH_TIME),
                 item.width * (stage->heat->winners >> seat & 1 ? 0.22F : 0.16F)};
}

static void draw_arm(Stage *stage, int seat, Box item)
{
    Ui *ui = stage->ui;
    const Finish *finish = &stage->cues.seats[seat].finish;
    Character who = stage_character(stage, seat);
    Arm arm = aim(stage, seat, item);
    Point paw = point_on(&arm, arm.reached);
    bool holds = arm.reached == 1 && (!finish->is_right || stage->heat->winners >> seat & 1);
    draw_links(ui, &arm, arm.thickness + 2 * RIM, COLOUR_INK);
    draw_links(ui, &arm, arm.thickness, who.colour);
    cast_draw_paw(ui, paw, 2.3F * arm.thickness,
                  heading(point_on(&arm, arm.reached - 0.05F), paw) + HALF_TURN / 2, who, holds);
    if (holds && !finish->is_right) {
        float size = 1.7F * arm.thickness;
        Point wrist = point_mix(paw, arm.bend, fminf(size / point_distance(paw, arm.bend), 1));
        canvas_sprite(ui->canvas, (Sprite){.name = "foul", .box = box_around(wrist, size, size)});
    }
}

void table_draw_arms(Stage *stage, const Box items[PARLOUR_TABLE_ITEMS])
{
    int count = stage->setup->seat_count;
    for (int i = 0; i < 2 * count; i++) { /* the winners' on top */
        int seat = i % count;
        const Finish *finish = &stage->cues.seats[seat].finish;
        bool is_due = (bool)(stage->heat->winners >> seat & 1) == (i >= count);
        if (is_due && finish->is_known && stage_shows_seat(stage, seat)) {
            draw_arm(stage, seat, items[finish->command.arguments[0]]);
        }
    }
}
