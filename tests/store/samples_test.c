/* Files as each version wrote them. Every release must read them alike, so they are never made
 * anew.
 */
#include "evening.h"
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
    check_replay(SAMPLES "/helped.json", (int[PARLOUR_MAX_SEATS]){2, 0, 1, 0});
    check_replay(SAMPLES "/remote.json", (int[PARLOUR_MAX_SEATS]){3, 2, 1});
    check_replay(SAMPLES "/bidding.json", (int[PARLOUR_MAX_SEATS]){0, 0, 3});
    check_replay(SAMPLES "/puzzle.json", (int[PARLOUR_MAX_SEATS]){1});
    check_replay(SAMPLES "/say.json", (int[PARLOUR_MAX_SEATS]){0, 6});
    check_replay(SAMPLES "/steady.json", (int[PARLOUR_MAX_SEATS]){1, 2});
    check_replay(SAMPLES "/pattern.json", (int[PARLOUR_MAX_SEATS]){1});
}

static void check_records(Store *store)
{
    Date day = {2026, 3, 14};
    Best best;
    CHECK(records_bests(store, who(store, "Ada"), &best, 1) == 1 && best.time == 4200 &&
          best.moves == 5);
    CHECK_INT(records_best_run(store, who(store, "Ada"), &best.kind), best.match);
    CHECK_INT(stored_moves(store, best.match), 5);
    Rival rival;
    CHECK(records_rivals(store, who(store, "Ada"), &rival, 1) == 1 && rival.losses == 1);
    CHECK_TEXT(rival.name.text, "Zoë \"Z\"");
    int stars[LADDER_MAX_LEVELS];
    records_ladder(store, who(store, "Ada"), PARLOUR_EUREKA, stars);
    CHECK_INT(stars[2], 3);
    CHECK_INT(records_totals(store, who(store, "Ada"), PARLOUR_EUREKA).stars, 6);
    CHECK_INT(records_daily(store, who(store, "Ada"), PARLOUR_EUREKA, day).time, 30000);
    Week week;
    CHECK(records_weeks(store, who(store, "Ada"), PARLOUR_EUREKA, day, &week, 1) == 1 &&
          week.answers == 2);
}

/* version-1.db was played in the first release's window: a daily in English and then in German, a
 * second daily begun in German, a board by Émile and by éMILE, and races in French and Spanish.
 * version-2.db is that file once migrated, with a person's setting, and Émile's first look at a
 * daily. */
static void check_household(Store *store)
{
    const Date day = {2026, 12, 26};
    Person people[4];
    REQUIRE(people_list(store, people, 4) == 3);
    CHECK_TEXT(people[0].name.text, "Émile");
    PersonId first = person_unnamed(1);
    CHECK(people[1].id == first && people[2].id == person_unnamed(2));

    DailyResult daily = records_daily(store, first, PARLOUR_EUREKA, day);
    CHECK(daily.state == DAILY_FINISHED && daily.time == 2521);
    CHECK_INT(records_streak(store, first, day), 1);
    Totals totals = records_totals(store, first, PARLOUR_EUREKA);
    CHECK(totals.matches == 2 && totals.stars == 6);
    CHECK_INT(records_totals(store, first, PARLOUR_DRESSAGE).wins, 2);
    Rival rivals[2];
    CHECK(records_rivals(store, first, rivals, 2) == 1 && rivals[0].wins == 2);
    CHECK_TEXT(rivals[0].name.text, "Player 2");
    ParlourSetup setup = daily_setup(PARLOUR_EUREKA, day);
    CHECK_INT(records_best_run(store, first, &setup), 851586402047);

    Best best;
    CHECK(records_bests(store, people[0].id, &best, 1) == 1 && best.time == 1124);
    CHECK_INT(records_best_run(store, people[0].id, &best.kind), best.match);
    CHECK_INT(saves_finished(store, 0, (SavedMatch[7]){0}, 7), 6);

    CHECK_INT(household_games_met(store, first), 1U << PARLOUR_EUREKA | 1U << PARLOUR_DRESSAGE);
    CHECK_INT(household_last_table(store).count, 0);

    daily = records_daily(store, first, PARLOUR_BLITZ, day);
    Sitting sitting;
    REQUIRE(daily.state == DAILY_BEGUN && autosave_resume(store, daily.match, &sitting));
    sitting_act(&sitting, 0, PARLOUR_RESUME, 0);
    sitting_play_out(&sitting, 0, 700);
    sitting_end(&sitting);
    CHECK_INT(records_daily(store, first, PARLOUR_BLITZ, day).score, 10);
    CHECK_INT(next_trouble(store), NO_NOTICE);
}

TEST(version_1_spellings_become_people)
{
    Store *store = store_open(scratch_with_sample("version-1.db"));
    check_household(store);
    store_close(store);
    CHECK_TEXT(ask_database("PRAGMA integrity_check"), "ok");
    CHECK_TEXT(ask_database("SELECT count(*) FROM pragma_foreign_key_check"), "0");
}

TEST(a_version_2_database_goes_on)
{
    Store *store = store_open(scratch_with_sample("version-2.db"));
    check_household(store);
    PersonId emile = who(store, "Émile");
    char value[TEXT_SIZE];
    CHECK(people_setting(store, emile, "device", value, sizeof value));
    CHECK_INT(records_daily(store, emile, PARLOUR_DRESSAGE, (Date){2026, 12, 26}).state,
              DAILY_BEGUN);
    store_close(store);
}

/* An evening of one party, with a helped child, that was then ended. */
TEST(a_version_3_database_goes_on)
{
    Store *store = store_open(scratch_with_sample("version-3.db"));
    LastTable table = household_last_table(store);
    CHECK(table.count == 4 && table.seats[2].who.person == who(store, "Frog"));
    CHECK_INT(household_profile(store, who(store, "Frog")).helping_hand, 2);
    Evening evening;
    CHECK(evenings_past(store, 0, &evening, 1) == 1 && evening.count == 4);
    CHECK(evening.scores[0].who.person == person_unnamed(1) && evening.scores[0].points == 1);
    store_close(store);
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
    CHECK_INT(records_totals(store, who(store, "Ada"), PARLOUR_DRESSAGE).matches, 3);
    CHECK_INT(next_trouble(store), NO_NOTICE);
    store_close(store);
}
