/* Steady hands in the window and on a phone, from the rack PP,RR,GG. */
#include "fake_phones.h"
#include "inspection.h"
#include "player.h"

#include <string.h>

#define SOLO "--variant steady --seed 7"
#define UNTOUCHED "PP,RR,GG"

/* How far down a tube the pointer is, as a part of its length. */
#define HELD 0.1F
#define GENTLE 0.58F
#define STEEP 1.1F

enum { LONG_HOLD = 3000, REACTION = 250 };

/* `place` may lie between two tubes. */
static Point among(Box first, Box second, float place, float down)
{
    return (Point){mix(box_centre(first).x, box_centre(second).x, place),
                   first.y + first.height * down};
}

static Point over(float place, float down)
{
    return among(box_of("seat1.tube0"), box_of("seat1.tube1"), place, down);
}

static void tip(float from, float to, float down)
{
    take_breath();
    mouse_down(over(from, HELD));
    mouse_move(over(to, HELD));
    mouse_move(over(to, down));
}

static void wait_for_ball(void)
{
    int commands = attempt_of(1)->command_count;
    for (int waited = 0; attempt_of(1)->command_count == commands; waited += FRAME_TIME) {
        REQUIRE(waited < LONG_HOLD);
        skip_time(FRAME_TIME);
    }
}

/* Lets go as late as somebody would who has seen a ball fall. */
static void pour_and_react(float from, float to, float down)
{
    tip(from, to, down);
    wait_for_ball();
    skip_time(REACTION);
    mouse_up(over(to, down));
    skip_time(LONG_HOLD);
}

TEST(a_gentle_tilt_pours_one_ball_and_hurry_pours_two)
{
    start_race(SOLO);
    pour_and_react(0, 1, GENTLE);
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    pour_and_react(2, 0, STEEP);
    CHECK_TEXT(tubes_of(1), "PGG,RRP,");
    CHECK_INT(number_of("moves"), 2);
    CHECK(settle());
}

TEST(clicks_drags_and_keys_are_no_way_round_the_tilt)
{
    start_race(SOLO);
    click("seat1.tube0");
    click("seat1.tube1");
    tip(0, 1, HELD);
    skip_time(LONG_HOLD);
    CHECK(is("seat1.landing", "1"));
    CHECK(app_match_deadline(running_app()) > time_now() + FRAME_TIME); /* nothing rolls */
    mouse_up(over(1, HELD));
    press_button(KEYS(1), BUTTON_LEFT);
    press_button(KEYS(1), BUTTON_DOWN);
    skip_time(FRAME_TIME);
    CHECK(shows("needs the mouse or a finger"));
    skip_time(LONG_HOLD);
    CHECK_INT(attempt_of(1)->command_count, 0);
}

TEST(tubes_are_still_flipped_and_reordered)
{
    const float plank = 1.02F;
    start_race(SOLO);
    mouse_down(over(0, plank));
    mouse_move(over(2, plank));
    mouse_up(over(2, plank));
    CHECK_TEXT(tubes_of(1), "RR,GG,PP");
    click("seat1.flip1");
    CHECK_TEXT(label_of("seat1.tube1"), "upside down");
    tip(0, 2, STEEP);
    skip_time(LONG_HOLD);
    CHECK_TEXT(tubes_of(1), "RR,GG,PP");
    CHECK_INT(attempt_of(1)->outcome, PARLOUR_PLAYING);
}

TEST(a_ball_that_misses_bounces_away_and_ends_the_round)
{
    start_race(SOLO);
    tip(0, 1.5F, GENTLE);
    skip_time(FRAME_TIME);
    CHECK(is("seat1.landing", "drop"));
    wait_for_ball();
    CHECK_INT(attempt_of(1)->outcome, PARLOUR_DROPPED_BALL);
    CHECK(is("seat1.dropped", "P"));
    CHECK(strstr(label_of("status"), "Dropped a ball"));
    CHECK(settle() && !node("seat1.dropped"));
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
}

TEST(the_answer_has_an_entry_a_move_and_stands_clear_of_the_tubes)
{
    start_race(SOLO);
    tip(0, 1.5F, GENTLE);
    wait_for_ball();
    settle();
    int moves = 1;
    for (const char *text = label_of("seat1.answer"); *text; text++) {
        moves += *text == ',';
    }
    CHECK(strstr(label_of("seat1.answer"), "×"));
    CHECK_INT(moves, attempt_of(1)->par);
    CHECK_TEXT(label_of("seat1.number2"), "3");
    Box answer = box_of("seat1.answer");
    CHECK(answer.y + answer.height < box_of("seat1.tube0").y);
    CHECK(centre_of("seat1.stamp").y < answer.y);
}

static ParlourTime second_ball_at(const char *window, int frame_time)
{
    start_race(text_of(SOLO " --window %s", window));
    ParlourTime began = match_state()->clock;
    tip(0, 2, STEEP);
    for (int waited = 0; waited < LONG_HOLD; waited += frame_time) {
        skip_time(frame_time);
    }
    CHECK_TEXT(tubes_of(1), ",RR,GGPP");
    return attempt_of(1)->last_command.time - began;
}

TEST(neither_the_frames_nor_the_window_change_when_a_ball_falls)
{
    ParlourTime time = second_ball_at("1280x720", 33);
    CHECK_INT(second_ball_at("1280x720", LONG_HOLD), time);
    CHECK_INT(second_ball_at("800x600", 700), time);
}

TEST(show_me_takes_a_tube_out_of_the_hand_and_spills_nothing)
{
    start_race(SOLO);
    click("show");
    tip(1, 2, HELD);
    await("phase", "result");
    CHECK_INT(attempt_of(1)->outcome, PARLOUR_ANSWERED);
    CHECK(!node("seat1.tilt"));
}

TEST(the_words_and_the_page_of_rules_fit)
{
    begin_inspection(start(SOLO " --window 800x600"));
    await("phase", "race");
    press_button(KEYS(1), BUTTON_LEFT);
    inspect_layout("Steady hands, tried with keys");
    tip(0, 1.5F, GENTLE);
    wait_for_ball();
    skip_time(LONG_HOLD);
    inspect_layout("a solo spill");
    press_key(SDL_SCANCODE_F1);
    REQUIRE(shows("Do not spill"));
    inspect_layout("the rules of Steady hands");
}

TEST(a_pause_puts_the_tube_back)
{
    start_race(SOLO);
    tip(0, 1, GENTLE);
    skip_time(REACTION);
    press_key(SDL_SCANCODE_ESCAPE);
    skip_time(READING_TIME);
    press_key(SDL_SCANCODE_ESCAPE);
    skip_time(2 * (int64_t)LONG_HOLD);
    CHECK(is("phase", "race"));
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
}

TEST(a_phone_tilts_on_its_own_page_and_the_window_shows_its_spill)
{
    start(SOLO " --seats phone1,mouse");
    phone_arrive(1, UPRIGHT);
    skip_time(READING_TIME);
    click("next");
    await("phase", "race");
    skip_time(READING_TIME);
    Box first = phone_node(1, "seat1.tube0")->box;
    Box second = phone_node(1, "seat1.tube1")->box;
    phone_touch(1, PHONE_PRESS, among(first, second, 0, HELD), 0);
    phone_touch(1, PHONE_MOVE, among(first, second, 1, HELD), 0);
    phone_touch(1, PHONE_MOVE, among(first, second, 1, GENTLE), 0);
    wait_for_ball();
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    phone_touch(1, PHONE_MOVE, among(first, second, 1.5F, GENTLE), 0);
    wait_for_ball();
    pass_time(READING_TIME);
    CHECK(is("seat1.state", "out") && is("seat1.dropped", "P"));
}

TEST(a_race_with_keys_is_refused_on_the_command_line)
{
    ExitStatus exit;
    CHECK(!try_start(SOLO " --seats mouse,keys1", &exit) && exit == EXIT_REFUSED);
    CHECK(!try_start(SOLO " --game party --seats mouse,pad1", &exit) && exit == EXIT_REFUSED);
    CHECK(try_start(SOLO " --seats mouse,keys1 --turns", &exit));
}

TEST(the_lobby_asks_for_pointers_and_the_title_card_catches_a_spill)
{
    App *app = start_inspection();
    click("eureka.race");
    skip_time(READING_TIME);
    press_button(KEYS(2), BUTTON_ACTION);
    skip_time(READING_TIME);
    press_button(KEYS(2), BUTTON_ACTION); /* takes the face that is offered */
    REQUIRE(app->lobby.setup.seat_count == 2);
    click("options");
    click("eureka_variant1");
    click("back");
    CHECK(shows("These rules need a mouse"));
    inspect_layout("a lobby that needs pointers");

    click("way1");
    click("next");
    skip_time(READING_TIME);
    REQUIRE(is("film", "1") && shows("Steady hands"));
    tip(0, 1.5F, STEEP);
    pass_time(LONG_HOLD / 2);
    CHECK(shows("Caught!"));
    inspect_layout("Steady hands' title card");
}
