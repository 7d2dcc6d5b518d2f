/* Tonight's score, and past evenings. Each match that somebody wins, or shares, is a point.
 *
 * An evening begins with its first race. It lasts until it is ended, or until EVENING_GAP hours go
 * by with none. */
#pragma once

#include "challenge.h"
#include "household.h"

enum { EVENING_GAP = 8, MAX_EVENING_SCORES = 24, NO_SCORE = -1 };

typedef struct {
    Participant who;
    int character;
    int points;
    int lead; /* as in ParlourSeatSetup, for their next match */
} EveningScore;

typedef struct {
    int64_t id;
    Date date;
    int matches; /* 0 where no evening is on */
    int count;
    EveningScore scores[MAX_EVENING_SCORES]; /* the highest first */
} Evening;

Evening evening_tonight(Store *store);
/* Those that are over, the latest first, after skipping `skip`. */
int evenings_past(Store *store, int skip, Evening *evenings, int capacity);

/* Counts a decided race. `entries` has one for each seat, whose `lead` is from before the match. */
void evening_add_match(Store *store, const ParlourMatch *match, const EveningScore *entries);
/* False takes an ending back. */
void evening_set_ended(Store *store, int64_t id, bool ended);

/* Their place in `scores`, or NO_SCORE. */
int evening_find(const Evening *evening, const Participant *who);
/* How many, from the first of `scores`, share the lead. */
int evening_count_champions(const Evening *evening);
/* The seat that may choose what follows a decided race: the person who came last, and of several
 * the one with the least tonight. PARLOUR_NO_SEAT where every person won. */
int evening_chooser(const Evening *evening, const ParlourMatch *match, const EveningScore *entries);
