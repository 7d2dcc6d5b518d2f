/* What goes over a seat's board to tell how it fared: a foul, a refusal or an answer. */
#pragma once

#include "views/stage.h"

/* Whether there is one that lasts to the end of the heat. */
bool stamp_is_final(const Stage *stage, int seat);
/* Its words for an answer or a foul, and otherwise NULL. */
const char *stamp_verdict(Stage *stage, int seat);
/* `room` is the board's, and `pieces` what they take up in it. */
void stamp_draw(Stage *stage, int seat, Box room, Box pieces);
/* One line in ink on a colour, in the middle of `room`. It came up `age` ago. */
void stamp_draw_tag(Ui *ui, const char *id, Box room, const char *text, Colour colour, int64_t age);
