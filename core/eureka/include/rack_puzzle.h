/* Somebody's own puzzle: a rack and a card, written "PP,RR,GG > P,RRP,GG". Not installed. */
#pragma once

#include <parlour/match.h>

#define RACK_PUZZLE_COLOURS "PRGY"

enum { PUZZLE_RACK, PUZZLE_CARD, PUZZLE_SIDES };
/* As in the sets. More balls would take the solver too long to follow an editor. */
enum { PUZZLE_FEWEST_TUBES = 3, PUZZLE_MAX_TUBES = 5, PUZZLE_MAX_BALLS = 12 };

typedef struct {
    int tube_count;
    char balls[PUZZLE_SIDES][PUZZLE_MAX_TUBES][PARLOUR_DEFAULT_CAPACITY + 1];
} RackPuzzle;

/* Its two sides need not have the same balls. */
ParlourStatus rack_puzzle_read(const char *text, RackPuzzle *puzzle, ParlourError *error);
void rack_puzzle_write(const RackPuzzle *puzzle, char text[PARLOUR_DEAL_TEXT_SIZE]);
int rack_puzzle_count_balls(const RackPuzzle *puzzle, int side);
