/* One seat's board of cards on a stage. */
#pragma once

#include "views/stage.h"

enum { MAX_BOARD_CARDS = PARLOUR_MAX_BOARD_SIDE * PARLOUR_MAX_BOARD_SIDE };

typedef struct {
    /* As it was last drawn. */
    int drawn_heat;
    bool up[MAX_BOARD_CARDS];
    int64_t turned_at[MAX_BOARD_CARDS];
    Box box;
    bool shows_buttons; /* on its cards or beside them */

    /* What the player is doing with it. */
    int pointed; /* the card under the pointer, or 0 */
    int cursor;  /* the keys' card */
    int cursor_heat;
    Button held;
    int64_t repeat_at; /* or 0 */
} Board;

/* board.c */
void board_draw_challenge(Stage *stage, Box box);
Box board_draw(Stage *stage, int seat, Box box);
/* On the plate, where the board left no room for them. */
void board_draw_buttons(Stage *stage, int seat, Box *plate);

/* keys.c */
/* Whether its cards are large enough for the next. */
bool board_fits_keys(const Stage *stage, const Board *board);
/* A seat's five buttons, on and round its cursor. */
void board_draw_keys(Stage *stage, int seat, const Board *board);

/* gestures.c */
/* The card that a seat is about to turn; for one that is only watched, the last that it turned. */
int board_chosen_card(const Stage *stage, int seat, const Board *board);
void board_handle_event(Stage *stage, int seat, const Event *event);
void board_follow(Stage *stage, int seat);
int64_t board_gesture_due(const Stage *stage, int seat);
void board_fire_gesture(Stage *stage, int seat);
void board_let_go(Stage *stage, int seat);
