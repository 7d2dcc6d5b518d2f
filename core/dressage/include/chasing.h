/* Card Dressage's method, for the classic pattern: clear each row by turning the cards below it,
 * look the last row up, turn those top cards, and chase again. It is sure, but not short.
 *
 * Rows count from 0. A set of a row's cards has a bit for each column, from the left. Boards have
 * at least three rows, and at most CHASING_MAX_COLUMNS columns. Not installed. */
#pragma once

#include "method.h"

enum { CHASING_MAX_COLUMNS = 5 };

typedef struct {
    unsigned last_row;  /* the cards that a chase left face down */
    unsigned top_cards; /* the fewest to turn, for the next chase to win */
} ChasingLine;

/* Every last row that can be won. There is none at a size where the first chase always wins. */
typedef struct {
    ChasingLine lines[1 << CHASING_MAX_COLUMNS];
    int count;
} ChasingTable;

/* What the method does with a board that can be won, and is not won yet. */
typedef struct {
    int row;        /* in which cards are to be turned: 0 by the table, and otherwise by a chase */
    unsigned cards; /* those cards, in any order */
    ChasingLine line; /* where it goes by the table */
} ChasingStep;

typedef enum {
    CHASING_KEPT,     /* it was a move of the method */
    CHASING_ITSELF,   /* a face-down card was turned, and not the one below it */
    CHASING_TOO_HIGH, /* which turns cards face down in rows that were done */
    CHASING_NOT_TOP,  /* the table was due, and the card is not in the top row */
    CHASING_ASIDE,
} ChasingVerdict;

extern const Method chasing_method;

ChasingTable chasing_table(int rows, int columns);
ChasingStep chasing_step(const ParlourGrid *grid);
/* Of the turn of `card` that has just left the board like this. */
ChasingVerdict chasing_verdict(const ParlourGrid *grid, int card);
