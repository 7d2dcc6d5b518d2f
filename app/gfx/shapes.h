/* Images that are computed rather than drawn. All lengths are pixels; NULL is out of memory. */
#pragma once

#include "gfx/geometry.h"
#include "gfx/image.h"

typedef struct {
    int width;
    int height;
    int margin; /* clear, or taken up by the blur, on every side */
    float radius;
    float stroke; /* 0 fills the shape */
    float blur;
} Rounded;

/* White, to be tinted. */
Image *shapes_rounded(ImageCache *cache, Rounded shape);
