/* Ties, handicaps, targets, paid cards and summaries. */
#include "support/test.h"
#include "table.h"

/* The winners where `second` answers `gap` after `first`, if the heat is still open then. */
static unsigned race(ParlourSetup setup, int first, int second, int gap)
{
    Table table = table_open(setup);
    table_start(&table);
    table_wait(&table, 500);
    table_solve(&table, first);
    table_wait(&table, gap);
    if (table.state->phase == PARLOUR_RACE) {
        table_solve(&table, second);
        table_wait(&table, PARLOUR_TIE_TIME);
    }
    CHECK_INT(table.state->phase, PARLOUR_RESULT);
    unsigned winners = table_heat(&table)->winners;
    for (int seat = 0; seat < setup.seat_count; seat++) {
        CHECK_INT(table_score(&table, seat), winners >> seat & 1);
    }
    table_close(&table);
    return winners;
}

TEST(answers_within_ten_milliseconds_tie_whichever_seats_give_them)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
        ParlourSetup setup = {.game = game, .seat_count = PARLOUR_MAX_SEATS};
        for (int first = 0; first < PARLOUR_MAX_SEATS; first++) {
            for (int offset = 1; offset < PARLOUR_MAX_SEATS; offset++) {
                int second = (first + offset) % PARLOUR_MAX_SEATS;
                CHECK_INT(race(setup, first, second, 0), SEAT(first) | SEAT(second));
                CHECK_INT(race(setup, first, second, 9), SEAT(first) | SEAT(second));
                CHECK_INT(race(setup, first, second, 10), SEAT(first));
                CHECK_INT(race(setup, first, second, 15), SEAT(first));
            }
        }
    }
}

TEST(a_handicap_makes_an_answer_count_later)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
        ParlourSetup setup = {.game = game, .seat_count = 2, .seats = {{.handicap = 2}}};
        int delay = 2 * parlour_handicap_step(game);
        CHECK_INT(race(setup, 0, 1, delay - 10), SEAT(1));
        CHECK_INT(race(setup, 0, 1, delay), SEAT(0) | SEAT(1));
        CHECK_INT(race(setup, 0, 1, delay + 10), SEAT(0));
    }
    CHECK_INT(parlour_handicap_step(PARLOUR_PARTY), 0);
}

TEST(an_answer_in_time_stands_though_its_handicap_passes_the_limit)
{
    Table table = table_open(
        (ParlourSetup){.game = PARLOUR_BLITZ, .seat_count = 2, .seats = {{.handicap = 5}}});
    table_start(&table);
    table_wait(&table, 9900);
    table_solve(&table, 0);
    table_wait(&table, 100);
    CHECK_INT(table_heat(&table)->winners, SEAT(0));
    table_close(&table);
}

TEST(eureka_is_first_to_five_and_dressage_first_to_three)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
        Table table = table_open((ParlourSetup){.game = game, .seat_count = 2});
        while (table_start(&table)) {
            table_play_heat(&table, SEAT(1));
        }
        CHECK_INT(table.state->round, game == PARLOUR_EUREKA ? 5 : 3);
        CHECK_INT(table.state->winners, SEAT(1));
        table_close(&table);
    }
}

TEST(a_race_goes_on_until_one_seat_leads_alone)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_EUREKA, .seat_count = 3, .target = 1});
    table_play_heat(&table, SEAT(0) | SEAT(2));
    CHECK(!table.state->decided);
    table_play_heat(&table, SEAT(1));
    CHECK(!table.state->decided);
    table_play_heat(&table, SEAT(2));
    CHECK_INT(table.state->winners, SEAT(2));
    CHECK_INT(parlour_match_summary(table.match, 2, PARLOUR_PARTY).rank, 1);
    CHECK_INT(parlour_match_summary(table.match, 1, PARLOUR_PARTY).rank, 2);
    CHECK_INT(parlour_match_summary(table.match, 0, PARLOUR_PARTY).rank, 2);
    table_close(&table);
}

TEST(thirty_rounds_in_a_row_without_a_winner_end_a_race)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_DRESSAGE, .seat_count = 2});
    table_play_heat(&table, 0);
    table_play_heat(&table, SEAT(1));
    while (table_start(&table) && table.state->round < 100) {
        table_play_heat(&table, 0);
    }
    CHECK_INT(table.state->round, 32);
    CHECK_INT(table.state->winners, SEAT(1));
    table_close(&table);
}

/* Ghost Blitz for four, where only seat 0 holds a card, with the second race on. */
static Table open_with_a_card_to_pay(void)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_BLITZ, .seat_count = 4});
    table_play_heat(&table, SEAT(0));
    table_start(&table);
    return table;
}

TEST(a_wrong_grab_pays_the_winner_a_card_if_the_seat_has_one)
{
    Table table = open_with_a_card_to_pay();
    CHECK_INT(table_grab_wrong(&table, 1), PARLOUR_OK);
    CHECK_INT(table_do(&table, 1, PARLOUR_GRAB), PARLOUR_INVALID_COMMAND);
    table_solve(&table, 2);
    table_wait(&table, 9);
    CHECK_INT(table_grab_wrong(&table, 0), PARLOUR_OK);
    table_wait(&table, 1);
    CHECK(table_attempt(&table, 0)->paid && !table_attempt(&table, 1)->paid);
    CHECK(table_score(&table, 0) == 0 && table_score(&table, 1) == 0);
    CHECK_INT(table_score(&table, 2), 2);
    table_close(&table);
}

TEST(a_wrong_grab_after_the_round_is_settled_is_free)
{
    Table table = open_with_a_card_to_pay();
    table_solve(&table, 2);
    table_wait(&table, 10);
    CHECK_INT(table_grab_wrong(&table, 0), PARLOUR_INVALID_COMMAND);
    CHECK_INT(table_score(&table, 0), 1);
    table_close(&table);
}

TEST(cards_paid_in_a_tied_round_are_set_aside)
{
    Table table = open_with_a_card_to_pay();
    table_grab_wrong(&table, 0);
    table_play_heat(&table, SEAT(1) | SEAT(2));
    CHECK_INT(table_score(&table, 0), 0);
    CHECK(table_score(&table, 1) == 1 && table_score(&table, 2) == 1);
    table_close(&table);
}

TEST(nobody_pays_where_nobody_wins)
{
    Table table = open_with_a_card_to_pay();
    table_grab_wrong(&table, 0);
    table_wait_for_deadline(&table);
    CHECK_INT(table.state->phase, PARLOUR_RESULT);
    CHECK_INT(table_score(&table, 0), 1);
    table_close(&table);
}

TEST(equal_counts_share_the_win_when_the_deck_is_used_up)
{
    Table table =
        table_open((ParlourSetup){.game = PARLOUR_BLITZ, .seat_count = 3, .deck_size = 5});
    while (table_start(&table)) {
        table_play_heat(&table, SEAT(table.state->round % 3));
    }
    CHECK_INT(table.state->round, 5);
    CHECK_INT(table.state->winners, SEAT(1) | SEAT(2));
    table_close(&table);
}

TEST(solo_blitz_charges_wrong_grabs_and_gives_the_median_reaction)
{
    static const int reactions[] = {900, 300, 2000, 500};
    Table table = table_open((ParlourSetup){.game = PARLOUR_BLITZ, .deck_size = 5});
    for (int card = 0; card < COUNT(reactions); card++) {
        table_start(&table);
        if (card == 3) {
            CHECK_INT(parlour_match_summary(table.match, 0, PARLOUR_BLITZ).median_time, 900);
        }
        table_wait(&table, reactions[card]);
        table_solve(&table, 0);
    }
    table_start(&table);
    table_grab_wrong(&table, 0);
    CHECK_INT(table_score(&table, 0), 3);
    ParlourSummary summary = parlour_match_summary(table.match, 0, PARLOUR_BLITZ);
    CHECK(summary.heats == 5 && summary.answers == 4 && summary.total_time == 3700);
    CHECK_INT(summary.best_time, 300);
    CHECK_INT(summary.median_time, 700);
    table_close(&table);
}
