/* Spares work on what no test looks at or listens to. The linker sends the app's calls here. */
#include "driver.h"

#include "base/hash.h"
#include "platform/sound/synth.h"

#include <SDL_image.h>
#include <string.h>

enum { THUMBNAIL_SIZE = 16, SOUND_SLOWNESS = 32, MAX_KEPT = 4096, KEPT_PIXELS = 32 << 20 };

#define WRAPS(function) __asm__("__wrap_" #function)
#define REAL(function) __asm__("__real_" #function)

SDL_Surface *load_art(SDL_RWops *file, int width, int height) WRAPS(IMG_LoadSizedSVG_RW);
SDL_Surface *really_load_art(SDL_RWops *file, int width, int height) REAL(IMG_LoadSizedSVG_RW);
void mix_sound(Synth *synth, float *samples, int frames) WRAPS(synth_render);
void really_mix_sound(Synth *synth, float *samples, int frames) REAL(synth_render);

typedef struct {
    uint64_t key;
    int width;
    int height;
    Uint32 *pixels;
} KeptArt;

/* Every test starts the app afresh, and wants much the same pictures. They are kept outside the
 * heap, which a test measures. */
static struct {
    SDL_SpinLock lock;
    KeptArt art[MAX_KEPT];
    int count;
    Uint32 pixels[KEPT_PIXELS];
    int pixel_count;
} kept;

static bool is_art_shrunk;

void shrink_art(bool shrunk)
{
    is_art_shrunk = shrunk;
}

static uint64_t key_of(SDL_RWops *file, int width, int height)
{
    char *text = SDL_LoadFile_RW(file, NULL, false);
    uint64_t key = hash_text(HASH_START, text);
    SDL_free(text);
    SDL_RWseek(file, 0, RW_SEEK_SET);
    return hash_number(hash_number(key, (uint64_t)width), (uint64_t)height);
}

static SDL_Surface *recall_art(uint64_t key)
{
    SDL_AtomicLock(&kept.lock);
    const KeptArt *end = kept.art + kept.count;
    SDL_AtomicUnlock(&kept.lock);
    for (const KeptArt *art = kept.art; art < end; art++) {
        if (art->key == key) {
            SDL_Surface *copy = SDL_CreateRGBSurfaceWithFormat(0, art->width, art->height, 32,
                                                               SDL_PIXELFORMAT_RGBA32);
            memcpy(copy->pixels, art->pixels, (size_t)copy->pitch * (size_t)copy->h);
            return copy;
        }
    }
    return NULL;
}

static void keep_art(uint64_t key, const SDL_Surface *surface)
{
    int size = surface->w * surface->h;
    SDL_AtomicLock(&kept.lock);
    if (kept.count < MAX_KEPT && size <= KEPT_PIXELS - kept.pixel_count) {
        Uint32 *pixels = kept.pixels + kept.pixel_count;
        memcpy(pixels, surface->pixels, (size_t)size * sizeof *pixels);
        kept.art[kept.count++] = (KeptArt){key, surface->w, surface->h, pixels};
        kept.pixel_count += size;
    }
    SDL_AtomicUnlock(&kept.lock);
}

SDL_Surface *load_art(SDL_RWops *file, int width, int height)
{
    if (is_art_shrunk) {
        width = height = THUMBNAIL_SIZE;
    }
    uint64_t key = key_of(file, width, height);
    SDL_Surface *surface = recall_art(key);
    if (!surface && (surface = really_load_art(file, width, height))) {
        keep_art(key, surface);
    }
    return surface;
}

/* A test plays minutes in a second, which keeps every voice busy. So for the device that nobody
 * hears, only the start of each buffer is mixed. */
void mix_sound(Synth *synth, float *samples, int frames)
{
    const char *device = SDL_GetCurrentAudioDriver();
    if (device && strcmp(device, "dummy") == 0) {
        memset(samples, 0, (size_t)frames * SYNTH_CHANNELS * sizeof *samples);
        frames /= SOUND_SLOWNESS;
    }
    really_mix_sound(synth, samples, frames);
}
