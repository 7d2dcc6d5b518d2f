/* A remote seat and its lag, wherever a match is kept. */
#include "store/fixture.h"

#include <sqlite3.h>
#include <string.h>

/* Turning cards 1 and 4 wins it. */
static const ParlourSetup race = {
    .game = PARLOUR_DRESSAGE,
    .seat_count = 2,
    .seats[1].is_remote = true,
    .target = 1,
    .rows = 1,
    .columns = 4,
};

static void turn(Sitting *sitting, int seat, int card, int lag)
{
    ParlourCommand command = {sitting->now, seat, PARLOUR_TURN, {card}, lag};
    CHECK_INT(parlour_match_submit(sitting->match, &command, NULL), PARLOUR_OK);
    autosave_update(sitting->autosave);
}

/* Ada finishes at 1000. Ben's last card arrives later, but was turned at 900. */
static MatchId play_race(Store *store)
{
    Sitting sitting = sitting_begin(store, race, info_of("Ada", "Ben"));
    sitting_wait(&sitting, parlour_match_deadline(sitting.match) + 1000);
    turn(&sitting, 1, 1, 200);
    turn(&sitting, 0, 1, 0);
    turn(&sitting, 0, 4, 0);
    sitting_wait(&sitting, 100);
    turn(&sitting, 1, 4, 200);
    return sitting_end(&sitting);
}

static void check_race(Store *store, MatchId id)
{
    Best best;
    CHECK(records_bests(store, who(store, "Ben"), &best, 1) == 1 && best.time == 900);
    CHECK_INT(records_bests(store, who(store, "Ada"), &best, 1), 0);
    Recording *recording = saves_recording(store, id);
    REQUIRE(recording != NULL);
    Playback *playback = playback_create(recording, &(ReplayError){0});
    REQUIRE(playback != NULL);
    CHECK_INT(playback_race(playback, 0).round_winners, 1U << 1);
    playback_destroy(playback);
    recording_destroy(recording);
}

TEST(lag_is_kept_by_the_backlog_the_database_and_a_salvage)
{
    const char *folder = scratch_folder();
    Store *store = store_open(folder);
    store_flush(store);
    sqlite3 *other;
    REQUIRE(sqlite3_open(scratch_path(STORE_FILE), &other) == SQLITE_OK);
    REQUIRE(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK);
    MatchId id = play_race(store);
    store_close(store);
    sqlite3_close(other);

    store = store_open(folder);
    check_race(store, id);
    store_close(store);

    size_t length;
    char *bytes = read_whole_file(scratch_path(STORE_FILE), &length);
    memset(bytes + 100, 0xFF, 200);
    write_whole_file(scratch_path(STORE_FILE), bytes, length);
    free(bytes);
    store = store_open(folder);
    check_race(store, id);
    CHECK_INT(next_trouble(store), STORE_DAMAGED);
    store_close(store);
}

TEST(a_continued_match_keeps_true_times)
{
    Store *store = store_open(NULL);
    ParlourSetup setup = race;
    setup.seats[1].handicap = 1;
    Sitting sitting = sitting_begin(store, setup, info_of("Ada", "Ben"));
    sitting_wait(&sitting, parlour_match_deadline(sitting.match) + 1000);
    turn(&sitting, 1, 1, 200);
    turn(&sitting, 1, 4, 100);
    REQUIRE(autosave_resume(store, sitting_end(&sitting), &sitting));
    CHECK(parlour_match_setup(sitting.match)->seats[1].is_remote);
    CHECK_INT(match_current_heat(sitting.match)->attempts[1].time, 900);
    sitting_end(&sitting);
    store_close(store);
}

TEST(a_run_a_code_and_the_daily_are_the_same_from_a_remote_seat)
{
    Store *store = store_open(NULL);
    ParlourSetup local = daily_setup(PARLOUR_DRESSAGE, date_today());
    ParlourSetup remote = local;
    remote.seats[0].is_remote = true;
    MatchId id = play_match(store, remote, info_of("Ada", ""), 0, 1000);
    CHECK_INT(records_best_run(store, who(store, "Ada"), &local), id);
    CHECK_INT(records_daily(store, who(store, "Ada"), PARLOUR_DRESSAGE, date_today()).state,
              DAILY_FINISHED);
    char codes[2][CODE_SIZE];
    REQUIRE(code_write(&local, codes[0]) && code_write(&remote, codes[1]));
    CHECK_TEXT(codes[1], codes[0]);
    store_close(store);
}
