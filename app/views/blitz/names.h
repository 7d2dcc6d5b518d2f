/* What Say it adds to the table, wherever that is drawn. */
#pragma once

#include "views/blitz/items.h"

#define REMINDER_HEIGHT 1.8F /* in widths */

/* The button that says an item's name. */
typedef struct {
    const char *text; /* NULL for the speech bubble alone */
    Colour colour;
    float filled;    /* how much of it has that colour, from the left */
    const char *key; /* the button to hold, in place of the speech bubble; or NULL */
} NamePlate;

/* Returns whether its text is cut. */
bool names_draw_plate(Ui *ui, Box box, NamePlate plate);
/* Whether all of a table's nouns fit on plates of this size. */
bool names_fit(Ui *ui, Box plate, const StockItem table[PARLOUR_TABLE_ITEMS]);
/* A small speech bubble in `box` with its tail at the foot, which grows as `part` goes from 0,
 * where there is none, to 1. */
void names_draw_balloon(Ui *ui, Box box, float part);
/* An upright sign: this shape, in any of the table's colours, means say it. */
void names_draw_reminder(Ui *ui, Box box, const StockItem table[PARLOUR_TABLE_ITEMS]);
