/* Turns a part of a passage into glyphs. */
#pragma once

#include "gfx/text/passage.h"

/* A passage's graphemes from `start` up to, but without, `end`. */
typedef struct {
    int start;
    int end;
} Line;

/* Its place is in ems, rightwards and upwards from the left end of the baseline. */
typedef struct {
    Typeface *typeface;
    uint32_t id; /* 0 is the box for a character that no font has */
    int source;  /* the first of the passage's characters that it shows */
    float x;
    float y;
} Glyph;

typedef void GlyphVisitor(void *context, Glyph glyph);

/* Visits the glyphs from left to right, and returns the line's width in ems. */
float line_shape(const Passage *passage, Line line, GlyphVisitor *visit, void *context);
float line_width(const Passage *passage, Line line);
/* The longest line from `start` that is at most `width` ems wide, and never empty before the
 * passage's end. It ends before a space, unless one word is too long. */
Line line_fitting(const Passage *passage, int start, float width);
