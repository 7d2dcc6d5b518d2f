/* Eureka and Card Dressage as a match plays them. */
#include "support/test.h"
#include "test_match.h"

static TestMatch open_eureka(int seat_count, bool strict, const char *card)
{
    ParlourSetup setup = {.game = PARLOUR_EUREKA, .seat_count = seat_count, .strict = strict};
    TestMatch test = test_open_with(setup, (const char *[]){card, NULL});
    test_start(&test);
    return test;
}

TEST(a_racer_scores_only_by_calling_and_a_false_call_is_out)
{
    TestMatch test = open_eureka(2, false, "GG,RRP,P");
    test_pour(&test, 0, 0, 1);
    test_wait(&test, 5000);
    CHECK_INT(test_attempt(&test, 0)->outcome, PARLOUR_PLAYING);
    test_do(&test, 1, PARLOUR_CALL);
    CHECK_INT(test_attempt(&test, 1)->outcome, PARLOUR_FALSE_CALL);
    CHECK_INT(test_pour(&test, 1, 0, 1), PARLOUR_INVALID_COMMAND);
    test_do(&test, 0, PARLOUR_CALL);
    CHECK_INT(test.state->round_winners, SEAT(0));
    test_close(&test);
}

TEST(a_solo_match_with_the_card_needs_no_call)
{
    TestMatch test = open_eureka(1, false, "GG,RRP,P");
    test_pour(&test, 0, 0, 1);
    CHECK_INT(test.state->round_winners, SEAT(0));
    test_close(&test);
}

TEST(a_move_is_a_flip_or_balls_poured_in_a_row_between_two_tubes)
{
    TestMatch test = open_eureka(1, false, "PG,RP,GR");
    const ParlourAttempt *attempt = test_attempt(&test, 0);
    test_pour(&test, 0, 0, 1);
    CHECK_INT(test_pour(&test, 0, 0, 0), PARLOUR_INVALID_MOVE);
    test_send(&test, 0, (ParlourCommand){.verb = PARLOUR_REORDER, .arguments = {0, 2}});
    test_pour(&test, 0, 2, 0);
    CHECK_TEXT(test_tubes(&test, 0), "RRPP,GG,");
    CHECK_INT(attempt->moves, 1);
    test_pour(&test, 0, 0, 2);
    CHECK_INT(attempt->moves, 2);
    test_flip(&test, 0, 1);
    test_flip(&test, 0, 1);
    test_pour(&test, 0, 0, 2);
    CHECK_INT(attempt->moves, 5);
    test_close(&test);
}

TEST(balls_stay_between_rounds_and_a_flipped_tube_is_turned_upright)
{
    TestMatch test = open_eureka(2, false, "P,PRR,GG");
    test_pour(&test, 0, 0, 1);
    test_flip(&test, 0, 1);
    test_pour(&test, 1, 2, 0);
    test_play_heat(&test, SEAT(0));
    CHECK_TEXT(test_tubes(&test, 0), "P,PRR,GG");
    test_start(&test);
    CHECK_TEXT(test_tubes(&test, 0), "P,RRP,GG");
    CHECK_INT(parlour_tubes_flipped(parlour_match_tubes(test.match, 0)), PARLOUR_NO_TUBE);
    CHECK_TEXT(test_tubes(&test, 1), "PPG,RR,G");
    test_close(&test);
}

TEST(dropping_and_touching_are_fouls_only_under_strict_rules)
{
    for (int strict = 0; strict <= 1; strict++) {
        TestMatch test = open_eureka(3, strict, "PG,RP,GR");
        test_pour(&test, 0, 0, 1);
        test_pour(&test, 0, 0, 1);
        CHECK_INT(test_pour(&test, 0, 0, 1), PARLOUR_TOO_FEW_BALLS);
        CHECK_INT(test_pour(&test, 0, 2, 1), strict ? PARLOUR_OK : PARLOUR_TUBE_FULL);
        test_do(&test, 1, PARLOUR_TOUCH);
        const ParlourAttempt *attempts = test_heat(&test)->attempts;
        CHECK_INT(attempts[0].outcome, strict ? PARLOUR_DROPPED_BALL : PARLOUR_PLAYING);
        CHECK_INT(attempts[1].outcome, strict ? PARLOUR_TOUCHED_BALL : PARLOUR_PLAYING);
        CHECK_TEXT(test_tubes(&test, 0), ",RRPP,GG");
        CHECK_TEXT(test_tubes(&test, 1), "PP,RR,GG");
        test_close(&test);
    }
}

TEST(each_set_has_its_tubes_and_balls)
{
    static const char *const starts[] = {"PP,RR,GG", "PP,RR,GG,YY", "PPP,RRR,GGG,YYY,"};
    for (ParlourTubeSet set = PARLOUR_CLASSIC_SET; set <= PARLOUR_EXPERT_SET; set++) {
        TestMatch test = test_open((ParlourSetup){.game = PARLOUR_EUREKA, .tube_set = set});
        CHECK_TEXT(test_tubes(&test, 0), starts[set]);
        CHECK_INT(parlour_tubes_capacity(parlour_match_tubes(test.match, 0)), 4);
        test_close(&test);
    }
}

TEST(each_round_is_new_and_as_far_from_one_seat_as_from_the_other)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
        TestMatch test = test_open((ParlourSetup){.game = game, .seat_count = 2, .target = 20});
        while (test_start(&test)) {
            CHECK(!test_deal_repeats(&test, 0));
            test_play_heat(&test, SEAT(test.state->round % 2));
            CHECK_INT(test_attempt(&test, 0)->par, test_attempt(&test, 1)->par);
            CHECK(test_attempt(&test, 0)->par >= 2);
        }
        test_close(&test);
    }
}

TEST(all_seats_get_the_classic_board_each_to_itself)
{
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_DRESSAGE, .seat_count = 2});
    test_start(&test);
    CHECK_TEXT(test_deal(&test, 0), "###\n###\n###\n###\n###");
    CHECK_INT(test_turn(&test, 0, 16), PARLOUR_INVALID_CARD_NUMBER);
    CHECK_INT(test_turn(&test, 0, 1), PARLOUR_OK);
    CHECK(parlour_grid_is_up(parlour_match_grid(test.match, 0), 1));
    CHECK(!parlour_grid_is_up(parlour_match_grid(test.match, 1), 1));
    test_close(&test);
}

TEST(a_scrambled_board_is_never_won_and_knows_its_fewest_turns)
{
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .scrambled = true, .target = 5};
    for (setup.rows = 1; setup.rows <= 9; setup.rows++) {
        for (setup.columns = 1; setup.columns <= 9; setup.columns++) {
            TestMatch test = test_open(setup);
            while (test_start(&test)) {
                CHECK(!parlour_grid_won(parlour_match_grid(test.match, 0)));
                test_solve(&test, 0);
                CHECK_INT(test_attempt(&test, 0)->moves, test_attempt(&test, 0)->par);
            }
            test_close(&test);
        }
    }
}

TEST(undo_redo_and_restart_walk_the_history)
{
    TestMatch test = open_eureka(1, false, "PG,RP,GR");
    const ParlourAttempt *attempt = test_attempt(&test, 0);
    CHECK_INT(test_do(&test, 0, PARLOUR_UNDO), PARLOUR_INVALID_COMMAND);
    test_pour(&test, 0, 0, 1);
    test_flip(&test, 0, 1);
    CHECK(test.state->can_undo && !test.state->can_redo);
    test_do(&test, 0, PARLOUR_UNDO);
    CHECK_TEXT(test_tubes(&test, 0), "P,RRP,GG");
    test_do(&test, 0, PARLOUR_REDO);
    CHECK_TEXT(test_tubes(&test, 0), "P,PRR,GG");
    CHECK_INT(attempt->moves, 2);
    test_do(&test, 0, PARLOUR_RESTART);
    CHECK_TEXT(test_tubes(&test, 0), "PP,RR,GG");
    CHECK(attempt->moves == 0 && !test.state->can_undo && test.state->can_redo);
    test_do(&test, 0, PARLOUR_REDO);
    test_pour(&test, 0, 0, 1);
    CHECK_INT(attempt->moves, 1);
    CHECK_INT(test_do(&test, 0, PARLOUR_REDO), PARLOUR_INVALID_COMMAND);
    test_solve(&test, 0);
    test_start(&test);
    CHECK_INT(test_do(&test, 0, PARLOUR_UNDO), PARLOUR_INVALID_COMMAND);
    test_close(&test);
}

TEST(a_race_has_no_undo)
{
    TestMatch test = open_eureka(2, false, "PG,RP,GR");
    test_pour(&test, 0, 0, 1);
    CHECK(!test.state->can_undo);
    CHECK_INT(test_do(&test, 0, PARLOUR_UNDO), PARLOUR_INVALID_COMMAND);
    test_close(&test);
}
