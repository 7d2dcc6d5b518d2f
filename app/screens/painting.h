/* Pictures of a game: its pieces, in its room. */
#pragma once

#include "views/view.h"

/* Draws the room and any table in `box`, and returns the place for the pieces. They keep off the
 * lowest `covered` of it. */
Box painting_draw_setting(Ui *ui, ParlourGame game, Box box, float covered);
/* The game in a gilt frame, over a plate with its title and `caption`. It comes alive while the
 * player attends to it, or to a node since `first_node`. Returns whether it was clicked. */
bool painting_build(Ui *ui, ParlourGame game, Box box, const char *caption, int first_node);
/* Any table that the game's pieces stand on, from `top` down to the foot of `box`. */
void painting_draw_table(Ui *ui, ParlourGame game, Box box, float top);
