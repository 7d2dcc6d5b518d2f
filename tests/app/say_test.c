/* Say it in the window, on every device. */
#include "base/hash.h"
#include "fake_phones.h"
#include "inspection.h"
#include "player.h"
#include "screens/launch.h"

#include <challenge.h>
#include <moments.h>
#include <records.h>

#include <string.h>

#define SAY_IT "--game blitz --variant say --listen 127.0.0.1:0 --seed 5 "

/* By what the screen shows. */
static bool is_to_be_said(void)
{
    return strstr(value_of("challenge"), value_of("trigger")) != NULL;
}

static Press press_on_name(int seat, Device device, int item)
{
    const char *own = text_of("seat%d.name%d", seat, item);
    return (Press){device, seat, centre_of(node(own) ? own : text_of("name%d", item)),
                   (Button)item};
}

static void give(int seat, Device device, int item, bool says)
{
    Press press = device_has_buttons(device)
                      ? (Press){device, seat, .button = (Button)item}
                      : (says ? press_on_name : press_on_item)(seat, device, item);
    take_breath();
    hold(press);
    if (device_has_buttons(device)) {
        skip_time(PARLOUR_HOLD_TIME - !says);
    }
    let_go(press);
}

static void next_card(void)
{
    await("phase", "result");
    go_on(MOUSE);
}

/* Seat 1 takes the cards on the way. */
static void find_card(Device device, bool is_said)
{
    while (is_to_be_said() != is_said) {
        give(1, device, right_item(), !is_said);
        next_card();
    }
}

TEST(every_device_says_and_grabs_and_is_timed_from_its_press)
{
    const Device devices[] = {MOUSE, KEYS(1), TOUCH, PAD(1)};
    start_race(SAY_IT "--seats mouse,keys1,touch,pad1");
    for (int i = 0; i < 2 * COUNT_OF(devices); i++) {
        int seat = i / 2 + 1;
        bool says = i % 2;
        find_card(MOUSE, says);
        skip_time(500 - (match_state()->clock - match_state()->phase_start));
        const char *item = text_of("%s", value_of(text_of("item%d", right_item())));
        give(seat, devices[seat - 1], right_item(), says);
        CHECK(!node(text_of("seat%d.said", seat))); /* the others may be holding theirs */
        await("phase", "result");
        CHECK_TEXT(label_of(text_of("seat%d.stamp", seat)), "Got it! 0.50 s");
        CHECK(is(text_of("seat%d.said", seat), item) == says);
        go_on(MOUSE);
    }
}

/* The key goes down, and the mouse clicks `later` than that. */
static unsigned race_click(int later, bool says)
{
    find_card(KEYS(1), says);
    Press key = press_on_item(1, KEYS(1), right_item());
    skip_time(400);
    hold(key);
    skip_time(later);
    give(2, MOUSE, right_item(), says);
    skip_time(PARLOUR_HOLD_TIME - !says - later);
    let_go(key);
    await("phase", "result");
    unsigned winners = match_current_heat(running_app()->session->match)->winners;
    go_on(MOUSE);
    return winners;
}

TEST(a_button_that_is_still_down_beats_a_later_click_and_ties_with_a_near_one)
{
    start_race(SAY_IT "--seats keys1,mouse");
    for (int says = 0; says <= 1; says++) {
        CHECK_INT(race_click(PARLOUR_TIE_TIME, says), 1);
        CHECK_INT(race_click(PARLOUR_TIE_TIME - 1, says), 3);
    }
}

TEST(a_hold_that_begins_too_late_is_just_behind)
{
    App *app = start_race(SAY_IT "--seats mouse,keys1");
    find_card(MOUSE, true);
    give(1, MOUSE, right_item(), true);
    skip_time(120);
    give(2, KEYS(1), right_item(), true);
    CHECK_INT(match_moments(app->session->match).margin, 120);
    CHECK(node("seat2.said") && shows("but too late"));
}

TEST(a_press_in_the_last_millisecond_counts)
{
    start_race(SAY_IT);
    find_card(KEYS(1), true);
    skip_time(9999 - (match_state()->clock - match_state()->phase_start));
    give(1, KEYS(1), right_item(), true);
    CHECK(attempt_of(1)->outcome == PARLOUR_ANSWERED && attempt_of(1)->time == 9999);
}

TEST(a_key_held_from_the_countdown_neither_says_nor_grabs)
{
    start(SAY_IT "--seats keys1,keys2");
    skip_time(2999);
    key_down(SDL_SCANCODE_A);
    skip_time(100);
    key_event(SDL_SCANCODE_A, KMOD_NONE, true, true);
    skip_time(2 * (int64_t)PARLOUR_HOLD_TIME);
    key_up(SDL_SCANCODE_A);
    CHECK(is("phase", "race") && attempt_of(1)->command_count == 0);
}

TEST(neither_a_pause_nor_another_press_undoes_a_press)
{
    const SDL_Scancode pauses[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F1};
    for (int i = 0; i < COUNT_OF(pauses); i++) {
        start_race(SAY_IT "--seats keys1,mouse");
        find_card(KEYS(1), true);
        hold(press_on_item(1, KEYS(1), right_item()));
        press_button(KEYS(1), (Button)((right_item() + 1) % PARLOUR_TABLE_ITEMS));
        skip_time(50);
        give(2, MOUSE, right_item(), true);
        press_key(pauses[i]);
        CHECK(match_state()->paused);
        CHECK_INT(match_current_heat(running_app()->session->match)->winners, 1);
    }
}

TEST(a_match_is_continued_with_its_holds_and_its_code_keeps_the_variant)
{
    start_race(SAY_IT "--seats keys1,mouse");
    find_card(KEYS(1), true);
    int score = number_of("seat1.score");
    Press key = press_on_item(1, KEYS(1), right_item());
    hold(key);
    skip_time(50);
    give(2, MOUSE, right_item(), true);
    skip_time(PARLOUR_HOLD_TIME);
    let_go(key);

    App *app = restart("");
    click("continue");
    CHECK(number_of("seat1.score") == score + 1 && is("seat2.score", "0"));
    char code[CODE_SIZE];
    ParlourSetup read;
    CHECK(code_write(&app->session->lineup.setup, code) && code_read(code, &read) && read.say);
}

TEST(each_seat_holds_its_turns_cards)
{
    start_race(SAY_IT "--turns --seats mouse,mouse");
    for (int card = 0; card < 10; card++) {
        int seat = match_state()->turn_seat + 1;
        give(seat, KEYS(1), right_item(), is_to_be_said());
        CHECK_INT(attempt_of(seat)->outcome, PARLOUR_ANSWERED);
        next_card();
    }
    CHECK(is("round", "2") && is("seat1.score", "1") && is("seat2.score", "1"));
}

TEST(a_hold_does_not_outlast_a_pause_that_nobody_asked_for)
{
    start_race(SAY_IT);
    Press key = press_on_item(1, KEYS(1), right_item());
    hold(key);
    suspend(5000);
    skip_time(FRAME_TIME);
    click("next");
    skip_time(3000);
    let_go(key);
    CHECK(is("phase", "race") && attempt_of(1)->command_count == 0);
}

TEST(the_wrong_way_is_explained_only_once_the_card_is_over)
{
    start_race(SAY_IT "--seats mouse,keys1");
    for (int says = 0; says <= 1; says++) {
        find_card(MOUSE, says);
        give(2, KEYS(1), right_item(), !says);
        CHECK_TEXT(label_of("seat2.stamp"), "Wrong");
        CHECK(!shows("had to be"));
        give(1, MOUSE, right_item(), says);
        await("phase", "result");
        CHECK(shows(says ? "Book in the photo, so it had to be said."
                         : "Book not in the photo, so it had to be grabbed."));
        go_on(MOUSE);
    }
}

TEST(the_tick_is_on_what_had_to_be_pressed)
{
    start_race(SAY_IT);
    CHECK(shows("Card 1 of") && shows("Say it"));
    for (int says = 0; says <= 1; says++) {
        find_card(MOUSE, says);
        int item = right_item();
        give(1, MOUSE, item, !says);
        await("phase", "result");
        CHECK_TEXT(value_of("ticked"), text_of("%s%d", says ? "name" : "item", item));
        go_on(MOUSE);
    }
}

static bool shows_colour(Box box, Colour colour)
{
    const Canvas *canvas = &running_app()->canvas;
    SDL_Rect part = canvas_edges(canvas, box);
    SDL_Surface *surface = paint_part(canvas, part);
    bool is_shown = false;
    for (int y = part.y; y < part.y + part.h; y++) {
        for (int x = part.x; x < part.x + part.w; x++) {
            is_shown |= ((const Colour *)surface->pixels)[y * surface->w + x] == colour;
        }
    }
    SDL_FreeSurface(surface);
    return is_shown;
}

TEST(no_arm_covers_a_name)
{
    start_race(SAY_IT "--seats mouse,keys1 --window 800x600");
    find_card(MOUSE, true);
    int item = right_item();
    give(2, KEYS(1), item, false);
    give(1, MOUSE, (item + 1) % PARLOUR_TABLE_ITEMS, true);
    await("phase", "result");
    skip_time(500);
    Colour arm = character_colour(1);
    Box row = box_of("name0");
    row.width = box_of("name4").x + box_of("name4").width - row.x;
    CHECK(shows_colour((Box){row.x, row.y + row.height + 4, row.width, 4}, arm));
    for (int name = 0; name < PARLOUR_TABLE_ITEMS; name++) {
        CHECK(!shows_colour(box_inset(box_of(text_of("name%d", name)), 8, 4), arm));
    }
}

/* Where everything on its page is, and what it says, but for the card's number and the scores. */
static uint64_t page_of(int visitor)
{
    const Ui *ui = &phone_of(visitor)->ui;
    uint64_t hash = HASH_START;
    for (const Node *each = ui->nodes; each < ui->nodes + ui->node_count; each++) {
        if (each->box.width > 0 && strcmp(each->role, "text") != 0) {
            hash = hash_text(hash, text_of("%s %s %g", each->id, each->value, each->box.y));
        }
    }
    return hash_text(hash, phone_node(visitor, "status")->label);
}

TEST(a_phone_says_and_grabs_on_a_page_that_is_the_same_for_every_card)
{
    start(SAY_IT "--seats phone1,keys1");
    phone_arrive(1, UPRIGHT);
    click("next");
    go_on(MOUSE);
    uint64_t first = page_of(1);
    int said = 0;
    for (int card = 1; card <= 6; card++) {
        CHECK(page_of(1) == first && !phone_node(1, "challenge"));
        said += is_to_be_said();
        phone_tap(1, text_of("%s%d", is_to_be_said() ? "name" : "item", right_item()));
        next_card();
        CHECK_INT(number_of("seat1.score"), card);
    }
    CHECK(said > 0 && said < 6);
}

TEST(the_menu_sets_it_on_a_shuffled_table_and_it_keeps_a_best_of_its_own)
{
    App *app = start("--seed 5");
    click("blitz.play");
    click("skip");
    step_to("size", 0);
    click("table2");
    click("say1");
    click("next");
    go_on(MOUSE);
    CHECK(strstr(value_of("item1"), value_of("trigger")) && !is("trigger", "book"));
    while (node("trigger")) {
        skip_time(400);
        give(1, MOUSE, right_item(), is_to_be_said());
        next_card();
    }
    CHECK_TEXT(value_of("cards"), "10 of 10");
    Best best;
    CHECK(records_bests(app->store, person_unnamed(1), &best, 1) == 1 && best.kind.say);
}

/* On a table with the longest names, whose second shape is the flamingo. Seat 1 has the mouse. */
static void launch(const Device *devices, int count, bool has_title_cards)
{
    App *app = running_app();
    Lineup lineup = {.shows_title_cards = has_title_cards};
    lineup.setup =
        (ParlourSetup){.game = PARLOUR_BLITZ,
                       .seed = 5,
                       .say = true,
                       .table = "yellow bottle,purple flamingo,white key,green hat,red chair"};
    for (int seat = 0; seat < count; seat++) {
        lineup_add(&lineup, devices[seat].kind == DEVICE_NONE ? PARLOUR_EASY_BOT : PARLOUR_HUMAN,
                   devices[seat]);
        lineup.players[seat].games_met = 1U << PARLOUR_BLITZ;
    }
    launch_match(app, &lineup, NULL);
    window_event(SDL_WINDOWEVENT_EXPOSED);
    skip_time(1000);
}

TEST(the_title_card_is_practised_on_the_table_that_will_be_played)
{
    start_inspection();
    launch((Device[]){MOUSE, KEYS(1)}, 2, true);
    for (int says = 1; says >= 0; says--) {
        int item = says ? 4 : 2;
        CHECK(is("trigger", "flamingo") && node("film"));
        give(2, KEYS(1), item, !says);
        CHECK(is("seat2.tried", "no"));
        follow_pictures(1, MOUSE);
        CHECK(is("seat1.tried", "yes") && (node("seat1.said") != NULL) == says);
        inspect_layout("the title card of Say it");
        give(2, KEYS(1), item, says);
        CHECK(is("seat2.tried", "yes"));
        pass_time(1400);
    }
    CHECK(!node("film"));
}

TEST(names_and_bubbles_fit_in_every_language)
{
    const Device devices[PARLOUR_MAX_SEATS] = {MOUSE, KEYS(1), TOUCH, KEYS(2)};
    const int counts[] = {1, 2, PARLOUR_MAX_SEATS};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        start_inspection();
        launch(counts[i] == 2 ? (Device[]){MOUSE, {DEVICE_NONE, 0}} : devices, counts[i], false);
        go_on(MOUSE);
        find_card(MOUSE, false);
        give(1, MOUSE, right_item(), false);
        next_card();
        find_card(MOUSE, true);
        inspect_layout("Say it");
        give(1, MOUSE, (right_item() + 1) % PARLOUR_TABLE_ITEMS, true);
        if (counts[i] > 2) {
            give(4, KEYS(2), right_item(), false);
            give(2, KEYS(1), right_item(), true);
            skip_time(50);
            give(3, TOUCH, right_item(), true);
        }
        await("phase", "result");
        CHECK(node("seat1.said") && attempt_of(1)->paid);
        inspect_layout("a result of Say it");
    }
}

TEST(the_rules_and_a_phones_names_fit_in_every_language)
{
    start_inspection();
    launch((Device[]){{DEVICE_PHONE, 1}, KEYS(1)}, 2, false);
    phone_arrive(1, UPRIGHT);
    click("rules");
    CHECK(shows("A book? Say it"));
    inspect("the rules of Say it");
    click("next");
    go_on(MOUSE);
    phone_tap(1, text_of("%s%d", is_to_be_said() ? "item" : "name",
                         (right_item() + 1) % PARLOUR_TABLE_ITEMS));
    give(2, KEYS(1), right_item(), is_to_be_said());
    await("phase", "result");
    inspect_phone("Say it", phone_of(1));
}
