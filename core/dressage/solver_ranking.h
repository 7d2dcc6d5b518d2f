/* Every solution of a board, shortest first and then in ascending order of cards. */
#pragma once

#include "dressage/solver_spectrum.h"

#include <parlour/dressage_solver.h>

typedef struct {
    int length;
    uint16_t card_order;
    uint16_t choice; /* of quiet sets, to add to the solution that was held */
} RankedSolution;

/* Of two solutions, the one that turns the first card on which they differ comes first. That card
 * does not follow from those before it. There are as many such cards as quiet sets, and each gives
 * one bit of the order. It starts zeroed. */
typedef struct {
    int count;
    uint32_t signatures[PARLOUR_MAX_LISTED_FREEDOM];
    bool is_turned[PARLOUR_MAX_LISTED_FREEDOM];
    uint32_t basis[PARLOUR_MAX_LISTED_FREEDOM]; /* of the signatures, kept by lowest bit */
} DecidingCards;

/* To be called for the cards in ascending order, until `count` is the board's freedom. */
void deciding_cards_note(DecidingCards *cards, uint32_t signature, bool is_turned);

/* From a tally over every quiet set, which it takes over, and the length of the solution held. The
 * caller frees the result, which is NULL when out of memory. */
RankedSolution *ranking_create(Tally *tally, const DecidingCards *cards, int length);
