/* A seat's name plate: its character, name and score. */
#pragma once

#include "views/stage.h"

/* Where its character's head is. */
Box plate_head(Box plate);
/* `has_head` is false while the character has stepped out of it. */
void plate_draw(Stage *stage, int seat, bool has_head);
