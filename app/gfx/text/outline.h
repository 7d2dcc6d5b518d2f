/* The outline around a shape. It is grown from pixels, so that it fits any glyph, a picture too. */
#pragma once

#include <SDL_rect.h>

#include <stdint.h>

/* In pixels. */
typedef struct {
    float width;
    float drop; /* how much thicker it is underneath, like a shadow */
} Outline;

/* For a text of `size` pixels an em. */
Outline outline_for(int size);
/* What a shape in `area` covers once it has the outline. */
SDL_Rect outline_bounds(Outline outline, SDL_Rect area);
/* How many clear pixels outline_grow needs on each side of a shape. */
int outline_margin(Outline outline);
/* `shape` has a byte of coverage for each of `size` pixels, and is clear outside `area`. Returns a
 * value for each pixel, in which 255 or more is full cover. The caller frees them. NULL when out of
 * memory. */
int16_t *outline_grow(Outline outline, const uint8_t *shape, SDL_Point size, SDL_Rect area);
