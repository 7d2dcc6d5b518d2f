/* Turns effects into samples. Knows nothing of devices or threads. */
#pragma once

#include "platform/sound/sound.h"

#include <stdbool.h>

enum { SYNTH_RATE = 48000, SYNTH_CHANNELS = 2, SYNTH_HIGHEST_PITCH = 12 };

typedef struct Synth Synth;

/* Silent, at full volume. NULL when out of memory. Nothing else here allocates. */
Synth *synth_create(void);
void synth_destroy(Synth *synth);
/* Forgets whatever is sounding, without a fade. */
void synth_reset(Synth *synth);
/* A factor from 0 to 1. Whatever is sounding glides to it within 10 ms. */
void synth_set_gain(Synth *synth, float gain);
/* As sound_play. Ignores an unknown effect, and one that finds too few voices free. */
void synth_play(Synth *synth, SoundEffect effect, int pitch, float pan);
/* Writes `frames` pairs of left and right, which stay inside -1 to 1 however much is playing. */
void synth_render(Synth *synth, float *samples, int frames);
/* Whether only zeros will follow. */
bool synth_is_silent(const Synth *synth);
