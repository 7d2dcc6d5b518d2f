/* Small marks in a seat's colour. */
#pragma once

#include "views/stage.h"

/* A seat's number on its colour. */
void seat_mark_number(Ui *ui, Box box, int seat);
/* A device's five buttons as they lie under the hand, with a bit in `held` for each that is lit. */
void seat_mark_buttons(Ui *ui, const Input *input, Box box, int seat, Device device, unsigned held);
