/* The pointer's way across the rack aims the lip, and its way down tips the tube. The balls roll in
 * fixed steps, each fired at its own time, and so alike whatever is drawn. */
#include "views/eureka/rack.h"

#include <string.h>

/* In rack units. */
enum {
    HIGHEST_TOP = 0,
    LOWEST_REACH = 600, /* the pointer has room down to here in every layout */
    LONGEST_TRAVEL = 460,
    SHORTEST_TRAVEL = 240,
};

enum {
    TILT_CARRIED = 580,  /* away from its place a tube leans, clear of the one that it is over */
    TILT_TURNABLE = 650, /* under it, the tube may still be turned to pour the other way */
    SOUND_LENGTH = ROLLING_BALL * 2 / 5,
    SPEED_A_PITCH = ROLLING_BALL * 3 / 2,
};

/* Of the pointer's travel. The rest is spread over the few degrees that matter. */
#define LEVEL_PART 0.34F

float tilting_travel(const Tilting *tilting)
{
    return clamp(LOWEST_REACH - tilting->top, SHORTEST_TRAVEL, LONGEST_TRAVEL);
}

float tilting_gauge_part(int tilt)
{
    return tilt < TILT_LEVEL
               ? LEVEL_PART * (float)SDL_max(tilt - TILT_CARRIED, 0) / (TILT_LEVEL - TILT_CARRIED)
               : mix(LEVEL_PART, 1, (float)(tilt - TILT_LEVEL) / (TILT_STEEPEST - TILT_LEVEL));
}

static int tilt_at(const Tilting *tilting, float height)
{
    float part = clamp((height - tilting->top) / tilting_travel(tilting), 0, 1);
    return (int)lroundf(
        part < LEVEL_PART ? mix(TILT_CARRIED, TILT_LEVEL, part / LEVEL_PART)
                          : mix(TILT_LEVEL, TILT_STEEPEST, (part - LEVEL_PART) / (1 - LEVEL_PART)));
}

/* Whether a tube that pours to this side keeps its balls on the screen, and off a card that stands
 * beside the rack. */
static bool has_room(const Stage *stage, const Rack *rack, float side)
{
    const Layout *layout = &stage->layout;
    float lip = rack->grip.at.x;
    float ball = rack_to_canvas(rack, (Point){lip - side * LOWEST_BALL, 0}).x;
    float end = rack_to_canvas(rack, (Point){lip - side * (LIP_ASIDE + TUBE_LENGTH), 0}).x;
    float card_end = layout->challenge.x + layout->challenge.width;
    bool covers_card = layout->arena.width > 0 && card_end <= layout->arena.x && end < card_end;
    return ball >= 0 && ball <= stage->ui->canvas->area.width && !covers_card;
}

/* The closed end trails behind, unless there is room for it only in front. */
static float side_for(const Stage *stage, const Rack *rack)
{
    float side = rack->grip.at.x > rack_slot(rack, rack->grip.place) ? 1 : -1;
    return !has_room(stage, rack, side) && has_room(stage, rack, -side) ? -side : side;
}

static void wake(const Stage *stage, Tilting *tilting)
{
    tilting->step_at = SDL_min(tilting->step_at, stage->now + ROLLING_STEP);
}

void tilting_move(Stage *stage, int seat)
{
    Rack *rack = stage_seat_state(stage, seat);
    const Grip *grip = &rack->grip;
    Tilting *tilting = &rack->tilting;
    float place = grip->at.x / rack->pitch + (float)(rack->tube_count - 1) / 2;
    tilting->aim = (int)lroundf(clamp(place, -0.5F, (float)rack->tube_count - 0.5F) * AIM_TUBE);
    int away = SDL_abs(tilting->aim - grip->place * AIM_TUBE);
    bool is_turnable = SDL_max(tilting->wanted, tilting->rolling.tilt) < TILT_TURNABLE;
    bool is_corked = parlour_tubes_flipped(parlour_match_tubes(stage->match, seat)) == grip->place;
    /* Over its own place it is only being lifted or put back. */
    tilting->can_tip = !is_corked && (!is_turnable || away >= AIM_TUBE / 2);
    tilting->top =
        fmaxf(tilting->can_tip ? fminf(tilting->top, grip->at.y) : grip->at.y, HIGHEST_TOP);
    tilting->wanted = tilting->can_tip ? tilt_at(tilting, grip->at.y)
                      : is_corked      ? 0
                                       : TILT_CARRIED * away / (AIM_TUBE / 2);
    tilting->side = is_turnable ? side_for(stage, rack) : tilting->side;
    wake(stage, tilting);
}

static int balls_held(const Stage *stage, int seat, const Rack *rack)
{
    return (int)strlen(
        parlour_tubes_balls(parlour_match_tubes(stage->match, seat), rack->grip.place));
}

void tilting_begin(Stage *stage, int seat)
{
    Rack *rack = stage_seat_state(stage, seat);
    rack->tilting =
        (Tilting){.rolling = rolling_begin(balls_held(stage, seat, rack)), .step_at = UI_NEVER};
    tilting_move(stage, seat);
}

void tilting_follow(Stage *stage, int seat)
{
    const Rack *rack = stage_seat_state(stage, seat);
    if (rack->grip.kind == GRIP_TILTED &&
        balls_held(stage, seat, rack) != rack->tilting.rolling.count) {
        rack_let_go(stage, seat);
    }
}

/* The lip stays where it is until the balls have turned back, so a late one still lands. */
void tilting_release(Stage *stage, int seat)
{
    Tilting *tilting = &((Rack *)stage_seat_state(stage, seat))->tilting;
    tilting->is_let_go = true;
    tilting->wanted = 0;
    wake(stage, tilting);
}

/* A tick for each stretch that the first ball rolls, and higher the faster it goes. */
static void sound_rolling(const Stage *stage, Rack *rack)
{
    Tilting *tilting = &rack->tilting;
    const Rolling *rolling = &tilting->rolling;
    const RollingBall *first = &rolling->balls[SDL_max(rolling->count - 1, 0)];
    if (first->speed == 0) {
        tilting->heard_depth = first->depth;
    } else if (rolling->count > 0 && SDL_abs(first->depth - tilting->heard_depth) >= SOUND_LENGTH) {
        tilting->heard_depth = first->depth;
        stage_sound(stage, SOUND_ROLL, first->speed / SPEED_A_PITCH,
                    rack_to_canvas(rack, rack->grip.at));
    }
}

/* A ball that is refused waits at the lip, and is offered again once it is over another place. */
static void offer_ball(Stage *stage, int seat, Rack *rack)
{
    Tilting *tilting = &rack->tilting;
    ParlourCommand landing =
        rolling_landing(parlour_match_tubes(stage->match, seat), rack->grip.place, tilting->aim);
    if (tilting->is_stopped && landing.verb == tilting->offered.verb &&
        landing.arguments[1] == tilting->offered.arguments[1]) {
        return;
    }
    tilting->offered = landing;
    tilting->offered_at = stage->now;
    tilting->is_stopped =
        !rack_try_move(stage, seat, landing.verb, landing.arguments[0], landing.arguments[1]);
    if (!tilting->is_stopped) {
        rolling_let_out(&tilting->rolling);
        wake(stage, tilting);
    }
}

void tilting_step(Stage *stage, int seat)
{
    Rack *rack = stage_seat_state(stage, seat);
    Tilting *tilting = &rack->tilting;
    tilting->step_at = UI_NEVER;
    if (rolling_step(&tilting->rolling, tilting->wanted)) {
        wake(stage, tilting);
    }
    sound_rolling(stage, rack);
    if (rolling_is_at_lip(&tilting->rolling)) {
        offer_ball(stage, seat, rack);
    } else {
        tilting->is_stopped = false;
    }
    if (tilting->is_let_go && tilting->rolling.tilt < TILT_LEVEL &&
        !rolling_is_pouring(&tilting->rolling)) {
        rack_let_go(stage, seat);
    }
}
