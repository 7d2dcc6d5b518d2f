/* A cursor for each of several mice. */
#pragma once

#include "shell/app.h"

bool cursors_are_several(const Lineup *lineup);
/* Puts each on its own seat's board, unless `*are_placed`. */
void cursors_draw(App *app, Stage *stage, bool *are_placed);
