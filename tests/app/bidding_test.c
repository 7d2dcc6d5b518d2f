/* Bidding, by every device. */
#include "fake_phones.h"
#include "inspection.h"
#include "player.h"

#define BIDDING "--window 800x600 --variant bidding --seed 3 "

static void press_control(int seat, Device device, const char *control, Button button)
{
    const char *id = text_of("seat%d.bid.%s", seat, control);
    make((Press){device, seat, device_has_buttons(device) ? (Point){0} : centre_of(id), button});
}

static void bid(int seat, Device device, int moves)
{
    while (number_of(text_of("seat%d.bid.place", seat)) != moves) {
        bool is_high = number_of(text_of("seat%d.bid.place", seat)) > moves;
        press_control(seat, device, is_high ? "less" : "more", is_high ? BUTTON_LEFT : BUTTON_UP);
    }
    press_control(seat, device, "place", BUTTON_ACTION);
    CHECK_INT(number_of(text_of("seat%d.bid", seat)), moves);
}

static int par(void)
{
    settle();
    return attempt_of(1)->par;
}

static void await_proof(int seat)
{
    for (int waits = 0; match_state()->proving_seat != seat - 1; waits++) {
        REQUIRE(waits < 100);
        skip_time(500);
    }
}

TEST(every_device_bids_and_proves_and_none_touches_a_tube_before)
{
    const Device devices[] = {MOUSE, KEYS(1), PAD(1), TOUCH};
    start_race(BIDDING "--seats mouse,keys1,pad1,touch");
    for (int seat = 1; seat <= COUNT_OF(devices); seat++) {
        Device device = devices[seat - 1];
        if (!device_has_buttons(device)) {
            make(press_on_tube(seat, device, 0));
            make(press_on_tube(seat, device, 1));
        }
        bid(seat, device, par());
        CHECK_INT(attempt_of(seat)->moves, 0);
        await_proof(seat);
        CHECK(node(text_of("seat%d.tube0", seat)) && !node(text_of("seat%d.tube0", seat % 4 + 1)));
        CHECK_INT(number_of(text_of("seat%d.moves-left", seat)), attempt_of(seat)->bid);
        answer(seat, device);
        CHECK(is("phase", "result") && is(text_of("seat%d.score", seat), "1"));
        go_on(MOUSE);
    }
}

TEST(a_button_that_cannot_change_the_bid_is_disabled)
{
    start_race(BIDDING "--seats mouse,keys1");
    bid(1, MOUSE, 2);
    CHECK(is("seat1.bid.place", "1"));
    CHECK(is("seat1.bid.less", "disabled") && is("seat1.bid.more", "disabled"));
}

TEST(a_double_press_bids_once)
{
    start_race(BIDDING "--seats mouse,keys1");
    bid(1, MOUSE, 5);
    skip_time(200);
    press_control(1, MOUSE, "place", BUTTON_ACTION);
    CHECK(is("seat1.bid", "5"));
    skip_time(READING_TIME);
    press_control(1, MOUSE, "place", BUTTON_ACTION);
    CHECK(is("seat1.bid", "4"));
}

TEST(nobody_is_asked_for_what_they_cannot_do)
{
    start_race(BIDDING "--seats mouse,keys1,bot:easy");
    bid(1, MOUSE, 1);
    CHECK(shows("in case that fails") && !node("seat1.flip0"));
    await_proof(1);
    CHECK(node("seat1.flip0") && shows("1 move left"));
    start_race(BIDDING "--seats mouse,bot:easy,bot:easy");
    click("pause");
    click("pass");
    CHECK(!shows("Hands off") && !shows("in fewer"));
}

TEST(a_match_goes_on_in_the_middle_of_a_proof_after_a_restart)
{
    start_race(BIDDING "--seats mouse,bot:master");
    bid(1, MOUSE, 1);
    await_proof(1);
    skip_time(2000);
    restart("");
    click("continue");
    click("next");
    go_on(MOUSE);
    CHECK(is("seat1.bid", "1") && is("seat1.moves-left", "1") && number_of("timer") <= 3);
    await("seat1.state", "out");
    await("seat2.score", "1");
}

TEST(a_phone_bids_and_proves_while_the_other_only_watches)
{
    start("--listen 127.0.0.1:0 " BIDDING "--seats phone1,phone2");
    phone_arrive(1, UPRIGHT);
    phone_arrive(2, SIDEWAYS);
    click("next");
    await("phase", "race");
    begin_inspection(running_app());
    inspect_phone("a bid", phone_of(1));
    phone_tap(2, "seat2.bid.more");
    phone_tap(2, "seat2.bid.place");
    CHECK(is("seat2.bid", "5") && phone_shows(1, "Player 2 bids 5 moves"));
    await_proof(2);
    inspect_phone("a proof", phone_of(2));
    for (int phone = 1; phone <= 2; phone++) {
        phone_tap(phone, text_of("seat%d.tube0", phone));
        phone_tap(phone, text_of("seat%d.tube1", phone));
        CHECK_INT(attempt_of(phone)->moves, phone - 1);
    }
}

static void open_lobby(void)
{
    click("eureka.race");
    press_button(KEYS(1), BUTTON_ACTION);
    press_button(KEYS(1), BUTTON_ACTION);
    step_to("eureka_variant", PARLOUR_BIDDING);
}

TEST(its_title_card_follows_the_games_own_once_and_can_be_done_by_its_pictures)
{
    start_inspection();
    open_lobby();
    click("next");
    try_title_step();
    try_title_step();
    for (int step = 1; step <= 2; step++) {
        CHECK(shows("Bidding") && number_of("film") == step);
        inspect_layout("the title card of Bidding");
        try_title_step();
    }
    CHECK(!node("film") && is("phase", "countdown"));
    restart("");
    click("night");
    click("next");
    CHECK(!node("film") && is("phase", "countdown") && shows("Bidding"));
}

TEST(it_is_kept_from_turns_and_from_solo_play_and_its_code_leads_to_a_race)
{
    ExitStatus exit;
    CHECK(!try_start(BIDDING, &exit) && exit == EXIT_REFUSED);
    CHECK(!try_start(BIDDING "--game blitz", &exit) && exit == EXIT_BAD_USAGE);
    start_race(BIDDING "--seats mouse,keys1");
    click("pause");
    const char *code = text_of("%s", value_of("code"));
    start("");
    click("code");
    type_text(code);
    CHECK(shows("Bidding") && is("next", "disabled") && !is("race", "disabled"));
    start("");
    open_lobby();
    click("way1");
    CHECK(is("next", "disabled") && shows("Bidding needs everybody"));
}

TEST(its_screens_fit)
{
    start_inspection();
    open_lobby();
    inspect("a lobby for Bidding");
    click("rules");
    CHECK(shows("Bid low"));
    inspect("the rules of Bidding");
    for (int seats = 2; seats <= PARLOUR_MAX_SEATS; seats += 6) {
        start_race(seats == 2 ? BIDDING "--seats mouse,keys1"
                              : BIDDING
                       "--seats mouse,keys1,keys2,keys3,keys4,touch,bot:easy,bot:easy");
        begin_inspection(running_app());
        bid(1, MOUSE, 12);
        bid(2, KEYS(1), 1);
        inspect_layout(text_of("%d seats bidding", seats));
        await_proof(2);
        inspect_layout(text_of("a proof among %d", seats));
        await("seat2.state", "out");
        inspect_layout(text_of("a failed proof among %d", seats));
    }
}
