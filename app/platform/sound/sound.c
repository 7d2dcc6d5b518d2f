/* Three threads meet here, and share no lock: the caller's queues requests, the keeper does the
 * slow work of opening and closing the device, and SDL's audio thread plays what is queued. */
#include "platform/sound/sound.h"

#include "platform/sound/synth.h"

#include <SDL.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

enum {
    QUEUE_SIZE = 64,     /* a power of two, so that the counters may wrap */
    BUFFER_FRAMES = 512, /* 11 ms */
    FULL_VOLUME = 100,
    FADE_MILLISECONDS = 35,
    STALE_MILLISECONDS = 500,   /* a sound this late would seem to belong to another move */
    LINGER_MILLISECONDS = 6000, /* from a sound's start; the longest lasts under two seconds */
    RETRY_MILLISECONDS = 2000
};

typedef struct {
    SoundEffect effect;
    int pitch;
    float pan;
    Uint64 time;
} Request;

struct Sound {
    /* The caller's. */
    SDL_Thread *keeper;
    Uint64 release_time;

    /* Shared. */
    SDL_sem *news;
    atomic_int volume;
    atomic_bool wanted, unplugged, closing, quitting;
    atomic_uint written, taken;
    Request queue[QUEUE_SIZE];

    /* The keeper's. */
    SDL_AudioDeviceID device;
    Uint64 retry_time;

    /* The audio thread's while the device is open, and the keeper's otherwise, as is `taken`. */
    Synth *synth;
};

static void start_requests(Sound *sound)
{
    for (; sound->taken != sound->written; sound->taken++) {
        const Request *request = &sound->queue[sound->taken % QUEUE_SIZE];
        if (SDL_GetTicks64() < request->time + STALE_MILLISECONDS) {
            synth_play(sound->synth, request->effect, request->pitch, request->pan);
        }
    }
}

static void fill_buffer(void *context, Uint8 *buffer, int bytes)
{
    Sound *sound = context;
    if (sound->closing) {
        synth_set_gain(sound->synth, 0);
    } else {
        /* Squared, so that equal steps of the setting sound about equal. */
        float volume = (float)sound->volume / FULL_VOLUME;
        synth_set_gain(sound->synth, volume * volume);
        start_requests(sound);
    }
    synth_render(sound->synth, (float *)buffer, bytes / (SYNTH_CHANNELS * (int)sizeof(float)));
}

typedef void AlsaHandler(const char *file, int line, const char *function, int error,
                         const char *format, va_list arguments);

static void ignore_complaint(const char *file, int line, const char *function, int error,
                             const char *format, va_list arguments)
{
    (void)file, (void)line, (void)function, (void)error, (void)format, (void)arguments;
}

/* ALSA fills the terminal when there is no sound card. This quiets it on the calling thread alone,
 * for as long as the library that it returns (or NULL) stays loaded. */
static void *quiet_alsa(void)
{
    void *library = SDL_LoadObject("libasound.so.2");
    union {
        void *address;
        AlsaHandler *(*call)(AlsaHandler *handler);
    } set_handler = {library ? SDL_LoadFunction(library, "snd_lib_error_set_local") : NULL};
    if (set_handler.address) {
        set_handler.call(ignore_complaint);
    }
    return library;
}

/* SDL_InitSubSystem would race with the main thread: it starts D-Bus and counts references to the
 * event system, without a lock. SDL_AudioInit starts the audio driver and nothing else. */
static bool open_device(Sound *sound)
{
    SDL_AudioSpec format = {.freq = SYNTH_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = SYNTH_CHANNELS,
                            .samples = BUFFER_FRAMES,
                            .callback = fill_buffer,
                            .userdata = sound};
    void *alsa = quiet_alsa();
    if (SDL_AudioInit(NULL) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    }
    if (sound->device) {
        SDL_PauseAudioDevice(sound->device, 0);
    } else {
        SDL_AudioQuit();
    }
    if (alsa) {
        SDL_UnloadObject(alsa);
    }
    return sound->device != 0;
}

static void close_device(Sound *sound)
{
    if (!sound->device) {
        return;
    }
    sound->closing = true;
    SDL_Delay(FADE_MILLISECONDS);
    SDL_CloseAudioDevice(sound->device);
    SDL_AudioQuit(); /* the driver has a thread of its own, which watches for new devices */
    synth_reset(sound->synth);
    sound->device = 0;
    sound->closing = false;
}

/* Asking for the device's status would not do: with sdl2-compat, an unplugged one plays on. */
static int note_unplugging(void *context, SDL_Event *event)
{
    Sound *sound = context;
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) {
        sound->unplugged = true;
        SDL_SemPost(sound->news);
    }
    return 0;
}

/* Returns whether to go on. With no device, SDL's audio is off, and tells of no new one. */
static bool await_news(Sound *sound)
{
    Uint32 patience = sound->wanted && !sound->device ? RETRY_MILLISECONDS : SDL_MUTEX_MAXWAIT;
    return SDL_SemWaitTimeout(sound->news, patience) >= 0 && !sound->quitting;
}

static int keep_device(void *context)
{
    Sound *sound = context;
    while (await_news(sound)) {
        if (atomic_exchange(&sound->unplugged, false) || !sound->wanted) {
            close_device(sound);
        }
        if (sound->device || !sound->wanted) {
            continue;
        }
        if (SDL_GetTicks64() >= sound->retry_time && !open_device(sound)) {
            sound->retry_time = SDL_GetTicks64() + RETRY_MILLISECONDS;
        }
        if (!sound->device) {
            sound->taken = sound->written;
        }
    }
    close_device(sound);
    return 0;
}

Sound *sound_create(void)
{
    Sound *sound = calloc(1, sizeof *sound);
    if (!sound) {
        return NULL;
    }
    sound->volume = FULL_VOLUME;
    sound->synth = synth_create();
    sound->news = SDL_CreateSemaphore(0);
    if (sound->synth && sound->news) {
        sound->keeper = SDL_CreateThread(keep_device, "sound", sound);
    }
    if (!sound->keeper) {
        sound_destroy(sound);
        return NULL;
    }
    SDL_AddEventWatch(note_unplugging, sound);
    return sound;
}

void sound_destroy(Sound *sound)
{
    if (!sound) {
        return;
    }
    if (sound->keeper) {
        SDL_DelEventWatch(note_unplugging, sound);
        sound->quitting = true;
        SDL_SemPost(sound->news);
        SDL_WaitThread(sound->keeper, NULL);
    }
    SDL_DestroySemaphore(sound->news);
    synth_destroy(sound->synth);
    free(sound);
}

static void want_device(Sound *sound, bool wanted)
{
    sound->wanted = wanted;
    SDL_SemPost(sound->news);
}

void sound_set_volume(Sound *sound, int percent)
{
    if (!sound) {
        return;
    }
    sound->volume = SDL_clamp(percent, 0, FULL_VOLUME);
    if (sound->volume == 0 && sound->wanted) {
        want_device(sound, false);
    }
}

void sound_stay_ready(Sound *sound, int milliseconds)
{
    if (!sound || sound->volume == 0 || milliseconds <= 0) {
        return;
    }
    Uint64 until = SDL_GetTicks64() + (Uint64)milliseconds;
    sound->release_time = SDL_max(sound->release_time, until);
    if (!sound->wanted) {
        want_device(sound, true);
    }
}

void sound_play(Sound *sound, SoundEffect effect, int pitch, float pan)
{
    if (!sound || sound->volume == 0) {
        return;
    }
    if (sound->written - sound->taken < QUEUE_SIZE) {
        sound->queue[sound->written % QUEUE_SIZE] = (Request){effect, pitch, pan, SDL_GetTicks64()};
        sound->written++;
    }
    sound_stay_ready(sound, LINGER_MILLISECONDS);
}

int sound_rest(Sound *sound)
{
    if (!sound || !sound->wanted) {
        return -1;
    }
    Uint64 now = SDL_GetTicks64();
    if (now < sound->release_time) {
        return (int)(sound->release_time - now);
    }
    want_device(sound, false);
    return -1;
}
