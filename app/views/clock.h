/* The race's clock, and the countdown to it. */
#pragma once

#include "views/stage.h"

/* A bar that runs down where the box is a thin one, and otherwise figures. */
void clock_draw(Stage *stage, Box box);
/* Nothing outside a countdown. */
void clock_draw_countdown(Stage *stage, Box box);
