/* The colours and shapes that Parlour has art for, and tables of them. Not installed. */
#pragma once

#include <parlour/blitz.h>

#include <stdint.h>

enum { STOCK_COLOURS = 8, STOCK_SHAPES = 8 };

/* Challenge codes rest on their order, which never changes. The classic table comes first. */
extern const char *const stock_colours[STOCK_COLOURS];
extern const char *const stock_shapes[STOCK_SHAPES];

/* Places in those two lists. */
typedef struct {
    int colour;
    int shape;
} StockItem;

/* A table's text, for a set-up. The core refuses it where a colour or a shape is there twice. */
void stock_write_table(const StockItem items[PARLOUR_TABLE_ITEMS],
                       char table[PARLOUR_TABLE_TEXT_SIZE]);
/* False where the text is no table, or has other colours or shapes. */
bool stock_read_table(const char *table, StockItem items[PARLOUR_TABLE_ITEMS]);
/* Five different colours and shapes, the same for a seed on every platform. */
void stock_shuffle_table(uint64_t seed, StockItem items[PARLOUR_TABLE_ITEMS]);
