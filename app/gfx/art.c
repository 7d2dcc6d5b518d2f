#include "gfx/art.h"

#include "base/hash.h"
#include "platform/paths.h"

#include <SDL_image.h>

#include <stdio.h>
#include <string.h>

static SDL_Surface *rasterise(const char *resources, ArtRequest request, Colour paint)
{
    static const char placeholder[] = "#FF00FF";
    char *path = NULL;
    size_t size;
    char *text = SDL_asprintf(&path, "%sart/%s.svg", resources, request.name) < 0
                     ? NULL
                     : paths_load_file(path, &size);
    SDL_free(path);
    if (!text) {
        return NULL;
    }
    char colour[sizeof placeholder];
    snprintf(colour, sizeof colour, "#%06x", (unsigned)(paint & 0xFFFFFF));
    for (char *at = strstr(text, placeholder); at; at = strstr(at + 1, placeholder)) {
        memcpy(at + 1, colour + 1, sizeof colour - 2);
    }
    SDL_RWops *stream = SDL_RWFromConstMem(text, (int)size);
    SDL_Surface *surface =
        stream ? IMG_LoadSizedSVG_RW(stream, request.width, request.height) : NULL;
    if (stream) {
        SDL_RWclose(stream);
    }
    SDL_free(text);
    return surface;
}

/* From 0 on whole numbers to 0.5 halfway between them. */
static float wave(float position)
{
    return fabsf(position - roundf(position));
}

/* How far a point lies inside the pattern's ink, in cells; negative outside. */
static float ink_depth(Pattern pattern, float x, float y)
{
    switch (pattern) {
    case PATTERN_SLANTS:
        return (0.2F - wave((x + y) * 0.75F));
    case PATTERN_DOTS:
        return 0.27F - hypotf(wave(x + roundf(y) / 2), wave(y));
    case PATTERN_ZIGZAGS:
        return 0.15F - wave(y * 0.85F + wave(x) * 0.8F);
    case PATTERN_CHECKS:
        return fminf(fabsf(wave(x * 0.6F) - 0.25F), fabsf(wave(y * 0.6F) - 0.25F)) *
               ((wave(x * 0.6F) < 0.25F) == (wave(y * 0.6F) < 0.25F) ? 1.7F : -1.7F);
    case PATTERN_BARS:
        return 0.16F - wave(x);
    case PATTERN_GRID:
        return 0.08F - fminf(wave(x), wave(y));
    case PATTERN_RINGS:
        return 0.09F - fabsf(hypotf(wave(x * 0.75F), wave(y * 0.75F)) - 0.29F);
    case PATTERN_NONE:
        break;
    }
    return -1;
}

/* `inked` is the same picture in the ink's colour, so the pattern shows on the paint alone. */
static void apply_pattern(SDL_Surface *picture, const SDL_Surface *inked, Pattern pattern)
{
    float cell = fmaxf((float)picture->w / 9, 5);
    for (int y = 0; y < picture->h; y++) {
        Colour *row = (Colour *)((char *)picture->pixels + (ptrdiff_t)y * picture->pitch);
        const Colour *ink = (const Colour *)((char *)inked->pixels + (ptrdiff_t)y * inked->pitch);
        for (int x = 0; x < picture->w; x++) {
            float depth = ink_depth(pattern, (float)x / cell, (float)y / cell) * cell;
            row[x] = colour_mix(row[x], ink[x], clamp(depth + 0.5F, 0, 1));
        }
    }
}

static Colour ink_for(Pattern pattern, Colour paint)
{
    bool light = pattern == PATTERN_SLANTS || pattern == PATTERN_DOTS || pattern == PATTERN_RINGS;
    return colour_mix(paint, light ? 0xFFFFFFFF : 0xFF000000, light ? 0.65F : 0.55F);
}

Image *art_image(ImageCache *cache, const char *resources, ArtRequest request)
{
    uint64_t subject = hash_number(hash_text(HASH_START, request.name),
                                   (uint64_t)request.pattern << 32 | request.paint);
    uint64_t key = image_key(
        subject, hash_number(HASH_START, (uint64_t)request.width << 32 | (uint64_t)request.height));
    Image *image = images_find_near(cache, key, request.height);
    if (image) {
        return image;
    }
    SDL_Surface *picture = rasterise(resources, request, request.paint);
    if (picture && request.pattern != PATTERN_NONE) {
        SDL_Surface *inked = rasterise(resources, request, ink_for(request.pattern, request.paint));
        if (inked) {
            apply_pattern(picture, inked, request.pattern);
        }
        SDL_FreeSurface(inked);
    }
    image = images_adopt(cache, key, picture);
    if (image) {
        image->size = request.height;
    }
    return image;
}
