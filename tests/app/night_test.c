/* A whole evening: the people, their title cards, the score, and the next evening. */
#include "player.h"

#include <helping.h>
#include <sqlite3.h>

/* The mouse, Bear on the first keys, and Frog on a pad with a helping hand. */
static void gather(const char *game)
{
    start("--seed 5");
    pad_plug(1);
    click("night");
    press_button(KEYS(1), BUTTON_ACTION);
    press_button(KEYS(1), BUTTON_ACTION);
    press_button(PAD(1), BUTTON_ACTION);
    press_button(PAD(1), BUTTON_RIGHT);
    press_button(PAD(1), BUTTON_ACTION);
    click("seat3.help");
    step_to("seat2.handicap", 1);
    click(text_of("%s.choose", game));
    step_to(node("size") ? "size" : "target", node("size") ? 0 : 1);
}

static void play_a_match(const char *game, int winner, Device device)
{
    gather(game);
    click("next");
    play_out(winner, device);
}

static void run_sql(const char *sql)
{
    stop();
    sqlite3 *database;
    REQUIRE(sqlite3_open(data_path(STORE_FILE), &database) == SQLITE_OK);
    CHECK_INT(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

TEST(last_times_people_race_two_clicks_after_the_start)
{
    play_a_match("dressage", 1, MOUSE);
    restart("");
    CHECK_TEXT(label_of("night.people"), "Player 1, Bear and Frog");
    pad_plug(1);
    click("night");
    CHECK(is("game", "dressage") && is("target", "1") && is("seat2.device", "keys1") &&
          is("seat3.device", "pad1"));
    CHECK(is("seat2.handicap", "1") && is("seat3.help", "1") && is("seat3.face", "3"));
    click("next");
    CHECK(is("phase", "countdown") && is("seat3.name", "Frog") && is("seat3.help", "1"));
}

TEST(a_seat_waits_for_its_pad_and_is_dropped_or_given_keys_in_a_press_or_two)
{
    play_a_match("dressage", 1, MOUSE);
    for (int way = 0; way < 3; way++) {
        restart("");
        click("night");
        CHECK(is("next", "disabled") && is("seat3.name", "Frog") && shows("Plug in"));
        if (way == 0) {
            pad_plug(1);
        } else if (way == 1) {
            click("seat3.remove");
        } else {
            click("seat3.device");
            press_button(KEYS(3), BUTTON_LEFT);
            CHECK(is("seat3.device", "keys3") && is("seat3.name", "Frog") && !node("seat4.name"));
        }
        CHECK_TEXT(value_of("status"), "ready");
    }
}

TEST(two_swap_devices_and_a_third_comes_back_with_her_score)
{
    play_a_match("dressage", 3, PAD(1));
    click("back");
    click("seat1.device");
    press_button(KEYS(1), BUTTON_UP);
    CHECK(is("seat1.device", "keys1") && is("seat2.device", "mouse"));
    click("seat3.remove");
    CHECK_TEXT(label_of("invite1"), "Frog");
    click("invite1");
    CHECK(is("seat3.device", "pad1") && is("seat3.help", "1") && is("seat3.face", "3"));
    click("next");
    play_out(3, PAD(1));
    CHECK(is("tonight1", "2") && is("tonight3", "0") && !node("tonight4"));
    CHECK_TEXT(label_of("tonight1"), "Frog");
}

TEST(a_device_brings_its_usual_person_to_any_lobby)
{
    play_a_match("dressage", 1, MOUSE);
    restart("");
    click("eureka.race");
    CHECK(!node("seat2.name") && node("night"));
    press_button(KEYS(1), BUTTON_ACTION);
    CHECK(is("seat2.name", "Bear") && node("seat2.choosing"));
    press_button(KEYS(1), BUTTON_RIGHT);
    CHECK(is("seat2.name", "Frog"));
    press_button(KEYS(1), BUTTON_ACTION);
    CHECK(is("seat2.help", "1") && is("seat2.handicap", "0"));
    fill_in("seat2.name", "Mia");
    restart("");
    CHECK_TEXT(label_of("night.people"), "Player 1, Bear and Mia");
}

TEST(a_guest_scores_tonight_and_leaves_no_record)
{
    gather("dressage");
    click("seat2.face");
    click("guest");
    click("next");
    click("next");
    play_out(2, KEYS(1));
    CHECK_TEXT(label_of("tonight1"), "Guest 1");
    App *app = restart("");
    pad_plug(1);
    click("night");
    click("next");
    CHECK(is("phase", "countdown") && is("seat2.name", "Guest 1"));
    CHECK_INT(people_list(app->store, (Person[4]){0}, 4), 2);
    CHECK_INT(records_of_house(app->store, (HouseRecord[1]){0}, 1), 0);
}

TEST(a_guest_does_not_take_the_face_of_somebody_who_has_left)
{
    play_a_match("dressage", 1, MOUSE);
    click("back");
    click("seat2.remove");
    press_button(KEYS(1), BUTTON_ACTION);
    press_button(KEYS(1), BUTTON_LEFT);
    CHECK(is("seat3.name", "Guest 1") && is("seat3.face", "2"));
}

TEST(the_lobby_is_worked_by_keys_or_a_pad_alone)
{
    const Device devices[] = {KEYS(2), PAD(1)};
    for (int i = 0; i < COUNT_OF(devices); i++) {
        start("");
        pad_plug(1);
        static const char *const path[] = {"night",           "add-bot", "seat1.face",
                                           "character6",      "help2",   "next",
                                           "eureka.included", "even",    "next"};
        for (int step = 0; step < COUNT_OF(path); step++) {
            choose(devices[i], path[step]);
        }
        CHECK(node("film") && is("game", "dressage") && is("seat1.name", "Lion"));
        CHECK(running_app()->session->lineup.setup.evens_out);
        try_title_step();
        try_title_step();
        CHECK(is("phase", "countdown") && is("seat1.help", "2"));
    }
}

TEST(each_new_game_has_a_title_card_that_can_be_done_by_its_pictures)
{
    gather("party");
    click("next");
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        CHECK(is("film", "1") && is("game", game_of(game)->name));
        follow_pictures(1, MOUSE);
        follow_pictures(2, KEYS(1));
        pass_time(20000);
        CHECK(is("film", "1") && is("seat2.tried", "yes") && is("seat3.tried", "no"));
        try_title_step();
        CHECK(is("film", "2"));
        try_title_step();
        CHECK(is("phase", "countdown") && number_of("seat1.score") == (int)game - FIRST_GAME);
        go_on(MOUSE);
        answer(1, MOUSE);
        skip_time(READING_TIME);
        if (game != LAST_GAME) {
            click("next");
        }
    }
    play_out(1, MOUSE);
    click("next");
    CHECK_TEXT(value_of("phase"), "countdown");
}

TEST(a_title_card_waits_only_for_the_newcomer_and_never_for_a_script)
{
    play_a_match("dressage", 1, MOUSE);
    click("back");
    press_button(KEYS(3), BUTTON_ACTION);
    click("next");
    press_key(SDL_SCANCODE_ESCAPE);
    CHECK_TEXT(value_of("phase"), "paused");
    click("next");
    for (int step = 0; step < 2; step++) {
        follow_pictures(4, KEYS(3));
        pass_time(1400);
    }
    CHECK_TEXT(value_of("phase"), "countdown");
    start("--game party --seats mouse,keys1");
    for (int round = 0; round < GAME_COUNT; round++) {
        await("phase", "race");
        answer(1, MOUSE);
        skip_time(READING_TIME);
        if (node("next")) {
            click("next");
        }
        CHECK(!node("film"));
    }
}

TEST(a_title_card_comes_to_rest_and_those_who_take_turns_share_a_board)
{
    gather("eureka");
    click("way1");
    click("next");
    CHECK(node("seat1.tube0") && !node("seat2.tube0"));
    click("seat1.tube2");
    click("seat1.tube2");
    skip_time(100000);
    CHECK(settle() && app_idle_time(running_app()) > 1000);
    for (int step = 0; step < 2; step++) {
        follow_pictures(1, MOUSE);
        pass_time(1400);
    }
    CHECK(!node("film") && is("phase", "ready"));
}

TEST(a_title_card_that_nobody_touches_plays_its_films_and_goes_on)
{
    gather("eureka");
    click("next");
    pass_time(10100);
    CHECK(is("film", "2") && shows("Start · 10"));
    await("phase", "race");
    CHECK(go_home());
    click("night");
    click("next");
    CHECK(is("film", "1"));
}

TEST(a_helped_child_is_led_to_the_answer_and_cannot_put_herself_out)
{
    gather("eureka");
    click("next");
    go_on(MOUSE);
    press_button(PAD(1), BUTTON_ACTION);
    CHECK(is("seat3.state", "playing") && !node("seat3.call") && node("seat2.call"));
    pass_time(HINT_PATIENCE - 200);
    CHECK(!shows("advised"));
    for (int move = 0; move < 8 && is("phase", "race"); move++) {
        pass_time(HINT_PATIENCE);
        follow_pictures(3, PAD(1));
        skip_time(100);
    }
    CHECK_INT(number_of("seat3.score"), 1);
}

TEST(whoever_presses_nothing_or_wrongly_again_and_again_is_nudged)
{
    start_race("--game eureka --seats mouse,keys1,keys3");
    press_button(KEYS(3), BUTTON_LEFT);
    for (int i = 0; i < 3; i++) {
        CHECK(!node("seat2.nudge"));
        press_key(SDL_SCANCODE_Q);
    }
    CHECK(node("seat2.nudge") && !node("seat3.nudge") && !node("seat1.nudge"));
    CHECK_TEXT(label_of("status"), "Player 2, you play with A W S D F.");
    press_button(KEYS(1), BUTTON_LEFT);
    press_button(KEYS(1), BUTTON_DOWN);
    CHECK(!node("seat2.nudge"));
    pass_time(7100);
    CHECK(node("seat1.nudge") && !node("seat2.nudge") && !node("seat3.nudge"));
    pass_time(5000);
    for (int i = 0; i < 3; i++) {
        CHECK(!node("seat1.nudge"));
        click("seat2.tube0");
    }
    CHECK(node("seat1.nudge"));
}

TEST(evening_out_is_told_and_goes_on_from_match_to_match_and_over_a_restart)
{
    gather("dressage");
    step_to("target", 3);
    click("even");
    click("next");
    for (int round = 0; round < 2; round++) {
        go_on(MOUSE);
        answer(1, MOUSE);
        await("phase", "result");
        skip_time(READING_TIME);
        click("next");
    }
    CHECK(is("seat1.handicap", "1") && shows("Evening it out: Player 1: +3 s."));
    play_out(1, MOUSE);
    restart("");
    pad_plug(1);
    click("night");
    CHECK(is("seat1.evened", "0,2") && is("seat2.evened", "0,0") && is("seat3.evened", "2,0") &&
          is("seat1.handicap", "0"));
    click("next");
    CHECK(is("seat1.handicap", "2") && is("seat3.help", "2"));
}

TEST(the_loser_starts_the_next_game_with_one_press)
{
    play_a_match("dressage", 1, MOUSE);
    CHECK(is("chooser", "2") && shows("Bear may choose"));
    for (int press = 0; press < 20; press++) { /* hammering on, with gaps that end any burst */
        press_button(press % 3 ? KEYS(1) : PAD(1), (Button)(press % BUTTON_COUNT));
        skip_time(250);
    }
    CHECK(is("screen", "results"));
    skip_time(1000);
    press_button(KEYS(1), BUTTON_UP);
    CHECK(node("film") && is("game", "blitz"));
    play_out(2, KEYS(1));
    CHECK(is("tonight1", "1") && is("tonight2", "1") && is("chooser", "3"));
    click("dressage.next");
    CHECK(is("phase", "countdown") && is("game", "dressage"));
}

TEST(ending_the_evening_crowns_a_champion_and_can_be_taken_back)
{
    play_a_match("dressage", 2, KEYS(1));
    click("end");
    CHECK_TEXT(label_of("verdict"), "Bear is tonight's champion!");
    click("back");
    click("back");
    CHECK(is("screen", "lobby") && is("tonight1", "1"));
    click("end");
    click("next");
    click("night");
    CHECK(!node("tonight1") && !node("end"));
    click("back");
    click("records");
    CHECK(is("evening1", "1") && is("pair1", "1,0,0"));
    CHECK_TEXT(label_of("evening1"), "Bear");
    CHECK_TEXT(label_of("record1"), "Bear");
}

TEST(a_record_is_announced_in_its_round_and_on_the_podium)
{
    play_a_match("dressage", 2, KEYS(1));
    skip_time(1000);
    CHECK(is("record", "house") && shows("House record for Bear"));
    click("next");
    go_on(MOUSE);
    answer(1, MOUSE);
    pass_time(600);
    CHECK_TEXT(value_of("news"), "record");
    play_out(1, MOUSE);
    click("next");
    go_on(MOUSE);
    answer(3, PAD(1));
    pass_time(600);
    CHECK(!is("news", "record"));
    play_out(1, MOUSE);
    skip_time(2000);
    CHECK(!node("record"));
}

TEST(a_party_chooses_its_games_their_difficulty_and_its_length)
{
    gather("party");
    char estimate[16];
    SDL_strlcpy(estimate, value_of("estimate"), sizeof estimate);
    step_to("target", 6);
    CHECK(!is("estimate", estimate));
    click("eureka.included");
    click("blitz.included");
    click("dressage.included");
    CHECK(shows("A party needs at least one game.") && is("dressage.included", "chosen"));
    step_to("dressage.difficulty", DIFFICULTY_HARD);
    click("next");
    go_on(MOUSE);
    CHECK(is("game", "dressage") && node("seat1.card20"));
    CHECK(go_home());
    click("night");
    set_race_option("rows", 2);
    CHECK_TEXT(label_of("dressage.difficulty"), "Own");
}

TEST(an_unreadable_table_gives_an_empty_lobby_and_loses_no_records)
{
    static const char *const damage[] = {"kind = 'wizard'",   "device = x'00ff' || 'z'",
                                         "character = 99",    "game = 7",
                                         "handicap = 'many'", "number = -1"};
    for (int i = 0; i < COUNT_OF(damage); i++) {
        play_a_match("dressage", 2, KEYS(1));
        run_sql(text_of("UPDATE last_seats SET %s WHERE seat = 2", damage[i]));
        restart("");
        click("night");
        CHECK(is("screen", "lobby") && !node("seat2.name") && is("tonight1", "1"));
        click("back");
        click("records");
        CHECK_TEXT(label_of("record1"), "Bear");
    }
}
