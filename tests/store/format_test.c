/* Which version a replay is written in. A version 1 reader skips unknown keys, so only what would
 * change the result calls for version 2. The sample is never made anew. */
#include "replay/replay.h"
#include "store/fixture.h"

#include <string.h>

enum { ADA = 1 << 0, BEN = 1 << 1 }; /* as winners */

/* Ada and Ben take turns at five cards. She answers one and gives up the rest with `verb`; he is
 * slow on all. */
static Recording *record(Store *store, bool pauses, ParlourVerb verb)
{
    ParlourSetup setup = {
        .game = PARLOUR_BLITZ, .seed = 7, .seat_count = 2, .turns = true, .target = 1};
    MatchInfo info = info_of("Ada", "Ben");
    Sitting sitting = sitting_begin(store, setup, info);
    const ParlourState *state = parlour_match_state(sitting.match);
    sitting_act(&sitting, 0, PARLOUR_NEXT, 0);
    sitting_wait(&sitting, state->phase_end - state->clock);
    if (pauses) {
        sitting_act(&sitting, 0, PARLOUR_PAUSE, 0);
        sitting_act(&sitting, 0, PARLOUR_RESUME, 0);
        sitting_wait(&sitting, state->resume_delay);
    }
    sitting_solve(&sitting, 0, 500);
    while (!state->standings[0].had_turn) {
        sitting_act(&sitting, 0, PARLOUR_NEXT, 0);
        sitting_wait(&sitting, state->phase_end - state->clock);
        sitting_act(&sitting, 0, verb, 0);
    }
    sitting_play_out(&sitting, 1, 9000);
    Recording *recording =
        recording_capture(sitting.match, (Name[PARLOUR_MAX_SEATS]){{"Ada"}, {"Ben"}});
    REQUIRE(recording != NULL);
    sitting_end(&sitting);
    return recording;
}

/* The caller frees it. */
static char *export_text(const Recording *recording)
{
    char path[REPLAY_PATH_SIZE];
    REQUIRE(replay_export(recording, scratch_folder(), path, &(ReplayError){0}));
    return read_whole_file(path, &(size_t){0});
}

static char *write_match(bool pauses, ParlourVerb verb)
{
    Store *store = store_open(scratch_folder());
    Recording *recording = record(store, pauses, verb);
    store_close(store);
    char *text = export_text(recording);
    recording_destroy(recording);
    return text;
}

static void check_ending(const char *text, unsigned winners, ParlourTime adas_best)
{
    ReplayError error = {0};
    Recording *recording = replay_parse(text, strlen(text), &error);
    CHECK_TEXT(error.cause, "");
    REQUIRE(recording != NULL);
    ParlourMatch *match = recording_play(recording, &error);
    REQUIRE(match != NULL);
    CHECK_INT(parlour_match_state(match)->winners, winners);
    CHECK_INT(parlour_match_summary(match, 0, PARLOUR_BLITZ).best_time, adas_best);
    char *copy = export_text(recording);
    CHECK_TEXT(copy, text);
    free(copy);
    parlour_match_destroy(match);
    recording_destroy(recording);
}

TEST(a_match_with_nothing_new_is_version_1)
{
    char *text = write_match(false, PARLOUR_PASS);
    CHECK(strstr(text, "\"version\": 1,") != NULL);
    CHECK(strstr(text, "pauses") == NULL);
    check_ending(text, ADA, 500);
    free(text);
}

TEST(pauses_are_kept_in_version_1)
{
    char *text = write_match(true, PARLOUR_PASS);
    CHECK(strstr(text, "\"version\": 1,") != NULL);
    CHECK(strstr(text, "\"pauses\":1}") != NULL);
    check_ending(text, ADA, PARLOUR_NEVER);
    free(text);
}

TEST(a_forfeit_makes_it_version_2)
{
    char *text = write_match(false, PARLOUR_FORFEIT);
    CHECK(strstr(text, "\"version\": 2,") != NULL);
    check_ending(text, BEN, 500);
    free(text);
}

TEST(the_version_2_sample_ends_as_it_did_and_is_written_as_it_was)
{
    char *text = read_whole_file(SAMPLES "/forfeit.json", &(size_t){0});
    check_ending(text, BEN, PARLOUR_NEVER);
    free(text);
}

TEST(the_next_version_is_refused)
{
    size_t length;
    char *text = read_whole_file(SAMPLES "/forfeit.json", &length);
    char *version = strstr(text, "2,");
    REQUIRE(version != NULL);
    *version = '6';
    ReplayError error;
    CHECK(replay_parse(text, length, &error) == NULL);
    CHECK_INT(error.fault, REPLAY_NEWER_VERSION);
    CHECK_TEXT(error.cause, "it has version 6, and this Parlour reads up to version 5");
    free(text);
}
