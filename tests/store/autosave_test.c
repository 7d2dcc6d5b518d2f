#include "store/fixture.h"

static void check_same_match(const ParlourMatch *actual, const ParlourMatch *expected)
{
    Name names[PARLOUR_MAX_SEATS] = {0};
    Recording *first = recording_capture(actual, names);
    Recording *second = recording_capture(expected, names);
    check_same_recording(first, second);
    recording_destroy(first);
    recording_destroy(second);
    const ParlourState *state = parlour_match_state(actual);
    const ParlourState *wanted = parlour_match_state(expected);
    CHECK(state->phase == wanted->phase && state->phase_start == wanted->phase_start);
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        CHECK_INT(state->standings[seat].score, wanted->standings[seat].score);
    }
}

TEST(a_match_comes_back_exactly_at_any_moment)
{
    Store *store = store_open(NULL);
    for (int round = 0; round < 8; round++) {
        ParlourSetup setup = {
            .game = (ParlourGame)(round % 4),
            .seed = UINT64_MAX - (uint64_t)round,
            .seat_count = 2,
            .seats = {{.player = PARLOUR_EASY_BOT}, {.player = PARLOUR_SHARP_BOT, .handicap = 2}},
            .turns = round >= 4,
        };
        Sitting sitting = sitting_begin(store, setup, info_of("Ada", "Ben"));
        while (autosave_id(sitting.autosave) == NO_MATCH) {
            sitting_wait(&sitting, 1000);
        }
        for (int stop = 0; stop < 12 && !parlour_match_state(sitting.match)->decided; stop++) {
            MatchId id = autosave_id(sitting.autosave);
            autosave_end(sitting.autosave);
            ResumedMatch resumed;
            REQUIRE(autosave_resume(store, id, &resumed));
            check_same_match(resumed.match, sitting.match);
            CHECK(parlour_match_state(resumed.match)->paused);
            CHECK_TEXT(resumed.info.devices[1], "keys1");
            parlour_match_destroy(sitting.match);
            sitting = resumed;
            sitting_act(&sitting, 0, PARLOUR_RESUME, 0);
            sitting_wait(&sitting, 3777);
        }
        sitting_play_out(&sitting, PARLOUR_NO_SEAT, 0);
        CHECK(!autosave_resume(store, sitting_end(&sitting), &(ResumedMatch){0}));
    }
    CHECK_INT(saves_unfinished(store, 0, &(SavedMatch){0}, 1), 0);
    CHECK_INT(saves_finished(store, 0, (SavedMatch[9]){0}, 9), 8);
    store_close(store);
}

TEST(the_clock_is_stored_while_a_race_runs)
{
    Store *store = store_open(NULL);
    Sitting sitting = sitting_begin(store, endless_board, info_of("Ada", ""));
    sitting_wait(&sitting, 5000);
    CHECK_INT(autosave_id(sitting.autosave), NO_MATCH);
    sitting_act(&sitting, 0, PARLOUR_TURN, 1);
    const ParlourTime waits[] = {16, 984, 16};
    const ParlourTime lengths[] = {5000, 6000, 6000};
    SavedMatch saved;
    for (int i = 0; i < 3; i++) {
        sitting_wait(&sitting, waits[i]);
        CHECK(saves_unfinished(store, 0, &saved, 1) == 1 && saved.length == lengths[i]);
    }
    sitting_act(&sitting, 0, PARLOUR_PAUSE, 0);
    CHECK(saves_unfinished(store, 0, &saved, 1) == 1 && saved.length == 6016);
    sitting_end(&sitting);
    store_close(store);
}

TEST(unfinished_matches_list_the_last_played_first)
{
    Store *store = store_open(NULL);
    MatchId ids[3];
    for (int i = 0; i < 3; i++) {
        ids[i] = leave_match(store, 1);
    }
    Sitting sitting;
    REQUIRE(autosave_resume(store, ids[0], &sitting));
    sitting_act(&sitting, 0, PARLOUR_RESUME, 0);
    sitting_act(&sitting, 0, PARLOUR_UNDO, 0);
    CHECK_INT(sitting_end(&sitting), ids[0]);
    saves_discard(store, ids[2]);
    SavedMatch saved[3];
    CHECK_INT(saves_unfinished(store, 0, saved, 3), 2);
    CHECK(saved[0].id == ids[0] && saved[1].id == ids[1]);
    CHECK(saves_unfinished(store, 1, saved, 3) == 1 && saved[0].id == ids[1]);
    CHECK(!autosave_resume(store, ids[2], &sitting));
    store_close(store);
}

TEST(two_copies_that_go_on_with_one_match_each_keep_theirs)
{
    const char *folder = scratch_folder();
    Store *stores[] = {store_open(folder), store_open(folder)};
    MatchId id = leave_match(stores[0], 2);
    Sitting sittings[2];
    for (int copy = 0; copy < 2; copy++) {
        REQUIRE(autosave_resume(stores[copy], id, &sittings[copy]));
        sitting_act(&sittings[copy], 0, PARLOUR_RESUME, 0);
    }
    for (int move = 0; move < 20; move++) {
        sitting_act(&sittings[move % 2], 0, PARLOUR_TURN, 10 + move % 2);
    }
    for (int copy = 0; copy < 2; copy++) {
        Recording *played = recording_capture(sittings[copy].match, sittings[copy].info.names);
        Recording *stored = saves_recording(stores[!copy], sitting_end(&sittings[copy]));
        check_same_recording(stored, played);
        recording_destroy(stored);
        recording_destroy(played);
    }
    CHECK_INT(saves_unfinished(stores[0], 0, (SavedMatch[3]){0}, 3), 2);
    store_close(stores[0]);
    store_close(stores[1]);
}

TEST(a_match_that_several_copies_finish_counts_once)
{
    enum { COPIES = 3 };
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .seat_count = 2, .target = 2};
    setup.seats[1].player = PARLOUR_MASTER_BOT;
    for (int first = 0; first < COPIES; first++) {
        Store *store = store_open(NULL);
        Sitting copies[COPIES] = {sitting_begin(store, setup, info_of("Ada", ""))};
        sitting_solve(&copies[0], 0, 100);
        sitting_wait(&copies[0], PARLOUR_TIE_TIME);
        MatchId id = autosave_id(copies[0].autosave);
        for (int copy = 1; copy < COPIES; copy++) {
            REQUIRE(autosave_resume(store, id, &copies[copy]));
            sitting_act(&copies[copy], 0, PARLOUR_RESUME, 0);
        }
        for (int copy = first; copy < first + COPIES; copy++) {
            sitting_play_out(&copies[copy % COPIES], 0, 100);
            sitting_end(&copies[copy % COPIES]);
            CHECK_INT(records_totals(store, who(store, "Ada"), setup.game).wins, 1);
        }
        CHECK_INT(saves_finished(store, 0, (SavedMatch[COPIES]){0}, COPIES), COPIES);
        play_match(store, setup, info_of("Ada", ""), 0, 100);
        CHECK_INT(records_totals(store, who(store, "Ada"), setup.game).wins, 2);
        store_close(store);
    }
}

TEST(a_match_in_hand_survives_another_copy_taking_or_discarding_it)
{
    const char *folder = scratch_folder();
    Store *store = store_open(folder);
    Store *other = store_open(folder);
    Sitting sitting = sitting_begin(store, endless_board, info_of("Ada", ""));
    sitting_act(&sitting, 0, PARLOUR_TURN, 1);
    Sitting taken;
    REQUIRE(autosave_resume(other, autosave_id(sitting.autosave), &taken));
    sitting_act(&taken, 0, PARLOUR_RESUME, 0);
    sitting_act(&taken, 0, PARLOUR_TURN, 9);
    MatchId taken_id = sitting_end(&taken);
    sitting_act(&sitting, 0, PARLOUR_TURN, 2);
    saves_discard(other, autosave_id(sitting.autosave));
    store_flush(other);
    sitting_act(&sitting, 0, PARLOUR_TURN, 3);
    CHECK_INT(stored_moves(other, sitting_end(&sitting)), 3);
    CHECK_INT(stored_moves(store, taken_id), 2);
    store_close(store);
    store_close(other);
}

TEST(pauses_outlast_leaving)
{
    Store *store = store_open(NULL);
    Sitting sitting = sitting_begin(store, endless_board, info_of("Ada", ""));
    sitting_act(&sitting, 0, PARLOUR_TURN, 1);
    for (int pauses = 1; pauses <= 3; pauses++) {
        MatchId id = sitting_end(&sitting);
        REQUIRE(autosave_resume(store, id, &sitting));
        sitting_act(&sitting, 0, PARLOUR_RESUME, 0);
        Recording *stored = saves_recording(store, id);
        REQUIRE(stored != NULL);
        CHECK_INT(stored->pauses[0], pauses);
        recording_destroy(stored);
    }
    sitting_end(&sitting);
    store_close(store);
}
