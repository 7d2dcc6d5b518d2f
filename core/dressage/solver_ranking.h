/* Every solution of a board, shortest first and then in ascending order of cards. */
#pragma once

#include "dressage/solver_chase.h"

typedef struct {
    int length;
    uint16_t card_order;
    uint16_t choice; /* of quiet sets, to add to the solution that was held */
} RankedSolution;

/* All 2^freedom of them, for a freedom of at most 16, where `sets` names every quiet set. The
 * caller frees the result, which is NULL when out of memory. */
RankedSolution *ranking_create(const Chase *chase, const int *sets);
