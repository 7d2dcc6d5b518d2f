/* A board as a system of equations, one for each card along its shorter side.
 *
 * The board is cut into lines as long as that side. Once the turns in the first line are chosen,
 * each later line has to turn exactly the cards that put the line before it right. So a solution is
 * known by its first line, and only the last line's cards can be left face down. */
#pragma once

#include "dressage/grid.h"

enum { CHASE_MAX_WORDS = PARLOUR_MAX_GRID_SIDE / GRID_WORD_BITS, CHASE_SMALL_WORDS = 32 };

typedef struct {
    int width;
    int line_count;
    size_t words; /* in a line, which has a bit for each card */
    bool lines_are_columns;
    int freedom;
    uint64_t *face_down; /* all lines */
    uint64_t *turns;     /* all lines: the solution held */
    int length;          /* how many cards that turns */
    uint64_t *quiet; /* first lines of `freedom` independent sets of turns that change nothing */
    /* Holds all those lines on a small board, where allocating would be much of the work. */
    uint64_t small[CHASE_SMALL_WORDS];
} Chase;

/* Holds a first solution. The chase starts zeroed and never moves. Release it even where this
 * fails. */
ParlourStatus chase_init(Chase *chase, const ParlourGrid *grid, ParlourError *error);
void chase_release(Chase *chase);

/* Holds another solution: adds the quiet set `sets[i]` for each bit i of `choice`. */
void chase_add_quiet(Chase *chase, const int *sets, uint32_t choice);

static inline bool chase_turns(const Chase *chase, int line, int place)
{
    return line_has(chase->turns + (size_t)line * chase->words, place);
}

/* A card's signature has bit i set where the quiet set `sets[i]` turns it. */
typedef struct {
    int width;
    uint32_t *line;  /* by place, with a zero before the first and after the last */
    uint32_t *other; /* the line before */
    uint32_t storage[2][PARLOUR_MAX_GRID_SIDE + 2];
} Signatures;

/* Starts at the first line. */
void signatures_start(Signatures *signatures, const Chase *chase, const int *sets, int set_count);
void signatures_next_line(Signatures *signatures);
