/* The table that all seats grab from. */
#pragma once

#include "views/stage.h"

#define FADED_ITEM 0.16F /* the opacity of one that a helping hand has ruled out */

/* Where a seat can grab, as last drawn. */
typedef struct {
    Box items[PARLOUR_TABLE_ITEMS]; /* on the table */
    Box own[PARLOUR_TABLE_ITEMS];   /* over its plate, for a pointer */
    Point pointer;
} TableSeat;

/* photo.c */
void table_draw_photo(Stage *stage, Box box);

/* table.c */
void table_draw(Stage *stage, Box box);

/* tiles.c: the same five items on a phone, each as large as it can be. */
void table_draw_tiles(Stage *stage, Box box);

/* arms.c */
typedef enum { ARM_LIMBS = 1, ARM_PAWS = 2, ARM_WHOLE = ARM_LIMBS | ARM_PAWS } ArmParts;
/* Makes the paws for items of this size ahead of their use. */
void table_prepare_arms(Stage *stage, Box item);
/* From each seat to the item that it grabbed. `items` are where those stand just now. */
void table_draw_arms(Stage *stage, const Box items[PARLOUR_TABLE_ITEMS], ArmParts parts);

/* seat.c */
Box table_draw_keys(Stage *stage, int seat, Box box);
void table_draw_pile(Stage *stage, int seat, Box *plate);
/* The cards that were won and paid, on their way to the piles. */
void table_fly_cards(Stage *stage);

/* gestures.c */
void table_handle_event(Stage *stage, int seat, const Event *event);
