#include "store/fixture.h"

static const Date yesterday = {2026, 3, 14};

static Sitting begin(Store *store, const char *name, ParlourGame game, Date date)
{
    MatchInfo info = info_of(name, "");
    info.mode = MODE_DAILY;
    info.date = date;
    return sitting_begin(store, daily_setup(game, date), info);
}

static DailyResult daily(Store *store, ParlourGame game, Date date)
{
    return records_daily(store, who(store, "Ada"), game, date);
}

static void finish(Sitting sitting, ParlourTime time)
{
    sitting_play_out(&sitting, 0, time);
    sitting_end(&sitting);
}

static Sitting go_on_with(Store *store, MatchId id)
{
    Sitting sitting;
    REQUIRE(autosave_resume(store, id, &sitting));
    sitting_act(&sitting, 0, PARLOUR_RESUME, 0);
    sitting_wait(&sitting, parlour_match_state(sitting.match)->resume_delay);
    return sitting;
}

/* What the next start would find, were the game killed now. */
static ParlourTime stored_clock(Store *store)
{
    SavedMatch saved;
    return saves_unfinished(store, 0, &saved, 1) == 1 ? saved.length : -1;
}

TEST(the_first_try_begins_when_the_challenge_shows_and_its_clock_never_goes_back)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        Store *store = store_open(NULL);
        Sitting sitting = begin(store, "Ada", game, yesterday);
        const ParlourState *state = parlour_match_state(sitting.match);
        while (phase_is_before_race(state->phase)) {
            CHECK_INT(daily(store, game, yesterday).state, DAILY_NEW);
            sitting_wait(&sitting, 100);
        }
        for (int step = 0; step < 150; step++) {
            ParlourTime stored = stored_clock(store);
            CHECK(state->phase != PARLOUR_RACE ||
                  (stored >= state->clock && stored <= state->clock + 1000));
            Sitting revived;
            REQUIRE(autosave_resume(store, daily(store, game, yesterday).match, &revived));
            sitting_end(&revived);
            sitting_wait(&sitting, 100);
        }
        ParlourTime clock = state->clock;
        sitting_end(&sitting);
        CHECK_INT(stored_clock(store), clock);
        store_close(store);
    }
}

TEST(a_begun_daily_is_found_under_any_number_of_matches_and_counts_for_its_own_day)
{
    Store *store = store_open(NULL);
    Sitting sitting = begin(store, "Ada", PARLOUR_DRESSAGE, yesterday);
    sitting_wait(&sitting, 9000);
    MatchId id = sitting_end(&sitting);
    for (int i = 0; i < 120; i++) {
        leave_match(store, 1);
    }
    DailyResult begun = daily(store, PARLOUR_DRESSAGE, yesterday);
    CHECK(begun.state == DAILY_BEGUN && begun.match == id);
    finish(go_on_with(store, id), 500);
    CHECK_INT(daily(store, PARLOUR_DRESSAGE, yesterday).time, 9500);
    CHECK_INT(daily(store, PARLOUR_DRESSAGE, date_today()).state, DAILY_NEW);
    store_close(store);
}

TEST(a_second_try_never_replaces_the_first)
{
    Store *store = store_open(NULL);
    Sitting sitting = begin(store, "Ada", PARLOUR_DRESSAGE, yesterday);
    MatchId first = sitting_end(&sitting);
    sitting = begin(store, "Ada", PARLOUR_DRESSAGE, yesterday);
    CHECK_INT(sitting_end(&sitting), NO_MATCH);
    finish(begin(store, "Ada", PARLOUR_DRESSAGE, yesterday), 100);
    CHECK_INT(daily(store, PARLOUR_DRESSAGE, yesterday).match, first);
    CHECK_INT(records_streak(store, who(store, "Ada"), yesterday), 0);
    finish(go_on_with(store, first), 7000);
    CHECK_INT(daily(store, PARLOUR_DRESSAGE, yesterday).time, 7000);
    store_close(store);
}

TEST(a_first_try_whose_match_is_gone_is_spent)
{
    Store *store = store_open(NULL);
    Sitting sitting = begin(store, "Ada", PARLOUR_DRESSAGE, yesterday);
    CHECK(saves_can_discard(store, autosave_id(sitting.autosave)));
    saves_discard(store, sitting_end(&sitting));
    finish(begin(store, "Ada", PARLOUR_DRESSAGE, yesterday), 100);
    CHECK_INT(daily(store, PARLOUR_DRESSAGE, yesterday).state, DAILY_SPENT);

    sitting = begin(store, "Ada", PARLOUR_DRESSAGE, date_today());
    CHECK(!saves_can_discard(store, autosave_id(sitting.autosave)));
    saves_discard(store, sitting_end(&sitting));
    CHECK_INT(daily(store, PARLOUR_DRESSAGE, date_today()).state, DAILY_BEGUN);

    sitting = begin(store, "Ada", PARLOUR_DRESSAGE, date_today());
    sitting_act(&sitting, 0, PARLOUR_TURN, 1);
    MatchId second = sitting_end(&sitting);
    CHECK(stored_moves(store, second) == 1 && saves_can_discard(store, second));
    saves_discard(store, second);
    CHECK_INT(stored_moves(store, second), -1);
    store_close(store);
}

TEST(a_second_window_cannot_keep_an_early_clock)
{
    Store *store = store_open(NULL);
    Sitting watched = begin(store, "Ada", PARLOUR_DRESSAGE, yesterday);
    Sitting held;
    REQUIRE(autosave_resume(store, autosave_id(watched.autosave), &held));
    sitting_wait(&watched, 60000);
    MatchId id = sitting_end(&watched);
    sitting_act(&held, 0, PARLOUR_RESUME, 0);
    finish(held, 5000);
    CHECK_INT(daily(store, PARLOUR_DRESSAGE, yesterday).match, id);
    store_close(store);
}

TEST(a_look_under_another_name_counts_once_the_two_are_merged)
{
    Store *store = store_open(NULL);
    Sitting look = begin(store, "Spy", PARLOUR_DRESSAGE, yesterday);
    MatchId id = sitting_end(&look);
    finish(begin(store, "Ada", PARLOUR_DRESSAGE, yesterday), 100);
    people_merge(store, who(store, "Spy"), who(store, "Ada"));
    DailyResult result = daily(store, PARLOUR_DRESSAGE, yesterday);
    CHECK(result.state == DAILY_BEGUN && result.match == id);
    store_close(store);
}

TEST(setting_the_clock_back_does_not_make_a_later_try_the_first)
{
    Store *store = store_open(scratch_folder());
    finish(begin(store, "Ada", PARLOUR_DRESSAGE, yesterday), 7000);
    store_flush(store);
    ask_database(
        "UPDATE first_tries SET match = match + (1 << 50)"); /* begun seven weeks from now */
    finish(begin(store, "Spy", PARLOUR_DRESSAGE, yesterday), 100);
    people_merge(store, who(store, "Spy"), who(store, "Ada"));
    CHECK_INT(daily(store, PARLOUR_DRESSAGE, yesterday).time, 7000);
    store_close(store);
}

TEST(a_race_on_the_dailys_seed_spends_the_first_try_of_all_who_see_it)
{
    Store *store = store_open(NULL);
    ParlourSetup setup = daily_setup(PARLOUR_DRESSAGE, yesterday);
    setup.seat_count = 2;
    Sitting race = sitting_begin(store, setup, info_of("Ben", "Ada"));
    CHECK_INT(daily(store, PARLOUR_DRESSAGE, yesterday).state, DAILY_NEW);
    sitting_wait(&race, 5000);
    sitting_end(&race);
    finish(begin(store, "Ada", PARLOUR_DRESSAGE, yesterday), 100);
    CHECK_INT(daily(store, PARLOUR_DRESSAGE, yesterday).state, DAILY_SPENT);
    CHECK_INT(daily(store, PARLOUR_EUREKA, yesterday).state, DAILY_NEW);
    store_close(store);
}

TEST(the_code_of_todays_daily_is_no_way_to_practise)
{
    Store *store = store_open(NULL);
    char code[CODE_SIZE];
    ParlourSetup setup = daily_setup(PARLOUR_EUREKA, date_today());
    REQUIRE(code_write(&setup, code) && code_read(code, &setup));
    Sitting sitting = sitting_begin(store, setup, info_of("Ada", ""));
    sitting_end(&sitting);
    CHECK_INT(daily(store, PARLOUR_EUREKA, date_today()).state, DAILY_BEGUN);
    store_close(store);
}

static void check_helped(Store *store, Date date, bool helped)
{
    DailyResult result = daily(store, PARLOUR_DRESSAGE, date);
    CHECK_INT(result.state, DAILY_FINISHED);
    CHECK_INT(result.helped, helped);
    CHECK_INT(result.stars, helped ? 1 : 3);
    CHECK_INT(records_streak(store, who(store, "Ada"), date), 1);
}

TEST(a_first_try_that_was_left_to_practise_counts_as_helped)
{
    enum { NOTHING, ANOTHERS_TRY, LOOK, SECOND_TRY, RACE, SECOND_WINDOW, WAYS };
    for (int way = 0; way < WAYS; way++) {
        Store *store = store_open(NULL);
        Sitting first = begin(store, "Ada", PARLOUR_DRESSAGE, yesterday);
        MatchId id = sitting_end(&first);
        first = go_on_with(store, id);
        ParlourSetup race = daily_setup(PARLOUR_DRESSAGE, yesterday);
        race.seat_count = 2;
        if (way == SECOND_WINDOW) {
            Sitting other;
            REQUIRE(autosave_resume(store, id, &other));
            sitting_wait(&first, 2000);
            sitting_act(&other, 0, PARLOUR_RESUME, 0);
            finish(other, 100);
        } else if (way == ANOTHERS_TRY || way == SECOND_TRY) {
            finish(begin(store, way == SECOND_TRY ? "Ada" : "Ben", PARLOUR_DRESSAGE, yesterday),
                   100);
        } else if (way != NOTHING) {
            Sitting other = way == LOOK ? begin(store, "Ada", PARLOUR_DRESSAGE, yesterday)
                                        : sitting_begin(store, race, info_of("Ben", "Ada"));
            sitting_wait(&other, 5000);
            saves_discard(store, sitting_end(&other));
        }
        finish(first, 500);
        check_helped(store, yesterday, way >= LOOK);
        store_close(store);
    }
}

TEST(a_replay_of_the_daily_helps_only_a_viewer_who_has_yet_to_finish_it)
{
    ParlourSetup setup = daily_setup(PARLOUR_DRESSAGE, date_today());
    ParlourSetup old = daily_setup(PARLOUR_DRESSAGE, yesterday);
    for (int watches_first = 0; watches_first <= 1; watches_first++) {
        Store *store = store_open(NULL);
        Person ada, spy;
        REQUIRE(people_add(store, "Ada", &ada) && people_add(store, "Spy", &spy));
        CHECK(!records_note_replay(store, ada.id, &old));
        if (watches_first) {
            CHECK(records_note_replay(store, spy.id, &setup));
        }
        people_merge(store, spy.id, ada.id);
        finish(begin(store, "Ada", PARLOUR_DRESSAGE, date_today()), 500);
        CHECK(!records_note_replay(store, ada.id, &setup));
        check_helped(store, date_today(), watches_first);
        store_close(store);
    }
}

TEST(the_code_of_tomorrows_daily_is_tomorrows_first_try)
{
    static const Date days[][2] = {{{2026, 3, 14}, {2026, 3, 15}},
                                   {{2027, 2, 28}, {2027, 3, 1}},
                                   {{2028, 2, 28}, {2028, 2, 29}},
                                   {{2026, 12, 31}, {2027, 1, 1}}};
    Date day;
    for (int i = 0; i < COUNT_OF(days); i++) {
        ParlourSetup setup = daily_setup(PARLOUR_BLITZ, days[i][1]);
        CHECK(daily_find_day(&setup, days[i][0], &day) && day.day == days[i][1].day);
        setup.seed++;
        CHECK(!daily_find_day(&setup, days[i][0], &day));
    }
    ParlourSetup setup = daily_setup(PARLOUR_DRESSAGE, date_today());
    do {
        setup.seed++;
    } while (!daily_find_day(&setup, date_today(), &day));
    Store *store = store_open(NULL);
    Sitting sitting = sitting_begin(store, setup, info_of("Ada", ""));
    CHECK(!saves_can_discard(store, autosave_id(sitting.autosave)));
    finish(sitting, 500);
    check_helped(store, day, false);
    CHECK_INT(daily(store, PARLOUR_DRESSAGE, date_today()).state, DAILY_NEW);
    store_close(store);
}
