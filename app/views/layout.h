/* Where everything in a match goes, for any number of seats and any window. */
#pragma once

#include "ui/room.h"

#include <game.h>

#define CHALLENGE_ASPECT (360.0F / 260)

typedef struct {
    Box whole;
    Box board; /* at a shared table, the seat's row of keys */
    Box plate; /* its character, name and score */
} SeatPlace;

/* A box that a match has no use for is empty. */
typedef struct {
    Box area;
    RoomPlan room; /* but for its area */

    Box title;
    Box clock;
    Box news;
    Box challenge;
    Box table; /* that all seats grab from */
    SeatPlace seats[PARLOUR_MAX_SEATS];

    Box arena;    /* the one large board of solo play or of a turn */
    Box player;   /* whose turn it is, standing beside that */
    Box controls; /* theirs, under them */
    Box slate;    /* in solo play; it holds the figures, the progress and the tools */
    Box figures;
    Box progress; /* in a lesson in method, which has no figures, its exercises */
    Box method;   /* that lesson's pictures */

    Box coach; /* a head, or where the box is a tall one, the whole figure */
    Box speech;

    /* These are left to the screen. */
    Box corner;
    Box next; /* it may take the end of `speech` */
    Box ready;
    Box tools;
    Box best_run;
} Layout;

/* What else there must be room for. */
typedef struct {
    bool tools;
    bool best_run;
    bool key_rows;
    unsigned featured; /* the bit of a seat whose board all watch, or 0 */
    bool method;
} LayoutExtras;

Layout layout_match(Box area, const ParlourSetup *setup, ParlourGame game, LayoutExtras extras);
/* One seat, on a phone. Its `speech`, `next` and `controls` are one box. */
Layout layout_handheld(Box area, ParlourGame game, int seat);
/* Only the boards and plates of some seats, given as a bit each. */
Layout layout_practice(Box area, const ParlourSetup *setup, unsigned seats);
/* Whether every seat's pieces are large enough to play with in a window of 1280 by 720. */
bool layout_is_readable(const ParlourSetup *setup, ParlourGame game);
