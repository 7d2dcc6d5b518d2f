#include "store/fixture.h"

static const ParlourSetup classic = {.game = PARLOUR_DRESSAGE, .rows = 3, .columns = 3};

static MatchId play_on(Store *store, ParlourSetup setup, PlayMode mode, Date date, ParlourTime time)
{
    MatchInfo info = info_of("Ada", "");
    info.mode = mode;
    info.level = 2;
    info.date = date;
    return play_match(store, setup, info, 0, time);
}

/* Begins with the verb `count` times on the first card, and then solves it. */
static MatchId play_after(Store *store, MatchInfo info, ParlourVerb verb, int count,
                          ParlourTime time)
{
    Sitting sitting = sitting_begin(store, classic, info);
    for (int i = 0; i < count; i++) {
        sitting_act(&sitting, 0, verb, 1);
    }
    sitting_solve(&sitting, 0, time);
    return sitting_end(&sitting);
}

TEST(time_and_moves_are_records_of_their_own_and_help_sets_none)
{
    Store *store = store_open(NULL);
    MatchInfo ada = info_of("Ada", "");
    MatchId quick = play_after(store, ada, PARLOUR_TURN, 2, 2000);
    NewRecords set = records_set_by(store, who(store, "Ada"), quick);
    CHECK(set.time && set.moves);
    set = records_set_by(store, who(store, "Ada"), play_after(store, ada, PARLOUR_TURN, 0, 3000));
    CHECK(!set.time && set.moves);
    set = records_set_by(store, who(store, "Ada"), play_after(store, ada, PARLOUR_TURN, 0, 2000));
    CHECK(!set.time && !set.moves);
    set = records_set_by(store, who(store, "Ada"), play_after(store, ada, PARLOUR_HELP, 1, 100));
    CHECK(!set.time && !set.moves);

    Best best;
    CHECK_INT(records_bests(store, who(store, "ada"), &best, 1), 1);
    CHECK(best.time == 2000 && best.moves == 5 && best.match == quick);
    CHECK(best.kind.rows == 3 && best.kind.columns == 3 && !best.kind.scrambled);
    Totals totals = records_totals(store, who(store, "Ada"), PARLOUR_DRESSAGE);
    CHECK(totals.matches == 4 && totals.wins == 0 && totals.stars == 2 + 3 + 3 + 1);
    ParlourSetup again = classic;
    again.seed = 99;
    CHECK_INT(records_best_run(store, who(store, "Ada"), &again), quick);
    CHECK_INT(records_run_to_race(store, &again, &ada), quick);
    ada.mode = MODE_LADDER;
    CHECK_INT(records_run_to_race(store, &again, &ada), NO_MATCH);
    store_close(store);
}

TEST(each_set_size_and_deck_has_its_own_best)
{
    const ParlourSetup *const kinds[] = {
        &(ParlourSetup){.game = PARLOUR_EUREKA},
        &(ParlourSetup){.game = PARLOUR_EUREKA, .tube_set = PARLOUR_ADVANCED_SET},
        &(ParlourSetup){.game = PARLOUR_DRESSAGE, .rows = 3, .columns = 3, .scrambled = true},
        &(ParlourSetup){.game = PARLOUR_DRESSAGE, .rows = 4, .columns = 3},
        &(ParlourSetup){.game = PARLOUR_BLITZ, .deck = PARLOUR_LEFT_OUT_DECK, .deck_size = 10},
    };
    Store *store = store_open(NULL);
    for (int i = 4; i >= 0; i--) {
        MatchId id = play_match(store, *kinds[i], info_of("Ada", ""), 0, 700 + i);
        CHECK_INT(records_best_run(store, who(store, "Ada"), kinds[i]), id);
    }
    Best bests[6];
    REQUIRE(records_bests(store, who(store, "Ada"), bests, 6) == 5);
    for (int i = 0; i < 5; i++) {
        const ParlourSetup *kind = &bests[i].kind;
        CHECK(kind->game == kinds[i]->game && kind->tube_set == kinds[i]->tube_set);
        CHECK(kind->rows == kinds[i]->rows && kind->scrambled == kinds[i]->scrambled);
        CHECK(kind->deck == kinds[i]->deck && kind->deck_size == kinds[i]->deck_size);
        CHECK_INT(bests[i].time, 700 + i);
    }
    CHECK_INT(
        records_best_run(store, who(store, "Ada"), &(ParlourSetup){PARLOUR_EUREKA, .seed = 1}),
        NO_MATCH);
    store_close(store);
}

TEST(the_ladder_keeps_the_most_stars)
{
    Store *store = store_open(NULL);
    MatchInfo info = info_of("Ada", "");
    info.mode = MODE_LADDER;
    info.level = 2;
    play_after(store, info, PARLOUR_TURN, 2, 500);
    play_after(store, info, PARLOUR_HELP, 1, 500);
    int stars[LADDER_MAX_LEVELS];
    records_ladder(store, who(store, "Ada"), PARLOUR_DRESSAGE, stars);
    CHECK(stars[0] == 0 && stars[1] == 2 && stars[2] == 0);
    CHECK_INT(records_bests(store, who(store, "Ada"), &(Best){0}, 1), 0);
    store_close(store);
}

TEST(head_to_head_counts_players_and_bots)
{
    Store *store = store_open(NULL);
    ParlourSetup race = {.game = PARLOUR_DRESSAGE, .seat_count = 3, .target = 1};
    race.seats[2].player = PARLOUR_EASY_BOT;
    for (int i = 0; i < 3; i++) {
        play_match(store, race, info_of("Ada", "Ben"), i / 2, 50);
    }
    Rival rivals[3];
    REQUIRE(records_rivals(store, who(store, "Ada"), rivals, 3) == 2);
    CHECK(rivals[0].kind == PARLOUR_EASY_BOT && rivals[0].wins == 2 && rivals[0].draws == 1);
    CHECK_TEXT(rivals[1].name.text, "Ben");
    CHECK(rivals[1].wins == 2 && rivals[1].losses == 1 && rivals[1].draws == 0);
    CHECK_INT(records_totals(store, who(store, "Ben"), PARLOUR_DRESSAGE).wins, 1);
    SavedMatch page[2];
    CHECK(saves_finished(store, 0, page, 2) == 2 && page[0].scores[1] == 1 &&
          page[1].scores[0] == 1);
    CHECK_INT(saves_finished(store, 2, page, 2), 1);
    store_close(store);
}

TEST(weeks_run_from_monday_to_sunday)
{
    Store *store = store_open(NULL);
    play_on(store, classic, MODE_FREE_PLAY, (Date){2025, 12, 28}, 9000);
    play_on(store, classic, MODE_FREE_PLAY, (Date){2025, 12, 29}, 1000);
    play_on(store, classic, MODE_FREE_PLAY, (Date){2026, 1, 4}, 2000);
    play_on(store, classic, MODE_FREE_PLAY, (Date){2026, 1, 12}, 700);
    for (int day = 12; day <= 18; day++) {
        Week weeks[3];
        REQUIRE(records_weeks(store, who(store, "Ada"), PARLOUR_DRESSAGE, (Date){2026, 1, day},
                              weeks, 3) == 2);
        CHECK(weeks[0].monday.year == 2025 && weeks[0].monday.day == 29 && weeks[0].weeks_ago == 2);
        CHECK(weeks[0].answers == 2 && weeks[0].mean_time == 1500);
        CHECK(weeks[1].weeks_ago == 0 && weeks[1].mean_time == 700);
    }
    store_close(store);
}

TEST(the_first_daily_counts_and_a_streak_waits_for_today)
{
    Store *store = store_open(NULL);
    const Date days[] = {{2028, 2, 26}, {2028, 2, 28}, {2028, 2, 29}, {2028, 3, 1}, {2028, 3, 1}};
    for (int i = 0; i < 5; i++) {
        play_on(store, daily_setup(PARLOUR_BLITZ, days[i]), MODE_DAILY, days[i], 900 - i);
    }
    DailyResult result = records_daily(store, who(store, "Ada"), PARLOUR_BLITZ, days[4]);
    CHECK(result.state == DAILY_FINISHED && result.score == 10 && result.stars == 3 &&
          result.time == 897);
    CHECK_INT(records_daily(store, who(store, "Ada"), PARLOUR_EUREKA, days[4]).state, DAILY_NEW);
    CHECK_INT(records_streak(store, who(store, "Ada"), (Date){2028, 3, 1}), 3);
    CHECK_INT(records_streak(store, who(store, "Ada"), (Date){2028, 3, 2}), 3);
    CHECK_INT(records_streak(store, who(store, "Ada"), (Date){2028, 3, 3}), 0);
    CHECK_INT(records_streak(store, who(store, "Ben"), (Date){2028, 3, 1}), 0);
    store_close(store);
}

static void reach_race(Sitting *sitting)
{
    while (parlour_match_state(sitting->match)->phase != PARLOUR_RACE) {
        sitting_wait(sitting, 1);
    }
}

static void pause_to_think(Sitting *sitting)
{
    sitting_act(sitting, 0, PARLOUR_PAUSE, 0);
    sitting_act(sitting, 0, PARLOUR_RESUME, 0);
    sitting_wait(sitting, parlour_match_state(sitting->match)->resume_delay);
}

TEST(a_paused_card_gives_no_reaction_time)
{
    const ParlourSetup deck = {.game = PARLOUR_BLITZ, .deck_size = 5};
    for (int paused = 2; paused <= 3; paused++) {
        Store *store = store_open(NULL);
        Sitting sitting = sitting_begin(store, deck, info_of("Ada", ""));
        for (int card = 0; card < paused; card++) {
            reach_race(&sitting);
            pause_to_think(&sitting);
            sitting_solve(&sitting, 0, 20);
        }
        sitting_play_out(&sitting, 0, 800);
        sitting_end(&sitting);
        PersonId ada = who(store, "Ada");
        Best best = {0};
        records_bests(store, ada, &best, 1);
        CHECK_INT(best.time, paused == 2 ? 800 : 0);
        Week week;
        REQUIRE(records_weeks(store, ada, PARLOUR_BLITZ, sitting.info.date, &week, 1) == 1);
        CHECK(week.answers == 5 - paused && week.mean_time == 800);
        CHECK_INT(records_best_run(store, ada, &deck), NO_MATCH);
        store_close(store);
    }
}

TEST(a_bot_that_was_kept_waiting_is_not_beaten)
{
    ParlourSetup race = {.game = PARLOUR_DRESSAGE, .seat_count = 3, .target = 1};
    race.seats[2].player = PARLOUR_EASY_BOT;
    Store *store = store_open(NULL);
    Sitting sitting = sitting_begin(store, race, info_of("Ada", "Ben"));
    reach_race(&sitting);
    pause_to_think(&sitting);
    pause_to_think(&sitting);
    sitting_play_out(&sitting, 0, 50);
    sitting_end(&sitting);
    Totals totals = records_totals(store, who(store, "Ada"), PARLOUR_DRESSAGE);
    CHECK(totals.matches == 1 && totals.wins == 0);
    Rival rivals[2];
    REQUIRE(records_rivals(store, who(store, "Ada"), rivals, 2) == 1);
    CHECK(rivals[0].kind == PARLOUR_HUMAN && rivals[0].wins == 1);
    store_close(store);
}
