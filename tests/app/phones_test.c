/* Phones as seats, through a server that is only pretended. tests/browser has the real one. */
#include "fake_phones.h"
#include "inspection.h"
#include "player.h"
#include "views/menus.h"

#include <string.h>

#define LOOPBACK "--listen 127.0.0.1:0 "

static void open_lobby(const char *game)
{
    start(LOOPBACK "--seed 5");
    click(text_of("%s.race", game));
    click("phones");
}

static void join(int visitor, const char *name)
{
    phone_arrive(visitor, visitor % 2 ? UPRIGHT : SIDEWAYS);
    if (phone_node(visitor, "new-person")) {
        phone_tap(visitor, "new-person");
    }
    phone_type(visitor, name);
    phone_tap(visitor, "next");
}

static void start_with_phones(const char *options, int phones)
{
    start(text_of(LOOPBACK "--seed 5 %s", options));
    for (int visitor = 1; visitor <= phones; visitor++) {
        phone_arrive(visitor, UPRIGHT);
    }
    click("next");
}

/* By taps, with the coach's moves. */
static void solve(int visitor, int seat)
{
    App *app = running_app();
    Session *session = app->practice ? app->practice : app->session;
    Coach *coach = coach_create(session->match, seat - 1);
    for (int taps = 0; taps < 100 && match_person_can_move(session->match, seat - 1); taps++) {
        Advice advice;
        while (!coach_advise(coach, &advice)) {
            coach_work(coach);
        }
        ParlourCommand move = advice.steps[0];
        const char *part = move.verb == PARLOUR_TURN   ? "card"
                           : move.verb == PARLOUR_FLIP ? "flip"
                                                       : "tube";
        phone_tap(visitor, move.verb == PARLOUR_GRAB ? text_of("item%d", move.arguments[0])
                           : move.verb == PARLOUR_CALL
                               ? text_of("seat%d.call", seat)
                               : text_of("seat%d.%s%d", seat, part, move.arguments[0]));
        if (move.verb == PARLOUR_POUR) {
            phone_tap(visitor, text_of("seat%d.tube%d", seat, move.arguments[1]));
        }
    }
    coach_destroy(coach);
}

TEST(nothing_listens_until_somebody_asks_and_a_failure_is_told)
{
    start(LOOPBACK);
    click("night");
    click("add-bot");
    CHECK(!fake_server_is_open() && !node("phones.address"));
    fake_server_refuse();
    click("phones");
    CHECK(shows("Phones cannot join: the port is taken"));
    click("phones");
    CHECK_TEXT(value_of("phones.address"), "http://127.0.0.1:4747/WM4WM4");
    skip_time(31000);
    CHECK(shows("Check the Wi-Fi and the firewall"));
    phone_arrive(1, UPRIGHT);
    CHECK(!shows("firewall"));

    ExitStatus exit;
    fake_server_refuse();
    CHECK(!try_start(LOOPBACK "--game blitz --seats phone1", &exit) && exit == EXIT_REFUSED);
    static const char *const wrong[] = {"localhost:80", "127.0.0.1", "127.0.0.1:65536",
                                        "1.2.3.256:1",  "1.2.3:4",   "1.2.3.4:-1"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        CHECK(!try_start(text_of("--listen %s", wrong[i]), &exit) && exit == EXIT_BAD_USAGE);
    }
    CHECK(!try_start("--game blitz --seats phone1,phone1 --turns", &exit) && exit == EXIT_REFUSED);
}

TEST(phones_take_their_seats_in_order_and_the_match_waits_for_them)
{
    start(LOOPBACK "--game dressage --seats phone5,mouse,phone2");
    CHECK(is("phase", "paused") && node("phones.address"));
    phone_arrive(1, UPRIGHT);
    CHECK(phone_is(1, "phase", "paused") && !phone_node(1, "next") && node("phones.address"));
    phone_arrive(2, SIDEWAYS);
    CHECK(phone_of(1)->number == 5 && phone_of(2)->number == 2 && !node("phones.address"));
    phone_arrive(3, UPRIGHT);
    CHECK(phone_is(3, "screen", "waiting") && is("phase", "paused"));
    click("next");
    await("phase", "race");
    click("seat1.card1");
    phone_tap(2, "seat3.card2");
    CHECK(attempt_of(1)->moves == 0 && attempt_of(2)->moves == 0 && attempt_of(3)->moves == 1);
    CHECK(!phone_node(2, "seat1.card1") && !phone_node(2, "pause"));
}

TEST(a_phone_plays_a_party_at_once_and_in_turns)
{
    for (int turns = 0; turns <= 1; turns++) {
        start_with_phones(text_of("--game party --seats phone1,phone2%s", turns ? " --turns" : ""),
                          2);
        for (int step = 0; step < 400 && is("screen", "play"); step++) {
            int visitor = turns ? match_state()->turn_seat + 1 : 2;
            skip_time(PHONE_FRAME_TIME);
            if (is("phase", "race")) {
                skip_time(visitor == 1 && turns ? 9000 : 0);
                solve(visitor, visitor);
            } else if (phone_node(visitor, "next") && match_state()->waits_for_next) {
                CHECK(!is("phase", "ready") || !phone_node(3 - visitor, "next"));
                phone_tap(visitor, "next");
            }
            skip_time(500);
        }
        skip_time(100);
        CHECK(is("screen", "results") && phone_shows(2, "You win!") && !phone_shows(1, "You win!"));
    }
}

TEST(the_earlier_finger_wins_though_it_arrives_later)
{
    for (int lag = 100; lag <= 160; lag += 60) {
        start_with_phones("--game blitz --seats phone1,keys1", 1);
        await("phase", "race");
        skip_time(900);
        skip_time(PHONE_FRAME_TIME);
        CHECK(!phone_node(1, "challenge"));
        Point item = box_centre(phone_node(1, text_of("item%d", right_item()))->box);
        answer(2, KEYS(1));
        skip_time(130);
        CHECK(is("phase", "race") && is("seat2.score", "0"));
        phone_touch(1, PHONE_PRESS, item, lag);
        await("phase", "result");
        CHECK(number_of("seat1.score") == (lag > 130) && number_of("seat2.score") == (lag < 130));
    }
}

TEST(a_phone_that_goes_pauses_the_match_and_only_it_gets_its_seat_back)
{
    start_with_phones("--game dressage --seats phone1,phone2", 2);
    await("phase", "race");
    phone_tap(1, "seat1.card1");
    phone_leave(1);
    CHECK(is("phase", "paused") && is("seat1.phone", "away") && !phone_node(2, "next"));
    phone_arrive(3, UPRIGHT);
    CHECK(phone_is(3, "screen", "waiting"));
    phone_arrive(1, SIDEWAYS);
    phone_tap(1, "next");
    await("phase", "race");
    skip_time(PHONE_FRAME_TIME);
    CHECK(phone_is(1, "seat1.card1", "up"));

    click("pause");
    skip_time(100);
    CHECK(!phone_node(1, "next"));
    click("seat1.remove");
    skip_time(100);
    CHECK(strstr(fake_phone(1)->farewell, "The host has taken") && phone_of(3)->number == 1);
    phone_leave(2);
    click("next");
    await("phase", "race");
    solve(3, 1);
    await("seat1.score", "1");
}

TEST(a_guest_types_a_name_or_picks_a_face_and_is_known_next_time)
{
    open_lobby("dressage");
    step_to("target", 1);
    phone_arrive(1, UPRIGHT);
    CHECK(fake_phone(1)->has_field);
    phone_type(1, " player 1 ");
    CHECK(phone_is(1, "next", "disabled") && phone_shows(1, "has a seat already"));
    phone_type(1, "<b>%s Zoë</b>");
    phone_tap(1, "character6");
    phone_tap(1, "next");
    CHECK(is("seat2.name", "<b>%s Zoë</b>") && is("seat2.face", "6") &&
          is("seat2.device", "phone1") && !fake_phone(1)->has_field);
    join(2, "");
    CHECK(is("seat3.name", "Cat"));
    click("seat1.remove");
    click("next");
    for (int step = 0; step < FILM_STEPS; step++) {
        solve(1, 1);
        CHECK(is("seat1.tried", "yes") && is("seat2.tried", "no"));
        solve(2, 2);
        pass_time(1400);
    }
    await("phase", "race");
    phone_tap(2, "seat2.card1");

    for (int continues = 0; continues <= 1; continues++) {
        restart(LOOPBACK);
        click(continues ? "continue" : "night");
        CHECK(node("phones.address") && shows("Waiting for the phone of"));
        phone_arrive(1, UPRIGHT);
        CHECK_TEXT(phone_node(1, "face2")->label, "Cat");
        phone_tap(1, "face2");
        phone_arrive(2, UPRIGHT);
        phone_tap(2, "face1");
        CHECK(phone_of(1)->number == 2 && phone_of(2)->number == 1 &&
              !shows("Waiting for the phone of"));
    }
    click("next");
    await("phase", "race");
    solve(1, 2);
    await("screen", "results");
    CHECK_TEXT(label_of("tonight1"), "Cat");
}

TEST(a_late_guest_and_a_ninth_are_told_what_to_do)
{
    open_lobby("blitz");
    for (int visitor = 1; visitor <= MAX_PHONES + 1; visitor++) {
        visitor < MAX_PHONES ? join(visitor, "") : phone_arrive(visitor, UPRIGHT);
    }
    CHECK(phone_shows(MAX_PHONES, "All eight seats are taken") && node("phones.address"));
    CHECK(strstr(fake_phone(MAX_PHONES + 1)->farewell, "Eight phones are here already"));
    click("seat3.remove");
    CHECK(strstr(fake_phone(2)->farewell, "The host has taken"));
    click("next");
    skip_time(100);
    CHECK(phone_shows(MAX_PHONES, "You can join between matches"));
    play_out(1, MOUSE);
    CHECK(shows("Somebody is waiting to join"));
    click("back");
    phone_tap(MAX_PHONES, "next");
    CHECK(is("seat8.device", text_of("phone%d", phone_of(MAX_PHONES)->number)) &&
          is("status", "ready"));
}

TEST(a_slow_link_shows_and_a_stalled_or_still_phone_is_sent_nothing)
{
    start_with_phones("--game dressage --seats phone1,mouse", 1);
    await("phase", "race");
    fake_phone(1)->is_slow = true;
    pass_time(100);
    CHECK(node("seat1.slow") && phone_node(1, "seat1.slow") && !node("seat2.slow"));
    fake_phone(1)->is_stalled = true;
    int frames = fake_phone(1)->frames;
    answer(2, MOUSE);
    await("phase", "result");
    CHECK(settle() && fake_phone(1)->frames == frames);
    fake_phone(1)->is_stalled = false;
    pass_time(5000);
    frames = fake_phone(1)->frames;
    pass_time(5000);
    CHECK(fake_phone(1)->frames == frames && phone_node(1, "next") &&
          app_idle_time(running_app()) > 1000);
}

static void inspect_both(const char *state, int visitor)
{
    skip_time(TIME_SLOW);
    inspect_layout(state);
    inspect_phone(state, phone_of(visitor));
}

TEST(every_state_fits_the_window_and_the_phones)
{
    App *app = start_inspection();
    SDL_strlcpy(app->phones.address, "192.168.178.200", sizeof app->phones.address);
    for (int member = 0; member < 7; member++) {
        people_add(app->store, text_of("Grand-mère %d", member), &(Person){0});
    }
    click("night");
    click("phones");
    skip_time(31000);
    inspect("a lobby where no phone has come");
    app->phones.addresses.count = 2;
    click("phones.card");
    inspect("the page for phones");
    click("next");
    phone_arrive(1, UPRIGHT);
    inspect_both("faces", 1);
    phone_tap(1, "new-person");
    inspect_both("somebody new", 1);
    for (int visitor = 1; visitor < MAX_PHONES; visitor++) {
        join(visitor, text_of("Annabelle %d", visitor));
        inspect_both("a seat", visitor);
    }
    phone_arrive(MAX_PHONES, UPRIGHT);
    phone_leave(2);
    inspect_both("a full table", MAX_PHONES);
    phone_arrive(2, UPRIGHT);
    step_to("target", 1);
    click("next");
    while (is("screen", "play")) {
        if (node("film")) {
            inspect_both("a title card", 1);
            skip_title_card();
            phone_leave(2);
            inspect_both("a pause", 1);
            inspect_phone("a late guest", phone_of(MAX_PHONES));
            phone_arrive(2, UPRIGHT);
            click("next");
        }
        await("phase", "race");
        inspect_both("a race", 1);
        solve(1, 2);
        inspect_both("a result", 3);
        for (int wait = 0; wait < 100 && is("phase", "result"); wait++) {
            node("next") ? click("next") : skip_time(TIME_SLOW);
        }
    }
    inspect_both("the podium", 1);
}
