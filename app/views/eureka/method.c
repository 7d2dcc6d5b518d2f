/* The lesson in when to flip: the bottom balls, the two ways to the card, and the words. */
#include "views/method.h"

#include "base/translate.h"
#include "views/eureka/menus.h"
#include "views/eureka/rack.h"

#include <flipping.h>

enum { PITCH = 185, CAPTION_HEIGHT = 22 };

static FlippingWays ways_of(const Stage *stage)
{
    return flipping_ways(stage->coaching->exercise);
}

/* ---- Pictures ---- */

/* Round the lowest balls of the tubes that fill `tubes`. */
static Box bottom_balls(Box tubes)
{
    float unit = tubes.height / TUBE_LENGTH;
    return box_around((Point){box_centre(tubes).x, tubes.y + LOWEST_BALL * unit}, tubes.width,
                      1.24F * BALL_SIZE * unit);
}

static void mark_rack(Stage *stage)
{
    int count = parlour_tubes_count(parlour_match_goal(stage->match));
    Box tubes = method_box_of(stage, "seat1.tube0");
    Box last = method_box_of(stage, ui_format(stage->ui, "seat1.tube%d", count - 1));
    tubes.width = last.x + last.width - tubes.x;
    method_ring(stage->ui, bottom_balls(tubes), COLOUR_MARKED);
}

/* The card as it is to be poured, where `ways.backwards` may be PARLOUR_NO_TUBE. */
static void draw_aim(Ui *ui, Box paper, const ParlourTubes *card, FlippingWays ways, const char *id)
{
    int count = parlour_tubes_count(card);
    Box row = box_fit(box_inset(paper, 5, 6), (float)(count * PITCH) / TUBE_LENGTH);
    const char *text = "";
    canvas_fill(ui->canvas, paper, SMALL_GAP, COLOUR_PAPER);
    canvas_fill(ui->canvas, bottom_balls(row), SMALL_GAP, COLOUR_MARKED);
    for (int tube = 0; tube < count; tube++) {
        char balls[PARLOUR_MAX_CAPACITY + 1];
        flipping_aim(card, ways, tube, balls);
        Box cell = box_cell(row, count, 1, tube, 0);
        bool is_backwards = tube == ways.backwards;
        Glass glass = {box_centre(cell), row.height / TUBE_LENGTH, 0,
                       is_backwards ? COLOUR_RED_INK : COLOUR_FAINT_INK, false};
        glass_draw(ui, &glass, balls);
        if (is_backwards) {
            Box badge = box_around((Point){glass.centre.x, paper.y + 4}, 24, 24);
            canvas_chip(ui->canvas, badge, badge.width, 0, COLOUR_RED_INK);
            ui_icon(ui, box_inset(badge, 3, 3), "flip", COLOUR_PAPER);
        }
        text = ui_format(ui, "%s%s%s", text, tube > 0 ? "," : "", balls);
    }
    ui_add(ui, (Node){.id = id, .role = "picture", .box = paper, .value = text});
}

static void draw_way(Stage *stage, Box box, bool flips)
{
    Ui *ui = stage->ui;
    FlippingWays ways = ways_of(stage);
    bool is_shorter = flips == flipping_helps(ways);
    int moves = flips ? ways.pours_before_flip + 1 : ways.pours_alone;
    const char *id = flips ? "method.flip" : "method.pours";
    method_heading(ui, &box, flips ? _("With a flip") : _("Pours only"));
    ui_named_label(ui, ui_format(ui, "%s.moves", id), ui_format(ui, "%d", moves),
                   cut_bottom(&box, CAPTION_HEIGHT, 4),
                   in_colour(in_size(STYLE_STRONG, 16), is_shorter ? COLOUR_GOOD : COLOUR_MUTED),
                   ui_format(ui, PLURAL("%d move", "%d moves", moves), moves));
    cut_top(&box, 6, 0);
    if (is_shorter) {
        canvas_fill(ui->canvas, box_inset(box, -4, -4), SMALL_GAP + 4, COLOUR_GOOD);
    }
    ways.backwards = flips ? ways.backwards : PARLOUR_NO_TUBE;
    draw_aim(ui, box, parlour_match_goal(stage->match), ways, id);
}

static void draw_bottom_balls(Ui *ui, Box row, const char *label, const ParlourTubes *tubes)
{
    int count = parlour_tubes_count(tubes);
    ui_label(ui, cut_left(&row, row.width * 0.4F, SMALL_GAP), to_right(in_size(STYLE_BODY, 16)),
             label);
    canvas_fill(ui->canvas, row, SMALL_GAP, COLOUR_MARKED);
    for (int tube = 0; tube < count; tube++) {
        char ball = parlour_tubes_balls(tubes, tube)[0];
        Glass glass = {.unit = (row.height - 6) / BALL_SIZE};
        if (ball != '\0') {
            glass_draw_ball(ui, &glass, ball, box_centre(box_cell(row, count, 1, tube, 0)), 0);
        }
    }
}

static void draw(Stage *stage, Box box, Guidance guidance)
{
    Ui *ui = stage->ui;
    if (guidance == GUIDANCE_NONE && stage_can_play(stage, 0)) {
        method_heading(ui, &box, _("The bottom balls"));
        draw_bottom_balls(ui, cut_top(&box, 38, 4), _("Yours"),
                          parlour_match_tubes(stage->match, 0));
        draw_bottom_balls(ui, cut_top(&box, 38, 4), _("The card's"),
                          parlour_match_goal(stage->match));
        ui_label(ui, box, wrapped(in_size(STYLE_BODY, 15)),
                 _("Which tube, backwards, would make them match?"));
        return;
    }
    const Rack *rack = stage_seat_state(stage, 0);
    if (stage_can_play(stage, 0) && !stage->state->can_undo && rack->grip.kind == GRIP_NONE) {
        mark_rack(stage);
    }
    draw_way(stage, box_cell(box, 2, 1, 0, GAP), false);
    draw_way(stage, box_cell(box, 2, 1, 1, GAP), true);
}

/* ---- Words ---- */

static const char *react(Stage *stage, Guidance guidance)
{
    const Coaching *coaching = stage->coaching;
    const ParlourAttempt *attempt = stage_attempt(stage, 0);
    Advice way = coaching->way_on;
    if (way.count == 0 || (attempt->moves == 0 && coaching->help == HELP_NONE)) {
        return NULL;
    }
    if (parlour_tubes_flipped(parlour_match_tubes(stage->match, 0)) != PARLOUR_NO_TUBE) {
        return _("A flip comes last, for nothing pours while a tube is upside down. Press Undo.");
    }
    if (coach_has_lost_par(coaching->coaches[0])) {
        return ui_format(stage->ui,
                         _("From here it takes more than %d moves. Press Undo or Restart."),
                         attempt->par);
    }
    if (guidance == GUIDANCE_NONE) {
        return NULL;
    }
    if (way.steps[0].verb == PARLOUR_FLIP) {
        return ui_format(
            stage->ui,
            _("Now tube %d is the card's, but backwards. One flip turns all of it round."),
            way.steps[0].arguments[0] + 1);
    }
    return flipping_helps(ways_of(stage))
               ? _("Pour toward the second picture, which has one tube backwards. Flip that tube last.")
               : _("Your bottom balls can stay where they are. Pour straight toward the card.");
}

static const char *conclude(Stage *stage)
{
    Ui *ui = stage->ui;
    FlippingWays ways = ways_of(stage);
    int moves = stage_attempt(stage, 0)->moves;
    if (!course_is_passed(stage->match)) {
        return ui_format(ui,
                         _("That took %d moves, and the shorter way takes %d. Try it once more!"),
                         moves, stage_attempt(stage, 0)->par);
    }
    return flipping_helps(ways)
               ? ui_format(
                     ui,
                     _("%d moves, where pours alone take %d. The flip saved you digging out a bottom ball."),
                     moves, ways.pours_alone)
               : ui_format(
                     ui,
                     _("%d moves, and no flip. It is a move too, so use it only where it saves digging."),
                     moves);
}

const MethodView eureka_method = {
    .title = N_("When to flip"),
    .offer = N_("A flip at the right time saves moves. Shall I show you when?"),
    .captions =
        {
            N_("Look at the bottom balls: you have red there, and the card has not. Do not dig it out! Pour green onto red, then flip that tube."),
            N_("The card has no purple at the bottom, but one tube has it on top. Build that tube backwards, and flip it last."),
            N_("A flip does not always help. Here the card's bottom balls are yours already, so just pour."),
            N_("On your own now, in four moves. Start by comparing the bottom balls."),
        },
    .draw = draw,
    .react = react,
    .conclude = conclude,
};
