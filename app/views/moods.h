/* Each seat's character follows what its player does. */
#pragma once

#include "views/stage.h"

void moods_update(Stage *stage, int seat);
void moods_draw_head(Stage *stage, int seat, Box box);
void moods_draw_figure(Stage *stage, int seat, Box box);
