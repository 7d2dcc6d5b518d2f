/* One seat's board of cards on a stage. */
#pragma once

#include "views/dressage/contacts.h"
#include "views/dressage/patterns.h"
#include "views/stage.h"

enum { MAX_BOARD_CARDS = PARLOUR_MAX_BOARD_SIDE * PARLOUR_MAX_BOARD_SIDE };

/* The buttons beside a board, which only its own seat can press. The last are the ZoomButtons. */
typedef enum { TOOL_NONE, TOOL_MARK, TOOL_ZOOM_IN, TOOL_ZOOM_OUT, TOOL_WHOLE, TOOL_COUNT } Tool;

typedef struct {
    /* As it was last drawn. */
    int drawn_heat;
    bool up[MAX_BOARD_CARDS];
    int64_t turned_at[MAX_BOARD_CARDS];
    Viewport viewport;
    Box tools[TOOL_COUNT]; /* empty for one that it lacks */
    bool shows_buttons;    /* on its cards or beside them */

    /* What the player is doing with it. */
    int heat; /* that this is about */
    bool marked[MAX_BOARD_CARDS];
    bool is_marking; /* a click or a tap marks a card, and does not turn it */
    Point pointer;   /* the mouse's */
    Contacts contacts;
    int64_t mark_at; /* when a finger that stays down marks its card, or 0 */
    Tool pressed_tool;
    int cursor;  /* the keys' card */
    int advised; /* the card that was last brought into view for advice, or 0 */
    Button held;
    int64_t held_at;
    int64_t repeat_at; /* or 0 */
} Board;

/* board.c */
/* Otherwise it lies in the middle of its room. */
bool board_stands_on_plate(const Stage *stage);
void board_draw_challenge(Stage *stage, Box box);
Box board_draw(Stage *stage, int seat, Box box);
/* On the plate, where the board left no room for them. */
void board_draw_buttons(Stage *stage, int seat, Box *plate);

/* keys.c */
/* Whether its cards are large enough to have keys drawn on them. */
bool board_fits_keys(const Board *board);
/* That, and the seat has keys, and its cursor is in view. */
bool board_shows_keys(const Stage *stage, int seat, const Board *board);
/* A seat's five buttons, on and round its cursor. */
void board_draw_keys(Stage *stage, int seat, const Board *board);

/* tools.c */
/* Where a board's legend and tools go: in a column on its right, or else in a row. */
typedef struct {
    float size; /* 0 where it has neither */
    bool is_column;
} ToolStrip;

/* Takes what they need off `room`. */
ToolStrip board_make_room_for_tools(const Stage *stage, Box *room);
/* "A+D": the two keys that mark a card, or else those that zoom. */
const char *board_name_chord(Stage *stage, Device device, bool marks);
/* Returns what they take up. */
Box board_draw_tools(Stage *stage, int seat, ToolStrip strip, Box frame);

/* gestures.c */
/* The card that a seat is about to turn; for one that is only watched, the last that it turned. */
int board_chosen_card(const Stage *stage, int seat, const Board *board);
void board_handle_event(Stage *stage, int seat, const Event *event);
bool board_handle_extra(Stage *stage, int seat, const Event *event);
void board_follow(Stage *stage, int seat);
int64_t board_gesture_due(const Stage *stage, int seat);
void board_fire_gesture(Stage *stage, int seat);
void board_let_go(Stage *stage, int seat);
