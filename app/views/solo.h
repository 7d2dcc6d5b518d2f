#pragma once

#include "views/stage.h"

/* The figures beside a solo board: moves, par and stars, or cards and reaction times. */
void solo_draw(Stage *stage);
