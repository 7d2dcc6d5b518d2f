/* Bidding on a stage: each seat's pad and paddle, and what the coach says of it. */
#pragma once

#include "platform/input/event.h"
#include "ui/ui.h"

#include <bidding.h>

typedef struct Stage Stage;

typedef enum { BID_LESS, BID_PLACE, BID_MORE, BID_CONTROLS } BidControl;

typedef struct {
    int heat_count; /* that the draft is for */
    int draft;      /* the bid that the seat is about to make */
    Box controls[BID_CONTROLS];
    Point pointer; /* a mouse's */
    BidControl pressed;
    int64_t pressed_at;
    int bid; /* as last announced */
    int64_t bid_since;
} BidPad;

/* ---- bids.c ---- */

/* Catches up with the match, and announces bids and proofs by sound. */
void bids_update(Stage *stage, bool is_heard);
bool bids_can_place(const Stage *stage, int seat);
/* Whether it is bid for, and not this seat's turn to move. */
bool bids_lock_pieces(const Stage *stage, int seat);
void bids_handle_event(Stage *stage, int seat, const Event *event);
/* The seat that all are watching, or PARLOUR_NO_SEAT. */
int bids_featured_seat(const Stage *stage);
/* For a heat that is bid for, and that nobody has won. */
const char *bids_remark(Stage *stage);

/* ---- bids_draw.c ---- */

/* Along the foot of a seat's board: its controls, or the moves that its proof has left. */
void bids_draw_board(Stage *stage, int seat, Box board);
/* Cuts the room for a seat's bid off the end of its plate. */
void bids_draw_plate_end(Stage *stage, int seat, Box *plate);
/* A paddle with a number on it, or for 0 a blank one. Its handle is under `box`. */
void bids_draw_paddle(Ui *ui, Box box, int bid, Colour colour);
