/* Walls, floors and skies: a small tile, repeated, and coloured by the light that falls on it.
 *
 * The light is worked out at the corners of small patches and blended across each, so a lit wall is
 * one opaque layer, and no picture of it is kept. */
#pragma once

#include "gfx/canvas.h"

enum { MAX_POOLS = 5 };

/* An oval of light or of shade, which fades to nothing at its rim. */
typedef struct {
    Box box;
    Colour colour; /* its alpha is its strength in the middle */
} Pool;

typedef struct {
    Colour top, bottom;
    Pool pools[MAX_POOLS]; /* laid over each other in this order; empty ones are skipped */
} Lighting;

typedef struct {
    const char *name; /* of square art in pale shades */
    float size;
    Point origin; /* where a tile's corner lies */
} Tiling;

#define PLAIN_TILING ((Tiling){.name = "plain", .size = 128})

/* It cannot be squeezed. */
void canvas_tiles(Canvas *canvas, Box box, Tiling tiling, const Lighting *lighting);
/* Either colour may be translucent. */
void canvas_gradient(Canvas *canvas, Box box, Colour top, Colour bottom);
