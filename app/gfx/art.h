/* The SVG art, rasterised at the size shown. */
#pragma once

#include "gfx/geometry.h"
#include "gfx/image.h"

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

typedef struct {
    const char *name;
    int width; /* in pixels; the picture keeps its shape inside these */
    int height;
    Colour paint; /* replaces the file's #FF00FF */
    Pattern pattern;
    bool mirrored;
} ArtRequest;

/* NULL, with SDL's error set, where the file cannot be read. */
Image *art_image(ImageCache *cache, const char *resources, ArtRequest request);
/* A square that repeats without a seam, `size` pixels wide; plain where `name` is NULL. */
Image *art_tile(ImageCache *cache, const char *resources, const char *name, int size);
