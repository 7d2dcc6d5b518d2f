/* The table that all seats grab from. */
#pragma once

#include "views/stage.h"

#define FADED_ITEM 0.16F /* the opacity of one that a helping hand has ruled out */

/* In Say it, a button that is down, and not yet known to grab or to say. */
typedef struct {
    bool is_on;
    Device device;
    int item;
    int64_t since;
} Hold;

/* Where a seat can grab and say, as last drawn, and what it is pressing. */
typedef struct {
    Box items[PARLOUR_TABLE_ITEMS]; /* on the table */
    Box names[PARLOUR_TABLE_ITEMS];
    Box own[PARLOUR_TABLE_ITEMS]; /* over its plate, for a pointer */
    Box own_names[PARLOUR_TABLE_ITEMS];
    Point pointer;
    Hold hold;
} TableSeat;

/* photo.c */
void table_draw_photo(Stage *stage, Box box);

/* table.c */
void table_draw(Stage *stage, Box box);

/* tiles.c: the same five items on a phone, each as large as it can be. */
void table_draw_tiles(Stage *stage, Box box);

/* arms.c */
typedef enum { ARM_LIMBS, ARM_PAWS } ArmPart;
/* Makes the paws for items of this size ahead of their use. */
void table_prepare_arms(Stage *stage, Box item);
/* From each seat to the item that it grabbed. `items` are where those stand just now. */
void table_draw_arms(Stage *stage, const Box items[PARLOUR_TABLE_ITEMS], ArmPart part);

/* bubbles.c */
/* In place of the stamp, for a seat that said its answer. Returns whether it did. */
bool table_draw_speech(Stage *stage, int seat, Box room);
/* The same bubble for a seat that has done its practice. */
void table_draw_practice_speech(Stage *stage, int seat, Box bubble);

/* seat.c */
Box table_draw_keys(Stage *stage, int seat, Box box);
void table_draw_pile(Stage *stage, int seat, Box *plate);
/* The cards that were won and paid, on their way to the piles. */
void table_fly_cards(Stage *stage);

/* gestures.c */
void table_handle_event(Stage *stage, int seat, const Event *event);
int64_t table_hold_due(const Stage *stage, int seat);
void table_fire_hold(Stage *stage, int seat);
void table_let_go(Stage *stage, int seat);
/* How near a seat's held button is to saying this item, from 0 to 1. */
float table_held_part(Stage *stage, int seat, int item);
