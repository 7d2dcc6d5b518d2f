#include "store/fixture.h"

#include <stdio.h>

static const ParlourSetup classic = {.game = PARLOUR_DRESSAGE, .rows = 3, .columns = 3};
static const ParlourSetup race = {.game = PARLOUR_DRESSAGE, .seat_count = 2, .target = 1};

TEST(case_makes_no_new_person_in_any_script)
{
    const char *const pairs[][2] = {
        {"Ada", " ADA "}, {"Émile", "éMILE"},    {"Zoë", "ZOE\xCC\x88"}, {"Οδυσσέας", "ΟΔΥΣΣΈΑΣ"},
        {"Маша", "МАША"}, {"Strauß", "STRAUSS"}, {"İpek", "ipek"},       {"Işık", "IŞIK"},
        {"Արամ", "ԱՐԱՄ"}, {"Emile", "emile"},
    };
    enum { COUNT = sizeof pairs / sizeof *pairs };
    Store *store = store_open(NULL);
    for (int i = 0; i < COUNT; i++) {
        Person first;
        Person second;
        REQUIRE(people_add(store, pairs[i][0], &first) && people_add(store, pairs[i][1], &second));
        CHECK_INT(second.id, first.id);
        Person newcomer = {0};
        CHECK(name_read(pairs[i][1], &newcomer.name) && person_is(newcomer, first));
        CHECK_TEXT(second.name.text, pairs[i][0]);
    }
    CHECK(!people_add(store, " ", &(Person){0}));
    Person people[COUNT + 1];
    CHECK_INT(people_list(store, people, COUNT + 1), COUNT);
    CHECK_TEXT(people[2].name.text, "Émile");
    CHECK(!people_rename(store, &people[0], "маша"));
    CHECK(people_rename(store, &people[0], "ADA") && people_get(store, people[0].id, &people[1]));
    CHECK_TEXT(people[1].name.text, "ADA");
    store_close(store);
}

TEST(records_follow_a_rename_and_go_with_the_person)
{
    Store *store = store_open(NULL);
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .seat_count = 2, .target = 2};
    Sitting sitting = sitting_begin(store, setup, info_of("Ada", "Ben"));
    sitting_solve(&sitting, 0, 500);
    Person ada;
    REQUIRE(people_find(store, "Ada", &ada) && people_rename(store, &ada, "Ida"));
    sitting_play_out(&sitting, 0, 500);
    sitting_end(&sitting);
    CHECK_INT(ada.id, sitting.info.people[0]);
    CHECK_INT(records_totals(store, ada.id, PARLOUR_DRESSAGE).wins, 1);
    CHECK_INT(people_list(store, (Person[4]){0}, 4), 2);

    people_delete(store, ada.id);
    CHECK(!people_get(store, ada.id, &ada) && people_add(store, "Ida", &ada));
    CHECK_INT(records_totals(store, ada.id, PARLOUR_DRESSAGE).matches, 0);
    CHECK_INT(records_rivals(store, who(store, "Ben"), &(Rival){0}, 1), 0);
    SavedMatch saved;
    CHECK_INT(saves_finished(store, 0, &saved, 1), 1);
    CHECK_TEXT(saved.info.names[0].text, "Ida");
    CHECK(saved.info.people[0] == NO_PERSON && saved.info.people[1] == who(store, "Ben"));
    store_close(store);
}

static Name in_german(int number)
{
    Name name;
    snprintf(name.text, sizeof name.text, "Spieler %d", number);
    return name;
}

TEST(the_unnamed_are_the_same_people_in_every_language)
{
    Store *store = store_open(NULL);
    MatchId id = play_match(store, race, info_of("Player 1", "Joueur 2"), 0, 500);
    people_call_unnamed(store, in_german);
    play_match(store, race, info_of("SPIELER 1", "Jugador 2"), 0, 500);
    CHECK_INT(who(store, "Speler 2"), person_unnamed(2));
    CHECK_INT(who(store, "Player 02"), NO_PERSON);
    Rival rival;
    CHECK(records_rivals(store, person_unnamed(1), &rival, 1) == 1 && rival.wins == 2);
    CHECK_TEXT(rival.name.text, "Spieler 2");
    Recording *recording = saves_recording(store, id);
    REQUIRE(recording != NULL);
    CHECK_TEXT(recording->names[0].text, "Spieler 1");
    recording_destroy(recording);

    Person first;
    REQUIRE(people_get(store, person_unnamed(1), &first));
    CHECK(!people_rename(store, &first, "Player 2") && people_rename(store, &first, "Ada"));
    CHECK_INT(records_totals(store, first.id, PARLOUR_DRESSAGE).wins, 2);
    CHECK_INT(records_totals(store, person_unnamed(1), PARLOUR_DRESSAGE).matches, 0);
    store_close(store);
}

TEST(somebody_in_two_seats_plays_one_match)
{
    Store *store = store_open(NULL);
    play_match(store, race, info_of("Zoë", "ZOË"), 1, 500);
    Totals totals = records_totals(store, who(store, "Zoë"), PARLOUR_DRESSAGE);
    CHECK(totals.matches == 1 && totals.wins == 0);
    store_close(store);
}

TEST(two_who_are_merged_during_their_match_play_one)
{
    Store *store = store_open(NULL);
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .seat_count = 2, .target = 2};
    Sitting sitting = sitting_begin(store, setup, info_of("Ada", "Ben"));
    sitting_solve(&sitting, 1, 500);
    people_merge(store, who(store, "Ben"), who(store, "Ada"));
    sitting_play_out(&sitting, 1, 500);
    sitting_end(&sitting);
    Totals totals = records_totals(store, who(store, "Ada"), PARLOUR_DRESSAGE);
    CHECK(totals.matches == 1 && totals.wins == 0);
    store_close(store);
}

/* After turning the first card that often. */
static MatchId solve(Store *store, const char *name, PlayMode mode, int turns, ParlourTime time)
{
    MatchInfo info = info_of(name, "");
    info.mode = mode;
    info.level = 1;
    Sitting sitting = sitting_begin(store, classic, info);
    for (int i = 0; i < turns; i++) {
        sitting_act(&sitting, 0, PARLOUR_TURN, 1);
    }
    sitting_solve(&sitting, 0, time);
    return sitting_end(&sitting);
}

static void check_merged(Store *store, PersonId both, MatchId quickest)
{
    Totals totals = records_totals(store, both, PARLOUR_DRESSAGE);
    CHECK(totals.matches == 6 + 2 + 2 && totals.wins == 2 && totals.stars == 3 * 2 + 3 * 3);
    Best best;
    CHECK(records_bests(store, both, &best, 1) == 1 && best.time == 1000 && best.moves == 5);
    CHECK(best.match == quickest && records_best_run(store, both, &classic) == quickest);
    int stars[LADDER_MAX_LEVELS];
    records_ladder(store, both, PARLOUR_DRESSAGE, stars);
    CHECK_INT(stars[0], 3);
    const Date day = {2026, 3, 14};
    CHECK_INT(records_daily(store, both, PARLOUR_DRESSAGE, day).time, 6000);
    Week week;
    CHECK(records_weeks(store, both, PARLOUR_DRESSAGE, day, &week, 1) == 1 && week.answers == 8);
    Rival rivals[2];
    CHECK(records_rivals(store, both, rivals, 2) == 1 && rivals[0].wins == 1 &&
          rivals[0].losses == 1);
    CHECK(records_rivals(store, who(store, "Cy"), rivals, 2) == 1 && rivals[0].wins == 1 &&
          rivals[0].losses == 1);
    CHECK_INT(people_list(store, (Person[3]){0}, 3), 2);
}

TEST(a_merge_sums_the_records_either_way_round)
{
    const char *const names[] = {"Ada", "Ida"};
    for (int stays = 0; stays < 2; stays++) {
        Store *store = store_open(NULL);
        MatchId quickest = solve(store, "Ada", MODE_FREE_PLAY, 2, 1000);
        solve(store, "Ida", MODE_FREE_PLAY, 0, 2000);
        solve(store, "Ada", MODE_LADDER, 0, 3000);
        solve(store, "Ida", MODE_LADDER, 2, 3000);
        solve(store, "Ida", MODE_DAILY, 2, 6000);
        solve(store, "Ada", MODE_DAILY, 0, 5000);
        play_match(store, race, info_of("Ada", "Ida"), 0, 500);
        play_match(store, race, info_of("Ada", "Cy"), 0, 500);
        play_match(store, race, info_of("Ida", "Cy"), 1, 500);
        PersonId into = who(store, names[stays]);
        PersonId from = who(store, names[!stays]);
        people_set(store, into, "character", "owl");
        people_set(store, from, "character", "fox");
        people_set(store, from, "device", "pad1");
        people_merge(store, into, into);
        people_merge(store, from, into);

        check_merged(store, into, quickest);
        char value[TEXT_SIZE];
        CHECK(people_setting(store, into, "character", value, sizeof value) && value[0] == 'o');
        CHECK(people_setting(store, into, "device", value, sizeof value));
        SavedMatch last;
        CHECK(saves_finished(store, 0, &last, 1) == 1 && last.info.people[0] == into);
        CHECK_TEXT(last.info.names[0].text, names[stays]);
        store_close(store);
    }
}
