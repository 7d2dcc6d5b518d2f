/* Where everything in a match goes, for any number of seats and any window. */
#pragma once

#include "views/stage.h"

/* What else solo play must have room for. */
typedef struct {
    bool tools;
    bool rival;
} SoloExtras;

Layout layout_match(Box area, const ParlourSetup *setup, ParlourGame game, SoloExtras extras);
/* Splits a seat's panel into its header, which is returned, and its board. */
Box layout_cut_header(Box *panel);
/* Whether every seat's pieces are large enough to play with in a window of 1280 by 720. */
bool layout_is_readable(const ParlourSetup *setup);
