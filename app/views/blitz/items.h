/* How Ghost Blitz's items look, and what they are called. */
#pragma once

#include "ui/ui.h"

#include <stock.h>

#define COLOUR_PHOTO 0xFFE2D3B0U

/* The pieces of a set-up's table. Ones that the game has no art for give way to the classic table,
 * place for place, which plays the same. */
void items_of_table(const char *table, StockItem items[PARLOUR_TABLE_ITEMS]);
Colour item_colour(StockItem stock);
Sprite item_sprite(Ui *ui, StockItem stock, Box box, bool patterned);
/* A table's items in two rows at the foot of `box`, for a menu. */
void items_draw_group(Ui *ui, Box box, const StockItem items[PARLOUR_TABLE_ITEMS], bool patterned);

/* A plain photo of two pictures, for a film or a guide. `places` gets where they are. */
void items_draw_photo(Ui *ui, Box photo, const StockItem pictures[PARLOUR_CARD_PICTURES],
                      bool patterned, Box places[PARLOUR_CARD_PICTURES]);

/* "green bottle", whatever the language. */
const char *item_text(Ui *ui, StockItem stock);
/* The same in the player's language. */
const char *item_name(Ui *ui, StockItem stock);
/* "Bottle", as it is called out. */
const char *item_noun(StockItem stock);
/* "the green bottle" */
const char *item_definite_name(Ui *ui, StockItem stock);
/* "no bottle and nothing green on the card" */
const char *item_absence(Ui *ui, StockItem stock);
