/* A breadth-first search over pours, from one position outwards.
 *
 * Positions are numbered as they are reached, so the nearer come first. Those that differ only in
 * the order of their tubes count as one. A pour can be poured back, so a flood from a goal finds
 * the ways to it. Where memory runs out a flood misses positions: see the budget of its stacks. */
#pragma once

#include "eureka/solver_stacks.h"

typedef struct {
    uint32_t hash;
    uint32_t number_after; /* the position's number + 1, or 0 in a free slot */
} FloodSlot;

/* Starts as all zeros but for `stacks`, which floods that are to meet must share. */
typedef struct {
    Stacks *stacks;
    uint32_t *records; /* for each position, its parent's number, its hash and its stacks */
    uint32_t count;
    uint32_t room;
    uint32_t spread_count; /* positions whose pours have all been tried */
    uint32_t level_end;    /* the first position that is farther out than those being spread */
    int radius;            /* every position within so many moves has been reached */
    FloodSlot *slots;
    uint32_t slot_count;
} Flood;

/* One position, by its number in each of two floods, and the moves between their origins. */
typedef struct {
    uint32_t here;
    uint32_t there;
    int distance;
} Meeting;

void flood_release(Flood *flood);

/* Forgets all that was reached, and starts from `origin`. */
void flood_start(Flood *flood, const Stack *origin);
/* The same, and reaches the positions that a last flip turns into `goal`. */
void flood_start_at_goal(Flood *flood, const Stack *goal);

/* How many positions must be spread for the radius to grow. */
uint32_t flood_edge_size(const Flood *flood);
/* Whether there is more to reach, and memory for it. */
bool flood_can_spread(const Flood *flood);
/* Tries every pour of the next position. Returns true where the radius has grown. */
bool flood_spread(Flood *flood);

const Stack *flood_position(const Flood *flood, uint32_t number);
uint32_t flood_parent(const Flood *flood, uint32_t number);
int flood_depth(const Flood *flood, uint32_t number);

/* Finds the best meeting at the positions from `first` up to `end`, if `other` has any of them. */
bool flood_meet(const Flood *flood, uint32_t first, uint32_t end, const Flood *other,
                Meeting *meeting);
