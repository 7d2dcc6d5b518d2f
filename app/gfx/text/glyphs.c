#include "gfx/text/glyphs.h"

#include "gfx/text/layers.h"

#include <SDL_image.h>
#include <freetype/ftoutln.h>
#include <hb-ot.h>

#include <math.h>

#define EMBOLDENING 0.04F /* ems */

enum { SUBPIXELS = 64 }; /* FreeType's unit */

static int to_pixels(const Sheet *sheet, float ems)
{
    return (int)lroundf(ems * (float)sheet->request.size);
}

/* Many scripts come in one weight, which would look faint beside bold Latin letters. Only the
 * upright strokes are thickened, as Chinese has no room between the level ones. */
static void embolden(const Sheet *sheet, FT_Face face)
{
    if (!(face->style_flags & FT_STYLE_FLAG_BOLD) && !FT_HAS_COLOR(face)) {
        FT_Outline_EmboldenXY(&face->glyph->outline, to_pixels(sheet, EMBOLDENING * SUBPIXELS), 0);
    }
}

/* Renders the outline that was loaded last, `rise` pixels over the baseline. */
static void press_outline(Sheet *sheet, FT_GlyphSlot slot, int rise, uint32_t paint)
{
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_LIGHT) != 0) {
        return;
    }
    const FT_Bitmap *bitmap = &slot->bitmap;
    SDL_Rect place = {sheet->origin.x + slot->bitmap_left,
                      sheet->origin.y - rise - slot->bitmap_top, (int)bitmap->width,
                      (int)bitmap->rows};
    bool in_colour = bitmap->pixel_mode == FT_PIXEL_MODE_BGRA;
    sheet_press(sheet, (Stamp){bitmap->buffer, bitmap->pitch, in_colour, place, paint});
}

/* Hinted up and down only, and placed to a part of a pixel, as SDL_ttf does the rest.
 * Headings are large enough to do without hints, which take longer than the drawing. */
static void paint_outline(Sheet *sheet, Glyph glyph)
{
    FT_Face face = glyph.typeface->outlines;
    FT_Set_Transform(face, NULL, &(FT_Vector){to_pixels(sheet, glyph.x * SUBPIXELS), 0});
    FT_Int32 flags = FT_LOAD_NO_BITMAP | FT_LOAD_COLOR;
    flags |= sheet->request.weight == WEIGHT_BLACK ? FT_LOAD_NO_HINTING : FT_LOAD_TARGET_LIGHT;
    if (FT_Load_Glyph(face, glyph.id, flags) != 0) {
        return;
    }
    if (sheet->request.weight != WEIGHT_MEDIUM && !glyph.typeface->is_own) {
        embolden(sheet, face);
    }
    press_outline(sheet, face->glyph, to_pixels(sheet, glyph.y), 0);
}

static void paint_layer(void *sheet, FT_Face face, Layer layer)
{
    FT_Set_Transform(face, &layer.matrix, &layer.shift);
    if (layer.colour != 0 && FT_Load_Glyph(face, layer.outline, FT_LOAD_NO_SCALE) == 0) {
        press_outline(sheet, face->glyph, 0, layer.colour);
    }
}

/* False for a glyph that is not in layers. Those of the older COLR format are left to FreeType. */
static bool paint_layers(Sheet *sheet, Glyph glyph)
{
    FT_Face face = glyph.typeface->outlines;
    FT_Fixed scale = face->size->metrics.x_scale;
    Layer whole = {
        .outline = glyph.id,
        .matrix = {.xx = scale, .yy = scale},
        .shift = {to_pixels(sheet, glyph.x * SUBPIXELS), to_pixels(sheet, glyph.y * SUBPIXELS)}};
    return !hb_ot_color_has_layers(hb_font_get_face(glyph.typeface->shaper)) &&
           layers_visit(face, whole, paint_layer, sheet);
}

/* Premultiplied. NULL where the glyph has no picture. */
static SDL_Surface *load_picture(Glyph glyph)
{
    hb_blob_t *png = hb_ot_color_glyph_reference_png(glyph.typeface->shaper, glyph.id);
    unsigned size;
    const char *bytes = hb_blob_get_data(png, &size);
    SDL_Surface *loaded =
        size > 0 ? IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)size), true, "PNG") : NULL;
    hb_blob_destroy(png);
    SDL_Surface *picture =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    if (picture) {
        SDL_PremultiplyAlpha(picture->w, picture->h, SDL_PIXELFORMAT_ARGB8888, picture->pixels,
                             picture->pitch, SDL_PIXELFORMAT_ARGB8888, picture->pixels,
                             picture->pitch);
    }
    return picture;
}

/* Frees `picture`. Shrinks by at most a half at a time, as a larger step would skip pixels. */
static SDL_Surface *resized(SDL_Surface *picture, int width, int height)
{
    while (picture && (picture->w != width || picture->h != height)) {
        SDL_Surface *next = SDL_CreateRGBSurfaceWithFormat(0, SDL_max(width, picture->w / 2),
                                                           SDL_max(height, picture->h / 2), 32,
                                                           SDL_PIXELFORMAT_ARGB8888);
        if (next) {
            SDL_SoftStretchLinear(picture, NULL, next, NULL);
        }
        SDL_FreeSurface(picture);
        picture = next;
    }
    return picture;
}

static void paint_picture(Sheet *sheet, Glyph glyph)
{
    hb_glyph_extents_t extents = {0};
    hb_font_get_glyph_extents(glyph.typeface->shaper, glyph.id, &extents);
    SDL_Rect place = {
        sheet->origin.x + to_pixels(sheet, glyph.x + (float)extents.x_bearing / UNITS_PER_EM),
        sheet->origin.y - to_pixels(sheet, glyph.y + (float)extents.y_bearing / UNITS_PER_EM),
        to_pixels(sheet, (float)extents.width / UNITS_PER_EM),
        to_pixels(sheet, (float)-extents.height / UNITS_PER_EM),
    };
    SDL_Surface *picture =
        SDL_RectEmpty(&place) ? NULL : resized(load_picture(glyph), place.w, place.h);
    if (picture) {
        sheet_press(sheet, (Stamp){picture->pixels, picture->pitch, true, place, 0});
    }
    SDL_FreeSurface(picture);
}

void glyph_paint(void *context, Glyph glyph)
{
    Sheet *sheet = context;
    FT_Face face = glyph.typeface->outlines;
    if (!face) {
        paint_picture(sheet, glyph);
        return;
    }
    bool is_sized = face->size->metrics.y_ppem == sheet->request.size ||
                    FT_Set_Pixel_Sizes(face, 0, (FT_UInt)sheet->request.size) == 0;
    if (is_sized && !paint_layers(sheet, glyph)) {
        paint_outline(sheet, glyph);
    }
}
