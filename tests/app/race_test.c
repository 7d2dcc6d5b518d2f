/* Several people at one screen. */
#include "player.h"

#define EIGHT_PADS "pad1,pad2,pad3,pad4,pad5,pad6,pad7,pad8"

static unsigned winners(void)
{
    await("phase", "result");
    return parlour_match_heat(running_app()->session->match, match_state()->heat_count - 1)
        ->winners;
}

TEST(eight_pads_each_play_their_own_seat)
{
    start_race("--game blitz --seats " EIGHT_PADS);
    pad_plug(DRIVER_PADS);
    for (int seat = 1; seat <= PARLOUR_MAX_SEATS; seat++) {
        press_button(PAD(DRIVER_PADS), (Button)right_item());
        answer(seat, PAD(seat));
        CHECK_INT(winners(), 1U << (seat - 1));
        go_on(PAD(seat));
    }
}

TEST(an_unplugged_pad_pauses_and_takes_its_seat_back)
{
    start_race("--game blitz --seats " EIGHT_PADS);
    pad_unplug(3);
    CHECK_TEXT(value_of("phase"), "paused");
    CHECK(shows("Gamepad 3 is not connected."));
    pad_unplug(6);
    pad_plug(6);
    pad_plug(3);
    CHECK(is("phase", "paused") && !shows("not connected"));
    press_pad(6, SDL_CONTROLLER_BUTTON_START);
    for (int seat = 3; seat <= 6; seat += 3) {
        go_on(PAD(seat));
        answer(seat, PAD(seat));
        CHECK_INT(winners(), 1U << (seat - 1));
    }
}

TEST(a_pad_with_no_seat_comes_and_goes_unnoticed)
{
    start_race("--game blitz --seats mouse,keys1");
    pad_plug(1);
    press_pad(1, SDL_CONTROLLER_BUTTON_A);
    pad_unplug(1);
    CHECK(is("phase", "race") && is("seat1.state", "playing") && is("seat2.state", "playing"));
}

TEST(a_stick_presses_once_until_it_comes_back)
{
    start_race("--game dressage --size 1x9 --seats pad1");
    const Sint16 leans[] = {30000, 19000, 31000, 0, 30000, 0};
    for (size_t i = 0; i < SDL_arraysize(leans); i++) {
        pad_lean(1, SDL_CONTROLLER_AXIS_LEFTX, leans[i]);
    }
    press_button(PAD(1), BUTTON_ACTION);
    CHECK_TEXT(cards_of(1), "#####---#");
}

static void drag_together(void (*move)(int seat, EventKind kind, Point point))
{
    for (int seat = 1; seat <= 2; seat++) {
        move(seat, EVENT_PRESS, centre_of(text_of("seat%d.tube0", seat)));
    }
    for (EventKind kind = EVENT_MOVE; kind <= EVENT_RELEASE; kind += EVENT_RELEASE) {
        for (int seat = 1; seat <= 2; seat++) {
            move(seat, kind, centre_of(text_of("seat%d.tube%d", seat, seat)));
        }
    }
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    CHECK_TEXT(tubes_of(2), "P,RR,GGP");
}

static void move_finger(int number, EventKind kind, Point point)
{
    static const Uint32 types[] = {[EVENT_MOVE] = SDL_FINGERMOTION,
                                   [EVENT_PRESS] = SDL_FINGERDOWN,
                                   [EVENT_RELEASE] = SDL_FINGERUP};
    finger(number, types[kind], point);
}

TEST(each_finger_acts_for_the_panel_that_it_lands_in)
{
    start_race("--game eureka --seats touch,touch --seed 7");
    drag_together(move_finger);
    finger(1, SDL_FINGERDOWN, centre_of("seat1.tube1"));
    finger(1, SDL_FINGERMOTION, centre_of("seat2.tube0"));
    finger(1, SDL_FINGERUP, centre_of("seat2.tube0"));
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    CHECK_TEXT(tubes_of(2), "P,RR,GGP");
}

TEST(a_finger_in_another_seats_panel_grabs_nothing)
{
    start_race("--game dressage --seats touch,mouse --size 3");
    tap_at(1, centre_of("seat2.card1"));
    click("seat1.card1");
    CHECK(attempt_of(1)->moves == 0 && attempt_of(2)->moves == 0);
}

TEST(two_mice_drag_at_the_same_moment)
{
    start_race("--game eureka --seats mouse1,mouse2 --seed 7");
    drag_together(own_mouse);
}

TEST(a_held_button_blocks_nobody)
{
    const Device devices[] = {MOUSE, KEYS(1), PAD(1), TOUCH, KEYS(2)};
    start_race("--game eureka --seats mouse,keys1,pad1,touch,keys2 --seed 7");
    for (int seat = 1; seat <= 5; seat++) {
        make(press_on_tube(seat, devices[seat - 1], 0));
        make(press_on_tube(seat, devices[seat - 1], 1));
        CHECK_TEXT(tubes_of(seat), "P,RRP,GG");
        hold(press_on_tube(seat, devices[seat - 1], 2));
    }
}

TEST(a_stray_shoulder_button_takes_nobodys_action_button)
{
    start_race("--game dressage --seats pad1,pad2,keys2 --size 3 --seed 7");
    press_pad(1, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    press_button(PAD(2), BUTTON_ACTION);
    press_key(SDL_SCANCODE_TAB);
    press_button(KEYS(2), BUTTON_ACTION);
    CHECK_TEXT(value_of("phase"), "race");
    CHECK(attempt_of(2)->moves == 1 && attempt_of(3)->moves == 1);
}

TEST(what_is_held_from_the_countdown_is_no_press)
{
    start("--game blitz --seats keys1,pad1,mouse,touch");
    pad_plug(1);
    const Press presses[] = {press_on_item(1, KEYS(1), 0), press_on_item(2, PAD(1), 0),
                             press_on_item(3, MOUSE, 0), press_on_item(4, TOUCH, 0)};
    for (int i = 0; i < 4; i++) {
        hold(presses[i]);
    }
    go_on(MOUSE);
    key_event(SDL_SCANCODE_A, KMOD_NONE, true, true);
    for (int i = 0; i < 4; i++) {
        let_go(presses[i]);
        CHECK_INT(attempt_of(i + 1)->command_count, 0);
    }
}

TEST(losing_the_focus_or_being_minimised_pauses)
{
    const SDL_WindowEventID events[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED};
    start_race("--game blitz --seats keys1,bot:master");
    for (size_t i = 0; i < SDL_arraysize(events); i++) {
        window_event(events[i]);
        skip_time(60000);
        press_key(SDL_SCANCODE_A);
        CHECK(is("phase", "paused") && is("round", "1") && is("seat2.score", "0"));
        click("next");
        go_on(MOUSE);
        CHECK_TEXT(value_of("seat1.state"), "playing");
    }
}

TEST(hammering_a_button_does_not_skip_the_result)
{
    start_race("--game dressage --seats keys1,keys2 --size 3");
    answer(1, KEYS(1));
    await("phase", "result");
    press_button(KEYS(2), BUTTON_ACTION);
    CHECK_TEXT(value_of("phase"), "result");
    skip_time(READING_TIME);
    press_button(KEYS(2), BUTTON_ACTION);
    CHECK_TEXT(value_of("phase"), "countdown");
}

TEST(a_skipped_round_has_no_winner_and_shows_its_answer)
{
    start_race("--game eureka --seats mouse,keys1");
    click("pause");
    click("pass");
    CHECK_INT(winners(), 0);
    CHECK(settle());
    CHECK(shows("The answer is on the board."));
}

static int seat_in_turn(void)
{
    await("phase", "ready");
    CHECK(!node("challenge"));
    return match_state()->turn_seat + 1;
}

static void take_turn(int seat, int milliseconds)
{
    go_on(MOUSE);
    CHECK_TEXT(value_of(text_of("seat%d.state", 3 - seat)), "waiting");
    skip_time(milliseconds);
    answer(seat, MOUSE);
    await("phase", "result");
}

TEST(in_turns_the_best_time_takes_the_round_and_the_order_rotates)
{
    start("--game eureka --turns --seats mouse,mouse --seed 7");
    CHECK_INT(seat_in_turn(), 1);
    take_turn(1, 5000);
    char first[PARLOUR_TUBES_TEXT_SIZE];
    SDL_strlcpy(first, value_of("challenge"), sizeof first);
    int par = attempt_of(1)->par;
    CHECK_INT(seat_in_turn(), 2);
    CHECK(shows("Player 2, take the mouse"));
    take_turn(2, 3000);
    CHECK(!is("challenge", first) && attempt_of(2)->par == par);
    CHECK(number_of("seat1.score") == 0 && number_of("seat2.score") == 1);
    click("next");
    CHECK_INT(seat_in_turn(), 2);
}

TEST(turns_at_every_game_reach_the_podium_with_a_bot)
{
    start("--game party --turns --seats mouse,bot:easy --seed 7");
    play_out(1, MOUSE);
    CHECK(is("screen", "results") && shows("Player 1 wins"));
}

TEST(a_party_plays_all_three_games_on_one_scoreboard)
{
    start_race("--game party --seats mouse,pad1 --seed 7");
    unsigned played = 0;
    while (is("screen", "play")) {
        played |=
            1U << parlour_match_heat(running_app()->session->match, match_state()->heat_count - 1)
                      ->game;
        answer(2, PAD(1));
        CHECK_INT(winners(), 2);
        go_on(PAD(1));
    }
    CHECK_INT(played, 1U << PARLOUR_EUREKA | 1U << PARLOUR_DRESSAGE | 1U << PARLOUR_BLITZ);
    CHECK_INT(number_of("seat2.score"), number_of("round"));
}
