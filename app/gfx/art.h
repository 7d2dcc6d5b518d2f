/* The SVG art, rasterised at the size shown. */
#pragma once

#include "gfx/repaint.h"

typedef struct {
    const char *name;
    int width; /* in pixels; the picture keeps its shape inside these */
    int height;
    Colour paint; /* replaces the file's #FF00FF */
    Pattern pattern;
    bool mirrored;
    bool is_tile; /* an opaque square that repeats without a seam */
} ArtRequest;

/* NULL, with SDL's error set, where the file cannot be read. */
Image *art_image(ImageCache *cache, const char *resources, ArtRequest request);

/* The steps of art_image, for a request with no mirror or pattern. Only art_adopt, which frees
 * `picture`, is tied to the cache's thread. */
uint64_t art_key(ArtRequest request);
SDL_Surface *art_rasterise(const char *resources, ArtRequest request);
Image *art_adopt(ImageCache *cache, ArtRequest request, SDL_Surface *picture);
