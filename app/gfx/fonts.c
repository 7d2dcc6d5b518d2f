#include "gfx/fonts.h"

#include "base/hash.h"
#include "gfx/text/characters.h"
#include "gfx/text/typeset.h"
#include "res/font_files.h"

#include <string.h>

enum { LONGEST_LINE = 512, FIRST_SIZE = 16 };

static const SDL_Color white = {255, 255, 255, 255};
static const FontFile staged[WEIGHT_COUNT] = {
    [WEIGHT_MEDIUM] = {INTER_MEDIUM_FILE, INTER_MEDIUM_INDEX},
    [WEIGHT_BOLD] = {INTER_BOLD_FILE, INTER_BOLD_INDEX},
    [WEIGHT_BLACK] = {VOLLKORN_BLACK_FILE, VOLLKORN_BLACK_INDEX},
};

static bool fail_on(const char *path)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file) {
        SDL_RWclose(file);
    }
    SDL_SetError("%s %s", path, file ? "is not a font" : "cannot be read");
    return false;
}

static bool open_typefaces(Fonts *fonts, const char *resources)
{
    FontFile own[WEIGHT_COUNT];
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        if (SDL_asprintf(&fonts->paths[weight], "%sfonts/%s", resources, staged[weight].path) < 0) {
            return false;
        }
        own[weight] = (FontFile){fonts->paths[weight], staged[weight].index};
    }
    fonts->typefaces = typefaces_open(own);
    if (!fonts->typefaces) {
        SDL_OutOfMemory();
        return false;
    }
    return typefaces_own(fonts->typefaces, WEIGHT_BLACK) || fail_on(fonts->paths[WEIGHT_BLACK]);
}

static bool open_face(Fonts *fonts, Weight weight)
{
    fonts->files[weight] = hb_blob_create_from_file(fonts->paths[weight]);
    unsigned size;
    const char *bytes = hb_blob_get_data(fonts->files[weight], &size);
    SDL_RWops *stream = size > 0 ? SDL_RWFromConstMem(bytes, (int)size) : NULL;
    fonts->faces[weight] =
        stream ? TTF_OpenFontIndexRW(stream, true, FIRST_SIZE, staged[weight].index) : NULL;
    if (!fonts->faces[weight]) {
        return fail_on(fonts->paths[weight]);
    }
    fonts->sizes[weight] = FIRST_SIZE;
    TTF_SetFontHinting(fonts->faces[weight], TTF_HINTING_LIGHT_SUBPIXEL);
    return true;
}

bool fonts_open(Fonts *fonts, const char *resources)
{
    return TTF_Init() == 0 && open_typefaces(fonts, resources) && open_face(fonts, WEIGHT_MEDIUM) &&
           open_face(fonts, WEIGHT_BOLD);
}

void fonts_close(Fonts *fonts)
{
    typefaces_close(fonts->typefaces);
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        TTF_CloseFont(fonts->faces[weight]);
        hb_blob_destroy(fonts->files[weight]);
        SDL_free(fonts->paths[weight]);
    }
    TTF_Quit();
}

static TTF_Font *font_at(Fonts *fonts, Weight weight, int size)
{
    if (fonts->sizes[weight] != size) {
        TTF_SetFontSize(fonts->faces[weight], size);
        fonts->sizes[weight] = size;
    }
    return fonts->faces[weight];
}

static int measure(TTF_Font *font, const char *text)
{
    int width = 0;
    TTF_SizeUTF8(font, text, &width, NULL);
    return width;
}

/* sdl2-compat before 2.32.64 leaks the pixels of SDL_ttf's surfaces, unless SDL has used them. */
static SDL_Surface *touched(SDL_Surface *surface)
{
    if (surface) {
        SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_BLEND);
    }
    return surface;
}

static SDL_Surface *render_shortened(TTF_Font *font, const char *text, int width)
{
    static const char ellipsis[] = "…";
    char line[LONGEST_LINE];
    size_t length = SDL_utf8strlcpy(line, text, sizeof line - sizeof ellipsis);
    do {
        while (length > 0 && (line[--length] & 0xC0) == 0x80) {
        }
        memcpy(line + length, ellipsis, sizeof ellipsis);
    } while (length > 0 && measure(font, line) > width);
    return TTF_RenderUTF8_Blended(font, line, white);
}

static SDL_Surface *render_line(Fonts *fonts, TextRequest request, bool *cut)
{
    int size = request.size;
    TTF_Font *font = font_at(fonts, request.weight, size);
    int width = measure(font, request.text);
    while (width > request.width && size > request.least_size) {
        size = SDL_clamp(size * request.width / width, request.least_size, size - 1);
        font = font_at(fonts, request.weight, size);
        width = measure(font, request.text);
    }
    *cut = width > request.width;
    return touched(*cut ? render_shortened(font, request.text, request.width)
                        : TTF_RenderUTF8_Blended(font, request.text, white));
}

static SDL_Surface *render_paragraph(Fonts *fonts, TextRequest request, bool *cut)
{
    static const int alignments[] = {
        [ALIGN_CENTRE] = TTF_WRAPPED_ALIGN_CENTER,
        [ALIGN_LEFT] = TTF_WRAPPED_ALIGN_LEFT,
        [ALIGN_RIGHT] = TTF_WRAPPED_ALIGN_RIGHT,
    };
    for (int size = request.size;; size--) {
        TTF_Font *font = font_at(fonts, request.weight, size);
        TTF_SetFontWrappedAlign(font, alignments[request.align]);
        SDL_Surface *surface = touched(
            TTF_RenderUTF8_Blended_Wrapped(font, request.text, white, (Uint32)request.width));
        *cut = surface && surface->h > request.height;
        if (!*cut || size <= request.least_size) {
            return surface;
        }
        SDL_FreeSurface(surface);
    }
}

static bool is_plain(TTF_Font *font, const char *text)
{
    while (*text != '\0') {
        uint32_t character = take_character(&text);
        if (character > SDL_MAX_SINT8 &&
            (!TTF_GlyphIsProvided32(font, character) || is_invisible(character))) {
            return false;
        }
    }
    return true;
}

static TextImages render(Fonts *fonts, ImageCache *cache, uint64_t key, TextRequest request)
{
    TTF_Font *face = fonts->faces[request.weight];
    if (!face || request.outline || !is_plain(face, request.text)) {
        return typeset(fonts->typefaces, cache, key, request);
    }
    bool cut;
    Image *ink = images_adopt(cache, key,
                              request.height > 0 ? render_paragraph(fonts, request, &cut)
                                                 : render_line(fonts, request, &cut));
    if (ink) {
        ink->cut = cut;
        ink->text_size = fonts->sizes[request.weight];
    }
    return (TextImages){.ink = ink};
}

TextImages fonts_render(Fonts *fonts, ImageCache *cache, TextRequest request)
{
    const int measures[] = {request.size, request.least_size, request.width, request.height};
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < SDL_arraysize(measures); i++) {
        hash = hash_number(hash, (uint64_t)measures[i]);
    }
    uint64_t manner = (uint64_t)request.weight << 32 | request.align;
    uint64_t colours = (uint64_t)request.outline << 32 | request.colour;
    uint64_t subject =
        hash_number(hash_number(hash_text(HASH_START, request.text), manner), colours);
    uint64_t key = image_key(subject, hash);
    Image *ink = images_find_near(cache, key, request.size);
    if (ink) {
        return (TextImages){ink, images_find(cache, emoji_key(ink->key))};
    }
    TextImages images = render(fonts, cache, key, request);
    if (images.ink) {
        images.ink->size = request.size;
    }
    return images;
}
