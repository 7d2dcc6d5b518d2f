/* Steady hands: balls that roll in a tilted tube, and where one that leaves it lands. All in whole
 * numbers and fixed steps, so it comes out alike everywhere. Not installed. */
#pragma once

#include <parlour/match.h>

enum {
    ROLLING_STEP = 5, /* milliseconds */
    /* A ball's diameter is the measure of all lengths in the tube. */
    ROLLING_BALL = 100000,
    /* Tilts are in tenths of a degree from upright. */
    TILT_LEVEL = 900,
    TILT_STEEPEST = 1250,
    /* A lip's place over the rack is 0 over the first tube, and this much more for each next. */
    AIM_TUBE = 1000,
    AIM_CATCH = 340, /* a mouth takes a ball from this far to either side */
};

typedef struct {
    int depth; /* of its centre, from the lip */
    int speed; /* toward the lip, in lengths a second */
} RollingBall;

typedef struct {
    int tilt;
    int count;
    RollingBall balls[PARLOUR_DEFAULT_CAPACITY]; /* from the closed end */
} Rolling;

/* An upright tube with that many balls at rest. */
Rolling rolling_begin(int count);
/* Turns the tube toward `tilt` as fast as a wrist can, and rolls the balls on by one step. False
 * where nothing changed, as then nothing will until the tilt does. */
bool rolling_step(Rolling *rolling, int tilt);
/* Whether the first ball is about to fall. It waits there until it is let out, or rolls back. */
bool rolling_is_at_lip(const Rolling *rolling);
void rolling_let_out(Rolling *rolling);
/* Whether the first ball is on its way to the lip, or soon will be. */
bool rolling_is_pouring(const Rolling *rolling);

/* What becomes of a ball that leaves tube `from` at `aim`: a PARLOUR_POUR or a PARLOUR_SPILL. */
ParlourCommand rolling_landing(const ParlourTubes *tubes, int from, int aim);
/* Whether that ball would end up anywhere but in a tube. */
bool rolling_would_drop(const ParlourTubes *tubes, const ParlourCommand *landing);
