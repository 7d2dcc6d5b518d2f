/* Spares work on what no test looks at or listens to. The linker sends the app's calls here. */
#include "driver.h"

#include "platform/sound/synth.h"

#include <SDL_image.h>
#include <string.h>

enum { THUMBNAIL_SIZE = 16, SOUND_SLOWNESS = 32 };

#define WRAPS(function) __asm__("__wrap_" #function)
#define REAL(function) __asm__("__real_" #function)

SDL_Surface *load_art(SDL_RWops *file, int width, int height) WRAPS(IMG_LoadSizedSVG_RW);
SDL_Surface *really_load_art(SDL_RWops *file, int width, int height) REAL(IMG_LoadSizedSVG_RW);
void mix_sound(Synth *synth, float *samples, int frames) WRAPS(synth_render);
void really_mix_sound(Synth *synth, float *samples, int frames) REAL(synth_render);

static bool is_art_shrunk;

void shrink_art(bool shrunk)
{
    is_art_shrunk = shrunk;
}

SDL_Surface *load_art(SDL_RWops *file, int width, int height)
{
    return is_art_shrunk ? really_load_art(file, THUMBNAIL_SIZE, THUMBNAIL_SIZE)
                         : really_load_art(file, width, height);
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
