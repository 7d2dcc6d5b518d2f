/* A second click or tap never acts on what has just appeared. */
#include "player.h"

#include <string.h>

enum { QUICK = 120, BREATH = 500, HAMMERING = 1500, PODIUM_SHOW = 4000 };

static const Device devices[] = {
    {DEVICE_MOUSE, 0}, {DEVICE_TOUCH, 0}, {DEVICE_KEYS, 2}, {DEVICE_PAD, 1}};

static void press_again(Press press)
{
    hold(press);
    let_go(press);
    skip_time(QUICK);
}

/* Makes the first press on a control, and returns it. */
static Press press_on(Device device, const char *id)
{
    Press press = {device, 1, centre_of(id), BUTTON_ACTION};
    if (device_has_buttons(device)) {
        choose(device, id);
    } else {
        make(press);
    }
    skip_time(QUICK);
    return press;
}

static App *start_with_pad(const char *options)
{
    App *app = start(options);
    pad_plug(1);
    return app;
}

TEST(a_double_press_on_a_menu_does_not_fall_through_to_the_next_screen)
{
    for (size_t i = 0; i < SDL_arraysize(devices); i++) {
        start_with_pad("");
        click("dressage.play");
        click("skip");
        click("rules");
        Press got_it = press_on(devices[i], "next"); /* Start is in the same place */
        press_again(got_it);
        CHECK_TEXT(value_of("screen"), "options");
        skip_time(BREATH);
        press_again(got_it);
        CHECK_TEXT(value_of("screen"), "play");
    }
}

TEST(a_double_press_does_not_fall_through_to_a_board)
{
    for (size_t i = 0; i < SDL_arraysize(devices); i++) {
        start_with_pad("--game dressage");
        await("phase", "race");
        click("pause");
        Press resume = press_on(devices[i], "next");
        await("phase", "race");
        press_again(resume);
        CHECK_INT(attempt_of(1)->moves, 0);
        skip_time(BREATH);
        resume.point = centre_of("seat1.card1");
        press_again(resume);
        CHECK_INT(attempt_of(1)->moves, 1);
    }
}

TEST(no_number_of_presses_in_one_place_deletes_a_player)
{
    for (size_t i = 0; i < SDL_arraysize(devices); i++) {
        start_with_pad("");
        click("records");
        click("tab4");
        fill_in("new-player", "Ada");
        Press delete = press_on(devices[i], "player1.delete");
        CHECK_TEXT(focused(), "keep");
        CHECK(!box_holds(box_of("player1.delete"), delete.point));
        press_again(delete);
        CHECK(node("question"));
        for (int press = 0; press < 6; press++) {
            skip_time(BREATH);
            press_again(delete);
        }
        if (node("keep")) {
            click("keep");
        }
        CHECK_TEXT(value_of("player1"), "Ada");
    }
}

TEST(a_question_opens_with_its_yes_away_from_wherever_the_pointer_rests)
{
    enum { STEPS = 24 };
    App *app = start("--game dressage --window 800x600");
    await("phase", "race");
    click("seat1.card1");
    click("pause");
    for (int i = 0; i < STEPS * STEPS; i++) {
        Point pointer = box_centre(box_cell(app->canvas.area, STEPS, STEPS, i, 0));
        mouse_move(pointer);
        choose(KEYS(2), "discard");
        REQUIRE(node("question"));
        CHECK(!box_holds(box_of("discard"), pointer) && strcmp(focused(), "keep") == 0);
        press_key(SDL_SCANCODE_ESCAPE);
        skip_time(FRAME_TIME);
    }
    CHECK_TEXT(value_of("phase"), "paused");
}

TEST(a_double_click_removes_one_seat)
{
    App *app = start("");
    click("blitz.race");
    click("add-bot");
    click("add-bot");
    click("add-bot");
    press_again(press_on(MOUSE, "seat2.remove"));
    CHECK_INT(app->lobby.setup.seat_count, 3);
}

TEST(a_player_who_is_still_tapping_skips_no_result)
{
    static const char *const seats[] = {"keys2", "keys1", "pad1"};
    static const Device tappers[] = {{DEVICE_KEYS, 2}, {DEVICE_KEYS, 1}, {DEVICE_PAD, 1}};
    for (size_t i = 0; i < SDL_arraysize(seats); i++) {
        start_race(text_of("--game dressage --size 2x2 --seats %s,mouse", seats[i]));
        Press tap = {tappers[i], 1, .button = BUTTON_ACTION};
        Press winning = approach_answer(2, MOUSE);
        hold(tap);
        let_go(tap);
        hold(winning);
        let_go(winning);
        for (int64_t end = time_now() + HAMMERING; time_now() < end;) {
            press_again(tap);
        }
        CHECK(is("phase", "result") && is("round", "1"));
        skip_time(BREATH);
        press_again(tap);
        CHECK_TEXT(value_of("round"), "2");
    }
}

TEST(a_first_press_that_comes_a_moment_late_skips_no_result)
{
    start_race("--game dressage --size 2x2 --seats keys2,mouse");
    answer(2, MOUSE);
    await("phase", "result");
    press_key(SDL_SCANCODE_RETURN);
    CHECK_TEXT(value_of("phase"), "result");
}

TEST(tapping_that_begins_as_the_podium_appears_starts_no_rematch)
{
    start_race("--game dressage --size 2x2 --seats keys2,mouse");
    for (int round = 1; round <= 3; round++) {
        if (round > 1) {
            click("next");
            await("phase", "race");
        }
        answer(2, MOUSE);
        await("phase", "result");
    }
    await("screen", "results");
    skip_time(QUICK);
    Press tap = {KEYS(2), 1, .button = BUTTON_ACTION};
    for (int64_t end = time_now() + PODIUM_SHOW; time_now() < end;) {
        press_again(tap);
    }
    CHECK_TEXT(value_of("screen"), "results");
    skip_time(BREATH);
    press_again(tap);
    CHECK_TEXT(value_of("screen"), "play");
}

TEST(somebody_who_never_stops_pressing_gets_through)
{
    start("");
    click("dressage.play");
    click("skip");
    click("rules");
    Press press = press_on(KEYS(2), "next");
    int64_t began = time_now();
    while (is("screen", "options") && time_now() < began + 4 * (int64_t)HAMMERING) {
        press_again(press);
    }
    CHECK_TEXT(value_of("screen"), "play");
}

TEST(quick_presses_on_what_stays_all_count)
{
    start_race("--game dressage --size 5x5");
    for (int press = 0; press < 5; press++) {
        press_again((Press){MOUSE, 1, .point = centre_of("seat1.card1")});
    }
    CHECK_INT(attempt_of(1)->moves, 5);
    for (int press = 0; press < 4; press++) {
        press_again((Press){MOUSE, 1, .point = centre_of("undo")});
    }
    CHECK_INT(attempt_of(1)->moves, 1);

    start("");
    click("settings");
    int first = number_of("language");
    for (int press = 0; press < 4; press++) {
        press_again((Press){MOUSE, 1, .point = centre_of("language.more")});
    }
    CHECK_INT(number_of("language"), first + 4);
}

TEST(escape_goes_back_as_often_as_it_is_pressed)
{
    start("");
    click("settings");
    click("keys");
    for (int press = 0; press < 2; press++) {
        key_down(SDL_SCANCODE_ESCAPE);
        key_up(SDL_SCANCODE_ESCAPE);
    }
    CHECK_TEXT(value_of("screen"), "home");
}
