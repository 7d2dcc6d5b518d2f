/* Eureka's gestures, from the rack PP,RR,GG. */
#include "player.h"

#include <string.h>

#define SOLO "--game eureka --seed 7"
#define UNTOUCHED "PP,RR,GG"

enum { LONG_HOLD = 1500 };

static Point tube(int place)
{
    return centre_of(text_of("seat1.tube%d", place));
}

static void drag(Point from, Point to)
{
    mouse_down(from);
    mouse_move(to);
    mouse_up(to);
}

/* Between a tube's foot and its handle. */
static Point plank(int place)
{
    Box box = box_of(text_of("seat1.tube%d", place));
    return (Point){tube(place).x, (box.y + box.height + box_of("seat1.flip0").y) / 2};
}

static bool is_flipped(int place)
{
    return strcmp(label_of(text_of("seat1.tube%d", place)), "upside down") == 0;
}

TEST(letting_go_over_a_tube_pours_one_ball)
{
    start_race(SOLO);
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
    drag(tube(0), tube(1));
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    pass_time(LONG_HOLD);
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    CHECK_INT(number_of("moves"), 1);
}

TEST(holding_pours_ball_after_ball_as_one_move)
{
    start_race(SOLO);
    mouse_down(tube(0));
    mouse_move(tube(2));
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
    await("seat1.tube2", "GGP");
    pass_time(LONG_HOLD);
    mouse_up(tube(2));
    CHECK_TEXT(tubes_of(1), ",RR,GGPP");
    CHECK_INT(number_of("moves"), 1);
    CHECK(!node("seat1.refusal"));
}

TEST(passing_slowly_over_a_tube_pours_nothing_into_it)
{
    enum { STEPS = 60 };
    start_race(SOLO);
    mouse_down(tube(0));
    for (int step = 1; step <= STEPS; step++) {
        mouse_move(point_mix(tube(0), tube(2), (float)step / STEPS));
        pass_time(40);
    }
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
    mouse_up(tube(2));
    CHECK_TEXT(tubes_of(1), "P,RR,GGP");
}

TEST(letting_go_elsewhere_puts_the_tube_back)
{
    App *app = start_race(SOLO);
    const Point places[] = {{-50, -50},
                            {tube(1).x, app->canvas.area.height + 50},
                            centre_of("challenge"),
                            centre_of("hint")};
    for (size_t i = 0; i < SDL_arraysize(places); i++) {
        mouse_down(tube(0));
        mouse_move(tube(1));
        mouse_move(places[i]);
        mouse_up(places[i]);
        mouse_move(tube(1));
        pass_time(LONG_HOLD);
        CHECK_TEXT(tubes_of(1), UNTOUCHED);
    }
    CHECK(!attempt_of(1)->helped);
}

TEST(a_pause_puts_the_tube_back)
{
    start_race(SOLO);
    Point target = tube(1);
    mouse_down(tube(0));
    mouse_move(target);
    window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    mouse_up(target);
    skip_time(LONG_HOLD);
    press_key(SDL_SCANCODE_ESCAPE);
    pass_time(LONG_HOLD);
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
}

TEST(two_clicks_pour_and_a_second_on_the_same_tube_puts_it_down)
{
    start_race(SOLO);
    click_at(tube(0));
    click_at(tube(0));
    click_at(tube(1));
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
    click_at(tube(2));
    CHECK_TEXT(tubes_of(1), "PP,R,GGR");
    click_at(tube(0));
    mouse_down(tube(1));
    pass_time(LONG_HOLD);
    mouse_up(tube(1));
    CHECK_TEXT(tubes_of(1), ",RPP,GGR");
}

TEST(a_right_click_or_the_handle_flips)
{
    start_race(SOLO);
    drag(tube(0), tube(1));
    right_click_at(tube(1));
    CHECK_TEXT(tubes_of(1), "P,PRR,GG");
    CHECK(is_flipped(1));
    click("seat1.flip1");
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    CHECK(!is_flipped(1));
}

TEST(dragging_along_the_rack_reorders_and_is_no_move)
{
    start_race(SOLO);
    drag(plank(0), plank(2));
    CHECK_TEXT(tubes_of(1), "RR,GG,PP");
    CHECK_INT(number_of("moves"), 0);
    drag(tube(2), tube(0));
    CHECK_TEXT(tubes_of(1), "RRP,GG,P");
    CHECK(settle());
}

static void check_refusal(const char *reason, const char *tubes)
{
    CHECK_TEXT(label_of("seat1.refusal"), reason);
    CHECK_TEXT(tubes_of(1), tubes);
}

TEST(a_refused_move_says_why_and_changes_nothing)
{
    start_race(SOLO);
    drag(tube(0), tube(1));
    drag(tube(0), tube(1));
    drag(tube(2), tube(1));
    check_refusal("That tube is full", ",RRPP,GG");
    drag(tube(0), tube(2));
    check_refusal("That tube is empty", ",RRPP,GG");
    click("seat1.flip2");
    CHECK(!node("seat1.refusal"));
    click("seat1.flip1");
    check_refusal("Only one tube may be upside down", ",RRPP,GG");
    drag(tube(1), tube(0));
    check_refusal("Turn the flipped tube upright first", ",RRPP,GG");
    CHECK_INT(number_of("moves"), 2);
    pass_time(3000);
    CHECK(!node("seat1.refusal"));
}

static void start_strict_race(void)
{
    start("--seed 7");
    click("eureka.race");
    press_button(KEYS(1), BUTTON_ACTION);
    set_race_option("strict", true);
    click("next");
    go_on(MOUSE);
}

TEST(strict_rules_put_out_whoever_touches_or_drops_a_ball)
{
    start_strict_race();
    make(press_on_tube(1, MOUSE, 0));
    make(press_on_tube(1, MOUSE, 1));
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    Box glass = box_of("seat1.tube2");
    click_at((Point){tube(2).x, glass.y + glass.height * 0.86F});
    CHECK_TEXT(value_of("seat1.state"), "out");
    CHECK_TEXT(label_of("seat1.stamp"), "Touched a ball: out of this round");

    const int sources[] = {0, 0, 2};
    for (size_t i = 0; i < SDL_arraysize(sources); i++) {
        make(press_on_tube(2, KEYS(1), sources[i]));
        make(press_on_tube(2, KEYS(1), 1));
    }
    CHECK_INT(attempt_of(2)->outcome, PARLOUR_DROPPED_BALL);
    CHECK_TEXT(tubes_of(2), ",RRPP,GG");
    CHECK_TEXT(value_of("phase"), "result");
    CHECK(shows("Everyone is out."));
}

TEST(a_false_call_puts_a_seat_out_and_a_true_one_scores)
{
    start_race("--game eureka --seats mouse,keys1 --seed 7");
    click("seat1.call");
    CHECK_TEXT(label_of("seat1.stamp"), "False call: out of this round");
    drag(tube(0), tube(1));
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
    Press call = approach_answer(2, KEYS(1));
    pass_time(LONG_HOLD);
    CHECK_TEXT(value_of("phase"), "race");
    make(call);
    await("phase", "result");
    CHECK(number_of("seat1.score") == 0 && number_of("seat2.score") == 1);
    const char *left = tubes_of(2);
    bool was_flipped = shows("upside down");
    char kept[PARLOUR_TUBES_TEXT_SIZE];
    SDL_strlcpy(kept, left, sizeof kept);
    go_on(MOUSE);
    CHECK_TEXT(value_of("seat1.state"), "playing");
    CHECK(!was_flipped);
    CHECK_TEXT(tubes_of(2), kept);
}

TEST(two_keys_pour_and_one_key_twice_flips)
{
    start_race(SOLO);
    press_key(SDL_SCANCODE_LEFT);
    press_key(SDL_SCANCODE_DOWN);
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    press_key(SDL_SCANCODE_S);
    press_key(SDL_SCANCODE_S);
    CHECK_TEXT(tubes_of(1), "P,PRR,GG");
    press_key(SDL_SCANCODE_S);
    press_key(SDL_SCANCODE_S);
    press_key(SDL_SCANCODE_RIGHT);
    key_down(SDL_SCANCODE_LEFT);
    pass_time(LONG_HOLD);
    key_up(SDL_SCANCODE_LEFT);
    CHECK_TEXT(tubes_of(1), "PGG,RRP,");
}

TEST(a_key_may_be_pressed_before_the_last_is_up)
{
    start_race(SOLO);
    key_down(SDL_SCANCODE_A);
    key_down(SDL_SCANCODE_S);
    key_up(SDL_SCANCODE_A);
    key_down(SDL_SCANCODE_D);
    key_up(SDL_SCANCODE_S);
    key_down(SDL_SCANCODE_A);
    key_up(SDL_SCANCODE_D);
    key_up(SDL_SCANCODE_A);
    pass_time(LONG_HOLD);
    CHECK_TEXT(tubes_of(1), "PG,RRP,G");
}

TEST(five_tubes_are_raced_with_five_keys)
{
    start("--seed 7");
    click("eureka.race");
    press_button(KEYS(1), BUTTON_ACTION);
    set_race_option("set", PARLOUR_EXPERT_SET);
    click("next");
    go_on(MOUSE);
    CHECK(node("seat2.tube4"));
    answer(2, KEYS(1));
    await("seat2.score", "1");
}

TEST(moves_made_within_one_frame_all_count)
{
    start_race(SOLO);
    begin_moment();
    drag(tube(0), tube(1));
    click_at(tube(2));
    click_at(tube(0));
    click("seat1.flip1");
    end_moment();
    CHECK_TEXT(tubes_of(1), "PG,PRR,G");
    CHECK(settle());
}

TEST(undo_redo_and_restart_work_by_button_and_by_key)
{
    start_race(SOLO);
    CHECK(is("undo", "disabled") && is("redo", "disabled") && is("restart", "disabled"));
    drag(tube(0), tube(1));
    pass_time(100);
    drag(tube(2), tube(0));
    click("undo");
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    press_with(KMOD_LCTRL, SDL_SCANCODE_Z);
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
    press_with(KMOD_LCTRL, SDL_SCANCODE_Y);
    click("redo");
    CHECK_TEXT(tubes_of(1), "PG,RRP,G");
    CHECK(is("redo", "disabled"));
    click("restart");
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
    CHECK(settle());
}

TEST(undo_ends_a_pour_that_is_being_held)
{
    start_race(SOLO);
    mouse_down(tube(0));
    mouse_move(tube(2));
    await("seat1.tube2", "GGP");
    press_with(KMOD_LCTRL, SDL_SCANCODE_Z);
    pass_time(LONG_HOLD);
    mouse_up(tube(2));
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
}

TEST(five_cards_make_a_game)
{
    start_race(SOLO);
    play_out(1, MOUSE);
    CHECK_TEXT(value_of("screen"), "results");
    CHECK_INT(number_of("round"), 5);
    CHECK_INT(number_of("moves"), number_of("par"));
    CHECK_INT(number_of("stars"), 3);
    click("next");
    go_on(MOUSE);
    CHECK_INT(number_of("round"), 1);
    CHECK_TEXT(tubes_of(1), UNTOUCHED);
}
