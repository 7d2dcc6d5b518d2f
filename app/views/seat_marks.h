/* Small marks in a seat's colour. */
#pragma once

#include "views/stage.h"

void seat_mark_number(Ui *ui, Box box, int seat, Colour colour);
/* A device's five buttons as they lie under the hand, with a bit in `held` for each that is lit. */
void seat_mark_buttons(Ui *ui, const Input *input, Box box, Colour colour, Device device,
                       unsigned held);
/* One of a seat's buttons, on the thing that it moves. It is lit while held, and hops while it is
 * the one to press or the seat is being nudged. */
void seat_mark_key(Stage *stage, int seat, Box box, Button button, bool is_advised);
/* Points at where a seat's pointer is to press. */
void seat_mark_target(Stage *stage, int seat, Box target);
/* A helping hand's badge, with a pip for each level. */
void seat_mark_help(Ui *ui, Box box, int level);
