#include "gfx/text/layers.h"

#include "gfx/pixels.h"

#include FT_COLOR_H
#include FT_GLYPH_H

enum {
    ONE = 1 << 16,        /* in a matrix */
    FULL_ALPHA = 1 << 14, /* in a colour's alpha */
    MAX_DEPTH = 16,       /* a damaged font may lead round in a circle */
};

typedef struct {
    FT_Face face;
    FT_Color *palette;
    unsigned palette_size;
    LayerVisitor *visit;
    void *context;
    int depth;
} Walk;

/* An index outside the palette asks for the text's own colour, for which white stands in. */
static Pixels colour_at(const Walk *walk, FT_ColorIndex index)
{
    FT_Color colour = index.palette_index < walk->palette_size ? walk->palette[index.palette_index]
                                                               : (FT_Color){255, 255, 255, 255};
    uint32_t solid = 0xFF000000U | (uint32_t)(colour.red << 16 | colour.green << 8 | colour.blue);
    uint8_t alpha = (uint8_t)(colour.alpha * index.alpha / FULL_ALPHA);
    return pixels_tinted(pixels_all(solid), pixels_all(alpha * 0x01010101U));
}

static Pixels average_colour(const Walk *walk, FT_ColorLine line)
{
    Pixels average = {0};
    FT_ColorStop stop;
    for (uint32_t count = 1; FT_Get_Colorline_Stops(walk->face, &stop, &line.color_stop_iterator);
         count++) {
        average = pixels_between(average, colour_at(walk, stop.color), pixels_all(WHOLE / count));
    }
    return average;
}

static void fill(const Walk *walk, Layer layer, Pixels colour)
{
    layer.colour = colour[0];
    walk->visit(walk->context, walk->face, layer);
}

/* A transform under an outline moves only its gradient. */
static Layer transformed(Layer layer, FT_Affine23 by)
{
    if (layer.outline == 0) {
        FT_Matrix matrix = {by.xx, by.xy, by.yx, by.yy};
        FT_Vector shift = {by.dx, by.dy};
        FT_Vector_Transform(&shift, &layer.matrix);
        FT_Matrix_Multiply(&layer.matrix, &matrix);
        layer.matrix = matrix;
        layer.shift.x += shift.x / ONE;
        layer.shift.y += shift.y / ONE;
    }
    return layer;
}

static FT_Affine23 scaling(FT_PaintScale scale)
{
    return (FT_Affine23){.xx = scale.scale_x,
                         .yy = scale.scale_y,
                         .dx = FT_MulFix(scale.center_x, ONE - scale.scale_x),
                         .dy = FT_MulFix(scale.center_y, ONE - scale.scale_y)};
}

static FT_Affine23 translation(FT_PaintTranslate translate)
{
    return (FT_Affine23){.xx = ONE, .yy = ONE, .dx = translate.dx, .dy = translate.dy};
}

static void walk_paint(Walk walk, FT_OpaquePaint next, Layer layer)
{
    FT_COLR_Paint paint;
    if (++walk.depth > MAX_DEPTH || !FT_Get_Paint(walk.face, next, &paint)) {
        return;
    }
    switch (paint.format) {
    case FT_COLR_PAINTFORMAT_COLR_LAYERS:
        while (FT_Get_Paint_Layers(walk.face, &paint.u.colr_layers.layer_iterator, &next)) {
            walk_paint(walk, next, layer);
        }
        break;
    case FT_COLR_PAINTFORMAT_GLYPH:
        layer.outline = paint.u.glyph.glyphID;
        walk_paint(walk, paint.u.glyph.paint, layer);
        break;
    case FT_COLR_PAINTFORMAT_TRANSFORM:
        walk_paint(walk, paint.u.transform.paint, transformed(layer, paint.u.transform.affine));
        break;
    case FT_COLR_PAINTFORMAT_TRANSLATE:
        walk_paint(walk, paint.u.translate.paint,
                   transformed(layer, translation(paint.u.translate)));
        break;
    case FT_COLR_PAINTFORMAT_SCALE:
        walk_paint(walk, paint.u.scale.paint, transformed(layer, scaling(paint.u.scale)));
        break;
    case FT_COLR_PAINTFORMAT_COMPOSITE: /* keeps the picture, without its mask or its sheen */
        walk_paint(walk,
                   paint.u.composite.composite_mode == FT_COLR_COMPOSITE_SRC_IN
                       ? paint.u.composite.source_paint
                       : paint.u.composite.backdrop_paint,
                   layer);
        break;
    case FT_COLR_PAINTFORMAT_SOLID:
        fill(&walk, layer, colour_at(&walk, paint.u.solid.color));
        break;
    case FT_COLR_PAINTFORMAT_LINEAR_GRADIENT:
        fill(&walk, layer, average_colour(&walk, paint.u.linear_gradient.colorline));
        break;
    case FT_COLR_PAINTFORMAT_RADIAL_GRADIENT:
        fill(&walk, layer, average_colour(&walk, paint.u.radial_gradient.colorline));
        break;
    default:
        break;
    }
}

bool layers_are_readable(FT_Face face)
{
    for (FT_Long glyph = 0; glyph < face->num_glyphs; glyph++) {
        FT_OpaquePaint root = {0};
        if (FT_Get_Color_Glyph_Paint(face, (FT_UInt)glyph, FT_COLOR_NO_ROOT_TRANSFORM, &root)) {
            return true;
        }
    }
    return false;
}

bool layers_visit(FT_Face face, Layer whole, LayerVisitor *visit, void *context)
{
    Walk walk = {.face = face, .visit = visit, .context = context};
    FT_OpaquePaint root = {0};
    FT_Palette_Data palettes;
    if (!FT_Get_Color_Glyph_Paint(face, whole.outline, FT_COLOR_NO_ROOT_TRANSFORM, &root) ||
        FT_Palette_Data_Get(face, &palettes) != 0 ||
        FT_Palette_Select(face, 0, &walk.palette) != 0) {
        return false;
    }
    walk.palette_size = palettes.num_palette_entries;
    whole.outline = 0;
    walk_paint(walk, root, whole);
    return true;
}
