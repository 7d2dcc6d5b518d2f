/* The input is a replay file. It is exported again into the current folder. */
#include "fuzz.h"

#include "recording.h"

#include <stdio.h>
#include <string.h>

/* Enough to reach earlier heats, and too few for a large board to slow the fuzzer down. */
enum { WORK_SLICES = 12 };

static void check_round_trip(const Recording *recording)
{
    char path[REPLAY_PATH_SIZE];
    ReplayError error;
    REQUIRE(replay_export(recording, ".", path, &error));
    Recording *again = replay_import(path, &error);
    remove(path);
    REQUIRE(again && again->length == recording->length);
    REQUIRE(again->setup.seed == recording->setup.seed);
    REQUIRE(again->deal_count == recording->deal_count);
    REQUIRE(again->command_count == recording->command_count);
    REQUIRE(memcmp(again->names, recording->names, sizeof again->names) == 0);
    REQUIRE(memcmp(again->commands, recording->commands,
                   (size_t)again->command_count * sizeof *again->commands) == 0);
    recording_destroy(again);
}

static void check_seeking(const Recording *recording)
{
    ReplayError error;
    Playback *playback = playback_create(recording, &error);
    REQUIRE(playback);
    unsigned winners = parlour_match_state(playback_seek(playback, recording->length))->winners;
    playback_seek(playback, recording->length / 2);
    for (int slice = 0; slice < WORK_SLICES && playback_work(playback); slice++) {
    }
    const ParlourState *state = parlour_match_state(playback_seek(playback, recording->length));
    REQUIRE(state->decided && state->winners == winners);
    playback_destroy(playback);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ReplayError error;
    Recording *recording = replay_parse((const char *)data, size, &error);
    if (recording) {
        check_round_trip(recording);
        check_seeking(recording);
        recording_destroy(recording);
    } else {
        REQUIRE(strlen(error.cause) > 0);
    }
    return 0;
}
