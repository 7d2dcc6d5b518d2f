#include "gfx/text/typefaces.h"

#include "gfx/text/layers.h"

#include <hb-ot.h>

#include <stdlib.h>
#include <string.h>

struct Typefaces {
    FT_Library freetype;
    bool has_asked_system;
    SystemFonts *system; /* may be NULL */
    FontFile own[WEIGHT_COUNT];
    Typeface *tried; /* with those that failed, so that no file is read twice */
    Typeface *taken;
};

static bool open_outlines(FT_Library freetype, Typeface *typeface, hb_face_t *face)
{
    bool is_colr_v1 = hb_ot_color_has_palettes(face) && !hb_ot_color_has_layers(face);
    unsigned size;
    const FT_Byte *bytes = (const FT_Byte *)hb_blob_get_data(typeface->file, &size);
    return FT_New_Memory_Face(freetype, bytes, (FT_Long)size, typeface->index,
                              &typeface->outlines) == 0 &&
           FT_IS_SCALABLE(typeface->outlines) &&
           (!is_colr_v1 || layers_are_readable(typeface->outlines));
}

static void read_file(FT_Library freetype, Typeface *typeface)
{
    typeface->file = hb_blob_create_from_file(typeface->path);
    hb_face_t *face = hb_face_create(typeface->file, (unsigned)typeface->index);
    if (hb_face_get_glyph_count(face) > 0 &&
        (hb_ot_color_has_png(face) || open_outlines(freetype, typeface, face))) {
        typeface->shaper = hb_font_create(face);
        hb_font_set_scale(typeface->shaper, UNITS_PER_EM, UNITS_PER_EM);
    }
    hb_face_destroy(face);
}

/* NULL for a font that cannot be used. */
static Typeface *load(Typefaces *typefaces, const char *path, int index)
{
    Typeface *typeface = typefaces->tried;
    while (typeface && (typeface->index != index || strcmp(typeface->path, path) != 0)) {
        typeface = typeface->next;
    }
    size_t path_size = strlen(path) + 1;
    if (!typeface && (typeface = calloc(1, sizeof *typeface + path_size))) {
        memcpy(typeface->path, path, path_size);
        typeface->index = index;
        typeface->next = typefaces->tried;
        typefaces->tried = typeface;
        read_file(typefaces->freetype, typeface);
    }
    return typeface && typeface->shaper ? typeface : NULL;
}

Typefaces *typefaces_open(const FontFile own[WEIGHT_COUNT])
{
    Typefaces *typefaces = calloc(1, sizeof *typefaces);
    if (!typefaces || FT_Init_FreeType(&typefaces->freetype) != 0) {
        free(typefaces);
        return NULL;
    }
    memcpy(typefaces->own, own, sizeof typefaces->own);
    return typefaces;
}

void typefaces_close(Typefaces *typefaces)
{
    if (!typefaces) {
        return;
    }
    while (typefaces->tried) {
        Typeface *typeface = typefaces->tried;
        typefaces->tried = typeface->next;
        FT_Done_Face(typeface->outlines);
        hb_font_destroy(typeface->shaper);
        hb_blob_destroy(typeface->file);
        free(typeface);
    }
    FT_Done_FreeType(typefaces->freetype);
    system_fonts_close(typefaces->system);
    free(typefaces);
}

Typeface *typefaces_own(Typefaces *typefaces, Weight weight)
{
    Typeface *typeface = load(typefaces, typefaces->own[weight].path, typefaces->own[weight].index);
    if (!typeface || !typeface->outlines) {
        return NULL;
    }
    typeface->is_own = true;
    return typeface;
}

static bool take_if_usable(void *context, const char *path, int index)
{
    Typefaces *typefaces = context;
    typefaces->taken = load(typefaces, path, index);
    return typefaces->taken != NULL;
}

Typeface *typefaces_find(Typefaces *typefaces, FontWish wish)
{
    if (!typefaces->has_asked_system) {
        typefaces->has_asked_system = true;
        typefaces->system = system_fonts_open();
    }
    typefaces->taken = NULL;
    if (typefaces->system) {
        system_fonts_offer(typefaces->system, wish, take_if_usable, typefaces);
    }
    return typefaces->taken;
}

bool typeface_has(const Typeface *typeface, const uint32_t *characters, int count)
{
    bool has = true;
    for (int i = 0; has && i < count; i++) {
        hb_codepoint_t glyph;
        has = hb_font_get_nominal_glyph(typeface->shaper, characters[i], &glyph);
    }
    return has;
}
