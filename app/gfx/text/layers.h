/* Reads an emoji of a COLRv1 font, such as Fedora's, as flat layers. FreeType parses that format,
 * but does not draw it. At the size of a name, a gradient's average colour does for the whole. */
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    FT_UInt outline;  /* a glyph's id */
    FT_Matrix matrix; /* from font units to the units that the caller chose */
    FT_Vector shift;
    uint32_t colour; /* premultiplied 0xAARRGGBB */
} Layer;

typedef void LayerVisitor(void *context, FT_Face face, Layer layer);

/* False for a font with no such glyph, and for every font where FreeType has the format switched
 * off, as Debian 12's has. */
bool layers_are_readable(FT_Face face);
/* Visits a glyph's layers from the bottom up, each placed within the matrix and shift of `whole`.
 * False for a glyph that has none. Layers that are turned or skewed by an angle are left out. */
bool layers_visit(FT_Face face, Layer whole, LayerVisitor *visit, void *context);
