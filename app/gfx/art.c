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

SDL_Surface *art_rasterise(const char *resources, ArtRequest request)
{
    SDL_Surface *picture = rasterise(resources, request, request.paint);
    if (picture && request.pattern != PATTERN_NONE) {
        SDL_Surface *inked = rasterise(resources, request, ink_for(request.pattern, request.paint));
        if (inked) {
            apply_pattern(picture, inked, request.pattern);
        }
        SDL_FreeSurface(inked);
    }
    return picture;
}

uint64_t art_key(ArtRequest request)
{
    uint64_t subject = hash_number(hash_text(HASH_START, request.name),
                                   (uint64_t)request.pattern << 32 | request.paint);
    return image_key(
        hash_number(subject, (uint64_t)request.mirrored << 1 | request.is_tile),
        hash_number(HASH_START, (uint64_t)request.width << 32 | (uint64_t)request.height));
}

/* Darkens each pixel by up to three levels, which keeps a GPU's smooth light from banding. */
static void add_grain(Image *tile)
{
    uint32_t noise = 1;
    for (int i = 0; i < tile->width * tile->height; i++) {
        noise = noise * 1664525 + 1013904223;
        tile->pixels[i] = (tile->pixels[i] | 0xFF030303) - (noise >> 30) * 0x010101;
    }
}

static Image *adopt_tile(ImageCache *cache, uint64_t key, SDL_Surface *picture, int size)
{
    enum { SPARE = 3 }; /* pixels after each row, so that four can always be read at once */
    Image *tile = picture ? images_add(cache, key, size + SPARE, size) : NULL;
    if (tile) {
        tile->is_tile = true;
        SDL_ConvertPixels(SDL_min(picture->w, size), SDL_min(picture->h, size),
                          picture->format->format, picture->pixels, picture->pitch,
                          SDL_PIXELFORMAT_ARGB8888, tile->pixels,
                          tile->width * (int)sizeof *tile->pixels);
        add_grain(tile);
    }
    SDL_FreeSurface(picture);
    poll_hook_call(cache->poll_hook);
    return tile;
}

Image *art_adopt(ImageCache *cache, ArtRequest request, SDL_Surface *picture)
{
    Image *image = request.is_tile ? adopt_tile(cache, art_key(request), picture, request.height)
                                   : images_adopt(cache, art_key(request), picture);
    if (image) {
        image->size = request.height;
    }
    return image;
}

static Image *mirror(ImageCache *cache, uint64_t key, const Image *original)
{
    Image *image = original ? images_add(cache, key, original->width, original->height) : NULL;
    if (!image) {
        return NULL;
    }
    image->size = original->size;
    image->border = original->border;
    for (int row = 0; row < image->width * image->height; row += image->width) {
        for (int x = 0; x < image->width; x++) {
            image->pixels[row + x] = original->pixels[row + image->width - 1 - x];
        }
    }
    return image;
}

static Image *find_or_draw(ImageCache *cache, const char *resources, ArtRequest request)
{
    Image *image = images_find_near(cache, art_key(request), request.height);
    return image ? image : art_adopt(cache, request, art_rasterise(resources, request));
}

Image *art_image(ImageCache *cache, const char *resources, ArtRequest request)
{
    if (!request.mirrored) {
        return find_or_draw(cache, resources, request);
    }
    uint64_t key = art_key(request);
    Image *image = images_find_near(cache, key, request.height);
    request.mirrored = false;
    return image ? image : mirror(cache, key, find_or_draw(cache, resources, request));
}
