/* Paints glyphs: outlines, layers of colour, and PNG pictures. */
#pragma once

#include "gfx/text/line.h"

typedef struct {
    ImageCache *cache; /* gets the layer of emoji, once there is one to paint */
    TextImages images;
    Weight weight;
    int size;         /* pixels an em */
    SDL_Point origin; /* the left end of the baseline */
} Sheet;

/* A GlyphVisitor, whose context is a Sheet. Leaves out a glyph that its font cannot draw. */
void glyph_paint(void *context, Glyph glyph);
