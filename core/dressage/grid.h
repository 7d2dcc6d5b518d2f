#pragma once

#include "dressage/card_set.h"

enum { GRID_WORD_BITS = 64, GRID_SMALL_SIDE = 40 };

/* A bit a card, set for face up; bit 0 of a row's first word is its leftmost card, and the bits
 * past its last card are clear. A small grid with no matrix is a plain value: copy it by
 * assignment. */
struct ParlourGrid {
    int rows;
    int columns;
    int row_words;
    uint64_t *large; /* the rows, or NULL where they fit in `small` */
    uint64_t small[GRID_SMALL_SIDE];
    ParlourPattern pattern;
    bool wraps;
    uint8_t
        near[SET_MAX_CARDS]; /* in the random pattern, a bit for each of the eight around a card */
    CardSet *matrix;         /* what each card turns, where `near` cannot say it; else NULL */
};

/* Whether a row, or any other line of bits, has the one at `place` set. */
static inline bool line_has(const uint64_t *line, int place)
{
    return line[(unsigned)place / GRID_WORD_BITS] >> ((unsigned)place % GRID_WORD_BITS) & 1;
}

/* All face down. Each side is from 1 to GRID_SMALL_SIDE. */
ParlourGrid grid_small(int rows, int columns);
/* The `row_words` words of a row, counted from 0. */
const uint64_t *grid_row(const ParlourGrid *grid, int row);
/* Refuses a size that no grid has. */
ParlourStatus grid_check_size(long rows, long columns, ParlourError *error);
/* Puts one card face up. Both count from 0. */
void grid_put_up(ParlourGrid *grid, int row, int column);
/* Turns over one card without its neighbours, which no player may do. */
void grid_toggle(ParlourGrid *grid, int card);
