/* What surrounds a seat's board: its name and score, and stamps that tell how it fared. */
#pragma once

#include "views/stage.h"

/* A seat's number on its colour. */
void panel_badge(Ui *ui, Box box, int seat);
/* A device's five buttons as they lie under the hand, with a bit in `held` for each that is lit. */
void panel_buttons(Ui *ui, const Input *input, Box box, int seat, Device device, unsigned held);
/* Draws the panel and its header, and returns the room that is left for the board. */
Box panel_draw(Stage *stage, int seat, Box box);
/* Goes over the board. */
void panel_stamp(Stage *stage, int seat, Box box);
