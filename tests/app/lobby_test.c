#include "player.h"

static void open_lobby(const char *game)
{
    start("--seed 9");
    click(text_of("%s.race", game));
}

TEST(two_people_race_within_three_clicks)
{
    open_lobby("blitz");
    CHECK(is("seat1.device", "mouse") && is("next", "disabled"));
    press_key(SDL_SCANCODE_F);
    click("next");
    CHECK_TEXT(value_of("phase"), "ready");
    click("next");
    CHECK_TEXT(value_of("phase"), "countdown");
    CHECK_TEXT(value_of("seat2.keys"), "A,W,S,D,F");
}

TEST(a_device_joins_once_by_pressing_a_button)
{
    open_lobby("eureka");
    pad_plug(1);
    CHECK(!node("seat2.device"));
    for (int twice = 0; twice < 2; twice++) {
        press_key(SDL_SCANCODE_RETURN);
        press_pad(1, SDL_CONTROLLER_BUTTON_A);
        press_key(SDL_SCANCODE_J);
    }
    click("join");
    CHECK(shows("That device has a seat already."));
    tap_at(1, centre_of("join"));
    tap_at(1, centre_of("join"));
    const char *const devices[] = {"mouse", "keys2", "pad1", "keys3", "touch", "touch"};
    for (int seat = 1; seat <= 6; seat++) {
        CHECK_TEXT(value_of(text_of("seat%d.device", seat)), devices[seat - 1]);
    }
    CHECK(is("screen", "lobby") && !node("seat7.device"));
    press_pad(1, SDL_CONTROLLER_BUTTON_B);
    CHECK(is("screen", "lobby") && is("seat3.device", "keys3"));
}

TEST(bots_are_added_graded_and_removed_up_to_eight_seats)
{
    open_lobby("blitz");
    for (int seat = 2; seat <= PARLOUR_MAX_SEATS; seat++) {
        click("add-bot");
    }
    CHECK(!node("add-bot"));
    press_key(SDL_SCANCODE_F);
    CHECK_TEXT(label_of("notice"), "All eight seats are taken.");
    step_to("seat3.level", PARLOUR_MASTER_BOT);
    click("seat2.remove");
    CHECK_TEXT(value_of("seat2.name"), "Master bot");
    CHECK(node("add-bot") && !node("seat8.name"));
    click("next");
    go_on(MOUSE);
    await("phase", "result");
    CHECK(shows("takes the card"));
    CHECK_INT(number_of("seat1.score"), 0);
}

TEST(a_board_too_large_for_its_seats_is_refused_with_the_reason)
{
    open_lobby("dressage");
    for (int seat = 2; seat <= PARLOUR_MAX_SEATS; seat++) {
        click("add-bot");
    }
    CHECK_TEXT(value_of("status"), "ready");
    set_race_option("rows", 20);
    set_race_option("columns", 20);
    CHECK(shows("8 boards of 20 × 20 would be too small to play."));
    click("next");
    CHECK_TEXT(value_of("screen"), "lobby");
    click("way1");
    CHECK_TEXT(value_of("status"), "ready");
}

TEST(a_missing_pad_or_a_shared_name_is_refused)
{
    open_lobby("blitz");
    pad_plug(1);
    press_pad(1, SDL_CONTROLLER_BUTTON_A);
    fill_in("seat2.name", "player 1");
    CHECK_TEXT(label_of("notice"), "player 1 has a seat already.");
    CHECK_TEXT(value_of("seat2.name"), "Player 2");
    pad_unplug(1);
    CHECK(is("status", "refused") && shows("Gamepad 1 is not connected."));
    pad_plug(1);
    CHECK_TEXT(value_of("status"), "ready");
}

TEST(a_pad_that_works_the_menu_takes_no_button_from_the_others)
{
    start("");
    pad_plug(1);
    pad_plug(2);
    choose(PAD(1), "blitz.race");
    press_pad(1, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    press_pad(2, SDL_CONTROLLER_BUTTON_A);
    CHECK_TEXT(value_of("seat2.device"), "pad2");
    press_key(SDL_SCANCODE_RETURN);
    CHECK_TEXT(value_of("seat3.device"), "keys2");
}

static bool has_key_twice(const Keys *keys)
{
    int uses[SDL_NUM_SCANCODES] = {0};
    bool twice = false;
    for (int i = 0; i < KEY_CLUSTERS * BUTTON_COUNT; i++) {
        twice |= ++uses[keys->bound[i / BUTTON_COUNT][i % BUTTON_COUNT]] > 1;
    }
    return twice;
}

TEST(a_rebound_key_is_never_bound_twice_and_is_remembered)
{
    open_lobby("blitz");
    click("keys");
    click("keys1.0");
    press_key(SDL_SCANCODE_Q);
    click("keys1.4");
    press_key(SDL_SCANCODE_TAB);
    CHECK_TEXT(label_of("notice"), "That key cannot be used. Try another.");
    press_key(SDL_SCANCODE_J);
    click("keys1.1");
    press_key(SDL_SCANCODE_ESCAPE);
    CHECK_TEXT(value_of("screen"), "keys");
    CHECK(!has_key_twice(&running_app()->input.keys));

    App *app = restart("--game blitz --seats keys1,keys3");
    CHECK_TEXT(value_of("seat1.keys"), "Q,W,S,D,J");
    CHECK_TEXT(value_of("seat2.keys"), "F,I,K,L,;");
    CHECK(!has_key_twice(&app->input.keys));
    go_on(MOUSE);
    press_key(SDL_SCANCODE_J);
    CHECK_INT(attempt_of(1)->last_command.arguments[0], 4);
    CHECK_INT(attempt_of(2)->command_count, 0);
}

static void hold_column(Button button, int clusters, bool down)
{
    for (int cluster = 1; cluster <= clusters; cluster++) {
        device_button(KEYS(cluster), button, down);
    }
}

TEST(the_check_names_a_key_that_does_not_come_through)
{
    open_lobby("blitz");
    click("keys");
    click("check");
    hold_column(BUTTON_LEFT, 2, true);
    pass_time(2500);
    CHECK(shows("Not coming through: J."));
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        hold_column(button, 3, true);
        hold_column(button, 3, false);
    }
    CHECK_TEXT(label_of("notice"), "None of those keys block each other.");
    CHECK_TEXT(value_of("screen"), "keys");
}

TEST(a_handicap_lets_a_slower_answer_win)
{
    open_lobby("blitz");
    press_key(SDL_SCANCODE_F);
    step_to("seat1.handicap", 2);
    click("next");
    int delay = 2 * parlour_handicap_step(PARLOUR_BLITZ);
    const int lags[] = {delay - 20, delay + 20};
    for (int round = 0; round < 2; round++) {
        go_on(MOUSE);
        Press slower = press_on_item(2, KEYS(1), right_item());
        answer(1, MOUSE);
        skip_time(lags[round]);
        make(slower);
        await("phase", "result");
        CHECK(number_of("seat1.score") == round && number_of("seat2.score") == 1);
    }
}

TEST(a_podium_leads_to_a_rematch_and_back_to_the_same_seats)
{
    open_lobby("dressage");
    press_key(SDL_SCANCODE_F);
    step_to("target", 2);
    click("next");
    uint64_t seed = running_app()->session->lineup.setup.seed;
    play_out(2, KEYS(1));
    CHECK(is("screen", "results") && is("seat2.score", "2") && shows("Player 2 wins"));
    click("next");
    CHECK(is("phase", "countdown") && is("seat2.score", "0") && node("seat2.keys"));
    CHECK(running_app()->session->lineup.setup.seed != seed);
    play_out(1, MOUSE);
    click("back");
    CHECK(is("screen", "lobby") && is("seat2.device", "keys1") && is("target", "2"));
}

TEST(a_podium_leads_back_to_its_own_seats_after_another_lobby)
{
    start_race("--game dressage --seats mouse,keys3 --size 3");
    answer(1, MOUSE);
    CHECK(go_home());
    click("blitz.race");
    click("add-bot");
    click("back");
    click("continue");
    play_out(1, MOUSE);
    click("back");
    CHECK_TEXT(value_of("seat2.device"), "keys3");
}
