/* Paints glyphs: outlines, layers of colour, and PNG pictures. */
#pragma once

#include "gfx/text/line.h"
#include "gfx/text/sheet.h"

/* A GlyphVisitor, whose context is a Sheet. Leaves out a glyph that its font cannot draw. */
void glyph_paint(void *context, Glyph glyph);
