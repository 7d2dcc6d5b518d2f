/* The Ghost Blitz pieces that can be drawn, and tables of them. Not part of the installed API. */
#pragma once

#include <parlour/blitz.h>

#include <stdint.h>

enum { PIECE_COLOURS = 8, PIECE_SHAPES = 8 };

/* Challenge codes rest on their order, which never changes. The classic table comes first. */
extern const char *const piece_colours[PIECE_COLOURS];
extern const char *const piece_shapes[PIECE_SHAPES];

/* Places in those two lists. */
typedef struct {
    int colour;
    int shape;
} Piece;

/* A table's text, for a set-up. The core refuses it where a colour or a shape is there twice. */
void pieces_write(const Piece pieces[PARLOUR_TABLE_ITEMS], char table[PARLOUR_TABLE_TEXT_SIZE]);
/* False where the text is no table, or has other pieces. */
bool pieces_read(const char *table, Piece pieces[PARLOUR_TABLE_ITEMS]);
/* Five different colours and shapes, the same for a seed on every platform. */
void pieces_shuffle(uint64_t seed, Piece pieces[PARLOUR_TABLE_ITEMS]);
