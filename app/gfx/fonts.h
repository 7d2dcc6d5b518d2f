/* Text as white images, to be tinted. */
#pragma once

#include "gfx/image.h"

#include <SDL_ttf.h>

typedef enum { WEIGHT_MEDIUM, WEIGHT_BOLD, WEIGHT_COUNT } Weight;
typedef enum { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Align;

typedef struct {
    void *files[WEIGHT_COUNT]; /* in memory, or FreeType would seek and read for each glyph */
    TTF_Font *faces[WEIGHT_COUNT];
    int sizes[WEIGHT_COUNT];
} Fonts;

/* All in pixels. Text that overflows is set smaller, down to `least_size`, and only then cut. */
typedef struct {
    const char *text; /* not empty */
    Weight weight;
    int size;
    int least_size;
    int width;
    int height; /* over 0, the text wraps to fill it */
    Align align;
} TextRequest;

/* False, with SDL's error set, where a font cannot be read. Close it either way. */
bool fonts_open(Fonts *fonts, const char *resources);
void fonts_close(Fonts *fonts);
Image *fonts_render(Fonts *fonts, ImageCache *cache, TextRequest request);
