/* What helps a steady hand: where the next ball would land, and how far the tube is tipped. */
#include "views/eureka/rack.h"

#include <string.h>

enum { DOT_SIZE = 16, DOT_PITCH = 42, KNOB_SIZE = 46, SMALLEST_KNOB = 15 };

/* Where the gauge's colour changes: the first ball rolls, and the second follows close behind. */
enum { TILT_ROLLS = TILT_LEVEL + 20, TILT_RUSHES = TILT_LEVEL + 170 };

void tilting_draw_gauge(Ui *ui, Point top, float length, float size, float knob)
{
    static const struct {
        int from, to;
        Colour colour;
    } zones[] = {{0, TILT_ROLLS, COLOUR_MUTED},
                 {TILT_ROLLS, TILT_RUSHES, COLOUR_GOOD},
                 {TILT_RUSHES, TILT_STEEPEST, COLOUR_BAD}};
    float width = size * 0.4F;
    Box track = {top.x - width / 2, top.y, width, length};
    Box frame = box_inset(track, -width / 3, -width / 3);
    canvas_fill(ui->canvas, frame, frame.width / 2, COLOUR_INK);
    for (int i = 0; i < COUNT_OF(zones); i++) {
        float from = length * tilting_gauge_part(zones[i].from);
        float to = length * tilting_gauge_part(zones[i].to);
        canvas_fill(ui->canvas, (Box){track.x, track.y + from, width, to - from - 2}, width / 2,
                    zones[i].colour);
    }
    Box face = box_around((Point){top.x, top.y + length * knob}, size, size);
    canvas_chip(ui->canvas, box_inset(face, -size / 8, -size / 8), size, 0, COLOUR_INK);
    canvas_chip(ui->canvas, face, size, 0, COLOUR_GOLD);
    bool is_short = knob < tilting_gauge_part(TILT_ROLLS);
    if (is_short || knob > tilting_gauge_part(TILT_RUSHES)) { /* the way to a gentle tilt */
        canvas_sprite(ui->canvas, (Sprite){.name = "icon-arrow",
                                           .box = box_inset(face, size / 8, size / 8),
                                           .tint = COLOUR_INK,
                                           .angle = is_short ? HALF_TURN : 0});
    }
}

void tilting_draw_fall(Ui *ui, Point from, Point to, float unit, bool drops)
{
    Colour colour = drops ? COLOUR_BAD : COLOUR_GOOD;
    Box ring = box_around(to, BALL_SIZE * unit * 0.9F, BALL_SIZE * unit * 0.9F);
    int dots = (int)((ring.y - from.y) / (DOT_PITCH * unit));
    for (int dot = 1; dot <= dots; dot++) {
        Point at = {to.x, ring.y - ((float)dot - 0.4F) * DOT_PITCH * unit};
        canvas_chip(ui->canvas, box_around(at, DOT_SIZE * unit, DOT_SIZE * unit), DOT_SIZE, 0,
                    colour);
    }
    if (drops) {
        canvas_chip(ui->canvas, ring, ring.width, 0, COLOUR_INK);
        ui_icon(ui, box_inset(ring, 14 * unit, 14 * unit), "close", colour);
    }
    canvas_outline(ui->canvas, ring, ring.width / 2, fmaxf(8 * unit, 2), colour);
}

static void draw_landing(Stage *stage, int seat, const Rack *rack, const ParlourTubes *tubes)
{
    Ui *ui = stage->ui;
    const Tilting *tilting = &rack->tilting;
    ParlourCommand landing = rolling_landing(tubes, rack->grip.place, tilting->aim);
    bool drops = rolling_would_drop(tubes, &landing) || parlour_tubes_flipped(tubes) != NO_PLACE;
    int height = (int)strlen(parlour_tubes_balls(tubes, landing.arguments[1]));
    Point to = landing.verb == PARLOUR_SPILL ? (Point){rack_aim_x(rack, tilting->aim), LOWEST_BALL}
                                             : (Point){rack_slot(rack, landing.arguments[1]),
                                                       (float)(LOWEST_BALL - height * BALL_SIZE)};
    tilting_draw_fall(ui, rack_to_canvas(rack, (Point){to.x, -LIP_ABOVE}), rack_to_canvas(rack, to),
                      rack->unit, drops);
    ui_state(ui, stage_id(stage, seat, "landing"),
             drops ? "drop" : ui_format(ui, "%d", landing.arguments[1]));
}

void tilting_draw(Stage *stage, int seat)
{
    Ui *ui = stage->ui;
    const Rack *rack = stage_seat_state(stage, seat);
    const Tilting *tilting = &rack->tilting;
    const ParlourTubes *tubes = parlour_match_tubes(stage->match, seat);
    if (rack->grip.kind != GRIP_TILTED) {
        return;
    }
    ui_wake_at(ui, tilting->step_at == UI_NEVER ? UI_NEVER : ui->now);
    ui_state(ui, stage_id(stage, seat, "tilt"), ui_format(ui, "%d", tilting->rolling.tilt / 10));
    if (tilting->is_let_go || !tilting->can_tip || tilting->rolling.count == 0) {
        return;
    }
    draw_landing(stage, seat, rack, tubes);
    /* Beside the mouth, where neither a finger nor the tube's swing hides it. */
    float beside = rack_aim_x(rack, tilting->aim) + tilting->side * (TUBE_WIDTH / 2.0F + 22);
    tilting_draw_gauge(ui, rack_to_canvas(rack, (Point){beside, tilting->top}),
                       tilting_travel(tilting) * rack->unit,
                       fmaxf(KNOB_SIZE * rack->unit, SMALLEST_KNOB),
                       tilting_gauge_part(tilting->wanted));
    if (tilting->is_stopped) {
        Point lip = rack_to_canvas(rack, (Point){rack_aim_x(rack, tilting->aim), -LIP_ABOVE});
        lip.x += tilting->side * LIP_ASIDE * rack->unit;
        ui_icon(ui, box_around(lip, 120 * rack->unit, 120 * rack->unit), "hand", COLOUR_GOLD);
    }
}
