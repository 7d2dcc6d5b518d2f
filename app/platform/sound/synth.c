#include "platform/sound/synth.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    PARTIALS = 4,
    MAX_NOTES = 8,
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
    float ratio; /* to the note's frequency */
    float level;
    float decay; /* seconds to fall to 1/e */
} Partial;

typedef struct {
    float attack; /* seconds */
    Partial partials[PARTIALS];
    Partial noise; /* a band around its ratio */
} Timbre;

typedef enum {
    WOOD,
    GLASS,
    RIM,
    PAPER,
    FELT,
    BEEP,
    BELL,
    REED,
    HORN,
    EE,
    AH,
    HARP,
    METAL,
    DRUM,
    AIR
} Instrument;

static const Timbre TIMBRES[] = {
    [WOOD] = {0.001F, {{1, 1, 0.009F}, {2.4F, 0.25F, 0.004F}}, {2.5F, 0.3F, 0.003F}},
    [GLASS] = {0.001F,
               {{1, 1, 0.075F}, {2.32F, 0.6F, 0.05F}, {4.25F, 0.35F, 0.03F}, {6.63F, 0.2F, 0.015F}},
               {5, 0.25F, 0.003F}},
    [RIM] = {0.012F,
             {{1, 1, 0.06F}, {2.32F, 0.25F, 0.05F}, {4.25F, 0.08F, 0.03F}},
             {4, 0.2F, 0.04F}},
    [PAPER] = {0.008F, {{0.1F, 0.15F, 0.012F}}, {1, 1.6F, 0.022F}},
    /* Low notes need their harmonics: a laptop's speakers drop the fundamental. */
    [FELT] = {0.005F, {{1, 1, 0.05F}, {2, 0.5F, 0.04F}, {3, 0.2F, 0.025F}}, {0, 0, 0}},
    [BEEP] = {0.005F, {{1, 1, 0.2F}, {2, 0.2F, 0.12F}, {3, 0.07F, 0.07F}}, {0, 0, 0}},
    [BELL] = {0.002F,
              {{1, 1, 0.17F}, {2, 0.3F, 0.1F}, {3, 0.1F, 0.06F}, {4.2F, 0.06F, 0.025F}},
              {0, 0, 0}},
    [REED] = {0.018F,
              {{1, 1, 0.5F}, {2, 0.55F, 0.4F}, {3, 0.45F, 0.3F}, {5, 0.15F, 0.2F}},
              {0, 0, 0}},
    [HORN] = {0.015F,
              {{1, 1, 0.6F}, {2, 0.5F, 0.45F}, {3, 0.25F, 0.3F}, {4, 0.1F, 0.2F}},
              {0, 0, 0}},
    /* Two vowels, by the harmonics that a child's voice has strongest in each. */
    [EE] = {0.02F,
            {{1, 1, 0.8F}, {2, 0.2F, 0.5F}, {5, 0.3F, 0.5F}, {6, 0.25F, 0.5F}},
            {6, 0.1F, 0.2F}},
    [AH] = {0.015F,
            {{1, 0.55F, 0.6F}, {2, 1, 0.5F}, {3, 0.7F, 0.4F}, {7, 0.12F, 0.3F}},
            {3, 0.15F, 0.3F}},
    [HARP] = {0.002F, {{1, 1, 0.11F}, {2, 0.45F, 0.05F}, {3, 0.2F, 0.03F}}, {0, 0, 0}},
    [METAL] = {0.001F, {{1, 0.4F, 0.006F}, {1.7F, 0.3F, 0.004F}}, {2, 1.6F, 0.008F}},
    [DRUM] = {0.003F,
              {{1, 1, 0.16F}, {1.5F, 0.6F, 0.12F}, {2, 0.45F, 0.09F}, {3, 0.25F, 0.05F}},
              {5, 0.6F, 0.015F}},
    [AIR] = {0.07F, {{0, 0, 0}}, {1, 2.5F, 0.12F}},
};

typedef struct {
    Instrument instrument;
    int start;  /* milliseconds */
    int length; /* milliseconds; 0 ends the score */
    float key;  /* semitones above middle C */
    float bend; /* semitones, over the whole length */
    float level;
} Note;

/* In C major, so that effects which overlap agree. */
static const Note SCORES[][MAX_NOTES] = {
    [SOUND_CLICK] = {{WOOD, 0, 50, 19, -2, 0.2F}},
    [SOUND_LIFT] = {{RIM, 0, 170, 9, 6, 0.2F}},
    [SOUND_CLINK] = {{GLASS, 0, 350, 16, 0, 0.17F}, {GLASS, 48, 200, 16, 0, 0.03F}},
    [SOUND_ROLL] = {{RIM, 0, 110, 0, 1, 0.17F}, {WOOD, 0, 40, 7, 0, 0.05F}},
    [SOUND_BOUNCE] = {{WOOD, 0, 70, 2, -4, 0.24F}, {GLASS, 0, 90, 26, 0, 0.05F}},
    [SOUND_FLICK] = {{PAPER, 0, 100, 33, 12, 0.3F}, {WOOD, 55, 45, 4, -3, 0.09F}},
    [SOUND_REFUSAL] = {{FELT, 0, 130, -3, -1, 0.2F}, {FELT, 105, 190, -7, -2, 0.2F}},
    [SOUND_COUNT] = {{BEEP, 0, 180, 12, 0, 0.19F}},
    [SOUND_GO] = {{BEEP, 0, 500, 24, 0, 0.19F},
                  {BEEP, 0, 450, 19, 0, 0.08F},
                  {BELL, 0, 400, 12, 0, 0.08F}},
    [SOUND_RIGHT] = {{BELL, 0, 400, 16, 0, 0.16F},
                     {BELL, 70, 450, 19, 0, 0.16F},
                     {BELL, 140, 700, 24, 0, 0.18F}},
    /* Two reeds a little apart beat against each other: a wobble, where a real buzzer rasps. */
    [SOUND_BUZZER] = {{REED, 0, 380, -8, -2, 0.12F}, {REED, 0, 380, -7.2F, -2, 0.045F}},
    [SOUND_JOIN] = {{BEEP, 0, 80, 4, 3, 0.16F}, {BELL, 70, 280, 12, 0, 0.2F}},
    [SOUND_STAR] = {{BELL, 0, 500, 19, 0, 0.15F},
                    {BELL, 45, 400, 26, 0, 0.08F},
                    {BELL, 90, 500, 31, 0, 0.07F},
                    {GLASS, 150, 300, 35, 0, 0.035F},
                    {GLASS, 215, 350, 38, 0, 0.025F}},
    /* "Eu-RE-ka!", with a click of the tongue for the k. */
    [SOUND_SHOUT] = {{EE, 0, 150, 4, 3, 0.12F},
                     {EE, 130, 260, 11, 3, 0.19F},
                     {METAL, 400, 40, 26, 0, 0.08F},
                     {AH, 425, 380, 9, -5, 0.14F}},
    [SOUND_RIPPLE] = {{HARP, 0, 300, 7, 0, 0.11F},
                      {HARP, 55, 300, 9, 0, 0.11F},
                      {HARP, 110, 300, 12, 0, 0.11F},
                      {HARP, 165, 300, 14, 0, 0.11F},
                      {HARP, 220, 300, 16, 0, 0.1F},
                      {HARP, 275, 300, 19, 0, 0.1F},
                      {HARP, 330, 300, 21, 0, 0.09F},
                      {HARP, 385, 450, 24, 0, 0.09F}},
    /* Two voices that slide from either side on to one note. */
    [SOUND_TIE] = {{HORN, 0, 260, 7, 7, 0.09F},
                   {HORN, 0, 260, 21, -7, 0.09F},
                   {BELL, 250, 250, 14, 0, 0.17F},
                   {BELL, 420, 450, 14, 0, 0.17F}},
    /* A shutter opens and closes, and the flash charges again. */
    [SOUND_PHOTO_FINISH] = {{METAL, 0, 50, 33, 0, 0.3F},
                            {WOOD, 0, 50, 0, -3, 0.12F},
                            {METAL, 85, 60, 27, 0, 0.34F},
                            {WOOD, 85, 60, -5, -3, 0.14F},
                            {RIM, 170, 330, 36, 9, 0.04F}},
    /* A slide whistle that overtakes. */
    [SOUND_LEAD] = {{BEEP, 0, 300, 7, 17, 0.2F},
                    {HORN, 270, 110, 19, 0, 0.12F},
                    {HORN, 380, 330, 28, 0, 0.12F}},
    /* Kettledrums, and a chord that waits to be resolved. */
    [SOUND_MATCH_POINT] = {{DRUM, 0, 300, -5, -1, 0.14F},
                           {DRUM, 170, 300, -5, -1, 0.14F},
                           {DRUM, 440, 600, -10, -1, 0.15F},
                           {REED, 440, 750, 7, 0, 0.045F},
                           {REED, 440, 750, 11, 0, 0.04F},
                           {REED, 440, 750, 17, 0, 0.04F}},
    [SOUND_SWISH] = {{AIR, 0, 190, 14, 22, 0.3F}},
    /* "BOT-tle!": a pop of the lips, and two quick syllables. */
    [SOUND_SAY] = {{WOOD, 0, 40, 2, 5, 0.12F},
                   {AH, 15, 130, 12, 4, 0.17F},
                   {EE, 160, 150, 9, -2, 0.14F}},
    [SOUND_FANFARE] = {{HORN, 0, 150, 7, 0, 0.15F},
                       {HORN, 130, 150, 12, 0, 0.15F},
                       {HORN, 260, 150, 16, 0, 0.15F},
                       {HORN, 390, 260, 19, 0, 0.15F},
                       {HORN, 650, 140, 16, 0, 0.13F},
                       {HORN, 780, 900, 24, 0, 0.12F},
                       {HORN, 780, 900, 16, 0, 0.07F},
                       {HORN, 780, 950, 0, 0, 0.08F}},
};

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
    const Timbre *timbre = &TIMBRES[note->instrument];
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
    if ((size_t)effect >= sizeof SCORES / sizeof *SCORES) {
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
    for (int index = 0; index < MAX_NOTES && SCORES[effect][index].length > 0; index++) {
        /* Copies add up in phase: eight seats must not be eight times as loud. */
        *spare[index] = voice_for(&SCORES[effect][index], pitch, pan, 1 / (float)together);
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
