/* Files as version 1 wrote them. Every release must read them alike, so they are never made anew.
 */
#include "store/fixture.h"

static void check_replay(const char *path, const int *scores)
{
    ReplayError error = {0};
    Recording *recording = replay_import(path, &error);
    CHECK_TEXT(error.cause, "");
    REQUIRE(recording != NULL);
    Playback *playback = playback_create(recording, &error);
    const ParlourState *state = parlour_match_state(playback_seek(playback, recording->length));
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        CHECK_INT(state->standings[seat].score, scores[seat]);
    }
    CHECK_INT(state->phase_start, recording->length);
    playback_destroy(playback);

    char copy_path[REPLAY_PATH_SIZE];
    REQUIRE(replay_export(recording, scratch_folder(), copy_path, &error));
    size_t length;
    char *original = read_whole_file(path, &length);
    char *copy = read_whole_file(copy_path, &length);
    CHECK_TEXT(copy, original);
    free(original);
    free(copy);
    recording_destroy(recording);
}

TEST(replays_end_as_they_did_and_are_written_as_they_were)
{
    check_replay(SAMPLES "/eureka.json", (int[PARLOUR_MAX_SEATS]){3, 1});
    check_replay(SAMPLES "/dressage.json", (int[PARLOUR_MAX_SEATS]){0, 3});
    check_replay(SAMPLES "/blitz.json", (int[PARLOUR_MAX_SEATS]){7, 7, 0});
    check_replay(SAMPLES "/turns.json", (int[PARLOUR_MAX_SEATS]){0, 2});
    check_replay(SAMPLES "/party.json", (int[PARLOUR_MAX_SEATS]){1, 2, 0});
    check_replay(SAMPLES "/solo.json", (int[PARLOUR_MAX_SEATS]){1});
}

static void check_records(Store *store)
{
    Date day = {2026, 3, 14};
    Best best;
    CHECK(records_bests(store, "Ada", &best, 1) == 1 && best.time == 4200 && best.moves == 5);
    CHECK_INT(records_best_run(store, "Ada", &best.kind), best.match);
    CHECK_INT(stored_moves(store, best.match), 5);
    Rival rival;
    CHECK(records_rivals(store, "Ada", &rival, 1) == 1 && rival.losses == 1);
    CHECK_TEXT(rival.name.text, "Zoë \"Z\"");
    int stars[LADDER_MAX_LEVELS];
    records_ladder(store, "Ada", PARLOUR_EUREKA, stars);
    CHECK_INT(stars[2], 3);
    CHECK_INT(records_totals(store, "Ada", PARLOUR_EUREKA).stars, 6);
    CHECK_INT(records_daily(store, "Ada", PARLOUR_EUREKA, day).time, 30000);
    Week week;
    CHECK(records_weeks(store, "Ada", PARLOUR_EUREKA, day, &week, 1) == 1 && week.answers == 2);
}

TEST(a_version_1_database_goes_on)
{
    const char *folder = scratch_folder();
    size_t length;
    char *sql = read_whole_file(SAMPLES "/version-1.sql", &length);
    ask_database(sql);
    free(sql);
    Store *store = store_open(folder);
    CHECK_TEXT(setting(store, "tutorial.eureka"), "seen");
    check_records(store);
    SavedMatch saved[5];
    CHECK_INT(saves_finished(store, 0, saved, 5), 4);
    CHECK(saved[0].info.mode == MODE_LADDER && saved[0].info.level == 3);

    Sitting sitting;
    REQUIRE(saves_unfinished(store, 0, saved, 5) == 1 &&
            autosave_resume(store, saved[0].id, &sitting));
    sitting_act(&sitting, 0, PARLOUR_RESUME, 0);
    sitting_play_out(&sitting, 0, 1000);
    CHECK_INT(sitting_end(&sitting), saved[0].id);
    CHECK_INT(records_totals(store, "Ada", PARLOUR_DRESSAGE).matches, 3);
    CHECK_INT(next_trouble(store), NO_NOTICE);
    store_close(store);
}
