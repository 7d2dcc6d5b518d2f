#include "support/test.h"
#include "test_match.h"

#include <bidding.h>
#include <helping.h>
#include <interruptions.h>
#include <progress.h>

#define START "PP,RR,GG"
#define CARD "P,RRPG,G" /* two moves: 0 to 1, and 2 to 1 */

static ParlourSetup bidding(int seats)
{
    return (ParlourSetup){
        .game = PARLOUR_EUREKA, .seed = 7, .seat_count = seats, .eureka_variant = PARLOUR_BIDDING};
}

static TestMatch begin_with(ParlourSetup setup, const char *card)
{
    TestMatch test = test_open_with(setup, (const char *[]){card, NULL});
    test_start(&test);
    return test;
}

static ParlourStatus bid_late(TestMatch *test, int seat, int moves, int lag)
{
    return test_send(test, seat,
                     (ParlourCommand){.verb = PARLOUR_BID, .arguments = {moves}, .lag = lag});
}

static ParlourStatus bid(TestMatch *test, int seat, int moves)
{
    return bid_late(test, seat, moves, 0);
}

/* PARLOUR_NO_SEAT where the heat ends first. */
static int next_prover(TestMatch *test)
{
    do {
        test_wait_for_deadline(test);
    } while (test->state->phase == PARLOUR_RACE && test->state->proving_seat == PARLOUR_NO_SEAT);
    return test->state->proving_seat;
}

TEST(nobody_moves_until_the_lowest_bid_is_called_up)
{
    TestMatch test = begin_with(bidding(3), CARD);
    CHECK_INT(test_pour(&test, 0, 0, 1), PARLOUR_INVALID_COMMAND);
    test_wait(&test, 1000);
    CHECK_INT(bid(&test, 0, 4), PARLOUR_OK);
    test_wait(&test, 19999);
    CHECK_INT(bid(&test, 2, 3), PARLOUR_OK);
    CHECK_INT(test_pour(&test, 2, 0, 1), PARLOUR_INVALID_COMMAND);
    test_wait(&test, 1);
    CHECK_INT(bid(&test, 1, 2), PARLOUR_INVALID_COMMAND);
    CHECK_INT(next_prover(&test), 2);
    CHECK_INT(test.state->phase_end - test.state->clock, 3 * 5000);
    CHECK_INT(test_pour(&test, 0, 0, 1), PARLOUR_INVALID_COMMAND);
    test_pour(&test, 2, 0, 1);
    test_pour(&test, 2, 2, 1);
    CHECK_INT(test_heat(&test)->winners, SEAT(2));
    CHECK_INT(test_score(&test, 2), 1);
    CHECK_INT(test_attempt(&test, 2)->time, 23000); /* a bid made blind is no quick answer */
    test_close(&test);
}

TEST(a_bid_is_in_range_and_can_only_be_lowered)
{
    TestMatch test = begin_with(bidding(2), CARD);
    CHECK_INT(bid(&test, 0, 0), PARLOUR_INVALID_COMMAND);
    CHECK_INT(bid(&test, 0, PARLOUR_MAX_BID + 1), PARLOUR_INVALID_COMMAND);
    CHECK_INT(bid(&test, 0, 5), PARLOUR_OK);
    CHECK_INT(bid(&test, 0, 5), PARLOUR_INVALID_COMMAND);
    test_wait(&test, 100);
    bid(&test, 1, 4);
    test_wait(&test, 1);
    CHECK_INT(bid(&test, 0, 4), PARLOUR_OK);
    CHECK_INT(next_prover(&test), 1);
    test_close(&test);

    test = begin_with((ParlourSetup){.game = PARLOUR_EUREKA, .seat_count = 2}, CARD);
    CHECK_INT(bid(&test, 0, 2), PARLOUR_INVALID_COMMAND);
    test_close(&test);
}

TEST(a_failed_proof_goes_back_and_the_next_bid_tries)
{
    TestMatch test = begin_with(bidding(4), CARD);
    bid(&test, 3, 1);
    bid(&test, 1, 2);
    bid(&test, 0, 3);
    CHECK_INT(next_prover(&test), 3);
    test_pour(&test, 3, 0, 1);
    CHECK_INT(test_attempt(&test, 3)->outcome, PARLOUR_FAILED_PROOF);
    CHECK_TEXT(test_tubes(&test, 3), "P,RRP,GG");
    CHECK_INT(next_prover(&test), 1);
    CHECK_TEXT(test_tubes(&test, 3), START);
    test_pour(&test, 1, 0, 1);
    CHECK_INT(next_prover(&test), 0);
    CHECK_INT(test_attempt(&test, 1)->outcome, PARLOUR_FAILED_PROOF);
    test_do(&test, 0, PARLOUR_PASS);
    CHECK_INT(next_prover(&test), PARLOUR_NO_SEAT);
    CHECK(test.state->phase == PARLOUR_RESULT && test_heat(&test)->winners == 0);
    CHECK_TEXT(test_tubes(&test, 1), START);
    test_close(&test);
}

TEST(the_last_move_of_a_proof_may_pour_several_balls)
{
    TestMatch test = begin_with(bidding(2), ",RRPP,GG");
    bid(&test, 0, 1);
    next_prover(&test);
    test_pour(&test, 0, 0, 1);
    CHECK_INT(test_attempt(&test, 0)->outcome, PARLOUR_PLAYING);
    test_pour(&test, 0, 0, 1);
    CHECK_INT(test_score(&test, 0), 1);
    test_close(&test);
}

TEST(matching_the_card_in_more_moves_than_were_bid_does_not_score)
{
    TestMatch test = begin_with(bidding(2), ",RRPP,GG");
    bid(&test, 0, 1);
    next_prover(&test);
    test_pour(&test, 0, 0, 1);
    test_flip(&test, 0, 2);
    CHECK_INT(test_attempt(&test, 0)->outcome, PARLOUR_FAILED_PROOF);
    CHECK_INT(test_pour(&test, 0, 0, 1), PARLOUR_INVALID_COMMAND);
    test_close(&test);
}

TEST(with_no_bid_in_90_seconds_nobody_scores_and_a_late_one_gives_its_20)
{
    for (int bids = 0; bids <= 1; bids++) {
        TestMatch test = begin_with(bidding(2), CARD);
        test_wait(&test, 89999);
        if (bids) {
            bid(&test, 0, 2);
        }
        test_wait(&test, 1);
        CHECK_INT(test.state->phase, bids ? PARLOUR_RACE : PARLOUR_RESULT);
        CHECK_INT(match_bidding(test.match).ends - test.state->clock, bids ? 19999 : 0);
        test_close(&test);
    }
}

TEST(bids_at_the_same_moment_favour_no_seat)
{
    int firsts[2] = {0};
    for (ParlourTime moment = 1; moment <= 200; moment++) {
        TestMatch test = begin_with(bidding(2), CARD);
        test_wait(&test, moment);
        bid(&test, 0, 2);
        bid(&test, 1, 2);
        firsts[next_prover(&test)]++;
        test_close(&test);
    }
    CHECK(firsts[0] > 75 && firsts[1] > 75);
}

TEST(an_equal_bid_counts_from_the_finger_and_after_the_handicap)
{
    ParlourSetup setup = bidding(3);
    setup.seats[0].handicap = 1;
    setup.seats[2].is_remote = true;
    TestMatch test = begin_with(setup, CARD);
    bid(&test, 0, 2);
    test_wait(&test, 1000);
    bid(&test, 1, 2);
    test_wait(&test, 100);
    bid_late(&test, 2, 2, 130);
    for (int seat = 2; seat >= 0; seat--) {
        CHECK_INT(next_prover(&test), seat);
    }
    test_close(&test);

    test = begin_with(setup, CARD);
    bid(&test, 1, 3);
    test_wait(&test, 20100);
    CHECK_INT(bid(&test, 0, 2), PARLOUR_INVALID_COMMAND);
    CHECK_INT(bid_late(&test, 2, 2, 100), PARLOUR_INVALID_COMMAND);
    CHECK_INT(bid_late(&test, 2, 2, 101), PARLOUR_OK);
    test_close(&test);
}

TEST(all_go_on_from_the_winners_rack)
{
    TestMatch test = begin_with(bidding(3), CARD);
    bid(&test, 1, 2);
    next_prover(&test);
    test_solve(&test, 1);
    char won[PARLOUR_TUBES_TEXT_SIZE];
    parlour_tubes_text(parlour_match_tubes(test.match, 1), won, sizeof won);
    test_start(&test);
    for (int seat = 0; seat < 3; seat++) {
        CHECK_TEXT(test_tubes(&test, seat), won);
    }
    test_close(&test);
}

TEST(a_helping_hand_makes_the_first_moves_of_the_bid_and_then_names_it)
{
    ParlourSetup setup = bidding(2);
    setup.seats[0].helping_hand = 2;
    TestMatch test = begin_with(setup, CARD);
    test_wait(&test, HINT_PATIENCE - 1);
    CHECK_INT(test_attempt(&test, 0)->moves, 1);
    CHECK_INT(test_flip(&test, 0, 0), PARLOUR_INVALID_COMMAND);
    CHECK_INT(match_advised_bid(test.match, 0), 0);
    test_wait(&test, 1);
    CHECK_INT(match_advised_bid(test.match, 0), 2);
    CHECK_INT(match_advised_bid(test.match, 1), 0);
    CHECK_INT(bid(&test, 0, 1), PARLOUR_INVALID_COMMAND);
    bid(&test, 0, 2);
    next_prover(&test);
    test_solve(&test, 0);
    CHECK_INT(test_score(&test, 0), 1);
    test_close(&test);
}

TEST(a_bot_proves_its_bid_at_once_when_the_people_give_up)
{
    ParlourSetup setup = bidding(2);
    setup.seats[1].player = PARLOUR_MASTER_BOT;
    TestMatch test = begin_with(setup, CARD);
    test_wait(&test, 5000);
    REQUIRE(test_attempt(&test, 1)->bid > 0);
    match_give_up(test.match);
    CHECK_INT(match_bidding(test.match).step, BIDDING_CALL_UP);
    test_wait(&test, 8000);
    CHECK_INT(test_score(&test, 1), 1);
    test_close(&test);
}

TEST(the_better_bot_takes_most_rounds)
{
    for (ParlourPlayer weaker = PARLOUR_EASY_BOT; weaker < PARLOUR_MASTER_BOT; weaker++) {
        ParlourSetup setup = bidding(2);
        setup.target = PARLOUR_MAX_TARGET;
        setup.seats[0].player = weaker;
        setup.seats[1].player = weaker + 1;
        TestMatch test = test_open(setup);
        test_finish(&test);
        CHECK_INT(test.state->winners, SEAT(1));
        CHECK(test_score(&test, 0) > 0 && test_score(&test, 0) < PARLOUR_MAX_TARGET / 2);
        test_close(&test);
    }
}

TEST(bidding_is_refused_alone_and_in_turns_unless_its_game_is_left_out)
{
    ParlourError error;
    ParlourSetup setup = bidding(1);
    CHECK_INT(parlour_setup_complete(&setup, &error), PARLOUR_INVALID_SETUP);
    CHECK_TEXT(error.cause, "bidding needs several seats, all at once");
    setup = bidding(2);
    setup.game = PARLOUR_PARTY;
    setup.turns = true;
    CHECK_INT(parlour_setup_complete(&setup, NULL), PARLOUR_INVALID_SETUP);
    setup.left_out = game_bit(PARLOUR_EUREKA);
    CHECK_INT(parlour_setup_complete(&setup, NULL), PARLOUR_OK);
}
