/* Zooming, panning and marking a board of cards, with each device. */
#include "fake_phones.h"
#include "inspection.h"
#include "player.h"

#include <string.h>

#define LARGE "--game dressage --size 20"

static bool is_marked(const char *id)
{
    return strcmp(label_of(id), "marked") == 0;
}

static bool is_in_view(const char *id)
{
    return box_of(id).width > 0;
}

static void turn_wheel(Point point, float notches)
{
    mouse_move(point);
    SDL_Event wheel = {.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches}};
    input_translate(&running_app()->input, &wheel);
    deliver();
    CHECK(settle());
}

static void press_together(SDL_Scancode first, SDL_Scancode second)
{
    key_down(first);
    skip_time(30);
    key_down(second);
    key_up(first);
    key_up(second);
    CHECK(settle());
}

static void pull_trigger(SDL_GameControllerAxis trigger)
{
    pad_lean(1, trigger, SDL_MAX_SINT16);
    pad_lean(1, trigger, SDL_MIN_SINT16);
    CHECK(settle());
}

TEST(the_wheel_zooms_about_the_pointer_and_a_drag_pans_without_turning)
{
    start_race(LARGE);
    Point at = centre_of("seat1.card148");
    float width = box_of("seat1.card148").width;
    turn_wheel(at, 4);
    CHECK(box_of("seat1.card148").width > 2.5F * width);
    CHECK(point_distance(centre_of("seat1.card148"), at) < 3);
    CHECK(!is_in_view("seat1.card400") && is("seat1.card400", "down"));

    Point to = {at.x + 90, at.y + 60};
    mouse_down(at);
    mouse_move(to);
    mouse_up(to);
    CHECK(point_distance(centre_of("seat1.card148"), to) < 3);
    CHECK_INT(number_of("moves"), 0);
    click("seat1.card148");
    CHECK(is("seat1.card148", "up") && is("seat1.card168", "up") && number_of("moves") == 1);

    CHECK(box_of("map").width > 2 * box_of("seat1.zoom.whole").width);
    click("seat1.zoom.whole");
    CHECK(settle() && is("seat1.zoom", "100") && is_in_view("seat1.card400") && !node("map"));
}

TEST(a_press_turns_at_once_unless_it_could_begin_a_drag)
{
    start_race(LARGE);
    mouse_down(centre_of("seat1.card1"));
    CHECK_INT(number_of("moves"), 1);
    start_race("--game dressage --size 7 --window 800x600");
    turn_wheel(centre_of("seat1.card1"), 3);
    CHECK(!node("seat1.zoom") && is_in_view("seat1.card49"));
    finger(1, SDL_FINGERDOWN, centre_of("seat1.card1"));
    CHECK_INT(number_of("moves"), 1);
}

TEST(a_mark_is_no_move_and_ends_with_the_heat)
{
    start_race("--game dressage --size 4 --seats mouse,keys1");
    right_click_at(centre_of("seat1.card2"));
    click("seat1.mark");
    click("seat1.card3");
    click("seat1.card4");
    click("seat1.card4");
    press_together(SDL_SCANCODE_D, SDL_SCANCODE_A);
    CHECK(is_marked("seat1.card2") && is_marked("seat1.card3") && !is_marked("seat1.card4"));
    CHECK(is_marked("seat2.card11") && !is_marked("seat2.card2") && !is_marked("seat1.card11"));
    CHECK(attempt_of(1)->moves == 0 && attempt_of(2)->moves == 0);
    answer(2, KEYS(1));
    await("phase", "result");
    go_on(MOUSE);
    CHECK(!is_marked("seat1.card2") && !is_marked("seat2.card11"));
    click("seat1.card3");
    CHECK_INT(attempt_of(1)->moves, 1);
}

TEST(fingers_pinch_drag_and_hold)
{
    start_race(LARGE);
    Point at = centre_of("seat1.card190");
    finger(1, SDL_FINGERDOWN, (Point){at.x - 30, at.y});
    finger(2, SDL_FINGERDOWN, (Point){at.x + 30, at.y});
    finger(1, SDL_FINGERMOTION, (Point){at.x - 60, at.y});
    finger(2, SDL_FINGERMOTION, (Point){at.x + 60, at.y});
    skip_time(600);
    finger(1, SDL_FINGERUP, (Point){at.x - 60, at.y});
    finger(2, SDL_FINGERUP, (Point){at.x + 60, at.y});
    CHECK(is("seat1.zoom", "200") && point_distance(centre_of("seat1.card190"), at) < 3);
    CHECK(!shows("marked"));

    finger(1, SDL_FINGERDOWN, at);
    skip_time(600);
    CHECK(is_marked("seat1.card190"));
    finger(1, SDL_FINGERUP, at);
    CHECK_INT(number_of("moves"), 0);
    tap_at(1, at);
    CHECK(is("seat1.card190", "up") && is_marked("seat1.card190"));
}

TEST(each_seat_zooms_for_itself_and_the_view_follows_its_cursor)
{
    start_race(LARGE " --seats keys1,pad1,mouse");
    press_together(SDL_SCANCODE_W, SDL_SCANCODE_S);
    CHECK(is("seat1.zoom", "200") && is("seat2.zoom", "100") && is("seat3.zoom", "100"));
    CHECK(!is_in_view("seat1.card201"));
    for (int i = 0; i < 10; i++) {
        press_key(SDL_SCANCODE_A);
    }
    CHECK(settle() && is_in_view("seat1.card201") && !is_in_view("seat1.card220"));
    press_key(SDL_SCANCODE_F);
    CHECK(is("seat1.card201", "up"));
    for (int i = 0; i < 3 && !is("seat1.zoom", "100"); i++) {
        press_together(SDL_SCANCODE_S, SDL_SCANCODE_W);
    }
    CHECK_TEXT(value_of("seat1.zoom"), "100");

    pull_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    press_pad(1, SDL_CONTROLLER_BUTTON_B);
    CHECK(is("seat2.zoom", "200") && is_marked("seat2.card211") && is("phase", "race"));
    pull_trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    turn_wheel(centre_of("seat2.card211"), 2);
    CHECK(is("seat2.zoom", "100") && is("seat3.zoom", "100"));
}

TEST(turning_back_with_a_key_still_held_is_no_chord)
{
    start_race(LARGE);
    key_down(SDL_SCANCODE_RIGHT);
    skip_time(200);
    press_key(SDL_SCANCODE_LEFT);
    key_up(SDL_SCANCODE_RIGHT);
    CHECK(!shows("marked"));
}

TEST(a_hint_and_show_me_bring_their_card_into_view)
{
    App *app = start_race(LARGE);
    app->preferences.reduced_motion = true;
    app_apply_preferences(app);
    turn_wheel(centre_of("seat1.card400"), 9);
    click("hint");
    CHECK(settle());
    int card = app->session->coaching.advice[0].steps[0].arguments[0];
    CHECK(card > 0 && is_in_view(text_of("seat1.card%d", card)) && !is_in_view("seat1.card400"));
    click("show");
    for (int i = 0; i < 20; i++) {
        skip_time(250);
        card = app->session->coaching.advice[0].steps[0].arguments[0];
        CHECK(is_in_view(text_of("seat1.card%d", card)));
    }
    CHECK(number_of("moves") >= 10);
    press_key(SDL_SCANCODE_MINUS);
    press_key(SDL_SCANCODE_MINUS);
    CHECK_TEXT(value_of("seat1.zoom"), "100");
}

TEST(zooming_in_makes_a_frame_no_dearer)
{
    const App *app = start_race("--game dressage --size 40 --scrambled");
    int whole = app->canvas.quads.count;
    turn_wheel(centre_of("seat1.card820"), 4);
    CHECK(number_of("seat1.zoom") > 250 && app->canvas.quads.count < whole);
}

TEST(a_phone_plays_a_large_board)
{
    start("--listen 127.0.0.1:0 " LARGE " --seats phone1,keys1");
    phone_arrive(1, UPRIGHT);
    click("next");
    await("phase", "race");
    phone_tap(1, "seat1.zoom.in");
    phone_tap(1, "seat1.zoom.in");
    pass_time(600);
    CHECK(phone_node(1, "seat1.card210")->box.width > 44 && !node("seat1.zoom.in"));
    phone_tap(1, "seat1.card210");
    CHECK(is("seat1.card210", "up") && is_in_view("seat1.card1"));

    Point at = box_centre(phone_node(1, "seat1.card211")->box);
    phone_touch(1, PHONE_PRESS, at, 0);
    pass_time(600);
    CHECK_TEXT(phone_node(1, "seat1.card211")->label, "marked");
    phone_touch(1, PHONE_RELEASE, at, 0);
    phone_touch(1, PHONE_PRESS, at, 0);
    phone_touch(1, PHONE_CANCEL, at, 0);
    pass_time(600);
    CHECK(attempt_of(1)->moves == 1 && phone_shows(1, "marked"));
}
