#include "evening.h"
#include "store/fixture.h"

#include <sqlite3.h>
#include <string.h>

static const ParlourSetup race = {.game = PARLOUR_DRESSAGE, .seat_count = 2, .target = 2};

static Participant person(Store *store, const char *name)
{
    Person added;
    REQUIRE(people_add(store, name, &added));
    return (Participant){PARLOUR_HUMAN, added.id, 0, added.name};
}

/* Counts a race that the first of them wins, from the leads that they have. */
static void count_race(Store *store, Participant winner, Participant loser)
{
    Evening tonight = evening_tonight(store);
    EveningScore entries[] = {{winner, .character = 1}, {loser, .character = 2}};
    for (int seat = 0; seat < 2; seat++) {
        int place = evening_find(&tonight, &entries[seat].who);
        entries[seat].lead = place == NO_SCORE ? 0 : tonight.scores[place].lead;
    }
    Sitting sitting = sitting_begin(
        store, race,
        (MatchInfo){.people = {winner.person, loser.person}, .names = {winner.name, loser.name}});
    sitting_play_out(&sitting, 0, 1000);
    evening_add_match(store, sitting.match, entries);
    sitting_end(&sitting);
}

static LastTable table_of(Participant first, Participant second)
{
    return (LastTable){
        PARLOUR_BLITZ,
        2,
        {{first, {3, {DEVICE_PAD, 2}, 1, 0}, 0}, {second, {0, {DEVICE_KEYS, 1}, 0, 4}, 0}}};
}

TEST(tonights_score_adds_up_and_outlasts_a_restart_but_not_a_long_gap)
{
    const char *folder = scratch_folder();
    Store *store = store_open(folder);
    Participant ada = person(store, "Ada");
    Participant guest = {PARLOUR_HUMAN, NO_PERSON, 1, {"Gran"}};
    CHECK_INT(evening_tonight(store).matches, 0);
    count_race(store, ada, guest);
    count_race(store, guest, ada);
    Evening tonight = evening_tonight(store);
    CHECK_INT(evening_count_champions(&tonight), 2);
    count_race(store, guest, ada);
    store_close(store);

    ask_database("UPDATE evenings SET played_at = played_at - 7 * 3600");
    store = store_open(folder);
    tonight = evening_tonight(store);
    CHECK(tonight.matches == 3 && tonight.count == 2 && evening_count_champions(&tonight) == 1);
    CHECK(participant_is(&tonight.scores[0].who, &guest) && tonight.scores[0].points == 2);
    CHECK(tonight.scores[0].lead > 0 && tonight.scores[1].lead < 0);
    CHECK_INT(evenings_past(store, 0, &tonight, 1), 0);
    store_close(store);

    ask_database("UPDATE evenings SET played_at = played_at - 2 * 3600");
    store = store_open(folder);
    CHECK_INT(evening_tonight(store).matches, 0);
    count_race(store, ada, guest);
    CHECK_INT(evening_tonight(store).matches, 1);
    Evening past[2];
    CHECK(evenings_past(store, 0, past, 2) == 1 && past[0].matches == 3);
    evening_set_ended(store, evening_tonight(store).id, true);
    CHECK(evenings_past(store, 0, past, 2) == 2 && past[0].matches == 1);
    store_close(store);
}

TEST(the_table_and_the_score_follow_a_rename_a_merge_and_a_deletion)
{
    Store *store = store_open(scratch_folder());
    Participant first = {PARLOUR_HUMAN, person_unnamed(1), 0, {"Player 1"}};
    Participant ben = person(store, "Ben");
    LastTable table = table_of(first, ben);
    household_set_last_table(store, &table);
    household_set_profile(store, first.person, table.seats[0].profile);
    count_race(store, first, ben);
    count_race(store, ben, first);

    Person named = {first.person, first.name};
    REQUIRE(people_rename(store, &named, "Ada"));
    CHECK_TEXT(household_last_table(store).seats[0].who.name.text, "Ada");
    CHECK_TEXT(evening_tonight(store).scores[1].who.name.text, "Ada");
    CHECK(household_profile(store, named.id).helping_hand == 1 &&
          household_games_met(store, named.id) == 1U << PARLOUR_DRESSAGE);

    people_merge(store, ben.person, named.id);
    CHECK_INT(household_last_table(store).count, 1);
    CHECK(evening_tonight(store).count == 1 && evening_tonight(store).scores[0].points == 2);
    people_delete(store, named.id);
    CHECK(household_last_table(store).count == 0 && evening_tonight(store).matches == 0);
    CHECK_INT(next_trouble(store), NO_NOTICE);
    store_close(store);
}

TEST(an_evening_whose_people_are_all_deleted_takes_no_place_in_the_list)
{
    Store *store = store_open(NULL);
    count_race(store, person(store, "Ada"), person(store, "Ben"));
    evening_set_ended(store, evening_tonight(store).id, true);
    count_race(store, person(store, "Cy"), person(store, "Di"));
    evening_set_ended(store, evening_tonight(store).id, true);
    people_delete(store, who(store, "Cy"));
    people_delete(store, who(store, "Di"));
    Evening past;
    CHECK_INT(evenings_past(store, 1, &past, 1), 0);
    REQUIRE(evenings_past(store, 0, &past, 1) == 1);
    CHECK_TEXT(past.scores[0].who.name.text, "Ada");
    store_close(store);
}

TEST(a_smaller_table_replaces_a_larger_one)
{
    Store *store = store_open(scratch_folder());
    LastTable table = table_of(person(store, "Ada"), person(store, "Ben"));
    table.seats[table.count++] =
        (LastSeat){.who = {PARLOUR_SHARP_BOT, NO_PERSON, 1, {"Sharp bot"}}};
    household_set_last_table(store, &table);
    CHECK_INT(household_last_table(store).seats[2].who.kind, PARLOUR_SHARP_BOT);
    table.count = 2;
    household_set_last_table(store, &table);
    LastTable read = household_last_table(store);
    CHECK(read.count == 2 && read.game == PARLOUR_BLITZ && read.seats[1].profile.handicap == 4);
    CHECK(device_equal(read.seats[0].profile.device, (Device){DEVICE_PAD, 2}));
    store_close(store);
}

TEST(the_house_record_is_the_best_time_and_the_earlier_of_two_equal_ones)
{
    Store *store = store_open(scratch_folder());
    ParlourSetup solo = {.game = PARLOUR_DRESSAGE};
    play_match(store, solo, info_of("Zoe", ""), 0, 900);
    play_match(store, solo, info_of("Ada", ""), 0, 900);
    play_match(store, solo, info_of("Ben", ""), 0, 1500);
    solo.seats[0].helping_hand = 1;
    play_match(store, solo, info_of("Ben", ""), 0, 100);
    HouseRecord records[2];
    CHECK(records_of_house(store, records, 2) == 1 && records[0].best.time == 900);
    CHECK_TEXT(records[0].holder.name.text, "Zoe");
    Sitting sitting = sitting_begin(store, solo, info_of("Ada", ""));
    CHECK(records_at_stake(records, 1, sitting.match) == records);
    sitting_end(&sitting);
    solo.scrambled = true;
    sitting = sitting_begin(store, solo, info_of("Ada", ""));
    CHECK(records_at_stake(records, 1, sitting.match) == NULL);
    sitting_end(&sitting);
    store_close(store);
}

TEST(the_household_comes_through_damage_and_a_lock)
{
    const char *folder = scratch_with_sample("version-3.db");
    size_t length;
    char *bytes = read_whole_file(scratch_path(STORE_FILE), &length);
    memset(bytes + 100, 0xFF, 200);
    write_whole_file(scratch_path(STORE_FILE), bytes, length);
    free(bytes);
    Store *store = store_open(folder);
    Evening evening;
    CHECK(evenings_past(store, 0, &evening, 1) == 1 && evening.count == 4);
    CHECK_INT(next_trouble(store), STORE_DAMAGED);
    CHECK_INT(household_last_table(store).count, 4);
    CHECK_INT(household_profile(store, who(store, "Frog")).helping_hand, 2);

    sqlite3 *other;
    REQUIRE(sqlite3_open(scratch_path(STORE_FILE), &other) == SQLITE_OK);
    REQUIRE(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK);
    LastTable table = table_of(person(store, "Ada"), person(store, "Frog"));
    household_set_last_table(store, &table);
    count_race(store, table.seats[0].who, table.seats[1].who);
    store_close(store);
    sqlite3_close(other);
    store = store_open(folder);
    CHECK(household_last_table(store).count == 2 && evening_tonight(store).matches == 1);
    CHECK_TEXT(evening_tonight(store).scores[0].who.name.text, "Ada");
    store_close(store);
}

TEST(a_code_holds_the_games_and_the_difficulty_but_not_the_help)
{
    ParlourSetup setup = {.seed = 9, .seat_count = 2};
    char plain[CODE_SIZE];
    char code[CODE_SIZE];
    REQUIRE(code_write(&setup, plain));
    setup.seats[0] = (ParlourSeatSetup){.helping_hand = 2, .lead = -200};
    setup.evens_out = true;
    REQUIRE(code_write(&setup, code));
    CHECK_TEXT(code, plain);
    setup.left_out = game_bit(PARLOUR_BLITZ);
    setup.short_boards = true;
    REQUIRE(code_write(&setup, code) && code_read(code, &setup));
    CHECK(setup.left_out == 4 && setup.short_boards && !setup.short_cards && !setup.evens_out);
}
