/* Steady hands in words and pictures. */
#pragma once

#include "views/menus.h"
#include "views/stage.h"

extern const VariantView eureka_steady;

/* As a View's `instruction` and `draw_stamp`. */
const char *steady_instruction(Stage *stage, int seat);
bool steady_draw_stamp(Stage *stage, int seat, Box room);
