#include "rolling.h"

#include "eureka/tubes.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEEPEST = ROLLING_BALL * 436 / 100,
    WRIST = 22, /* the most that the tilt changes in a step */
    /* In lengths a second, each second. The pull is that of an upright tube, and about a tenth of
     * a real marble's, since a pointer gives no weight to feel. */
    PULL = 42 * ROLLING_BALL,
    DRAG = PULL * 3 / 100,
    /* A ball rubs against the one before it, so a gentle tilt parts them. */
    FOLLOWER_DRAG = PULL * 9 / 100,
    /* A ball that goes over the lip shoves those behind it, which keep this much of their speed. */
    KEPT_PERCENT = 35,
    STEPS_A_SECOND = 1000 / ROLLING_STEP,
};

static int between(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

Rolling rolling_begin(int count)
{
    Rolling rolling = {.count = between(count, 0, PARLOUR_DEFAULT_CAPACITY)};
    for (int i = 0; i < rolling.count; i++) {
        rolling.balls[i].depth = DEEPEST - i * ROLLING_BALL;
    }
    return rolling;
}

/* Toward the lip. The sine is Bhaskara's, which is right to two parts in a thousand. */
static int pull_at(int tilt)
{
    const int64_t half_turn = 2 * (int64_t)TILT_LEVEL;
    int64_t slope = abs(tilt - TILT_LEVEL);
    int64_t arc = slope * (half_turn - slope);
    int pull = (int)(16 * arc * PULL / (5 * half_turn * half_turn - 4 * arc));
    return tilt > TILT_LEVEL ? pull : -pull;
}

static void roll(RollingBall *ball, int pull, int drag)
{
    ball->speed += pull / STEPS_A_SECOND;
    ball->speed -= between(ball->speed, -drag / STEPS_A_SECOND, drag / STEPS_A_SECOND);
    ball->depth -= ball->speed / STEPS_A_SECOND;
}

/* No ball passes the closed end, the lip or another ball. */
static void keep_apart(Rolling *rolling)
{
    RollingBall stop = {DEEPEST, 0};
    for (RollingBall *ball = rolling->balls; ball < rolling->balls + rolling->count; ball++) {
        *ball = ball->depth > stop.depth ? stop : *ball;
        stop = (RollingBall){ball->depth - ROLLING_BALL, ball->speed};
    }
    stop = (RollingBall){0, 0};
    for (int i = rolling->count - 1; i >= 0; i--) {
        RollingBall *ball = &rolling->balls[i];
        *ball = ball->depth < stop.depth ? stop : *ball;
        stop = (RollingBall){ball->depth + ROLLING_BALL, ball->speed};
    }
}

bool rolling_step(Rolling *rolling, int tilt)
{
    Rolling before = *rolling;
    rolling->tilt += between(between(tilt, 0, TILT_STEEPEST) - rolling->tilt, -WRIST, WRIST);
    int pull = pull_at(rolling->tilt);
    for (int i = 0; i < rolling->count; i++) {
        roll(&rolling->balls[i], pull, i == rolling->count - 1 ? DRAG : FOLLOWER_DRAG);
    }
    keep_apart(rolling);
    return memcmp(&before, rolling, sizeof before) != 0;
}

bool rolling_is_at_lip(const Rolling *rolling)
{
    return rolling->count > 0 && rolling->balls[rolling->count - 1].depth == 0;
}

void rolling_let_out(Rolling *rolling)
{
    rolling->count -= rolling->count > 0;
    for (RollingBall *ball = rolling->balls; ball < rolling->balls + rolling->count; ball++) {
        ball->speed = ball->speed > 0 ? ball->speed * KEPT_PERCENT / 100 : ball->speed;
    }
}

bool rolling_is_pouring(const Rolling *rolling)
{
    return rolling->count > 0 &&
           (rolling->balls[rolling->count - 1].speed > 0 || pull_at(rolling->tilt) > DRAG);
}

ParlourCommand rolling_landing(const ParlourTubes *tubes, int from, int aim)
{
    aim = between(aim, -AIM_TUBE / 2, tubes->count * AIM_TUBE - AIM_TUBE / 2 - 1);
    int nearest = (aim + AIM_TUBE / 2) / AIM_TUBE;
    int aside = aim - nearest * AIM_TUBE;
    return abs(aside) <= AIM_CATCH && nearest != from
               ? (ParlourCommand){.verb = PARLOUR_POUR, .arguments = {from, nearest}}
               : (ParlourCommand){.verb = PARLOUR_SPILL,
                                  .arguments = {from, nearest + (aside > 0)}};
}

bool rolling_would_drop(const ParlourTubes *tubes, const ParlourCommand *landing)
{
    return landing->verb == PARLOUR_SPILL ||
           tubes_height(tubes, landing->arguments[1]) == tubes->capacity;
}
