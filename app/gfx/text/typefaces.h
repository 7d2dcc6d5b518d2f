/* The game's own typefaces, and those of the system that stand in for them. Each is read when it
 * is first asked for. */
#pragma once

#include "gfx/text/request.h"
#include "platform/system_fonts/system_fonts.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

enum { UNITS_PER_EM = 4096 };

typedef struct Typeface {
    hb_font_t *shaper; /* measures in UNITS_PER_EM. NULL for a font that cannot be used */
    FT_Face outlines;  /* NULL for a font of PNG pictures */
    hb_blob_t *file;
    int index;
    bool is_own;
    struct Typeface *next;
    char path[];
} Typeface;

typedef struct {
    const char *path;
    int index;
} FontFile;

typedef struct Typefaces Typefaces;

/* `own` has a file for each weight. Their paths must outlive it. NULL when out of memory. */
Typefaces *typefaces_open(const FontFile own[WEIGHT_COUNT]);
/* Takes NULL too. Every typeface lasts until this is called. */
void typefaces_close(Typefaces *typefaces);
/* NULL where its file cannot be read. */
Typeface *typefaces_own(Typefaces *typefaces, Weight weight);
/* The system's best font for the wish, or NULL. */
Typeface *typefaces_find(Typefaces *typefaces, FontWish wish);

bool typeface_has(const Typeface *typeface, const uint32_t *characters, int count);
