/* The coach, who says what is going on. */
#pragma once

#include "views/stage.h"

/* `has_button` keeps the bubble off the layout's `next`. */
void speech_draw(Stage *stage, const char *text, bool has_button);
