/* Draws the arms that shoot out to the items. */
#include "views/blitz/table.h"

#define BEND 0.1F         /* of how far an arm reaches sideways */
#define WINNING_ARM 0.23F /* thick, in parts of an item */
#define OTHER_ARM 0.17F
#define PAW_SIZE 2.4F /* of its arm's thickness */

enum { REACH_TIME = 130, LINK_LENGTH = 60, RIM = 3 };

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

/* A paw holds the item, a wrong one so high that the cross on its wrist is clear of the words. An
 * arm that came too late arches over the others, and stops short. */
static Arm aim(Stage *stage, int seat, Box item)
{
    const SeatCues *cues = &stage->cues.seats[seat];
    bool has_won = stage_won_heat(stage, seat);
    bool falls_short = cues->finish.is_right && !has_won;
    Point shoulder = box_centre(stage->layout.seats[seat].plate);
    float down = has_won ? 0.66F : falls_short ? 0.05F + 0.05F * (float)seat : 0.44F;
    Point target = {box_centre(item).x, item.y + item.height * down};
    float short_by = item.width * (falls_short ? 0.66F : 0.18F);
    Point paw =
        point_mix(target, shoulder, fminf(short_by / point_distance(target, shoulder), 0.8F));
    Point bend = point_mix(shoulder, paw, 0.5F);
    bend.y += fabsf(paw.x - shoulder.x) * (falls_short ? -3 * BEND : BEND);
    return (Arm){shoulder, bend, paw,
                 ui_ease(stage->ui, stage->ui->now - cues->finish_since, REACH_TIME),
                 item.width * (has_won ? WINNING_ARM : OTHER_ARM)};
}

static void draw_limb(Stage *stage, int seat, const Arm *arm)
{
    draw_links(stage->ui, arm, arm->thickness + 2 * RIM, COLOUR_INK);
    draw_links(stage->ui, arm, arm->thickness, stage_character(stage, seat).colour);
}

static void draw_paw(Stage *stage, int seat, Arm arm)
{
    Ui *ui = stage->ui;
    const Finish *finish = &stage->cues.seats[seat].finish;
    Character who = stage_character(stage, seat);
    Point paw = point_on(&arm, arm.reached);
    bool holds = arm.reached == 1 && (!finish->is_right || stage_won_heat(stage, seat));
    cast_draw_paw(ui, paw, PAW_SIZE * arm.thickness,
                  heading(point_on(&arm, arm.reached - 0.05F), paw) + HALF_TURN / 2, who, holds);
    if (holds && !finish->is_right) {
        float size = 1.7F * arm.thickness;
        Point wrist = point_mix(paw, arm.bend, fminf(size / point_distance(paw, arm.bend), 1));
        canvas_sprite(ui->canvas, (Sprite){.name = "foul", .box = box_around(wrist, size, size)});
    }
}

void table_prepare_arms(Stage *stage, Box item)
{
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        Character who = stage_character(stage, seat);
        cast_prepare_paw(stage->ui, PAW_SIZE * (item.width * WINNING_ARM), who);
        cast_prepare_paw(stage->ui, PAW_SIZE * (item.width * OTHER_ARM), who);
    }
}

void table_draw_arms(Stage *stage, const Box items[PARLOUR_TABLE_ITEMS], ArmPart part)
{
    int count = stage->setup->seat_count;
    for (int i = 0; i < 2 * count; i++) { /* the winners' are the thickest, and go underneath */
        int seat = i % count;
        const Finish *finish = &stage->cues.seats[seat].finish;
        bool is_due = stage_won_heat(stage, seat) == (i < count);
        if (!is_due || !finish->is_known || finish->command.verb != PARLOUR_GRAB ||
            !stage_shows_seat(stage, seat)) {
            continue;
        }
        Arm arm = aim(stage, seat, items[finish->command.arguments[0]]);
        if (part == ARM_LIMBS) {
            draw_limb(stage, seat, &arm);
        } else {
            draw_paw(stage, seat, arm);
        }
    }
}
