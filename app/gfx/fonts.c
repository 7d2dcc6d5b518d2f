#include "gfx/fonts.h"

#include "base/hash.h"
#include "platform/paths.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_LINE = 512, FIRST_SIZE = 16 };

static const SDL_Color white = {255, 255, 255, 255};

bool fonts_open(Fonts *fonts, const char *resources)
{
    static const char *const names[WEIGHT_COUNT] = {"Medium", "Bold"};
    if (TTF_Init() != 0) {
        return false;
    }
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        char *path;
        if (SDL_asprintf(&path, "%sfonts/Inter-%s.otf", resources, names[weight]) < 0) {
            return false;
        }
        size_t size;
        fonts->files[weight] = paths_load_file(path, &size);
        SDL_RWops *stream =
            fonts->files[weight] ? SDL_RWFromConstMem(fonts->files[weight], (int)size) : NULL;
        fonts->faces[weight] = stream ? TTF_OpenFontRW(stream, true, FIRST_SIZE) : NULL;
        fonts->sizes[weight] = FIRST_SIZE;
        SDL_free(path);
        if (!fonts->faces[weight]) {
            return false;
        }
        TTF_SetFontHinting(fonts->faces[weight], TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return true;
}

void fonts_close(Fonts *fonts)
{
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        TTF_CloseFont(fonts->faces[weight]);
        SDL_free(fonts->files[weight]);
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
    return *cut ? render_shortened(font, request.text, request.width)
                : TTF_RenderUTF8_Blended(font, request.text, white);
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
        SDL_Surface *surface =
            TTF_RenderUTF8_Blended_Wrapped(font, request.text, white, (Uint32)request.width);
        *cut = surface && surface->h > request.height;
        if (!*cut || size <= request.least_size) {
            return surface;
        }
        SDL_FreeSurface(surface);
    }
}

Image *fonts_render(Fonts *fonts, ImageCache *cache, TextRequest request)
{
    const int measures[] = {request.size, request.least_size, request.width, request.height};
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < SDL_arraysize(measures); i++) {
        hash = hash_number(hash, (uint64_t)measures[i]);
    }
    uint64_t manner = (uint64_t)request.weight << 32 | request.align;
    uint64_t key = image_key(hash_number(hash_text(HASH_START, request.text), manner), hash);
    Image *image = images_find_near(cache, key, request.size);
    if (image) {
        return image;
    }
    bool cut;
    image = images_adopt(cache, key,
                         request.height > 0 ? render_paragraph(fonts, request, &cut)
                                            : render_line(fonts, request, &cut));
    if (image) {
        image->size = request.size;
        image->cut = cut;
        image->text_size = fonts->sizes[request.weight];
    }
    return image;
}
