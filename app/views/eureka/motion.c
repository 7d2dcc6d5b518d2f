/* How tubes and balls move toward where the match has them. */
#include "views/eureka/rack.h"

#include <string.h>

#define POUR_ANGLE (HALF_TURN * 106 / 180)

enum {
    LIFT = 70,
    HOVER = -70, /* where a ball waits over a mouth that it is not above yet */

    BALL_AT_LIP = 95,
    ROLL = 11000, /* units a second, each second */
    GRAVITY = 8000,
    MIN_BOUNCE = 500,
    TIP_TIME = 170,
    TUBE_RATE = 20,
    DRAG_RATE = 32,
    TILT_RATE = 40,
};

/* A tube's balls from its closed end, which flipping does not change. */
static int read_stack(const ParlourTubes *tubes, int place, char stack[RACK_DEPTH])
{
    const char *balls = parlour_tubes_balls(tubes, place);
    int height = (int)strlen(balls);
    for (int level = 0; level < height; level++) {
        stack[level] = balls[place == parlour_tubes_flipped(tubes) ? height - 1 - level : level];
    }
    return height;
}

static float resting_place(const RackTube *tube, int level)
{
    if (fabsf(tube->pose.angle) < HALF_TURN / 2) {
        return (float)(LOWEST_BALL - level * BALL_SIZE);
    }
    return (float)((tube->flipped ? BALL_ON_CORK : BALL_AT_LIP) +
                   (tube->height - 1 - level) * BALL_SIZE);
}

static void set_up(Rack *rack, const ParlourTubes *tubes)
{
    for (int place = 0; place < rack->tube_count; place++) {
        int origin = parlour_tubes_origin(tubes, place);
        RackTube *tube = &rack->tubes[origin];
        char stack[RACK_DEPTH];
        tube->height = read_stack(tubes, place, stack);
        tube->pose.centre = (Point){rack_slot(rack, place), TUBE_LENGTH / 2.0F};
        for (int level = 0; level < tube->height; level++) {
            tube->balls[level] = rack->ball_count;
            rack->balls[rack->ball_count++] = (Ball){.colour = stack[level],
                                                     .host = origin,
                                                     .home = origin,
                                                     .level = level,
                                                     .along = resting_place(tube, level),
                                                     .landed = true};
        }
    }
}

/* Takes off each tube whatever no longer belongs there, and gives those balls their new homes. */
static void rehome_balls(Rack *rack, const ParlourTubes *tubes, int64_t now)
{
    char stacks[RACK_TUBES][RACK_DEPTH];
    int heights[RACK_TUBES];
    int loose[RACK_BALLS];
    int loose_count = 0;
    for (int place = 0; place < rack->tube_count; place++) {
        RackTube *tube = &rack->tubes[parlour_tubes_origin(tubes, place)];
        heights[place] = read_stack(tubes, place, stacks[place]);
        int kept = 0;
        while (kept < tube->height && kept < heights[place] &&
               rack->balls[tube->balls[kept]].colour == stacks[place][kept]) {
            kept++;
        }
        while (tube->height > kept) {
            loose[loose_count++] = tube->balls[--tube->height];
        }
    }
    for (int i = 0; i < loose_count * rack->tube_count * RACK_DEPTH; i++) {
        int place = i / loose_count % rack->tube_count;
        int *index = &loose[i % loose_count];
        int origin = parlour_tubes_origin(tubes, place);
        RackTube *tube = &rack->tubes[origin];
        if (*index >= 0 && tube->height < heights[place] &&
            rack->balls[*index].colour == stacks[place][tube->height]) {
            Ball *ball = &rack->balls[*index];
            ball->home = origin;
            ball->level = tube->height;
            ball->sent_at = now;
            tube->balls[tube->height++] = *index;
            *index = -1;
        }
    }
}

/* Swung about its lip, which is over `x`. It pours to the right at an angle over 0. */
static Pose tipped_pose(float x, float angle)
{
    float reach = TUBE_LENGTH / 2.0F;
    float aside = LIP_ASIDE * clamp(angle / (HALF_TURN / 2), -1, 1);
    return (Pose){{x - aside - reach * sinf(angle), -LIP_ABOVE + reach * cosf(angle)}, angle};
}

static Pose pouring_pose(const Rack *rack, int from, int to)
{
    return tipped_pose(rack_slot(rack, to), from > to ? -POUR_ANGLE : POUR_ANGLE);
}

float rack_aim_x(const Rack *rack, int aim)
{
    int nearest = (aim + AIM_TUBE / 2) / AIM_TUBE;
    float aside = (float)(aim - nearest * AIM_TUBE);
    float pulled_to = fabsf(aside) <= AIM_CATCH ? 0 : copysignf(AIM_TUBE / 2.0F, aside);
    return rack_slot(rack, nearest) + mix(pulled_to, aside, 0.5F) * rack->pitch / AIM_TUBE;
}

static Pose tilted_pose(const Rack *rack, const RackTube *tube)
{
    const Tilting *tilting = &rack->tilting;
    Pose pose =
        tipped_pose(rack_aim_x(rack, tilting->aim),
                    tilting->side * HALF_TURN / 2 * (float)tilting->rolling.tilt / TILT_LEVEL);
    pose.angle = tube->flipped ? HALF_TURN : pose.angle;
    return pose;
}

/* Follows the pointer, and tips further the nearer it comes to another tube. */
static Pose dragged_pose(const Rack *rack, const RackTube *tube)
{
    const Grip *grip = &rack->grip;
    Pose pose = {{grip->at.x + grip->offset.x, grip->at.y + grip->offset.y},
                 tube->flipped ? HALF_TURN : 0};
    if (grip->slide_to != NO_PLACE) {
        pose.centre.y = TUBE_LENGTH / 2.0F - LIFT / 2.0F;
        return pose;
    }
    int nearest = (int)lroundf(clamp(grip->at.x / rack->pitch + (float)(rack->tube_count - 1) / 2,
                                     0, (float)(rack->tube_count - 1)));
    if (nearest == grip->place) {
        nearest += grip->at.x > rack_slot(rack, nearest) ? 1 : -1;
    }
    if (tube->flipped || nearest < 0 || nearest >= rack->tube_count) {
        return pose;
    }
    float across = fabsf(grip->at.x - rack_slot(rack, nearest)) / rack->pitch;
    float beyond = fmaxf(-TUBE_LENGTH * 0.6F - grip->at.y, grip->at.y - PLANK_BOTTOM) / 200;
    float part = clamp((0.9F - across) / 0.55F, 0, 1) * clamp(1 - beyond, 0, 1);
    part = grip->aim == nearest ? 1 : part * part * (3 - 2 * part) * 0.8F;
    Pose pouring = pouring_pose(rack, grip->place, nearest);
    pouring.centre.x += (grip->at.x - rack_slot(rack, nearest)) / 6;
    return (Pose){point_mix(pose.centre, pouring.centre, part), pouring.angle * part};
}

/* The others make room for a tube that is dragged along the rack. */
static int shown_place(const Grip *grip, int place)
{
    if (grip->kind != GRIP_DRAGGED || grip->slide_to == NO_PLACE) {
        return place;
    }
    return place - (place > grip->place && place <= grip->slide_to) +
           (place < grip->place && place >= grip->slide_to);
}

static Pose wanted_pose(const Rack *rack, int origin, int64_t now)
{
    const Grip *grip = &rack->grip;
    const RackTube *tube = &rack->tubes[origin];
    bool held = grip->kind != GRIP_NONE && grip->place == tube->place;
    if (held && grip->kind == GRIP_TILTED) {
        return tilted_pose(rack, tube);
    }
    if (spill_tips_tube(&rack->spill, now) && rack->spill.place == tube->place) {
        return tipped_pose(rack->spill.lip.x, rack->spill.side * POUR_ANGLE);
    }
    if (held && grip->kind == GRIP_DRAGGED) {
        return dragged_pose(rack, tube);
    }
    if (held && grip->aim != NO_PLACE && grip->poured > 0) {
        return pouring_pose(rack, tube->place, grip->aim);
    }
    for (const Ball *ball = rack->balls; ball < rack->balls + rack->ball_count; ball++) {
        if (ball->host == origin && ball->home != origin) {
            return pouring_pose(rack, tube->place, rack->tubes[ball->home].place);
        }
    }
    return (Pose){{rack_slot(rack, shown_place(grip, tube->place)),
                   TUBE_LENGTH / 2.0F - (float)(held ? LIFT : 0)},
                  tube->flipped ? HALF_TURN : 0};
}

Glass rack_glass(const Rack *rack, const RackTube *tube)
{
    return (Glass){rack_to_canvas(rack, tube->pose.centre), rack->unit, tube->pose.angle,
                   COLOUR_GLASS, tube->flipped};
}

static void change_host(const Rack *rack, Ball *ball)
{
    Glass from = rack_glass(rack, &rack->tubes[ball->host]);
    Glass to = rack_glass(rack, &rack->tubes[ball->home]);
    Point at = glass_point(&from, ball->aside, ball->along);
    Point offset = {(at.x - to.centre.x) / rack->unit, (at.y - to.centre.y) / rack->unit};
    ball->aside = offset.x * cosf(to.angle) + offset.y * sinf(to.angle);
    ball->along = offset.y * cosf(to.angle) - offset.x * sinf(to.angle) + TUBE_LENGTH / 2.0F;
    ball->host = ball->home;
    ball->speed = MIN_BOUNCE;
    ball->landed = false;
}

static void roll_out(Ui *ui, const Rack *rack, Ball *ball)
{
    float angle = rack->tubes[ball->host].pose.angle;
    if (fabsf(angle) > HALF_TURN * 0.4F || ui->now - ball->sent_at > TIP_TIME) {
        ball->speed = fminf(ball->speed, 0) - ROLL * ui->elapsed;
        ball->along += ball->speed * ui->elapsed;
        ball->spin += copysignf(ball->speed * ui->elapsed / BALL_SIZE, angle);
    }
    if (ball->along < 0 || ui->reduced_motion) {
        change_host(rack, ball);
    }
    ui_wake_at(ui, ui->now);
}

/* Falls toward its resting place, from either side, and bounces there. */
static void settle(Stage *stage, const Rack *rack, Ball *ball)
{
    Ui *ui = stage->ui;
    const RackTube *tube = &rack->tubes[ball->home];
    float rest = resting_place(tube, ball->level);
    ui_approach(ui, &ball->aside, 0, 22, 0.5F);
    ui_approach(ui, &ball->spin, 0, 9, 0.02F);
    if (fabsf(ball->aside) > LIP_ASIDE + 20) {
        ui_approach(ui, &ball->along, HOVER, 22, 0.5F);
        return;
    }
    if (ball->along == rest && ball->speed == 0) {
        return;
    }
    float toward =
        ball->along == rest ? -copysignf(1, ball->speed) : copysignf(1, rest - ball->along);
    ball->speed += toward * GRAVITY * ui->elapsed;
    ball->along += ball->speed * ui->elapsed;
    if (ui->reduced_motion || (ui->elapsed > 0 && (rest - ball->along) * toward <= 0)) {
        if (!ball->landed) {
            stage_sound(stage, SOUND_CLINK, ball->level * 2,
                        rack_to_canvas(rack, tube->pose.centre));
        }
        bool bounces = fabsf(ball->speed) > MIN_BOUNCE * 2 && !ui->reduced_motion;
        ball->along = rest;
        ball->speed = bounces ? ball->speed * -0.22F : 0;
        ball->landed = true;
    }
    ui_wake_at(ui, ui->now);
}

/* All at one rate, and a quick one, so that the lip stays put and the tilt shows as it is. */
static void swing(Ui *ui, Pose *pose, Pose wanted)
{
    ui_approach(ui, &pose->centre.x, wanted.centre.x, TILT_RATE, 0.7F);
    ui_approach(ui, &pose->centre.y, wanted.centre.y, TILT_RATE, 0.7F);
    ui_approach(ui, &pose->angle, wanted.angle, TILT_RATE, 0.004F);
}

/* In a tube that is tilted by hand, a ball is wherever it has rolled to. */
static bool follow_rolling(const Rack *rack, Ball *ball)
{
    const Tilting *tilting = &rack->tilting;
    const RackTube *tube = &rack->tubes[ball->host];
    if (rack->grip.kind != GRIP_TILTED || rack->grip.place != tube->place || tube->flipped ||
        ball->level >= tilting->rolling.count || !ball->landed) {
        return false;
    }
    float along = tilting_along(&tilting->rolling.balls[ball->level]);
    ball->spin = remainderf(ball->spin + 2 * tilting->side * (ball->along - along) / BALL_SIZE,
                            2 * HALF_TURN);
    ball->along = along;
    ball->aside = ball->speed = 0;
    return true;
}

void rack_animate(Stage *stage, Rack *rack, const ParlourTubes *tubes)
{
    Ui *ui = stage->ui;
    if (rack->ball_count == 0) {
        set_up(rack, tubes);
    }
    for (int place = 0; place < rack->tube_count; place++) {
        RackTube *tube = &rack->tubes[parlour_tubes_origin(tubes, place)];
        tube->place = place;
        tube->flipped = place == parlour_tubes_flipped(tubes);
    }
    rehome_balls(rack, tubes, ui->now);
    for (int origin = 0; origin < rack->tube_count; origin++) {
        Pose *pose = &rack->tubes[origin].pose;
        Pose wanted = wanted_pose(rack, origin, ui->now);
        bool is_held = rack->grip.place == rack->tubes[origin].place;
        if (is_held && rack->grip.kind == GRIP_TILTED) {
            swing(ui, pose, wanted);
            continue;
        }
        bool dragged = is_held && rack->grip.kind == GRIP_DRAGGED;
        ui_approach(ui, &pose->centre.x, wanted.centre.x, dragged ? DRAG_RATE : TUBE_RATE, 0.7F);
        ui_approach(ui, &pose->centre.y, wanted.centre.y, dragged ? DRAG_RATE : TUBE_RATE * 1.4F,
                    0.7F);
        ui_approach(ui, &pose->angle, wanted.angle, rack->tubes[origin].flipped ? 13 : TUBE_RATE,
                    0.004F);
    }
    for (Ball *ball = rack->balls; ball < rack->balls + rack->ball_count; ball++) {
        if (ball->host != ball->home) {
            roll_out(ui, rack, ball);
        }
        if (ball->host == ball->home && !follow_rolling(rack, ball)) {
            settle(stage, rack, ball);
        }
    }
}
