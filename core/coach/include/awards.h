/* One true thing to praise each seat for, when a race is decided. Not installed. */
#pragma once

#include <parlour/match.h>

/* Each comment says what the award's figure is. Times are in milliseconds, without the handicap.
 * Times and moves are of earned answers alone (earned.h). A round of a deck is a card. */
typedef enum {
    /* Superlatives: no seat has a better figure. */
    AWARD_COMEBACK,       /* points behind the leader at worst, all made up later; at least 2 */
    AWARD_QUICKEST,       /* the time of its quickest answer in `game` */
    AWARD_STREAK,         /* rounds won in a row; at least 2 */
    AWARD_FEWEST_MOVES,   /* the moves of its shortest solution of a puzzle of `game` */
    AWARD_PHOTO_FINISHES, /* photo finishes that it won or lost */
    AWARD_STEADIEST,      /* between its quickest and slowest of 3 or more answers in `game` */

    /* Facts, which may hold for other seats too. */
    AWARD_CLEAN_SWEEP,    /* rounds, all of which it won; at least 2 */
    AWARD_LED_THROUGHOUT, /* rounds, after each of which it led alone; at least 2 */
    AWARD_PERFECT,        /* puzzles solved in par */
    AWARD_NO_FOULS,       /* heats in which it moved; never a foul, where another seat made one */
    AWARD_FIRST_POINT,    /* the round, which it won, that was the first to have a winner */
    AWARD_STRONG_FINISH,  /* the last round, which it won, though not the match */
    AWARD_ROUNDS_WON,     /* rounds */
    AWARD_RIGHT_ANSWERS,  /* right answers, whether or not they won */
    AWARD_DARING,         /* fouls: it dared to try */
    AWARD_KEPT_TRYING,    /* moves */
    AWARD_GOOD_COMPANY,   /* rounds that it sat at the table; true of anybody */
} AwardKind;

enum { AWARD_KINDS = AWARD_GOOD_COMPANY + 1 };

typedef struct {
    AwardKind kind;
    int64_t figure;   /* above 0, but for a time, which may be 0 */
    ParlourGame game; /* that the figure is of: the match's, unless the kind names one */
    bool is_shared;   /* another seat has the same figure for this superlative */
} Award;

/* Fills in an award for each seat, of as many different kinds as the facts allow. Returns false,
 * and fills in nothing, unless several seats raced and the match is decided. Reads every heat, so
 * keep the result. A match that is played back needs its pars worked out first, and has no award
 * for photo finishes. */
bool awards_give(const ParlourMatch *match, Award awards[PARLOUR_MAX_SEATS]);
