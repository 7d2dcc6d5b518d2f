/* The one drawing operation: part of an image, tinted, stretched over a rectangle and turned. */
#pragma once

#include "gfx/image.h"

typedef struct {
    Image *image;
    SDL_Rect source;
    SDL_FRect target; /* pixels */
    float angle;      /* radians, clockwise about the target's centre */
    uint32_t tint;    /* premultiplied */
    /* A tile has these in place of `tint`: one for each corner in reading order, blended across. */
    uint32_t light[4];
} Quad;

typedef struct {
    Quad *items;
    int count;
    int capacity;
} QuadList;

/* The pixels that a quad may touch. */
SDL_Rect quad_bounds(const Quad *quad);
/* Whether nothing shows through its bounds. May be false even so. */
bool quad_is_opaque(const Quad *quad);
/* Does the part of painting that writes to the image, after which several threads may paint the
 * quad at once. False when out of memory. */
bool quad_prepare(const Quad *quad);
/* Blends a quad over the part `clip` of a surface of 32-bit pixels. */
void quad_paint(const Quad *quad, SDL_Surface *surface, SDL_Rect clip);
