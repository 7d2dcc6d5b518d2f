/* Card Dressage: a grid of cards, where turning one turns its four neighbours too.
 *
 * Cards are numbered from 1, left to right and then top to bottom. */
#pragma once

#include <parlour/status.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { PARLOUR_MAX_GRID_SIDE = 4096, PARLOUR_MAX_TURNED = 5 };

/* For every grid but one with the plus and no wrap: its longest side, and the most cards that one
 * turn turns. Only a game id from Flip can have a card turn more. */
enum { PARLOUR_MAX_PATTERN_SIDE = 20, PARLOUR_MAX_NEAR = 9 };

/* What a card turns besides itself. */
typedef enum {
    PARLOUR_PATTERN_PLUS,     /* its four neighbours */
    PARLOUR_PATTERN_DIAGONAL, /* the four at its corners */
    PARLOUR_PATTERN_RING,     /* all eight */
    PARLOUR_PATTERN_KNIGHT,   /* those a knight's move away */
    PARLOUR_PATTERN_RANDOM,   /* a set of its own, out of the eight */
} ParlourPattern;

typedef struct ParlourGrid ParlourGrid;

/* Reads "5x3" (rows, then columns) or "5" (both). */
ParlourStatus parlour_grid_read_size(const char *text, int *rows, int *columns,
                                     ParlourError *error);

/* Lays out cards, all face down. The caller destroys `*grid`. */
ParlourStatus parlour_grid_create(int rows, int columns, ParlourGrid **grid, ParlourError *error);
/* Lays out a position from any of these texts, whether or not it can be won:
 *   - rows of '#' (face down) and '-', or of '1' (face down) and '0', that end in a line break, '/'
 *     or ','. One run of 9, 16, 25, ... digits is a square. A pattern's name and "wrap" may follow;
 *   - a game id from Simon Tatham's Flip. One whose matrix is no other pattern is the random one,
 *     and there a card may turn any cards at all, with or without itself.
 * `*has_pattern`, which may be NULL, is whether the text says what the cards turn. Where it does
 * not, they turn the plus. The caller destroys `*grid`. */
ParlourStatus parlour_grid_read(const char *text, ParlourGrid **grid, bool *has_pattern,
                                ParlourError *error);
void parlour_grid_destroy(ParlourGrid *grid);

/* Changes what the cards turn, and leaves their faces. With `wrap` the edges join, and a card that
 * is reached twice turns once. Only the random pattern uses `seed`. */
ParlourStatus parlour_grid_set_pattern(ParlourGrid *grid, ParlourPattern pattern, bool wrap,
                                       uint64_t seed, ParlourError *error);
ParlourPattern parlour_grid_pattern(const ParlourGrid *grid);
bool parlour_grid_wraps(const ParlourGrid *grid);

int parlour_grid_rows(const ParlourGrid *grid);
int parlour_grid_columns(const ParlourGrid *grid);
/* False too where there is no such card. */
bool parlour_grid_is_up(const ParlourGrid *grid, int card);
bool parlour_grid_won(const ParlourGrid *grid);

/* Lists the cards that turn with `card`, itself first, as far as there is `room`. Returns how many
 * there are in all: none where there is no such card. */
int parlour_grid_list_turned(const ParlourGrid *grid, int card, int *turned, int room);
/* The same for the plus. Of a larger pattern it lists and counts only the first five. */
int parlour_grid_turned_with(const ParlourGrid *grid, int card, int turned[PARLOUR_MAX_TURNED]);
ParlourStatus parlour_grid_turn(ParlourGrid *grid, int card, ParlourError *error);
/* Turns all of them, or, where one is no card, none. */
ParlourStatus parlour_grid_turn_cards(ParlourGrid *grid, const int *cards, size_t count,
                                      ParlourError *error);

/* A line a row, '#' for face down and '-' for face up, with no newline after the last. Works as
 * snprintf does: returns the whole length, and writes as much as fits with a closing NUL. */
size_t parlour_grid_text(const ParlourGrid *grid, char *buffer, size_t size);
/* All of it in one line that parlour_grid_read takes, such as "110/100/000 knight wrap". Works as
 * snprintf does. */
size_t parlour_grid_write(const ParlourGrid *grid, char *buffer, size_t size);

#ifdef __cplusplus
}
#endif
