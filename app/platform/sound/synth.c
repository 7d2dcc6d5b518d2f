#include "platform/sound/synth.h"

#include "platform/sound/scores.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_VOICES = 128,
    SINE_SIZE = 1024,
    BLOCK_FRAMES = 64,
    BLOCK_SAMPLES = BLOCK_FRAMES * SYNTH_CHANNELS,
    TOGETHER_FRAMES = SYNTH_RATE / 30 /* sounds this close are heard as one */
};

#define PI 3.14159265F
#define MIDDLE_C_HERTZ 261.626F
#define SHRILL_HERTZ 6000.0F
#define HIGHEST_HERTZ 14000.0F
#define INAUDIBLE 1e-6F
#define CEILING 0.8F
#define WIDEST_PAN 0.75F       /* a sound in one ear alone is tiring in headphones */
#define RECOVERY_STEP 0.005F   /* of the limiter, in each block */
#define GAIN_STEP (1.0F / 400) /* of the volume, in each frame */

typedef struct {
    float phase; /* in turns */
    float step;  /* turns in each frame, before the bend */
    float level;
    float decay; /* a factor for each frame */
} Oscillator;

/* One note. It is free when its age reaches its length. */
typedef struct {
    SoundEffect effect;
    bool leads; /* the first note of its effect */
    int age;    /* in frames; negative while it waits its turn */
    int length;
    float attack;
    float bend, bend_step;
    float left, right;
    Oscillator partials[PARTIALS];
    Oscillator noise;
    float low, band; /* the noise filter's memory */
} Voice;

typedef struct {
    Voice voices[MAX_VOICES];
    /* The limiter looks one block ahead, so it is already down when a peak arrives. */
    float ahead[BLOCK_SAMPLES];
    float ready[BLOCK_SAMPLES];
    int frames_ready;
    float reduction;
} Mix;

struct Synth {
    Mix mix;
    float gain, wanted_gain;
    uint32_t random;
    float sine[SINE_SIZE + 1];
};

Synth *synth_create(void)
{
    Synth *synth = calloc(1, sizeof *synth);
    if (!synth) {
        return NULL;
    }
    synth->gain = synth->wanted_gain = 1;
    for (int index = 0; index <= SINE_SIZE; index++) {
        synth->sine[index] = sinf(2 * PI * (float)index / SINE_SIZE);
    }
    return synth;
}

void synth_destroy(Synth *synth)
{
    free(synth);
}

void synth_reset(Synth *synth)
{
    memset(&synth->mix, 0, sizeof synth->mix);
}

static float clamp(float value, float lowest, float highest)
{
    return value < lowest ? lowest : value > highest ? highest : value;
}

static bool is_free(const Voice *voice)
{
    return voice->age >= voice->length;
}

static float peak(const float *block)
{
    float highest = 0;
    for (int index = 0; index < BLOCK_SAMPLES; index++) {
        highest = fmaxf(highest, fabsf(block[index]));
    }
    return highest;
}

bool synth_is_silent(const Synth *synth)
{
    for (int index = 0; index < MAX_VOICES; index++) {
        if (!is_free(&synth->mix.voices[index])) {
            return false;
        }
    }
    return peak(synth->mix.ahead) == 0 && peak(synth->mix.ready) == 0;
}

void synth_set_gain(Synth *synth, float gain)
{
    synth->wanted_gain = clamp(gain, 0, 1);
    if (synth_is_silent(synth)) {
        synth->gain = synth->wanted_gain;
    }
}

static float semitones(int pitch)
{
    static const int PENTATONIC[] = {0, 2, 4, 7, 9};
    int step = (int)clamp((float)pitch, 0, SYNTH_HIGHEST_PITCH);
    int octave = step / 5;
    return (float)(12 * octave + PENTATONIC[step % 5]);
}

static Oscillator tune(Partial partial, float fundamental)
{
    float hertz = fundamental * partial.ratio;
    if (partial.level == 0 || hertz > HIGHEST_HERTZ) {
        return (Oscillator){0};
    }
    float shrillness = hertz / SHRILL_HERTZ;
    return (Oscillator){.step = hertz / SYNTH_RATE,
                        .level = partial.level / (1 + shrillness * shrillness),
                        .decay = expf(-1 / (partial.decay * SYNTH_RATE))};
}

static Voice voice_for(const Note *note, int pitch, float pan, float share)
{
    const Timbre *timbre = timbre_of(note->instrument);
    float hertz = MIDDLE_C_HERTZ * exp2f((note->key + semitones(pitch)) / 12);
    float angle = (1 + WIDEST_PAN * (isnan(pan) ? 0 : clamp(pan, -1, 1))) * PI / 4;
    int length = note->length * (SYNTH_RATE / 1000);
    Voice voice = {.age = -note->start * (SYNTH_RATE / 1000),
                   .length = length,
                   .attack = timbre->attack * SYNTH_RATE,
                   .bend = 1,
                   .bend_step = (exp2f(note->bend / 12) - 1) / (float)length,
                   .left = note->level * share * cosf(angle),
                   .right = note->level * share * sinf(angle),
                   .noise = tune(timbre->noise, hertz)};
    for (int index = 0; index < PARTIALS; index++) {
        voice.partials[index] = tune(timbre->partials[index], hertz);
    }
    return voice;
}

void synth_play(Synth *synth, SoundEffect effect, int pitch, float pan)
{
    const Note *score = score_of(effect);
    if (!score) {
        return;
    }
    Voice *spare[MAX_VOICES];
    int spares = 0;
    int together = 1;
    for (int index = 0; index < MAX_VOICES; index++) {
        Voice *voice = &synth->mix.voices[index];
        if (is_free(voice)) {
            spare[spares++] = voice;
        } else if (voice->leads && voice->effect == effect && voice->age < TOGETHER_FRAMES) {
            together++;
        }
    }
    if (spares < MAX_NOTES) {
        return; /* stealing a voice would click, and in such a din nobody misses one more */
    }
    for (int index = 0; index < MAX_NOTES && score[index].length > 0; index++) {
        /* Copies add up in phase: eight seats must not be eight times as loud. */
        *spare[index] = voice_for(&score[index], pitch, pan, 1 / (float)together);
        spare[index]->effect = effect;
        spare[index]->leads = index == 0;
    }
}

static float next_level(Oscillator *oscillator)
{
    float level = oscillator->level;
    /* Stops short of denormal numbers, which are slow. */
    oscillator->level = level < INAUDIBLE ? 0 : level * oscillator->decay;
    return level;
}

static float next_tone(const Synth *synth, Oscillator *partial, float bend)
{
    float position = partial->phase * SINE_SIZE;
    int index = (int)position;
    float below = synth->sine[index];
    float sine = below + (synth->sine[index + 1] - below) * (position - (float)index);
    partial->phase += partial->step * bend;
    partial->phase -= (float)(int)partial->phase;
    return sine * next_level(partial);
}

/* White noise through a state-variable filter, whose tuning is capped to keep it stable. */
static float next_noise(Synth *synth, Voice *voice)
{
    synth->random = synth->random * 1664525U + 1013904223U;
    float white = (float)synth->random / 2147483648.0F - 1;
    float tuning = clamp(2 * PI * voice->noise.step * voice->bend, 0, 0.9F);
    voice->low += tuning * voice->band;
    voice->band += tuning * (white - voice->low - 0.8F * voice->band);
    return voice->band * next_level(&voice->noise);
}

static float ease(float progress)
{
    return progress >= 1 ? 1 : progress * progress * (3 - 2 * progress);
}

static void add_voice(Synth *synth, Voice *voice, float *block)
{
    float release = 0.4F * (float)voice->length;
    for (int at = 0; at < BLOCK_SAMPLES && !is_free(voice); at += SYNTH_CHANNELS, voice->age++) {
        if (voice->age < 0) {
            continue;
        }
        float sample = voice->noise.level > 0 ? next_noise(synth, voice) : 0;
        for (int index = 0; index < PARTIALS; index++) {
            sample += next_tone(synth, &voice->partials[index], voice->bend);
        }
        sample *= ease((float)voice->age / voice->attack) *
                  ease((float)(voice->length - voice->age) / release);
        voice->bend += voice->bend_step;
        block[at] += sample * voice->left;
        block[at + 1] += sample * voice->right;
    }
}

static void mix_block(Synth *synth)
{
    Mix *mix = &synth->mix;
    memcpy(mix->ready, mix->ahead, sizeof mix->ready);
    memset(mix->ahead, 0, sizeof mix->ahead);
    for (int index = 0; index < MAX_VOICES; index++) {
        add_voice(synth, &mix->voices[index], mix->ahead);
    }
    float loudest = fmaxf(CEILING, fmaxf(peak(mix->ready), peak(mix->ahead)));
    float reduction = fmaxf(1 - CEILING / loudest, mix->reduction - RECOVERY_STEP);
    for (int at = 0; at < BLOCK_SAMPLES; at += SYNTH_CHANNELS) {
        float progress = (float)at / BLOCK_SAMPLES;
        float limit = 1 - (mix->reduction + (reduction - mix->reduction) * progress);
        synth->gain = clamp(synth->wanted_gain, synth->gain - GAIN_STEP, synth->gain + GAIN_STEP);
        mix->ready[at] *= limit * synth->gain;
        mix->ready[at + 1] *= limit * synth->gain;
    }
    mix->reduction = reduction;
    mix->frames_ready = BLOCK_FRAMES;
}

void synth_render(Synth *synth, float *samples, int frames)
{
    Mix *mix = &synth->mix;
    for (int frame = 0; frame < frames; frame++) {
        if (mix->frames_ready == 0) {
            mix_block(synth);
        }
        int at = (BLOCK_FRAMES - mix->frames_ready--) * SYNTH_CHANNELS;
        *samples++ = mix->ready[at];
        *samples++ = mix->ready[at + 1];
    }
}
