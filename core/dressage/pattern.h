/* Which cards turn with which. */
#pragma once

#include "base/random.h"
#include "dressage/grid.h"

/* The patterns' names in flags, files and boards' texts, in the order of ParlourPattern, and then
 * NULL. */
enum { PATTERN_COUNT = PARLOUR_PATTERN_RANDOM + 1 };
extern const char *const pattern_names[PATTERN_COUNT + 1];

/* Whether the grid is the plain game's: plus, and no wrap. */
bool pattern_is_classic(const ParlourGrid *grid);
/* Refuses a size that is past the limit for all patterns but the classic one. */
ParlourStatus pattern_check_size(int rows, int columns, ParlourError *error);
/* Gives each card a new set of near cards. */
void pattern_draw_near(ParlourGrid *grid, Random *random);
/* What turning a card turns, on a grid within that limit. Cards count from 0, here as in a set. */
CardSet pattern_turned_by(const ParlourGrid *grid, int index);
/* The same, for a grid whose cards fit in one word. */
uint64_t pattern_turned_word(const ParlourGrid *grid, int index);

enum { STEP_COUNT = PARLOUR_MAX_NEAR - 1 };

/* The index of the card that each bit of a card's `near` stands for, or -1 past an edge. */
void pattern_list_around(const ParlourGrid *grid, int index, int around[STEP_COUNT]);
