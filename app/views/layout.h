/* Where everything in a match goes, for any number of seats and any window. */
#pragma once

#include "ui/theme.h"

#include <game.h>

/* A box that a match has no use for is empty. */
typedef struct {
    Box title;
    Box clock;
    Box corner; /* left to the screen, for its button */
    Box challenge;
    Box table; /* that all seats grab from */
    Box panels[PARLOUR_MAX_SEATS];
    Box arena;   /* the one large board of solo play or of a turn */
    Box figures; /* solo play's */
    Box tools;   /* left to the screen, in solo puzzles */
    Box progress;
    Box best_run; /* for a recorded run to race against */
    Box ready;    /* left to the screen, for the button that starts a turn */
    Box bar;      /* left to the screen, for the commentary and the next button */
} Layout;

/* What else solo play must have room for. */
typedef struct {
    bool tools;
    bool best_run;
} SoloExtras;

Layout layout_match(Box area, const ParlourSetup *setup, ParlourGame game, SoloExtras extras);
/* For a stage that shows one seat. */
Layout layout_own_seat(Box area, ParlourGame game, int seat);
/* Splits a seat's panel into its header, which is returned, and its board. */
Box layout_cut_header(Box *panel);
/* Whether every seat's pieces are large enough to play with in a window of 1280 by 720. */
bool layout_is_readable(const ParlourSetup *setup);
