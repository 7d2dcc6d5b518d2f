/* The table that all seats grab from, on a stage. */
#pragma once

#include "views/stage.h"

/* What one seat can reach. */
typedef struct {
    Box items[PARLOUR_TABLE_ITEMS]; /* on the table */
    Box own[PARLOUR_TABLE_ITEMS];   /* in the seat's panel, for fingers */
    Point pointer;
} TableSeat;

/* table.c */
void table_draw_card(Stage *stage, Box box);
void table_draw(Stage *stage, Box box);
void table_draw_seat(Stage *stage, int seat, Box box);

/* gestures.c */
void table_handle_event(Stage *stage, int seat, const Event *event);
