/* Pictures at the size they are shown, and the cache that owns them. */
#pragma once

#include "gfx/poll_hook.h"

#include <SDL.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct Image {
    uint64_t key; /* the same key always means the same pixels */
    int width;
    int height;
    int size;             /* as it was asked for, by whatever measure its maker uses */
    SDL_Point border;     /* pixels on each side that do not count toward a text's extent */
    bool is_tile;         /* opaque, only ever shown pixel for pixel, and lit by its quad */
    bool cut;             /* text that had to be shortened */
    int text_size;        /* in pixels, after any shrinking */
    struct Flat *flats;   /* see flats.h */
    SDL_Texture *texture; /* the GPU's copy, once it has one */
    int texture_resets;   /* how often the GPU had been reset by then */
    uint64_t last_frame;
    struct Image *next;
    uint32_t pixels[]; /* premultiplied 0xAARRGGBB */
} Image;

enum { IMAGE_BUCKETS = 4096 };

typedef struct {
    Image *buckets[IMAGE_BUCKETS];
    uint64_t frame;
    size_t bytes;
    bool stretches;     /* there is no time to draw anew what it has in another size */
    PollHook poll_hook; /* for after each picture or text that had to be drawn */
} ImageCache;

/* From two hashes: of what an image shows, and of the measures that it is drawn to. */
uint64_t image_key(uint64_t subject, uint64_t measures);

/* An image that is found or added stays valid until the next images_sweep. */
Image *images_find(ImageCache *cache, uint64_t key);
/* The same, but while the cache `stretches` it makes do with the subject's image that is nearest to
 * `size`. */
Image *images_find_near(ImageCache *cache, uint64_t key, int size);
/* All transparent. NULL when out of memory. */
Image *images_add(ImageCache *cache, uint64_t key, int width, int height);
/* Copies a surface, and frees it, inside a clear border one pixel wide, which keeps the edges
 * smooth when it is turned. NULL where `surface` is. */
Image *images_adopt(ImageCache *cache, uint64_t key, SDL_Surface *surface);
/* Starts a new frame. Over `budget` bytes, drops what the last frame did not use. */
void images_sweep(ImageCache *cache, size_t budget);
void images_clear(ImageCache *cache);
