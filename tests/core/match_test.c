/* Phases, the clock, pausing, and what may be seen when. */
#include "support/test.h"
#include "test_match.h"

static TestMatch open_race(ParlourGame game)
{
    return test_open((ParlourSetup){.game = game, .seat_count = 2});
}

static bool shows_challenge(const TestMatch *test)
{
    bool shown = parlour_match_goal(test->match) || parlour_match_grid(test->match, 0) ||
                 parlour_match_card(test->match);
    CHECK_INT(test->state->challenge_shown, shown);
    return shown;
}

static int journal_length(const TestMatch *test)
{
    int count;
    parlour_match_journal(test->match, &count);
    return count;
}

TEST(the_countdown_hides_the_challenge_and_takes_no_input)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        TestMatch test = open_race(game);
        while (parlour_match_work(test.match)) {
        }
        test_wait(&test, 2999);
        CHECK_INT(test.state->phase, PARLOUR_COUNTDOWN);
        CHECK(!shows_challenge(&test));
        CHECK_TEXT(test_deal(&test, 0), "");
        for (ParlourVerb verb = PARLOUR_PASS; (int)verb < test_verb_count(); verb++) {
            CHECK_INT(test_do(&test, 0, verb), PARLOUR_INVALID_COMMAND);
        }
        CHECK_INT(test_do(&test, 0, PARLOUR_NEXT), PARLOUR_INVALID_COMMAND);
        CHECK_INT(journal_length(&test), 0);
        test_wait(&test, 1);
        CHECK_INT(test.state->phase, PARLOUR_RACE);
        CHECK(shows_challenge(&test));
        test_close(&test);
    }
}

TEST(only_reflexes_are_counted_down_in_solo_play)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        TestMatch test = test_open((ParlourSetup){.game = game});
        CHECK_INT(test.state->phase, game_of(game)->plays_deck ? PARLOUR_COUNTDOWN : PARLOUR_RACE);
        test_close(&test);
    }
}

TEST(a_heat_whose_time_runs_out_has_no_winner_and_stays_in_view)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        TestMatch test =
            test_open((ParlourSetup){.game = game, .seat_count = 2, .puzzle_time_limit = 10000});
        test_start(&test);
        test_wait(&test, 9999);
        CHECK_INT(test.state->phase, PARLOUR_RACE);
        test_wait(&test, 1);
        CHECK_INT(test.state->phase, PARLOUR_RESULT);
        CHECK_INT(test_heat(&test)->winners, 0);
        CHECK_INT(test_attempt(&test, 1)->time, 10000);
        CHECK(test_attempt(&test, 1)->par > 0);
        CHECK(shows_challenge(&test));
        test_close(&test);
    }
}

TEST(a_heat_that_all_are_out_of_ends_at_once_without_a_winner)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        TestMatch test = open_race(game);
        test_play_heat(&test, 0);
        CHECK_INT(test.state->phase, PARLOUR_RESULT);
        CHECK_INT(test.state->round_winners, 0);
        CHECK(shows_challenge(&test));
        test_close(&test);
    }
}

TEST(a_pause_stops_the_clock_and_hides_everything)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        TestMatch test = open_race(game);
        test_start(&test);
        test_wait(&test, 700);
        CHECK_INT(test_do(&test, PARLOUR_NO_SEAT, PARLOUR_PAUSE), PARLOUR_OK);
        test_wait(&test, 1000000);
        CHECK(!shows_challenge(&test) && !parlour_match_tubes(test.match, 0));
        CHECK_INT(parlour_match_deadline(test.match), PARLOUR_NEVER);
        CHECK_INT(test_do(&test, 0, PARLOUR_PASS), PARLOUR_INVALID_COMMAND);

        CHECK_INT(test_do(&test, PARLOUR_NO_SEAT, PARLOUR_RESUME), PARLOUR_OK);
        test_wait(&test, test.state->resume_delay - 1);
        CHECK(!shows_challenge(&test) && !parlour_match_tubes(test.match, 0));
        CHECK_INT(test_do(&test, 0, PARLOUR_PASS), PARLOUR_INVALID_COMMAND);
        test_wait(&test, 1 + 50);
        test_solve(&test, 0);
        CHECK_INT(test_attempt(&test, 0)->time, 750);
        CHECK_INT(test_attempt(&test, 0)->last_command.time, 3750);
        test_close(&test);
    }
}

TEST(a_pause_holds_the_countdown_and_cannot_be_doubled)
{
    TestMatch test = open_race(PARLOUR_BLITZ);
    test_wait(&test, 1000);
    CHECK_INT(test_do(&test, 0, PARLOUR_RESUME), PARLOUR_INVALID_COMMAND);
    CHECK_INT(test_do(&test, 0, PARLOUR_PAUSE), PARLOUR_OK);
    CHECK_INT(test_do(&test, 0, PARLOUR_PAUSE), PARLOUR_INVALID_COMMAND);
    test_wait(&test, 60000);
    CHECK_INT(test_do(&test, 0, PARLOUR_RESUME), PARLOUR_OK);
    CHECK_INT(parlour_match_deadline(test.match), test.now + 2000);
    CHECK_INT(journal_length(&test), 0);
    test_close(&test);
}

TEST(a_time_out_of_range_is_refused_and_does_not_pass)
{
    TestMatch test = open_race(PARLOUR_DRESSAGE);
    test_wait(&test, 100);
    ParlourCommand command = {.time = 99, .verb = PARLOUR_PAUSE};
    CHECK_INT(parlour_match_submit(test.match, &command, NULL), PARLOUR_INVALID_COMMAND);
    command.time = PARLOUR_NEVER;
    CHECK_INT(parlour_match_submit(test.match, &command, NULL), PARLOUR_PAST_LIMIT);
    parlour_match_advance(test.match, INT64_MIN);
    CHECK_INT(test.state->clock, 100);
    test_close(&test);
}

TEST(no_deadline_lies_past_the_end_of_time)
{
    TestMatch test = open_race(PARLOUR_DRESSAGE);
    test.now = (ParlourTime)1 << 48;
    parlour_match_advance(test.match, PARLOUR_NEVER);
    test_play_heat(&test, SEAT(0));
    CHECK_INT(test_do(&test, 0, PARLOUR_NEXT), PARLOUR_OK);
    CHECK_INT(parlour_match_deadline(test.match), PARLOUR_NEVER);
    test_close(&test);
}

TEST(an_overdue_result_goes_on_when_the_autopilot_returns)
{
    TestMatch test = open_race(PARLOUR_BLITZ);
    parlour_match_set_autopilot(test.match, false);
    test_play_heat(&test, SEAT(0));
    test_wait(&test, 60000);
    CHECK_INT(test.state->phase, PARLOUR_RESULT);
    parlour_match_set_autopilot(test.match, true);
    test_wait_for_deadline(&test);
    CHECK_INT(test.state->phase, PARLOUR_COUNTDOWN);
    test_close(&test);
}

TEST(help_marks_the_attempt_and_the_summary)
{
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_DRESSAGE, .target = 2});
    test_play_heat(&test, SEAT(0));
    CHECK(!parlour_match_summary(test.match, 0, PARLOUR_PARTY).helped);
    test_start(&test);
    CHECK_INT(test_do(&test, 0, PARLOUR_HELP), PARLOUR_OK);
    test_solve(&test, 0);
    CHECK(test_attempt(&test, 0)->helped);
    CHECK(parlour_match_summary(test.match, 0, PARLOUR_PARTY).helped);
    test_close(&test);
}

TEST(a_finished_match_takes_no_command)
{
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_DRESSAGE});
    test_play_heat(&test, SEAT(0));
    test_finish(&test);
    for (ParlourVerb verb = PARLOUR_NEXT; (int)verb < test_verb_count(); verb++) {
        CHECK_INT(test_do(&test, 0, verb), PARLOUR_INVALID_COMMAND);
    }
    CHECK_INT(parlour_match_deadline(test.match), PARLOUR_NEVER);
    test_close(&test);
}

TEST(what_does_not_exist_is_not_shown)
{
    TestMatch test = open_race(PARLOUR_EUREKA);
    test_start(&test);
    CHECK(!parlour_match_heat(test.match, -1) && !parlour_match_heat(test.match, 1));
    CHECK(!parlour_match_tubes(test.match, -1) && !parlour_match_tubes(test.match, 2));
    CHECK(!parlour_match_grid(test.match, 0) && !parlour_match_card(test.match));
    CHECK_INT(parlour_match_summary(test.match, 2, PARLOUR_PARTY).best_time, PARLOUR_NEVER);
    ParlourError error;
    ParlourCommand command = {.time = test.now, .seat = 2, .verb = PARLOUR_PASS};
    CHECK_INT(parlour_match_submit(test.match, &command, &error), PARLOUR_INVALID_COMMAND);
    CHECK_TEXT(error.cause, "there is no seat 3");
    test_close(&test);
}
