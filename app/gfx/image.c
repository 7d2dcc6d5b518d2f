#include "gfx/image.h"

#include "gfx/pixels.h"

#include <stdlib.h>

/* A subject's sizes are spread over a run of buckets, so that no list is long, and yet all of them
 * are quick to find. */
enum { MEASURE_BITS = 24, BUCKETS_A_SUBJECT = 32 };

static size_t image_bytes(int width, int height)
{
    return sizeof(Image) + (size_t)width * (size_t)height * sizeof(uint32_t);
}

uint64_t image_key(uint64_t subject, uint64_t measures)
{
    return subject << MEASURE_BITS | measures >> (64 - MEASURE_BITS);
}

static uint64_t subject_of(uint64_t key)
{
    return key >> MEASURE_BITS;
}

static Image **bucket_of(ImageCache *cache, uint64_t subject, uint64_t measures)
{
    return &cache->buckets[(subject + measures % BUCKETS_A_SUBJECT) % IMAGE_BUCKETS];
}

Image *images_find(ImageCache *cache, uint64_t key)
{
    Image *image = *bucket_of(cache, subject_of(key), key);
    while (image && image->key != key) {
        image = image->next;
    }
    if (image) {
        image->last_frame = cache->frame;
    }
    return image;
}

Image *images_find_near(ImageCache *cache, uint64_t key, int size)
{
    Image *nearest = images_find(cache, key);
    if (nearest || !cache->stretches) {
        return nearest;
    }
    for (uint64_t measures = 0; measures < BUCKETS_A_SUBJECT; measures++) {
        for (Image *image = *bucket_of(cache, subject_of(key), measures); image;
             image = image->next) {
            if (subject_of(image->key) == subject_of(key) &&
                (!nearest || abs(image->size - size) < abs(nearest->size - size))) {
                nearest = image;
            }
        }
    }
    return nearest ? images_find(cache, nearest->key) : NULL;
}

Image *images_add(ImageCache *cache, uint64_t key, int width, int height)
{
    Image *image = calloc(1, image_bytes(width, height));
    if (image) {
        image->key = key;
        image->width = width;
        image->height = height;
        image->last_frame = cache->frame;
        Image **bucket = bucket_of(cache, subject_of(key), key);
        image->next = *bucket;
        *bucket = image;
        cache->bytes += image_bytes(width, height);
    }
    return image;
}

/* Several times as fast as SDL's. The last few pixels are left, being the clear border's. */
static void premultiply(Image *image)
{
    for (int i = 0; i + LANES <= image->width * image->height; i += LANES) {
        Pixels pixels = pixels_load(image->pixels + i);
        pixels_store(image->pixels + i,
                     pixels_tinted(pixels | 0xFF000000, (pixels >> 24) * 0x01010101));
    }
}

Image *images_adopt(ImageCache *cache, uint64_t key, SDL_Surface *surface)
{
    Image *image = surface ? images_add(cache, key, surface->w + 2, surface->h + 2) : NULL;
    if (image) {
        image->border = (SDL_Point){1, 1};
        uint32_t *inside = image->pixels + image->width + 1;
        int pitch = image->width * (int)sizeof *inside;
        SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                          surface->pitch, SDL_PIXELFORMAT_ARGB8888, inside, pitch);
        premultiply(image);
    }
    SDL_FreeSurface(surface);
    poll_hook_call(cache->poll_hook);
    return image;
}

static void drop_before(ImageCache *cache, uint64_t frame)
{
    for (int bucket = 0; bucket < IMAGE_BUCKETS; bucket++) {
        for (Image **link = &cache->buckets[bucket]; *link;) {
            Image *image = *link;
            if (image->last_frame >= frame) {
                link = &image->next;
                continue;
            }
            *link = image->next;
            cache->bytes -= image_bytes(image->width, image->height);
            if (image->texture) {
                SDL_DestroyTexture(image->texture);
            }
            free(image->flats);
            free(image);
        }
    }
}

void images_sweep(ImageCache *cache, size_t budget)
{
    if (cache->bytes > budget) {
        drop_before(cache, cache->frame);
    }
    cache->frame++;
}

void images_clear(ImageCache *cache)
{
    drop_before(cache, UINT64_MAX);
}
