#include "support/test.h"
#include "test_match.h"

enum { RUN = 5 };

static TestMatch open_turns(ParlourGame game, int seat_count)
{
    return test_open((ParlourSetup){.game = game, .seat_count = seat_count, .turns = true});
}

static void answer_after(TestMatch *test, int time)
{
    test_start(test);
    test_wait(test, time);
    test_solve(test, test->state->turn_seat);
}

TEST(a_turn_waits_for_its_player_and_is_that_seats_alone)
{
    TestMatch test = open_turns(PARLOUR_DRESSAGE, 2);
    test_wait(&test, 60000);
    CHECK(test.state->phase == PARLOUR_READY && test.state->waits_for_next);
    CHECK(!parlour_match_grid(test.match, 0));
    test_do(&test, 0, PARLOUR_NEXT);
    CHECK_INT(test.state->phase, PARLOUR_COUNTDOWN);
    test_start(&test);
    CHECK_INT(test_turn(&test, 1, 1), PARLOUR_INVALID_COMMAND);
    CHECK(parlour_match_grid(test.match, 0) && !parlour_match_grid(test.match, 1));
    test_close(&test);
}

TEST(the_best_time_takes_the_round_and_a_near_one_ties)
{
    static const int times[] = {5000, 4009, 4000, 4010};
    static const int to_beat[] = {5000, 4009, 4000, 4000};
    TestMatch test = open_turns(PARLOUR_EUREKA, COUNT(times));
    for (int seat = 0; seat < COUNT(times); seat++) {
        CHECK(!test.state->round_ended && test_score(&test, 0) == 0);
        answer_after(&test, times[seat]);
        CHECK_INT(test.state->time_to_beat, to_beat[seat]);
        CHECK(test.state->standings[seat].had_turn);
    }
    CHECK_INT(test.state->round_winners, SEAT(1) | SEAT(2));
    CHECK(test_score(&test, 1) == 1 && test_score(&test, 3) == 0);
    test_close(&test);
}

TEST(the_order_rotates_and_a_round_without_answers_has_no_winner)
{
    TestMatch test = open_turns(PARLOUR_DRESSAGE, 3);
    for (const char *order = "012120201012"; *order; order++) {
        test_play_heat(&test, 0);
        CHECK_INT(test.state->turn_seat, *order - '0');
        CHECK_INT(test.state->round_winners, 0);
    }
    test_close(&test);
}

/* Each seat wins in its turn, so that the match is as long as one without ties can be. */
static void check_equal_turns(ParlourSetup setup)
{
    setup.turns = true;
    TestMatch test = test_open(setup);
    int par = 0;
    while (test_start(&test)) {
        int turn = (test.state->heat_count - 1) % setup.seat_count;
        CHECK(!test_deal_repeats(&test, test.state->heat_count - 1 - turn));
        answer_after(&test, 1000 + 100 * turn);
        const ParlourAttempt *attempt = test_attempt(&test, test.state->turn_seat);
        par = turn == 0 ? attempt->par : par;
        CHECK_INT(attempt->par, par);
    }
    test_close(&test);
}

TEST(eureka_turns_are_equally_hard_and_different)
{
    ParlourSetup setup = {.game = PARLOUR_EUREKA};
    for (setup.seed = 0; setup.seed < 14; setup.seed++) {
        setup.seat_count = 2 + (int)(setup.seed % 7);
        check_equal_turns(setup);
    }
    setup.seat_count = 3;
    for (setup.tube_set++; setup.tube_set <= PARLOUR_EXPERT_SET; setup.tube_set++) {
        check_equal_turns(setup);
    }
}

TEST(dressage_turns_are_equally_hard_and_different)
{
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .seat_count = PARLOUR_MAX_SEATS};
    for (setup.rows = 3; setup.rows <= 6; setup.rows++) {
        for (setup.columns = 3; setup.columns <= 6; setup.columns++) {
            check_equal_turns(setup);
        }
    }
}

TEST(a_tiny_board_repeats_an_old_round_before_it_makes_turns_unequal)
{
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .seat_count = 3, .target = 10, .rows = 2};
    for (setup.columns = 2; setup.columns <= 4; setup.columns++) {
        check_equal_turns(setup);
    }
}

TEST(a_blitz_turn_is_a_run_with_the_same_kinds_of_card_for_all)
{
    TestMatch test = open_turns(PARLOUR_BLITZ, 3);
    bool shown[RUN] = {false};
    for (int heat = 0; heat < 3 * RUN; heat++) {
        answer_after(&test, heat / RUN == 1 ? 400 : 500);
        CHECK(test.state->turn_seat == heat / RUN && test.state->run_place == heat % RUN);
        CHECK(!test_deal_repeats(&test, 0));
        bool shows = parlour_card_shows_answer(parlour_match_card(test.match));
        shown[heat % RUN] = heat < RUN ? shows : shown[heat % RUN];
        CHECK_INT(shows, shown[heat % RUN]);
    }
    CHECK_INT(test.state->time_to_beat, RUN * 400);
    CHECK_INT(test.state->round_winners, SEAT(1));
    test_close(&test);
}

TEST(a_miss_in_a_run_costs_more_than_any_answer)
{
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_BLITZ,
                                              .seat_count = 2,
                                              .turns = true,
                                              .seats = {{.handicap = 5}},
                                              .card_time_limit = 1000});
    answer_after(&test, 999);
    CHECK_INT(test.state->standings[0].run_time, 2999);
    test_start(&test);
    test_grab_wrong(&test, 0);
    CHECK_INT(test.state->standings[0].run_time, 2999 + 3000);
    test_close(&test);
}
