/* Gives a picture any paint without rasterising it again. Each pixel lies between what it is in
 * black paint and what it is in white. */
#pragma once

#include "gfx/geometry.h"
#include "gfx/image.h"

#define PAINT_BLACK 0xFF000000U
#define PAINT_WHITE 0xFFFFFFFFU

/* A texture over a picture's paint, for players who cannot tell its colour. */
typedef enum {
    PATTERN_NONE,
    PATTERN_SLANTS,
    PATTERN_DOTS,
    PATTERN_ZIGZAGS,
    PATTERN_CHECKS,
    PATTERN_BARS,
    PATTERN_GRID,
    PATTERN_RINGS,
} Pattern;

/* All three images are of one size. */
void repaint(Image *image, const Image *black, const Image *white, Colour paint, Pattern pattern);
