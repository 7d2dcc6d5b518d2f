/* Pictures of a game: its pieces, in its room. */
#pragma once

#include "views/view.h"

/* In a gilt frame. */
void painting_draw(Ui *ui, ParlourGame game, Box box);
/* The same as a control, over a plate with its title and `caption`. It comes alive while the
 * player attends to it, or to a node since `first_node`. Returns whether it was clicked. */
bool painting_build(Ui *ui, ParlourGame game, Box box, const char *caption, int first_node);
/* Any table that the game's pieces stand on, from `top` down to the foot of `box`. */
void painting_draw_table(Ui *ui, ParlourGame game, Box box, float top);
