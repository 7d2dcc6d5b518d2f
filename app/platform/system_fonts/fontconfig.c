/* fontconfig is loaded rather than linked. Most players never need it, and the portable packages
 * must use the system's own copy, which alone is sure to understand the system's configuration.
 * macOS has no copy of its own, so there it is linked. */
#include "platform/system_fonts/system_fonts.h"

#include <SDL.h>
#include <fontconfig/fontconfig.h>

#include <stdlib.h>

#define FOR_EACH_FUNCTION(DO)    \
    DO(FcCharSetHasChar)         \
    DO(FcConfigDestroy)          \
    DO(FcConfigSubstitute)       \
    DO(FcDefaultSubstitute)      \
    DO(FcFontSetDestroy)         \
    DO(FcFontSort)               \
    DO(FcInitLoadConfigAndFonts) \
    DO(FcNameParse)              \
    DO(FcPatternDestroy)         \
    DO(FcPatternGetCharSet)      \
    DO(FcPatternGetInteger)      \
    DO(FcPatternGetString)

struct SystemFonts {
#define DECLARE(name) __typeof__(name) *(name);
    FOR_EACH_FUNCTION(DECLARE)
    FcConfig *config;
    FcFontSet *ranked[FONT_KIND_COUNT]; /* each is made when it is first asked for */
};

/* The library is never unloaded, as it keeps caches for the whole process. */
static bool load_functions(SystemFonts *fonts)
{
#ifdef __APPLE__
    bool loaded = true;
#define LOAD(name) fonts->name = (name);
#else
    void *library = SDL_LoadObject("libfontconfig.so.1");
    bool loaded = library != NULL;
#define LOAD(name) loaded = loaded && (fonts->name = SDL_LoadFunction(library, #name));
#endif
    FOR_EACH_FUNCTION(LOAD)
    return loaded;
}

SystemFonts *system_fonts_open(void)
{
    SystemFonts *fonts = calloc(1, sizeof *fonts);
    if (fonts && load_functions(fonts)) {
        fonts->config = fonts->FcInitLoadConfigAndFonts();
    }
    if (fonts && !fonts->config) {
        free(fonts);
        return NULL;
    }
    return fonts;
}

void system_fonts_close(SystemFonts *fonts)
{
    if (!fonts) {
        return;
    }
    for (int kind = 0; kind < FONT_KIND_COUNT; kind++) {
        if (fonts->ranked[kind]) {
            fonts->FcFontSetDestroy(fonts->ranked[kind]);
        }
    }
    fonts->FcConfigDestroy(fonts->config);
    free(fonts);
}

static FcFontSet *rank(const SystemFonts *fonts, FontKind kind)
{
    static const char *const names[FONT_KIND_COUNT] = {
        [FONT_REGULAR] = "sans-serif",
        [FONT_BOLD] = "sans-serif:bold",
        [FONT_EMOJI] = "emoji:color=true",
    };
    FcPattern *pattern = fonts->FcNameParse((const FcChar8 *)names[kind]);
    if (!pattern) {
        return NULL;
    }
    fonts->FcConfigSubstitute(fonts->config, pattern, FcMatchPattern);
    fonts->FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *ranked = fonts->FcFontSort(fonts->config, pattern, FcFalse, NULL, &result);
    fonts->FcPatternDestroy(pattern);
    return ranked;
}

static bool meets(const SystemFonts *fonts, const FcPattern *font, FontWish wish)
{
    FcCharSet *characters;
    bool has = fonts->FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch;
    for (int i = 0; has && i < wish.count; i++) {
        has = fonts->FcCharSetHasChar(characters, wish.characters[i]);
    }
    return has;
}

void system_fonts_offer(SystemFonts *fonts, FontWish wish, FontTaker *take, void *context)
{
    if (!fonts->ranked[wish.kind]) {
        fonts->ranked[wish.kind] = rank(fonts, wish.kind);
    }
    const FcFontSet *ranked = fonts->ranked[wish.kind];
    for (int i = 0; ranked && i < ranked->nfont; i++) {
        const FcPattern *font = ranked->fonts[i];
        FcChar8 *path;
        int index;
        if (meets(fonts, font, wish) &&
            fonts->FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch &&
            fonts->FcPatternGetInteger(font, FC_INDEX, 0, &index) == FcResultMatch &&
            take(context, (const char *)path, index)) {
            return;
        }
    }
}
