/* The parts of a board's text. */
#pragma once

#include "base/text.h"
#include "dressage/grid.h"

/* Takes the next hexadecimal digit off `*text`, after any blanks. -1 where none follows. */
int board_take_digit(const char **text);

/* The random pattern's sets: a byte a card, in hexadecimal. Reading is false where digits lack. */
bool board_take_near(const char **text, ParlourGrid *grid);
void board_write_near(TextWriter *writer, const ParlourGrid *grid);

/* Whether the text begins as a game id from Flip does, or as a seed for one. */
bool flip_is_id(const char *text);
/* The caller destroys `*grid`, even where this fails. */
ParlourStatus flip_read_id(const char *text, ParlourGrid **grid, ParlourError *error);
void flip_write_id(TextWriter *writer, const ParlourGrid *grid);
