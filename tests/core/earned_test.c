/* Pausing and giving up earn nothing, and one code is one challenge. */
#include "earned.h"
#include "game.h"
#include "interruptions.h"
#include "progress.h"
#include "support/test.h"
#include "test_match.h"

static void pause_to_think(TestMatch *test)
{
    CHECK_INT(test_do(test, 0, PARLOUR_PAUSE), PARLOUR_OK);
    test_wait(test, 20000);
    CHECK_INT(test_do(test, 0, PARLOUR_RESUME), PARLOUR_OK);
    test_wait(test, test->state->resume_delay);
}

static TestMatch open_against_bot(ParlourSetup setup)
{
    setup.seat_count = 2;
    setup.seats[1].player = PARLOUR_EASY_BOT;
    return test_open(setup);
}

/* Seat 1 takes every heat, and pauses this often in each of the first `paused_heats`. */
static void win_all(TestMatch *test, int paused_heats, int pauses)
{
    while (test_start(test)) {
        for (int i = 0; i < pauses && test->state->heat_count <= paused_heats; i++) {
            pause_to_think(test);
        }
        test_wait(test, test->state->heat_count * 100LL);
        test_solve(test, 0);
        test_wait(test, PARLOUR_TIE_TIME);
    }
}

TEST(a_paused_card_is_won_but_gives_no_reaction_time)
{
    for (int paused = 0; paused <= 5; paused++) {
        TestMatch test = test_open((ParlourSetup){.game = PARLOUR_BLITZ, .deck_size = 5});
        win_all(&test, paused, 1);
        ParlourSummary summary = match_summary(test.match, 0);
        CHECK(test_score(&test, 0) == 5 && summary.answers == 5);
        CHECK_INT(summary.best_time, paused < 5 ? (paused + 1) * 100LL : PARLOUR_NEVER);
        CHECK_INT(summary.median_time, paused < 5 ? (paused + 6) * 50LL : PARLOUR_NEVER);
        CHECK_INT(earned_answer(parlour_match_heat(test.match, 0), 0), paused == 0);
        CHECK_INT(earned_reaction(test.match, 0), paused <= 2);
        CHECK_INT(earned_run(test.match), paused == 0);
        test_close(&test);
    }
}

TEST(rounds_taken_by_pausing_are_no_win_over_a_bot)
{
    static const struct {
        ParlourGame game;
        int paused_heats, pauses;
        bool earned;
    } cases[] = {
        {PARLOUR_BLITZ, 0, 0, true},    {PARLOUR_BLITZ, 2, 1, true},
        {PARLOUR_BLITZ, 3, 1, false},   {PARLOUR_DRESSAGE, 3, 1, true},
        {PARLOUR_DRESSAGE, 1, 9, true}, {PARLOUR_DRESSAGE, 2, 2, false},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        TestMatch test = open_against_bot((ParlourSetup){.game = cases[i].game, .deck_size = 5});
        win_all(&test, cases[i].paused_heats, cases[i].pauses);
        CHECK_INT(test.state->winners, SEAT(0));
        CHECK_INT(earned_win(test.match, 0), cases[i].earned);
        CHECK_INT(earned_win_over(test.match, 0, 1), cases[i].earned);
        test_close(&test);
    }
}

TEST(a_match_in_which_a_bot_was_skipped_is_no_win_over_it)
{
    TestMatch test = open_against_bot((ParlourSetup){.game = PARLOUR_DRESSAGE});
    test_play_heat(&test, 0);
    win_all(&test, 0, 0);
    CHECK_INT(test.state->winners, SEAT(0));
    CHECK(!earned_win(test.match, 0) && !earned_win_over(test.match, 0, 1));
    test_close(&test);
}

TEST(a_bot_that_is_taken_over_again_and_again_still_answers)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        TestMatch test = open_against_bot((ParlourSetup){.game = game, .seed = 3});
        test_start(&test);
        for (int i = 0; i < 3000 && test.state->phase == PARLOUR_RACE; i++) {
            parlour_match_set_autopilot(test.match, false);
            parlour_match_set_autopilot(test.match, true);
            test_wait(&test, 300);
        }
        CHECK(test_attempt(&test, 1)->outcome != PARLOUR_PLAYING);
        test_close(&test);
    }
}

TEST(only_people_give_up_and_bots_race_on)
{
    TestMatch test = open_against_bot((ParlourSetup){.game = PARLOUR_DRESSAGE});
    CHECK(!match_can_give_up(test.match));
    test_start(&test);
    test_do(&test, 0, PARLOUR_PAUSE);
    test.now += match_give_up(test.match);
    CHECK(test.state->challenge_shown && !match_can_give_up(test.match));
    CHECK_INT(test_attempt(&test, 0)->outcome, PARLOUR_PASSED);
    CHECK_INT(test_attempt(&test, 1)->outcome, PARLOUR_PLAYING);
    test_close(&test);

    test = open_against_bot((ParlourSetup){.game = PARLOUR_DRESSAGE, .turns = true});
    test_play_heat(&test, SEAT(0));
    test_start(&test);
    CHECK(test.state->turn_seat == 1 && !match_can_give_up(test.match));
    CHECK_INT(match_give_up(test.match), 0);
    CHECK_INT(test_attempt(&test, 1)->outcome, PARLOUR_PLAYING);
    test_close(&test);
}

TEST(giving_up_a_turn_gives_up_all_of_it)
{
    for (int answered = 0; answered < 5; answered++) {
        TestMatch test =
            test_open((ParlourSetup){.game = PARLOUR_BLITZ, .seat_count = 2, .turns = true});
        for (int card = 0; card < answered; card++) {
            test_play_heat(&test, SEAT(0));
        }
        test_start(&test);
        test_do(&test, 0, PARLOUR_PAUSE);
        test.now += match_give_up(test.match);
        CHECK(test.state->phase == PARLOUR_RESULT && test.state->standings[0].had_turn);
        CHECK_INT(test.state->time_to_beat, PARLOUR_NEVER);
        test_start(&test);
        CHECK(test.state->turn_seat == 1 && test.state->run_place == 0);
        test_close(&test);
    }
}

TEST(the_time_to_beat_allows_for_the_handicap)
{
    static const struct {
        ParlourGame game;
        int handicap;
        ParlourTime to_beat;
    } cases[] = {{PARLOUR_DRESSAGE, 0, 4000},
                 {PARLOUR_DRESSAGE, 1, 1000},
                 {PARLOUR_DRESSAGE, 2, 0},
                 {PARLOUR_BLITZ, 2, 5LL * (4000 - 800)}};
    for (int i = 0; i < COUNT(cases); i++) {
        ParlourSetup setup = {.game = cases[i].game, .seat_count = 2, .turns = true};
        setup.seats[1].handicap = cases[i].handicap;
        TestMatch test = test_open(setup);
        CHECK_INT(match_time_to_beat(test.match), PARLOUR_NEVER);
        while (test_start(&test) && test.state->turn_seat == 0) {
            test_wait(&test, 4000);
            test_solve(&test, 0);
        }
        CHECK_INT(match_time_to_beat(test.match), cases[i].to_beat);
        test_close(&test);
    }
}

/* Ends with the card's tube number `way` flipped, or with none where there is no such tube. */
static void solve_another_way(TestMatch *test, int way)
{
    char text[PARLOUR_TUBES_TEXT_SIZE];
    ParlourTubes *upright;
    parlour_tubes_text(parlour_match_goal(test->match), text, sizeof text);
    REQUIRE(parlour_tubes_create(text, 4, PARLOUR_NO_TUBE, &upright, NULL) == PARLOUR_OK);
    parlour_tubes_flip(upright, way, NULL);
    ParlourTubeMove *moves;
    int count;
    REQUIRE(parlour_tubes_solve(parlour_match_tubes(test->match, 0), upright, &moves, &count,
                                NULL) == PARLOUR_OK);
    for (int i = 0; i < count && moves[i].to != PARLOUR_NO_TUBE; i++) {
        for (int ball = 0; ball < moves[i].count; ball++) {
            test_pour(test, 0, moves[i].from, moves[i].to);
        }
    }
    free(moves);
    parlour_tubes_destroy(upright);
    if (test->state->phase == PARLOUR_RACE) {
        test_solve(test, 0);
    }
}

TEST(solo_cards_do_not_depend_on_how_earlier_ones_were_solved)
{
    int other_racks = 0;
    for (int trial = 0; trial < 120; trial++) {
        ParlourSetup setup = {.game = PARLOUR_EUREKA,
                              .seed = (uint64_t)trial,
                              .tube_set = (ParlourTubeSet)(trial % 20 == 0 ? 2 : trial % 2)};
        TestMatch first = test_open(setup);
        TestMatch second = test_open(setup);
        while (test_start(&first) && test_start(&second)) {
            CHECK(test_deal_is(&second, test_deal(&first, first.state->heat_count - 1)));
            other_racks += !parlour_tubes_equal(parlour_match_tubes(first.match, 0),
                                                parlour_match_tubes(second.match, 0));
            test_solve(&first, 0);
            solve_another_way(&second, (trial + first.state->round) % 4);
            CHECK(test_attempt(&first, 0)->par >= 2 && test_attempt(&second, 0)->par >= 2);
        }
        test_close(&first);
        test_close(&second);
    }
    CHECK(other_racks > 30);
}
