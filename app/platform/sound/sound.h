/* Sound effects. Call everything from one thread; every function accepts NULL, and only
 * sound_destroy ever waits for the device.
 *
 * A Sound starts and stops SDL's audio by itself, on a thread of its own. So have one at a time,
 * leave SDL_INIT_AUDIO out of SDL_Init, set SDL's hints and the environment before the device is
 * first opened (SDL reads them without a lock), and destroy it before SDL_Quit. */
#pragma once

typedef struct Sound Sound;

typedef enum {
    SOUND_CLICK,
    SOUND_LIFT,
    SOUND_CLINK,
    SOUND_ROLL,   /* a short stretch of a ball's way along a tube */
    SOUND_BOUNCE, /* a ball on the bench */
    SOUND_FLICK,
    SOUND_REFUSAL,
    SOUND_COUNTDOWN, /* one beep of it */
    SOUND_GO,
    SOUND_RIGHT,
    SOUND_BUZZER,
    SOUND_JOIN,
    SOUND_STAR,
    SOUND_SHOUT,  /* the call of "Eureka!" */
    SOUND_RIPPLE, /* a solved board */
    SOUND_TIE,
    SOUND_PHOTO_FINISH,
    SOUND_LEAD, /* a change of lead */
    SOUND_MATCH_POINT,
    SOUND_SWISH, /* an arm shoots out */
    SOUND_SAY,   /* a name is called out */
    SOUND_FANFARE
} SoundEffect;

/* Touches no device, and starts at full volume. NULL when out of memory or threads. */
Sound *sound_create(void);
void sound_destroy(Sound *sound);
/* From 0 to 100. 0 is mute: it lets go of the device, and opens nothing. */
void sound_set_volume(Sound *sound, int percent);
/* Opens the device, and holds it for at least this long. A receiver or a headset takes seconds to
 * wake, and plays nothing meanwhile. While a device is missing, one is looked for every 2 s. */
void sound_stay_ready(Sound *sound, int milliseconds);
/* `pitch` is steps up a pentatonic scale from 0 to 12, and `pan` runs from -1 (left) to 1 (right);
 * both are clamped. Stays ready for a few seconds. */
void sound_play(Sound *sound, SoundEffect effect, int pitch, float pan);
/* Call before the main loop sleeps. Lets go of the device once its time is up. Returns
 * the milliseconds until it wants to be called again, or -1 while it wants no device. */
int sound_rest(Sound *sound);
