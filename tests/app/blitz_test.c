#include "player.h"

#include <string.h>

#define SOLO "--game blitz --seed 5"

static int wrong_item(void)
{
    return (right_item() + 1) % PARLOUR_TABLE_ITEMS;
}

TEST(a_grab_wins_the_card_and_shows_the_reaction_time)
{
    start(SOLO);
    CHECK_TEXT(value_of("countdown"), "3");
    click("item0");
    pass_time(3000);
    CHECK_TEXT(value_of("phase"), "race");
    CHECK_TEXT(value_of("timer"), "10");
    skip_time(1230);
    CHECK_TEXT(value_of("timer"), "9");
    answer(1, MOUSE);
    await("phase", "result");
    CHECK_TEXT(label_of("status"), "Got it in 1.23 s.");
    CHECK_INT(number_of("seat1.score"), 1);
}

/* Worked out from what the screen shows, in the words of the game's description. */
static const char *explanation(bool *shown)
{
    const char *item = value_of(text_of("item%d", right_item()));
    const char *shape = strchr(item, ' ') + 1;
    *shown = strstr(value_of("challenge"), item);
    return *shown ? text_of("It was the %s: it is on the card in its true colour.", item)
                  : text_of("It was the %s: no %s and nothing %.*s on the card.", item, shape,
                            (int)(shape - 1 - item), item);
}

TEST(each_miss_is_explained)
{
    start_race(SOLO);
    int kinds[2] = {0};
    for (int card = 0; card < 12; card++) {
        make(press_on_item(1, MOUSE, wrong_item()));
        bool shown;
        const char *reason = explanation(&shown);
        CHECK_TEXT(label_of("status"), text_of("Wrong item. %s", reason));
        kinds[shown]++;
        go_on(MOUSE);
    }
    CHECK(kinds[false] > 0 && kinds[true] > 0);
}

TEST(a_wrong_grab_costs_a_card_and_running_out_of_time_does_not)
{
    start_race(SOLO);
    answer(1, MOUSE);
    go_on(MOUSE);
    skip_time(10000);
    CHECK(shows("Time is up. It was the "));
    CHECK_INT(number_of("seat1.score"), 1);
    go_on(MOUSE);
    make(press_on_item(1, MOUSE, wrong_item()));
    CHECK(shows("that costs a card"));
    CHECK_INT(number_of("seat1.score"), 0);
}

TEST(a_wrong_grab_pays_the_winner_and_is_the_seats_only_one)
{
    start_race("--game blitz --seats keys1,keys2 --seed 5");
    answer(1, KEYS(1));
    await("phase", "result");
    go_on(MOUSE);
    make(press_on_item(1, KEYS(1), wrong_item()));
    make(press_on_item(1, KEYS(1), right_item()));
    CHECK_TEXT(value_of("seat1.state"), "out");
    answer(2, KEYS(2));
    await("phase", "result");
    CHECK(number_of("seat1.score") == 0 && number_of("seat2.score") == 2);
    CHECK(shows("Player 2 takes the card, and 1 paid card."));
    CHECK_TEXT(value_of("seat1.keys"), "A,W,S,D,F");
}

TEST(the_whole_deck_ends_in_a_result)
{
    start_race(SOLO);
    play_out(1, MOUSE);
    CHECK_TEXT(value_of("cards"), "60 of 60");
    CHECK_TEXT(value_of("median"), "0.30 s");
}

static void open_options(void)
{
    click("blitz.play");
    if (node("skip")) {
        click("skip");
    }
}

static const char *table_shown(void)
{
    const char *text = "";
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        text = text_of("%s%s%s", text, item > 0 ? "," : "", value_of(text_of("item%d", item)));
    }
    return text;
}

TEST(an_own_table_stays_valid_and_is_remembered_and_played)
{
    start("--seed 5");
    open_options();
    click("edit-table");
    for (int i = 0; i < 23; i++) {
        click(text_of("%s%d.%s", i % 2 ? "colour" : "shape", i % 5, i % 3 ? "more" : "less"));
        ParlourTable table;
        CHECK_INT(parlour_table_read(table_shown(), &table, NULL), PARLOUR_OK);
    }
    char own[PARLOUR_TABLE_TEXT_SIZE];
    SDL_strlcpy(own, table_shown(), sizeof own);
    CHECK(strcmp(own, PARLOUR_CLASSIC_TABLE) != 0);

    restart("--seed 5");
    open_options();
    step_to("size", 0);
    click("next");
    go_on(MOUSE);
    CHECK_TEXT(table_shown(), own);
    play_out(1, MOUSE);
    CHECK_TEXT(value_of("cards"), "10 of 10");
}

TEST(a_shuffled_table_is_new_for_every_game)
{
    start("--seed 5");
    open_options();
    step_to("size", 0);
    click("table2");
    click("next");
    char first[PARLOUR_TABLE_TEXT_SIZE];
    SDL_strlcpy(first, table_shown(), sizeof first);
    play_out(1, MOUSE);
    click("next");
    CHECK(node("item4") && strcmp(table_shown(), first) != 0);
}
