/* Steady hands: a tube that the pointer carries across the rack, and tips by going down. */
#pragma once

#include "views/eureka/glass.h"
#include "views/stage.h"

#include <rolling.h>

enum { LIP_ABOVE = 78, LIP_ASIDE = 42 }; /* of a tube that pours, from the mouth under it */

typedef struct {
    Rolling rolling;
    int64_t step_at; /* UI_NEVER while all is still */
    int wanted;      /* the tilt that the pointer asks for */
    int aim;
    float top; /* the pointer's height from which it tips the tube */
    bool can_tip;
    float side;             /* 1 where it pours to the right, and otherwise -1 */
    bool is_let_go;         /* and on its way back upright */
    bool is_stopped;        /* the ball at the lip was refused */
    ParlourCommand offered; /* for the last ball that got there */
    int64_t offered_at;
    int heard_depth; /* of the first ball, at its last sound */
} Tilting;

/* A dropped ball, as it is drawn. */
typedef struct {
    int heat; /* from 1: the last in which one was dropped */
    int64_t since;
    int ball, place; /* its index in the rack, and its tube's place */
    Point lip;       /* that it leaves */
    float side;
    float floor; /* the height of its centre where it first bounces */
    int bounces; /* that were heard */
} Spill;

static inline bool is_steady(const Stage *stage)
{
    return stage->setup->eureka_variant == PARLOUR_STEADY_HANDS;
}

/* How far down its tube a ball is drawn. */
static inline float tilting_along(const RollingBall *ball)
{
    return (float)ball->depth * BALL_SIZE / ROLLING_BALL;
}

/* ---- tilting.c: the gesture ---- */

void tilting_begin(Stage *stage, int seat);
/* Follows the grip's pointer. */
void tilting_move(Stage *stage, int seat);
/* Puts a tube back whose balls somebody else has changed, as Show me does. */
void tilting_follow(Stage *stage, int seat);
void tilting_release(Stage *stage, int seat);
void tilting_step(Stage *stage, int seat);
/* How far down from `top` the pointer asks for the steepest tilt. */
float tilting_travel(const Tilting *tilting);
/* The part of that, from 0 to 1, at which it asks for this one. */
float tilting_gauge_part(int tilt);

/* ---- tilting_marks.c ---- */

/* Where a ball would land, and the gauge that the pointer slides along. */
void tilting_draw(Stage *stage, int seat);
/* That gauge, from carrying through level to the steepest. `size` is its knob's. */
void tilting_draw_gauge(Ui *ui, Point top, float length, float size, float knob);
/* Dots from a lip down to a ring at `to`, which is crossed out where the ball would drop. */
void tilting_draw_fall(Ui *ui, Point from, Point to, float unit, bool drops);

/* ---- spill.c ---- */

/* Notices a ball that the seat has dropped. */
void spill_follow(Stage *stage, int seat, const ParlourTubes *tubes);
/* Whether the tube is still tipped, and whether the ball is out of it. */
bool spill_tips_tube(const Spill *spill, int64_t now);
bool spill_has_ball(const Spill *spill, int64_t now);
void spill_draw(Stage *stage, int seat);
