/* Whole games, from the home screen and back, by keyboard alone and by pad alone. */
#include "player.h"

static void go_back(Device device)
{
    if (device.kind == DEVICE_PAD) {
        press_pad(device.number, SDL_CONTROLLER_BUTTON_B);
    } else {
        press_key(SDL_SCANCODE_ESCAPE);
    }
}

static void play_everything(Device device)
{
    static const char *const games[] = {"eureka", "dressage", "blitz"};
    for (size_t i = 0; i < SDL_arraysize(games); i++) {
        choose(device, text_of("%s.play", games[i]));
        choose(device, "skip");
        choose(device, "next");
        play_out(1, device);
        CHECK(is("screen", "results") && is("stars", "3"));
        go_back(device);
        CHECK_TEXT(value_of("screen"), "home");
    }
    choose(device, "party");
    choose(device, "add-bot");
    choose(device, "next");
    play_out(1, device);
    CHECK(shows("Player 1 wins"));
    choose(device, "home");
    CHECK_TEXT(value_of("screen"), "home");
}

TEST(every_game_is_played_by_keyboard_alone)
{
    start("--seed 2");
    play_everything(KEYS(2));
}

TEST(every_game_is_played_by_pad_alone)
{
    start("--seed 2");
    pad_plug(1);
    play_everything(PAD(1));
}

TEST(the_tools_beside_a_puzzle_are_in_reach)
{
    const Device devices[] = {KEYS(2), PAD(1)};
    start_race("--game dressage --size 3");
    pad_plug(1);
    for (size_t i = 0; i < SDL_arraysize(devices); i++) {
        press_button(devices[i], BUTTON_UP);
        press_button(devices[i], BUTTON_ACTION);
        CHECK(!is("undo", "disabled"));
        choose(devices[i], "undo");
        CHECK_TEXT(cards_of(1), "#########");
        choose(devices[i], "pause");
        choose(devices[i], "next");
        CHECK_TEXT(value_of("phase"), "race");
    }
}

TEST(arrows_move_the_focus_and_a_slider_keeps_its_own)
{
    start("");
    press_key(SDL_SCANCODE_RIGHT);
    CHECK_TEXT(focused(), "eureka.play");
    press_key(SDL_SCANCODE_RIGHT);
    CHECK_TEXT(focused(), "eureka.race");
    press_with(KMOD_LSHIFT, SDL_SCANCODE_TAB);
    CHECK_TEXT(focused(), "eureka.play");
    choose(KEYS(2), "settings");
    choose(KEYS(2), "volume");
    int volume = number_of("volume");
    press_key(SDL_SCANCODE_LEFT);
    CHECK_INT(running_app()->preferences.volume, volume - 10);
    CHECK_TEXT(focused(), "volume");
}

TEST(a_pad_spells_a_name)
{
    static const Button spelling[] = {BUTTON_DOWN,  BUTTON_DOWN, BUTTON_RIGHT,
                                      BUTTON_RIGHT, BUTTON_LEFT, BUTTON_ACTION};
    start("");
    pad_plug(1);
    choose(PAD(1), "party");
    choose(PAD(1), "seat1.name");
    for (size_t i = 0; i < SDL_arraysize(spelling); i++) {
        press_button(PAD(1), spelling[i]);
    }
    CHECK_TEXT(value_of("seat1.name"), "BA");
}
