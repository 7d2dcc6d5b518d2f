/* The race's clock, and the countdown to it. */
#pragma once

#include "views/stage.h"

/* Whether little is left of a time limit. */
bool clock_is_running_out(const Stage *stage);
void clock_draw(Stage *stage, Box box);
/* A bar that runs down, on paper, for a heat with a time limit. */
void clock_draw_bar(Stage *stage, Box box);
/* Nothing outside a countdown. */
void clock_draw_countdown(Stage *stage, Box box);
