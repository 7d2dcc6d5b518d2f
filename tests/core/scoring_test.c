/* Ties, handicaps, targets, paid cards and summaries. */
#include "support/test.h"
#include "test_match.h"

/* The winners where `second` answers `gap` after `first`, if the heat is still open then. */
static unsigned race(ParlourSetup setup, int first, int second, int gap)
{
    TestMatch test = test_open(setup);
    test_start(&test);
    test_wait(&test, 500);
    test_solve(&test, first);
    test_wait(&test, gap);
    if (test.state->phase == PARLOUR_RACE) {
        test_solve(&test, second);
        test_wait(&test, PARLOUR_TIE_TIME);
    }
    CHECK_INT(test.state->phase, PARLOUR_RESULT);
    unsigned winners = test_heat(&test)->winners;
    for (int seat = 0; seat < setup.seat_count; seat++) {
        CHECK_INT(test_score(&test, seat), winners >> seat & 1);
    }
    test_close(&test);
    return winners;
}

TEST(answers_within_ten_milliseconds_tie_whichever_seats_give_them)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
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
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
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
    TestMatch test = test_open(
        (ParlourSetup){.game = PARLOUR_BLITZ, .seat_count = 2, .seats = {{.handicap = 5}}});
    test_start(&test);
    test_wait(&test, 9900);
    test_solve(&test, 0);
    test_wait(&test, 100);
    CHECK_INT(test_heat(&test)->winners, SEAT(0));
    test_close(&test);
}

TEST(eureka_is_first_to_five_and_dressage_first_to_three)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
        TestMatch test = test_open((ParlourSetup){.game = game, .seat_count = 2});
        while (test_start(&test)) {
            test_play_heat(&test, SEAT(1));
        }
        CHECK_INT(test.state->round, game == PARLOUR_EUREKA ? 5 : 3);
        CHECK_INT(test.state->winners, SEAT(1));
        test_close(&test);
    }
}

TEST(a_race_goes_on_until_one_seat_leads_alone)
{
    TestMatch test =
        test_open((ParlourSetup){.game = PARLOUR_EUREKA, .seat_count = 3, .target = 1});
    test_play_heat(&test, SEAT(0) | SEAT(2));
    CHECK(!test.state->decided);
    test_play_heat(&test, SEAT(1));
    CHECK(!test.state->decided);
    test_play_heat(&test, SEAT(2));
    CHECK_INT(test.state->winners, SEAT(2));
    CHECK_INT(parlour_match_summary(test.match, 2, PARLOUR_PARTY).rank, 1);
    CHECK_INT(parlour_match_summary(test.match, 1, PARLOUR_PARTY).rank, 2);
    CHECK_INT(parlour_match_summary(test.match, 0, PARLOUR_PARTY).rank, 2);
    test_close(&test);
}

TEST(thirty_rounds_in_a_row_without_a_winner_end_a_race)
{
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_DRESSAGE, .seat_count = 2});
    test_play_heat(&test, 0);
    test_play_heat(&test, SEAT(1));
    while (test_start(&test) && test.state->round < 100) {
        test_play_heat(&test, 0);
    }
    CHECK_INT(test.state->round, 32);
    CHECK_INT(test.state->winners, SEAT(1));
    test_close(&test);
}

/* Ghost Blitz for four, where only seat 0 holds a card, with the second race on. */
static TestMatch open_with_a_card_to_pay(void)
{
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_BLITZ, .seat_count = 4});
    test_play_heat(&test, SEAT(0));
    test_start(&test);
    return test;
}

TEST(a_wrong_grab_pays_the_winner_a_card_if_the_seat_has_one)
{
    TestMatch test = open_with_a_card_to_pay();
    CHECK_INT(test_grab_wrong(&test, 1), PARLOUR_OK);
    CHECK_INT(test_do(&test, 1, PARLOUR_GRAB), PARLOUR_INVALID_COMMAND);
    test_solve(&test, 2);
    test_wait(&test, 9);
    CHECK_INT(test_grab_wrong(&test, 0), PARLOUR_OK);
    test_wait(&test, 1);
    CHECK(test_attempt(&test, 0)->paid && !test_attempt(&test, 1)->paid);
    CHECK(test_score(&test, 0) == 0 && test_score(&test, 1) == 0);
    CHECK_INT(test_score(&test, 2), 2);
    test_close(&test);
}

TEST(a_wrong_grab_after_the_round_is_settled_is_free)
{
    TestMatch test = open_with_a_card_to_pay();
    test_solve(&test, 2);
    test_wait(&test, 10);
    CHECK_INT(test_grab_wrong(&test, 0), PARLOUR_INVALID_COMMAND);
    CHECK_INT(test_score(&test, 0), 1);
    test_close(&test);
}

TEST(cards_paid_in_a_tied_round_are_set_aside)
{
    TestMatch test = open_with_a_card_to_pay();
    test_grab_wrong(&test, 0);
    test_play_heat(&test, SEAT(1) | SEAT(2));
    CHECK_INT(test_score(&test, 0), 0);
    CHECK(test_score(&test, 1) == 1 && test_score(&test, 2) == 1);
    test_close(&test);
}

TEST(nobody_pays_where_nobody_wins)
{
    TestMatch test = open_with_a_card_to_pay();
    test_grab_wrong(&test, 0);
    test_wait_for_deadline(&test);
    CHECK_INT(test.state->phase, PARLOUR_RESULT);
    CHECK_INT(test_score(&test, 0), 1);
    test_close(&test);
}

TEST(equal_counts_share_the_win_when_the_deck_is_used_up)
{
    TestMatch test =
        test_open((ParlourSetup){.game = PARLOUR_BLITZ, .seat_count = 3, .deck_size = 5});
    while (test_start(&test)) {
        test_play_heat(&test, SEAT(test.state->round % 3));
    }
    CHECK_INT(test.state->round, 5);
    CHECK_INT(test.state->winners, SEAT(1) | SEAT(2));
    test_close(&test);
}

TEST(solo_blitz_charges_wrong_grabs_and_gives_the_median_reaction)
{
    static const int reactions[] = {900, 300, 2000, 500};
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_BLITZ, .deck_size = 5});
    for (int card = 0; card < COUNT(reactions); card++) {
        test_start(&test);
        if (card == 3) {
            CHECK_INT(parlour_match_summary(test.match, 0, PARLOUR_BLITZ).median_time, 900);
        }
        test_wait(&test, reactions[card]);
        test_solve(&test, 0);
    }
    test_start(&test);
    test_grab_wrong(&test, 0);
    CHECK_INT(test_score(&test, 0), 3);
    ParlourSummary summary = parlour_match_summary(test.match, 0, PARLOUR_BLITZ);
    CHECK(summary.heats == 5 && summary.answers == 4 && summary.total_time == 3700);
    CHECK_INT(summary.best_time, 300);
    CHECK_INT(summary.median_time, 700);
    test_close(&test);
}
