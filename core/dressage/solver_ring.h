/* The ring's shortest solution, out of as many as 2^68.
 *
 * Its quiet sets are those of single rows and single columns, of which each line has at most four,
 * the empty one included. With a choice for every column, each row just takes its best. The columns
 * are chosen by branch and bound, as Russian dolls: first for the last column alone, then for the
 * last two, and so on, so that the shortest for the columns still to come is always known. */
#pragma once

#include "dressage/grid.h"

enum { RING_NODE_WORK = 64, RING_MAX_NODES = 1 << 27 }; /* the first as STEP_WORK counts */

typedef struct RingSearch RingSearch;

/* From any one solution. NULL when out of memory; the caller frees it. */
RingSearch *ring_create(const ParlourGrid *grid, const CardSet *turns);
/* Searches for about one step's work, which it adds to `*work`. True once it has ended. */
bool ring_step(RingSearch *search, int64_t *work);
/* Once it has ended: gives the best solution, and returns whether it is proved. */
bool ring_result(const RingSearch *search, CardSet *turns);
