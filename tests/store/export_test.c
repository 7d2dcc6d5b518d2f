/* What is exported can be imported. */
#include "store/fixture.h"

#include <string.h>
#include <unistd.h>

/* A board of one row, won after that many pairs of turns that undo each other. */
static Recording *record_long_match(int pairs, ParlourVerb second)
{
    ParlourMatch *match;
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .rows = 1, .columns = 4};
    REQUIRE(parlour_match_create(&setup, NULL, 0, &match, NULL) == PARLOUR_OK);
    ParlourTime now = 0;
    for (int i = 0; i < 2 * pairs; i++) {
        parlour_match_submit(
            match, &(ParlourCommand){now += 300, 0, i < pairs ? PARLOUR_TURN : second, {2}, 0},
            NULL);
    }
    parlour_match_submit(match, &(ParlourCommand){now, 0, PARLOUR_TURN, {1}, 0}, NULL);
    parlour_match_submit(match, &(ParlourCommand){now, 0, PARLOUR_TURN, {4}, 0}, NULL);
    REQUIRE(parlour_match_state(match)->decided);
    Recording *recording = recording_capture(match, (Name[1]){{"Ada"}});
    parlour_match_destroy(match);
    return recording;
}

static void check_round_trip(Recording *recording)
{
    char path[REPLAY_PATH_SIZE];
    ReplayError error = {0};
    CHECK(replay_export(recording, scratch_folder(), path, &error));
    CHECK_TEXT(error.cause, "");
    Recording *imported = replay_import(path, &error);
    check_same_recording(imported, recording);
    recording_destroy(imported);
    recording_destroy(recording);
}

static void check_refused(Recording *recording, const char *limit)
{
    ReplayError error;
    scratch_folder();
    CHECK(!replay_export(recording, scratch_path("replays"), (char[REPLAY_PATH_SIZE]){0}, &error));
    CHECK(error.fault == REPLAY_TOO_LARGE && strstr(error.cause, limit));
    CHECK(access(scratch_path("replays"), F_OK) != 0);
    recording_destroy(recording);
}

TEST(a_day_of_play_fits_in_a_file)
{
    check_round_trip(record_long_match(144000, PARLOUR_TURN));
}

TEST(a_match_past_a_limit_leaves_no_file)
{
    check_refused(record_long_match(170000, PARLOUR_TURN), "16 MiB");
    check_refused(record_long_match(6400, PARLOUR_UNDO), "undo and redo");
}

TEST(the_longest_match_in_turns_fits_in_a_file)
{
    ParlourSetup setup = {.game = PARLOUR_BLITZ,
                          .seat_count = PARLOUR_MAX_SEATS,
                          .turns = true,
                          .target = PARLOUR_MAX_TARGET};
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        setup.seats[seat].player = PARLOUR_SHARP_BOT;
    }
    Store *store = store_open(NULL);
    Sitting sitting = {0};
    REQUIRE(parlour_match_create(&setup, NULL, 0, &sitting.match, NULL) == PARLOUR_OK);
    sitting_play_out(&sitting, PARLOUR_NO_SEAT, 0);
    sitting.autosave = autosave_begin(store, sitting.match, &sitting.info);
    Recording *recording = saves_recording(store, sitting_end(&sitting));
    REQUIRE(recording && recording->deal_count > 2000);
    check_round_trip(recording);
    store_close(store);
}
