/* Draws a seat's rack. */
#include "base/translate.h"
#include "views/eureka/rack.h"
#include "views/seat_marks.h"
#include "views/stamp.h"
#include "views/victory.h"
#include "views/words.h"

enum { MIN_PITCH = 190, MAX_PITCH = 300, RACK_MARGIN = 80, RIPPLE_LIFT = 70, SWING_WIDTH = 980 };

float rack_aspect(const ParlourSetup *setup)
{
    return (float)((3 + (int)setup->tube_set) * MIN_PITCH) / 720;
}

float rack_handle_height(Box board)
{
    return board.height > 400 ? 48.0F : board.height > 200 ? 42.0F : 31.0F;
}

/* The rack stands on the bottom of `box`. In a low one, a tube that pours reaches over its top. One
 * that is tilted by hand on a phone has nothing but the box to swing in. */
static void measure(Rack *rack, Box box, bool swings_inside)
{
    int width =
        SDL_max(rack->tube_count * MIN_PITCH + RACK_MARGIN, swings_inside ? SWING_WIDTH : 0);
    float headroom = box.height > 400 ? 220.0F : box.height > 200 ? 90.0F : 30.0F;
    float row = rack_handle_height(box);
    float old_pitch = rack->pitch;
    rack->handles = cut_bottom(&box, row, row / 6);
    rack->unit = fminf(box.width / (float)width, box.height / (headroom + PLANK_BOTTOM));
    rack->pitch =
        clamp(box.width / rack->unit / ((float)rack->tube_count + 0.7F), MIN_PITCH, MAX_PITCH);
    rack->zero = (Point){box_centre(box).x, box.y + box.height - PLANK_BOTTOM * rack->unit};
    for (int origin = 0; origin < rack->tube_count && old_pitch != rack->pitch && old_pitch > 0;
         origin++) {
        rack->tubes[origin].pose.centre.x *= rack->pitch / old_pitch;
    }
}

static Box rack_box(const Rack *rack, float centre, float top, float width, float height)
{
    Point corner = rack_to_canvas(rack, (Point){centre - width / 2, top});
    return (Box){corner.x, corner.y, width * rack->unit, height * rack->unit};
}

static float plank_width(const Rack *rack)
{
    return rack->pitch * (float)(rack->tube_count - 1) + MIN_PITCH;
}

static void draw_plank(Ui *ui, const Rack *rack, Colour colour)
{
    Box plank =
        rack_box(rack, 0, PLANK_TOP + 6, plank_width(rack) - 12, PLANK_BOTTOM - PLANK_TOP - 4);
    float rim = clamp(6 * rack->unit, 2, 3.5F);
    canvas_fill(ui->canvas, plank, plank.height / 2.5F, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(plank, rim, rim), plank.height / 2.5F - rim, colour);
    /* A grip under each tube, by which it slides along the rack. */
    for (int i = 0; i < 3 * rack->tube_count; i++) {
        Box groove =
            rack_box(rack, rack_slot(rack, i / 3) + (float)(i % 3 - 1) * 18, PLANK_TOP + 21, 7, 18);
        canvas_chip(ui->canvas, groove, 2, 0, colour_mix(colour, COLOUR_INK, 0.5F));
    }
}

/* On the plank, for as long as the coach or an answer speaks of tubes by number. */
static void draw_numbers(Stage *stage, int seat, const Rack *rack)
{
    Ui *ui = stage->ui;
    float size = fmaxf(60 * rack->unit, 26);
    for (int place = 0; place < rack->tube_count; place++) {
        Point top = rack_to_canvas(rack, (Point){rack_slot(rack, place), PLANK_TOP});
        Box box = {top.x - size / 2, top.y, size, size};
        canvas_chip(ui->canvas, box, size, 0, COLOUR_INK);
        ui_named_label(ui, stage_id(stage, seat, ui_format(ui, "number%d", place)), NULL, box,
                       in_size(STYLE_STRONG, size * 0.55F), ui_format(ui, "%d", place + 1));
    }
}

static int hovered_place(const Stage *stage, int seat, const Rack *rack)
{
    const Grip *grip = &rack->grip;
    bool points = grip->has_pointer && stage_can_play(stage, seat) && grip->at.y >= -BALL_SIZE &&
                  grip->kind != GRIP_TILTED;
    return grip->kind == GRIP_DRAGGED ? grip->aim
           : points                   ? rack_place_at(rack, grip->at)
                                      : NO_PLACE;
}

static void draw_tube(Stage *stage, int seat, const Rack *rack, int origin)
{
    Ui *ui = stage->ui;
    const RackTube *tube = &rack->tubes[origin];
    const ParlourCommand *move = stage_advised_move(stage, seat);
    Glass glass = rack_glass(rack, tube);
    if (tube->refused_at > 0) {
        glass.centre.x += ui_shake(ui, ui->now - tube->refused_at) * 26 * rack->unit;
    }
    glass.centre.y -= RIPPLE_LIFT * rack->unit *
                      victory_ripple(stage, seat, (float)tube->place / (float)rack->tube_count);
    bool held = rack->grip.kind != GRIP_NONE && rack->grip.place == tube->place;
    if (move && move->verb != PARLOUR_CALL && move->arguments[0] == tube->place) {
        glass.rim = COLOUR_GOLD;
    } else if (held || hovered_place(stage, seat, rack) == tube->place) {
        glass.rim = held ? stage_colour(stage, seat) : COLOUR_WHITE;
    }
    glass_draw_back(ui, &glass);
    for (const Ball *ball = rack->balls; ball < rack->balls + rack->ball_count; ball++) {
        bool is_away =
            spill_has_ball(&rack->spill, ui->now) && ball == rack->balls + rack->spill.ball;
        if (ball->host == origin && !is_away) {
            glass_draw_ball(ui, &glass, ball->colour, glass_point(&glass, ball->aside, ball->along),
                            ball->spin);
        }
    }
    glass_draw_front(ui, &glass);
}

float rack_hover(const Rack *rack, Box box)
{
    return (float)(rack->grip.has_pointer && box_holds(box, rack_to_canvas(rack, rack->grip.at)));
}

static void draw_handles(Stage *stage, int seat, const Rack *rack)
{
    Ui *ui = stage->ui;
    Device device = stage_device(stage, seat);
    const ParlourCommand *move = stage_advised_move(stage, seat);

    for (int place = 0; place < rack->tube_count && device.kind != DEVICE_NONE; place++) {
        Box box = rack_handle(rack, place);
        if (rack_has_keys(stage, seat)) {
            Button button = rack_button_of(rack, place);
            seat_mark_key(stage, seat, box, button, button == rack_advised_button(stage, seat));
            continue;
        }
        bool advised = move && move->verb == PARLOUR_FLIP && move->arguments[0] == place;
        ButtonSpec spec = {.label = _("Flip"),
                           .icon = "flip",
                           .icon_only = true,
                           .look = advised ? LOOK_PRIMARY : LOOK_PLAIN,
                           .disabled = !stage_can_play(stage, seat)};
        ui_button_face(ui, box, spec, (ControlState){.hover = rack_hover(rack, box)});
        ui_add(ui, (Node){.id = stage_id(stage, seat, ui_format(ui, "flip%d", place)),
                          .role = "button",
                          .box = box,
                          .label = spec.label});
    }
}

static void draw_arrow(Ui *ui, const Rack *rack, int place, Colour colour)
{
    Sprite arrow = {.name = "icon-arrow",
                    .box = rack_box(rack, rack_slot(rack, place), -95, 85, 85),
                    .tint = colour,
                    .angle = HALF_TURN};
    canvas_sprite(ui->canvas, arrow);
}

static void draw_hint(Ui *ui, const Rack *rack, Advice advice)
{
    enum { DOTS_A_TUBE = 5 };
    int from = advice.steps[0].arguments[0];
    int to = advice.steps[0].arguments[1];
    if (advice.steps[0].verb == PARLOUR_CALL) {
        return;
    }
    if (advice.steps[0].verb == PARLOUR_FLIP) {
        ui_icon(ui, rack_box(rack, rack_slot(rack, from), -115, 95, 95), "flip", COLOUR_GOLD);
        return;
    }
    int dots = DOTS_A_TUBE * SDL_abs(to - from) + 4;
    for (int dot = 0; dot < dots; dot++) {
        float turn = HALF_TURN * (float)dot / (float)dots;
        float x = mix(rack_slot(rack, from), rack_slot(rack, to), (1 - cosf(turn)) / 2);
        float y = mix(-40, -100, turn / HALF_TURN) - 100 * sinf(turn);
        canvas_chip(ui->canvas, rack_box(rack, x, y, 16, 16), 16, 0, COLOUR_GOLD);
    }
    draw_arrow(ui, rack, to, COLOUR_GOLD);
    if (coach_first_move(advice) > 1) {
        Box note = rack_box(rack, (rack_slot(rack, from) + rack_slot(rack, to)) / 2, -130, 140, 80);
        canvas_text(ui->canvas, note, in_colour(STYLE_HEADING, COLOUR_GOLD),
                    ui_format(ui, "× %d", coach_first_move(advice)));
    }
}

/* "1→3 ×2, 2→1, flip 3", a move at a time. */
static const char *answer_text(Ui *ui, Advice advice)
{
    const char *text = "";
    while (advice.count > 0 && advice.steps[0].verb != PARLOUR_CALL) {
        const int *tubes = advice.steps[0].arguments;
        int steps = coach_first_move(advice);
        const char *move = advice.steps[0].verb == PARLOUR_FLIP
                               ? ui_format(ui, _("flip %d"), tubes[0] + 1)
                               : ui_format(ui, "%d→%d", tubes[0] + 1, tubes[1] + 1);
        text = words_joined(ui, ", ", text,
                            steps > 1 ? ui_format(ui, "%s\u00A0×%d", move, steps) : move);
        advice = (Advice){advice.steps + steps, advice.count - steps};
    }
    return text[0] ? text : _("Only the call was missing");
}

/* Returns its top. */
static float draw_answer(Stage *stage, int seat, const Rack *rack, Box room)
{
    Ui *ui = stage->ui;
    /* Above the tubes, as far as that leaves room for a stamp. */
    float highest = room.y + (float)(stamp_verdict(stage, seat) ? CONTROL_HEIGHT : 0);
    Box note = {room.x, fmaxf(rack->zero.y - CONTROL_HEIGHT - SMALL_GAP, highest), room.width,
                CONTROL_HEIGHT};
    note = box_centred(note, fminf(note.width - SMALL_GAP, 480), note.height);
    canvas_fill(ui->canvas, note, SMALL_GAP, COLOUR_INK);
    ui_named_label(ui, stage_id(stage, seat, "answer"), NULL, box_inset(note, 4, 0),
                   wrapped(in_colour(in_size(STYLE_STRONG, 17), COLOUR_GOLD)),
                   answer_text(ui, stage->coaching->advice[seat]));
    return note.y;
}

static bool is_in_place(const RackTube *tube)
{
    return tube->pose.centre.y == TUBE_LENGTH / 2.0F;
}

/* For somebody who cannot read the coach's words: what to click next. */
static void point_at_move(Stage *stage, int seat, const Rack *rack)
{
    const ParlourCommand *move = stage_advised_move(stage, seat);
    if (!move || move->verb == PARLOUR_CALL || stage->setup->seat_count == 1 ||
        rack_has_keys(stage, seat)) {
        return;
    }
    bool holds = rack->grip.kind != GRIP_NONE && rack->grip.place == move->arguments[0];
    int place = move->arguments[holds && move->verb == PARLOUR_POUR];
    /* A tube that is tilted by hand is to be pulled down there. */
    float down = holds && is_steady(stage) ? TUBE_LENGTH * 0.45F : 0;
    seat_mark_target(stage, seat,
                     move->verb == PARLOUR_FLIP
                         ? rack_handle(rack, place)
                         : rack_box(rack, rack_slot(rack, place), down, TUBE_WIDTH, TUBE_WIDTH));
}

Box rack_draw(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    Rack *rack = stage_seat_state(stage, seat);
    const ParlourTubes *tubes = parlour_match_tubes(stage->match, seat);
    if (!tubes) {
        return box;
    }
    rack_follow(stage, seat); /* for a stage that only watches */
    measure(rack, box, is_steady(stage) && stage->is_handheld);
    rack_animate(stage, rack, tubes);
    spill_follow(stage, seat, tubes);

    bool shows_answer = stage->coaching->advice_is_answer &&
                        stage->coaching->advice[seat].count > 0 &&
                        !spill_tips_tube(&rack->spill, ui->now);
    bool is_carried = rack->grip.kind == GRIP_DRAGGED ||
                      (rack->grip.kind == GRIP_TILTED && rack->tilting.rolling.tilt > TILT_LEVEL);
    draw_plank(ui, rack, stage_colour(stage, seat));
    if (!shows_answer && !bids_lock_pieces(stage, seat)) {
        draw_handles(stage, seat, rack);
    }
    for (int i = 0; i < 2 * rack->tube_count; i++) { /* those in the air last */
        if (is_in_place(&rack->tubes[i % rack->tube_count]) == (i < rack->tube_count)) {
            draw_tube(stage, seat, rack, i % rack->tube_count);
        }
    }
    for (int place = 0; place < rack->tube_count; place++) {
        ui_add(ui,
               (Node){.id = stage_id(stage, seat, ui_format(ui, "tube%d", place)),
                      .role = "tube",
                      .box = rack_box(rack, rack_slot(rack, place), 0, TUBE_WIDTH, TUBE_LENGTH),
                      .value = parlour_tubes_balls(tubes, place),
                      .label = place == parlour_tubes_flipped(tubes) ? _("upside down") : NULL});
    }
    if (shows_answer || (stage_is_single(stage) && stage_advised_move(stage, seat))) {
        draw_numbers(stage, seat, rack);
    }
    Box pieces = rack_box(rack, 0, 0, plank_width(rack), PLANK_BOTTOM);
    int hovered = hovered_place(stage, seat, rack);
    if (shows_answer) {
        float rise = fmaxf(pieces.y - draw_answer(stage, seat, rack, box), 0);
        pieces.y -= rise;
        pieces.height += rise;
    } else if (stage_advised_move(stage, seat) && !is_carried) {
        draw_hint(ui, rack, stage->coaching->advice[seat]);
    } else if (rack->grip.kind == GRIP_LIFTED && rack->grip.aim == NO_PLACE &&
               hovered != NO_PLACE && hovered != rack->grip.place) {
        draw_arrow(ui, rack, hovered, stage_colour(stage, seat));
    }
    tilting_draw(stage, seat);
    spill_draw(stage, seat);
    point_at_move(stage, seat, rack);
    return pieces;
}
