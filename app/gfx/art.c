#include "gfx/art.h"

#include "base/hash.h"
#include "platform/paths.h"

#include <SDL_image.h>

#include <stdio.h>
#include <string.h>

SDL_Surface *art_rasterise(const char *resources, ArtRequest request)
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
    snprintf(colour, sizeof colour, "#%06x", (unsigned)(request.paint & 0xFFFFFF));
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

/* All transparent. */
static Image *add_like(ImageCache *cache, uint64_t key, const Image *original)
{
    Image *image = images_add(cache, key, original->width, original->height);
    if (image) {
        image->size = original->size;
        image->border = original->border;
    }
    return image;
}

static Image *mirror(ImageCache *cache, uint64_t key, const Image *original)
{
    Image *image = original ? add_like(cache, key, original) : NULL;
    if (!image) {
        return NULL;
    }
    for (int row = 0; row < image->width * image->height; row += image->width) {
        for (int x = 0; x < image->width; x++) {
            image->pixels[row + x] = original->pixels[row + image->width - 1 - x];
        }
    }
    return image;
}

static ArtRequest in_plain_paint(ArtRequest request, Colour paint)
{
    request.paint = paint;
    request.pattern = PATTERN_NONE;
    return request;
}

static Image *find_or_rasterise(ImageCache *cache, const char *resources, ArtRequest request)
{
    Image *image = images_find(cache, art_key(request));
    return image ? image : art_adopt(cache, request, art_rasterise(resources, request));
}

static Image *mix_paints(ImageCache *cache, const char *resources, ArtRequest request)
{
    const Image *black = find_or_rasterise(cache, resources, in_plain_paint(request, PAINT_BLACK));
    const Image *white = find_or_rasterise(cache, resources, in_plain_paint(request, PAINT_WHITE));
    Image *image = black && white ? add_like(cache, art_key(request), black) : NULL;
    if (image) {
        repaint(image, black, white, request.paint, request.pattern);
        poll_hook_call(cache->poll_hook);
    }
    return image;
}

static Image *find_or_draw(ImageCache *cache, const char *resources, ArtRequest request)
{
    Image *image = images_find_near(cache, art_key(request), request.height);
    if (image) {
        return image;
    }
    bool has_paints = images_find(cache, art_key(in_plain_paint(request, PAINT_BLACK))) &&
                      images_find(cache, art_key(in_plain_paint(request, PAINT_WHITE)));
    return has_paints || request.pattern != PATTERN_NONE
               ? mix_paints(cache, resources, request)
               : art_adopt(cache, request, art_rasterise(resources, request));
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
