/* Text as images. SDL_ttf draws a plain text that Inter has whole. Headings, outlines and other
 * scripts are left to gfx/text, which opens the system's fonts only when a text needs one. */
#pragma once

#include "gfx/text/request.h"

#include <SDL_ttf.h>

typedef struct {
    char *paths[WEIGHT_COUNT];
    struct hb_blob_t *files[WEIGHT_COUNT]; /* mapped, or FreeType would seek and read each glyph */
    TTF_Font *faces[WEIGHT_COUNT];         /* Inter's only */
    int sizes[WEIGHT_COUNT];
    struct Typefaces *typefaces;
} Fonts;

/* False, with SDL's error set, where a font cannot be read. Close it either way. */
bool fonts_open(Fonts *fonts, const char *resources);
void fonts_close(Fonts *fonts);
TextImages fonts_render(Fonts *fonts, ImageCache *cache, TextRequest request);
