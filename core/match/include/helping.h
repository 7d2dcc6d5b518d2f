/* A helping hand, and evening a match out. docs/rules.md has the rules. Not installed. */
#pragma once

#include <parlour/match.h>

enum {
    HAND_GUARDS = 1, /* the levels of a helping hand from which it does these */
    HAND_LEADS = 2,
    HINT_PATIENCE = 6000, /* the time without progress after which a helped seat gets a hint */
};

/* What a seat plays a round with. */
typedef struct {
    int helping_hand;
    int handicap;
} Terms;

/* A seat's own terms, moved by its lead. */
Terms terms_evened_out(ParlourSeatSetup seat);
/* Moves the seats' leads on by the result of a round. `winners` has a bit a seat. */
void leads_follow_round(ParlourSeatSetup *seats, int count, unsigned winners);
/* The same for every round that a match has ended, whether or not it was evened out. */
void leads_follow_match(ParlourSeatSetup *seats, const ParlourMatch *match);

/* The answers that are ruled out for a seat in this heat, with a bit for each first argument of the
 * game's verb. 0 while the challenge is hidden. */
unsigned match_ruled_out(const ParlourMatch *match, int seat);

/* Makes a new match into a practice: its race begins at once and never ends, bots sit still, and a
 * foul is only refused. */
void match_make_practice(ParlourMatch *match);
