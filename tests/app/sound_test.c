#include "platform/sound/sound.h"
#include "platform/sound/synth.h"
#include "support/test.h"

#include <SDL.h>
#include <limits.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FRAMES = 2 * SYNTH_RATE, LEFT = 0, RIGHT = 1, SEATS = 8, PATIENCE = 6000 };

typedef struct {
    float samples[FRAMES][SYNTH_CHANNELS];
} Recording;

static Recording *record(SoundEffect effect, int pitch, float pan, int copies)
{
    Recording *recording = malloc(sizeof *recording);
    Synth *synth = synth_create();
    if (!recording || !synth) {
        abort();
    }
    for (int copy = 0; copy < copies; copy++) {
        synth_play(synth, effect, pitch, pan);
    }
    synth_render(synth, (float *)recording->samples, FRAMES);
    CHECK(synth_is_silent(synth));
    synth_destroy(synth);
    return recording;
}

static float peak(const Recording *recording, int channel, int from, int to)
{
    float highest = 0;
    for (int frame = from; frame < to; frame++) {
        float sample = recording->samples[frame][channel];
        highest = isnan(sample) ? INFINITY : fmaxf(highest, fabsf(sample));
    }
    return highest;
}

static float loudness(SoundEffect effect, int pitch, float pan, int copies, int channel)
{
    Recording *recording = record(effect, pitch, pan, copies);
    float highest = peak(recording, channel, 0, FRAMES);
    free(recording);
    return highest;
}

TEST(every_effect_is_audible_in_range_and_fades_at_both_ends)
{
    for (SoundEffect effect = SOUND_CLICK; effect <= SOUND_FANFARE; effect++) {
        for (int pitch = 0; pitch <= SYNTH_HIGHEST_PITCH; pitch += 4) {
            Recording *recording = record(effect, pitch, 0, 1);
            float highest = peak(recording, LEFT, 0, FRAMES);
            CHECK(highest > 0.03F && highest < 0.5F);
            int first = 0;
            int last = FRAMES - 1;
            while (first < FRAMES - 2 && recording->samples[first][LEFT] == 0) {
                first++;
            }
            while (last > SYNTH_RATE / 1000 && recording->samples[last][LEFT] == 0) {
                last--;
            }
            CHECK(first < SYNTH_RATE / 500);
            CHECK(last < FRAMES - SYNTH_RATE / 10);
            CHECK(peak(recording, LEFT, first, first + 2) < 0.002F);
            CHECK(peak(recording, LEFT, last - SYNTH_RATE / 1000, last + 1) < 0.002F);
            free(recording);
        }
    }
}

TEST(eight_seats_together_are_only_a_little_louder)
{
    for (SoundEffect effect = SOUND_CLICK; effect <= SOUND_FANFARE; effect++) {
        float together = loudness(effect, 0, -1, SEATS, LEFT);
        CHECK(together < 1);
        CHECK(together < 3 * loudness(effect, 0, -1, 1, LEFT));
    }
}

TEST(more_sounds_than_voices_do_not_clip)
{
    Recording *recording = malloc(sizeof *recording);
    Synth *synth = synth_create();
    if (!recording || !synth) {
        abort();
    }
    for (int frame = 0; frame < FRAMES; frame += FRAMES / 40) {
        for (SoundEffect effect = SOUND_CLICK; effect <= SOUND_FANFARE; effect++) {
            synth_play(synth, effect, 0, -1);
        }
        synth_render(synth, recording->samples[frame], FRAMES / 40);
    }
    float highest = peak(recording, LEFT, 0, FRAMES);
    CHECK(highest > 0.7F && highest < 0.81F);

    synth_set_gain(synth, 0);
    synth_render(synth, (float *)recording->samples, FRAMES);
    CHECK(peak(recording, LEFT, 100, 200) > 0); /* a glide, not a cut */
    CHECK(peak(recording, LEFT, SYNTH_RATE / 100, FRAMES) == 0);
    synth_destroy(synth);
    free(recording);
}

TEST(clinks_rise_with_pitch)
{
    int previous = 0;
    for (int pitch = 0; pitch <= SYNTH_HIGHEST_PITCH; pitch++) {
        Recording *recording = record(SOUND_CLINK, pitch, 0, 1);
        int crossings = 0;
        /* By now the upper partials have died down. */
        for (int frame = SYNTH_RATE / 5; frame < SYNTH_RATE * 3 / 10; frame++) {
            crossings +=
                recording->samples[frame][LEFT] < 0 && recording->samples[frame + 1][LEFT] >= 0;
        }
        CHECK(crossings > previous);
        previous = crossings;
        free(recording);
    }
}

enum { BANDS = 24, SLICES = 16, SLICE_FRAMES = SYNTH_RATE / 16 };

/* A coarse spectrogram of the first second: quarter octaves from 125 Hz, scaled to a length of 1.
 */
typedef struct {
    float levels[BANDS * SLICES];
} Picture;

static Picture picture_of(SoundEffect effect)
{
    Recording *recording = record(effect, 0, 0, 1);
    Picture picture = {0};
    float total = 0;
    for (int band = 0; band < BANDS; band++) {
        float tuning = 2 * sinf(3.1416F * 125 * exp2f((float)band / 4) / SYNTH_RATE);
        float low = 0;
        float passed = 0;
        for (int frame = 0; frame < SLICES * SLICE_FRAMES; frame++) {
            low += tuning * passed;
            passed += tuning * (recording->samples[frame][LEFT] - low - 0.15F * passed);
            picture.levels[band * SLICES + frame / SLICE_FRAMES] += passed * passed;
            total += passed * passed;
        }
    }
    for (int cell = 0; cell < BANDS * SLICES; cell++) {
        picture.levels[cell] = sqrtf(picture.levels[cell] / total);
    }
    free(recording);
    return picture;
}

TEST(no_moment_sounds_like_another_effect)
{
    Picture pictures[SOUND_FANFARE + 1];
    for (SoundEffect effect = SOUND_CLICK; effect <= SOUND_FANFARE; effect++) {
        pictures[effect] = picture_of(effect);
    }
    for (SoundEffect moment = SOUND_SHOUT; moment <= SOUND_SWISH; moment++) {
        for (SoundEffect other = SOUND_CLICK; other <= SOUND_FANFARE; other++) {
            float likeness = 0;
            for (int cell = 0; cell < BANDS * SLICES; cell++) {
                likeness += pictures[moment].levels[cell] * pictures[other].levels[cell];
            }
            CHECK((likeness < 0.8F) == (other != moment));
        }
    }
}

TEST(pan_leans_the_right_way)
{
    CHECK(loudness(SOUND_GO, 0, -1, 1, LEFT) > 2 * loudness(SOUND_GO, 0, -1, 1, RIGHT));
    CHECK(loudness(SOUND_GO, 0, 1, 1, RIGHT) > 2 * loudness(SOUND_GO, 0, 1, 1, LEFT));
    CHECK(fabsf(loudness(SOUND_GO, 0, 0, 1, LEFT) - loudness(SOUND_GO, 0, 0, 1, RIGHT)) < 1e-4F);
}

TEST(wild_arguments_are_tamed)
{
    CHECK(loudness(SOUND_GO, INT_MIN, NAN, 1, LEFT) == loudness(SOUND_GO, 0, 0, 1, LEFT));
    CHECK(loudness(SOUND_GO, INT_MAX, 9, 1, LEFT) ==
          loudness(SOUND_GO, SYNTH_HIGHEST_PITCH, 1, 1, LEFT));
    CHECK(loudness((SoundEffect)(SOUND_FANFARE + 1), 0, 0, 1, LEFT) == 0);
}

TEST(every_function_accepts_null)
{
    sound_set_volume(NULL, 50);
    sound_stay_ready(NULL, 1000);
    sound_play(NULL, SOUND_CLICK, 0, 0);
    CHECK_INT(sound_rest(NULL), -1);
    sound_destroy(NULL);
}

/* SDL's disk driver creates its file when the device opens, and plays into it. */
typedef struct {
    char path[PATH_MAX];
    Sound *sound;
} Speaker;

static Speaker create_speaker(const char *driver)
{
    Speaker speaker;
    const char *folder = getenv("TMPDIR");
    snprintf(speaker.path, sizeof speaker.path, "%s/parlour-sound-%d.raw", folder ? folder : "/tmp",
             (int)getpid());
    remove(speaker.path);
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    SDL_setenv("SDL_DISKAUDIOFILE", speaker.path, 1);
    speaker.sound = sound_create();
    REQUIRE(speaker.sound != NULL);
    return speaker;
}

/* Returns whether the device was ever opened. */
static bool destroy_speaker(Speaker *speaker)
{
    sound_destroy(speaker->sound);
    CHECK(SDL_GetCurrentAudioDriver() == NULL);
    return remove(speaker->path) == 0;
}

static bool play_until_heard(const Speaker *speaker)
{
    bool heard = false;
    for (int attempt = 0; attempt < PATIENCE && !heard; attempt++) {
        sound_play(speaker->sound, SOUND_CLINK, 0, 0);
        SDL_Delay(10);
        FILE *file = fopen(speaker->path, "rb");
        if (file) {
            for (float sample; !heard && fread(&sample, sizeof sample, 1, file) == 1;) {
                heard = sample > 0.03F;
            }
            fclose(file);
        }
    }
    return heard;
}

static bool wait_until_closed(void)
{
    for (int attempt = 0; attempt < PATIENCE && SDL_GetCurrentAudioDriver(); attempt++) {
        SDL_Delay(10);
    }
    return SDL_GetCurrentAudioDriver() == NULL;
}

TEST(mute_opens_no_device)
{
    Speaker speaker = create_speaker("disk");
    sound_set_volume(speaker.sound, 0);
    sound_play(speaker.sound, SOUND_FANFARE, 0, 0);
    sound_stay_ready(speaker.sound, 1000);
    CHECK_INT(sound_rest(speaker.sound), -1);
    SDL_Delay(100); /* a chance to do the wrong thing */
    CHECK(!destroy_speaker(&speaker));
}

TEST(rest_and_mute_let_go_of_the_device_and_a_sound_takes_it_back)
{
    Speaker speaker = create_speaker("disk");
    CHECK_INT(sound_rest(speaker.sound), -1);
    CHECK(play_until_heard(&speaker));
    for (int wait = sound_rest(speaker.sound); wait >= 0; wait = sound_rest(speaker.sound)) {
        SDL_Delay((Uint32)wait);
    }
    CHECK(wait_until_closed());

    remove(speaker.path);
    CHECK(play_until_heard(&speaker));
    sound_set_volume(speaker.sound, 0);
    CHECK(wait_until_closed());
    CHECK(destroy_speaker(&speaker));
}

static bool wait_until_opened(const Speaker *speaker)
{
    for (int attempt = 0; attempt < PATIENCE && access(speaker->path, F_OK) != 0; attempt++) {
        SDL_PumpEvents();
        SDL_Delay(10);
    }
    return access(speaker->path, F_OK) == 0;
}

/* A link to nowhere is a device that is not there. */
TEST(a_device_that_is_plugged_in_is_woken_before_any_sound)
{
    Speaker speaker = create_speaker("disk");
    REQUIRE(symlink("/dev/null/none", speaker.path) == 0);
    sound_stay_ready(speaker.sound, INT_MAX);
    SDL_Delay(100); /* a chance to find it missing */
    remove(speaker.path);
    CHECK(wait_until_opened(&speaker));
    CHECK(play_until_heard(&speaker));
    CHECK(destroy_speaker(&speaker));
}

/* A pipe whose reader leaves is a device that is unplugged. */
TEST(an_unplugged_device_gives_way_to_the_next)
{
    REQUIRE(SDL_Init(SDL_INIT_EVENTS) == 0);
    Speaker speaker = create_speaker("disk");
    REQUIRE(mkfifo(speaker.path, S_IRUSR | S_IWUSR) == 0);
    void (*handler)(int) = signal(SIGPIPE, SIG_IGN);
    sound_stay_ready(speaker.sound, INT_MAX);
    FILE *plug = fopen(speaker.path, "rb");
    REQUIRE(plug);
    remove(speaker.path);
    fclose(plug);
    CHECK(wait_until_opened(&speaker));
    CHECK(play_until_heard(&speaker));
    CHECK(destroy_speaker(&speaker));
    signal(SIGPIPE, handler);
    SDL_Quit();
}

TEST(a_missing_device_is_harmless)
{
    Speaker speaker = create_speaker("missing");
    for (int press = 0; press < 200; press++) {
        sound_play(speaker.sound, SOUND_CLICK, 0, 0);
        sound_rest(speaker.sound);
        SDL_Delay(1);
    }
    CHECK(!destroy_speaker(&speaker));
}
