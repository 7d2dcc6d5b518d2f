#pragma once

#include "views/stage.h"

/* Turns the card over as the race begins. Squeezes what is drawn next, until the stage resets the
 * canvas's squeeze, and returns whether the face is to be drawn on it. `back` names its art. */
bool challenge_card_draw(const Stage *stage, Box card, const char *back);
