/* What makes a winner plain from across the room. None of it is drawn while a race is on. */
#pragma once

#include "views/stage.h"

/* Makes the largest pictures during the countdown, since each takes longer than a frame. */
void victory_prepare(Stage *stage);
/* A pool of the seat's colour, for behind its pieces. */
void victory_draw_glow(Stage *stage, int seat, Box pieces);
/* The seat's character, who leaps up to stand in `place`. */
void victory_draw_figure(Stage *stage, int seat, Box place);
/* The game's cheer in a burst over the pieces. A call first fills the screen. */
void victory_draw_cheer(Stage *stage, int seat, Box room, Box pieces);
/* How far a piece is lifted, from 0 to 1, by the ripple over a solved board. `distance` from the
 * ripple's start is from 0 to 1. */
float victory_ripple(Stage *stage, int seat, float distance);
