#include "support/test.h"
#include "test_match.h"

static void play_round(TestMatch *test, unsigned winners)
{
    do {
        test_play_heat(test, winners);
    } while (!test->state->round_ended);
}

TEST(each_game_is_worth_one_point_a_round)
{
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_PARTY, .seat_count = 3});
    for (int seat = 0; seat < 3; seat++) {
        play_round(&test, SEAT(seat));
        CHECK_INT(test_heat(&test)->game, PARLOUR_EUREKA + seat);
        CHECK_INT(test_score(&test, seat), 1);
    }
    CHECK_INT(parlour_match_summary(test.match, 2, PARLOUR_BLITZ).answers, 5);
    CHECK_INT(parlour_match_summary(test.match, 2, PARLOUR_EUREKA).answers, 0);
    CHECK_INT(parlour_match_summary(test.match, 2, PARLOUR_PARTY).heats, 7);
    test_close(&test);
}

TEST(a_party_ends_only_when_every_game_has_had_as_many_rounds)
{
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_PARTY, .seat_count = 2, .target = 1});
    play_round(&test, SEAT(0));
    CHECK(!test.state->decided);
    play_round(&test, SEAT(1));
    play_round(&test, SEAT(1));
    CHECK_INT(test.state->winners, SEAT(1));
    test_close(&test);
}

TEST(a_wrong_grab_pays_from_the_run_and_never_from_the_score)
{
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_PARTY, .seat_count = 2});
    for (int heat = 0; heat < 3; heat++) {
        test_play_heat(&test, SEAT(0));
    }
    for (int heat = 0; heat < 2; heat++) {
        test_start(&test);
        test_grab_wrong(&test, 0);
        test_solve(&test, 1);
    }
    CHECK_INT(test_score(&test, 0), 2);
    CHECK_INT(test.state->standings[0].run_points, 0);
    CHECK_INT(test.state->standings[1].run_points, 3);
    test_close(&test);
}

TEST(balls_outlast_the_other_games_rounds)
{
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_PARTY, .seat_count = 2});
    test_start(&test);
    test_pour(&test, 1, 0, 2);
    for (int round = 0; round < 3; round++) {
        play_round(&test, 0);
    }
    test_start(&test);
    CHECK_TEXT(test_tubes(&test, 1), "P,RR,GGP");
    test_close(&test);
}

TEST(taking_turns_every_seat_opens_every_game_as_often)
{
    for (int count = 2; count <= PARLOUR_MAX_SEATS; count++) {
        TestMatch test =
            test_open((ParlourSetup){.game = PARLOUR_PARTY, .seat_count = count, .turns = true});
        unsigned openers[PARLOUR_BLITZ + 1] = {0};
        for (int round = 0; round < 3 * count; round++) {
            test_start(&test);
            openers[test_heat(&test)->game] |= SEAT(test.state->turn_seat);
            play_round(&test, 0);
        }
        for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
            CHECK_INT(openers[game], SEAT(count) - 1);
        }
        test_close(&test);
    }
}
