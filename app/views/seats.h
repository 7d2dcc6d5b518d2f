#pragma once

#include "views/stage.h"

/* Every seat on a stage, in layers: the boards or the table, the plates, and how each fared. */
void seats_draw(Stage *stage);
/* The boards and plates alone, and a tick for each seat that has done it. */
void seats_draw_practice(Stage *stage);
/* The stage's own seat. */
void seats_draw_handheld(Stage *stage);
