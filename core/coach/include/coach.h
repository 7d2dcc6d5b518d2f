/* The coach: the best next move, and a verdict on a solved puzzle. Not part of the installed API.
 *
 * It thinks in slices, in coach_work, so nothing here ever takes long. */
#pragma once

#include <parlour/match.h>

enum { COACH_MAX_STARS = 3 };

typedef struct Coach Coach;

/* The rest of a shortest solution. */
typedef struct {
    const ParlourCommand *steps;
    int count;
} Advice;

/* The first move after which par could no longer be reached. */
typedef struct {
    int move; /* from 1, or 0 where there was none or it is not known yet */
    ParlourCommand made;
    ParlourCommand better;
} Slip;

/* The match must outlive the coach. NULL when out of memory. */
Coach *coach_create(const ParlourMatch *match, int seat);
void coach_destroy(Coach *coach);

/* Advice for the seat's present position. Returns false, and sets the coach thinking, where it has
 * none yet. The advice is valid until the next call. */
bool coach_advise(Coach *coach, Advice *advice);
/* How many of its steps make up the first move: more than one for a pour of several balls. */
int coach_first_move(Advice advice);
/* Whether the advice only goes on with the move that the seat has begun. */
bool coach_goes_on_with_move(const Coach *coach, Advice advice);
/* Whether the latest advice, on top of the moves made, comes to more than par. */
bool coach_has_lost_par(const Coach *coach);
/* For a seat with a helping hand in a puzzle: when, on the match's clock, it is owed a hint, or
 * PARLOUR_NEVER. That is a while after it last came nearer to the answer than it had been. Call it
 * after every move, as it sets the coach thinking. */
ParlourTime coach_hint_due(Coach *coach);
/* From 0 to 1. */
double coach_progress(const Coach *coach);
/* Stops thinking about advice. */
void coach_cancel(Coach *coach);
/* Thinks for a few milliseconds, and returns whether more is left. In solo play it also looks for
 * the slip in each solved puzzle, while its result shows. */
bool coach_work(Coach *coach);
Slip coach_slip(const Coach *coach, int heat);

/* Three for par, two for a little over, and one for solving it at all or with help. None
 * while the par is unknown. */
int coach_stars(const ParlourAttempt *attempt);
/* Whether it can get one star at most, however few moves it takes. */
bool coach_caps_stars(const ParlourAttempt *attempt);
/* For a whole solo match. */
int coach_match_stars(const ParlourMatch *match);
