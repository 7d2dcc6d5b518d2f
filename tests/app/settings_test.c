#include "platform/language.h"
#include "player.h"

#include <string.h>

TEST(settings_apply_at_once_and_are_remembered)
{
    static const char *const toggles[] = {"mute", "large-text", "reduced-motion", "numbers",
                                          "patterns"};
    App *app = start("");
    click("settings");
    for (size_t i = 0; i < SDL_arraysize(toggles); i++) {
        CHECK_TEXT(value_of(toggles[i]), "off");
        click(toggles[i]);
    }
    click("volume");
    step_to("language", 1);
    CHECK(app->ui.reduced_motion && app->canvas.text_scale > 1);

    restart("");
    click("settings");
    for (size_t i = 0; i < SDL_arraysize(toggles); i++) {
        CHECK_TEXT(value_of(toggles[i]), "on");
    }
    CHECK_INT(number_of("volume"), 50);
    CHECK_TEXT(label_of("language"), languages[1].name);
}

TEST(the_options_of_solo_play_and_of_races_are_remembered_apart)
{
    start("");
    click("dressage.play");
    click("skip");
    fill_in("player", "Ann");
    step_to("rows", 6);
    click("back");
    click("dressage.race");
    set_race_option("rows", 2);

    restart("");
    click("dressage.race");
    CHECK(is("seat1.name", "Ann"));
    click("options");
    CHECK(is("rows", "2"));
    click("back");
    click("back");
    click("dressage.play");
    CHECK(is("rows", "6") && is("player", "Ann"));
}

TEST(a_held_stepper_runs_on_to_its_limit)
{
    start("");
    click("dressage.play");
    click("skip");
    mouse_down(centre_of("rows.more"));
    pass_time(5000);
    CHECK_INT(number_of("rows"), PARLOUR_MAX_BOARD_SIDE);
    mouse_up(centre_of("rows.more"));
    CHECK(settle());
}

TEST(the_window_keeps_its_size_unless_the_command_line_gave_one)
{
    start("");
    resize_window(900, 650);
    restart("--window 1000x700");
    resize_window(950, 620);
    App *app = restart("");
    CHECK(app->canvas.pixels.x == 900 && app->canvas.pixels.y == 650);
}

TEST(f11_toggles_the_full_screen)
{
    App *app = start("");
    press_key(SDL_SCANCODE_F11);
    CHECK(window_is_fullscreen(app->window));
    app = restart("");
    CHECK(window_is_fullscreen(app->window));
    press_key(SDL_SCANCODE_F11);
    CHECK(!window_is_fullscreen(app->window));
}

TEST(stored_nonsense_gives_way_to_the_defaults)
{
    static const char *const keys[] = {"volume",        "language",  "window.width", "solo.rows",
                                       "race.tube-set", "own-table", "keys1.0"};
    App *app = start("");
    Preferences usual = app->preferences;
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        settings_set(app->store, keys[i], "99999");
    }
    app = restart("");
    CHECK(memcmp(&app->preferences, &usual, offsetof(Preferences, player)) == 0);
    CHECK_INT(app->input.keys.bound[0][0], SDL_SCANCODE_A);
}

TEST(reduced_motion_needs_no_frames_for_a_move)
{
    start("");
    click("settings");
    click("reduced-motion");
    App *app = restart("--game eureka --seed 7");
    CHECK(settle());
    make(press_on_tube(1, MOUSE, 0));
    make(press_on_tube(1, MOUSE, 1));
    uint64_t frames = app->frames;
    pass_time(900);
    CHECK(app->frames - frames <= 3);
}
