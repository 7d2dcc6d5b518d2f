/* Fair time for remote seats. */
#include "support/test.h"
#include "test_match.h"

#include <earned.h>
#include <helping.h>
#include <interruptions.h>
#include <moments.h>

enum { KEYS, PHONE, OTHER_PHONE };
enum { LIMIT = 2000 };

static TestMatch start_race(ParlourGame game, int seat_count)
{
    ParlourSetup setup = {.game = game, .seat_count = seat_count, .card_time_limit = LIMIT};
    setup.seats[PHONE].is_remote = setup.seats[OTHER_PHONE].is_remote = true;
    TestMatch test = test_open(setup);
    REQUIRE(test_start(&test));
    return test;
}

static ParlourStatus grab(TestMatch *test, int seat, bool is_right, int lag)
{
    int answer = parlour_card_answer(parlour_match_card(test->match));
    int item = (answer + !is_right) % PARLOUR_TABLE_ITEMS;
    return test_send(test, seat,
                     (ParlourCommand){.verb = PARLOUR_GRAB, .arguments = {item}, .lag = lag});
}

static int last_lag(const TestMatch *test)
{
    int count;
    const ParlourCommand *journal = parlour_match_journal(test->match, &count);
    REQUIRE(count > 0);
    return journal[count - 1].lag;
}

static int credited(TestMatch *test, int seat, int lag)
{
    CHECK_INT(test_send(test, seat, (ParlourCommand){.verb = PARLOUR_HELP, .lag = lag}),
              PARLOUR_OK);
    return last_lag(test);
}

TEST(lag_is_cut_to_what_the_seat_is_allowed)
{
    TestMatch test = start_race(PARLOUR_EUREKA, 2);
    test_wait(&test, 1000);
    CHECK_INT(credited(&test, KEYS, 100), 0);
    CHECK_INT(credited(&test, PHONE, INT32_MAX), PARLOUR_MAX_LAG);
    CHECK_INT(credited(&test, PHONE, 100), 100);
    test_wait(&test, 20);
    CHECK_INT(credited(&test, PHONE, 200), 120); /* not before its last */
    CHECK_INT(credited(&test, PHONE, INT32_MIN), 0);
    test_close(&test);
}

TEST(a_bot_is_never_remote)
{
    ParlourSetup setup = {.seats = {{.player = PARLOUR_EASY_BOT, .is_remote = true}}};
    CHECK(parlour_setup_complete(&setup, NULL) == PARLOUR_OK && !setup.seats[0].is_remote);
}

/* The keys answer at 1000, and the phone's answer arrives 100 later. */
static unsigned winners_with_lag(int lag)
{
    TestMatch test = start_race(PARLOUR_BLITZ, 2);
    test_wait(&test, 1000);
    grab(&test, KEYS, true, 0);
    test_wait(&test, 100);
    CHECK(!match_finish(test.match, KEYS).is_known);
    grab(&test, PHONE, true, lag);
    CHECK_INT(test.state->phase, PARLOUR_RESULT);
    CHECK_INT(match_finish(test.match, PHONE).time, 1100 - lag);
    unsigned winners = test_heat(&test)->winners;
    test_close(&test);
    return winners;
}

TEST(the_earlier_finger_wins_and_ties_are_on_true_times)
{
    CHECK_INT(winners_with_lag(110), SEAT(PHONE));
    CHECK_INT(winners_with_lag(109), SEAT(PHONE) | SEAT(KEYS));
    CHECK_INT(winners_with_lag(91), SEAT(PHONE) | SEAT(KEYS));
    CHECK_INT(winners_with_lag(90), SEAT(KEYS));
}

TEST(a_race_waits_only_for_a_remote_seat_that_may_still_be_in_time)
{
    TestMatch test = start_race(PARLOUR_BLITZ, 3);
    test_wait(&test, 1000);
    grab(&test, PHONE, true, 50);
    CHECK_INT(parlour_match_deadline(test.match),
              test.now - 50 + PARLOUR_TIE_TIME + PARLOUR_MAX_LAG);
    test_wait(&test, 100);
    credited(&test, OTHER_PHONE, 141);
    CHECK_INT(test.state->phase, PARLOUR_RACE);
    credited(&test, OTHER_PHONE, 140);
    CHECK_INT(test.state->phase, PARLOUR_RESULT);
    CHECK_INT(test_attempt(&test, KEYS)->time, 950 + PARLOUR_TIE_TIME);

    REQUIRE(test_start(&test));
    test_wait(&test, 1000);
    grab(&test, OTHER_PHONE, false, 0);
    grab(&test, PHONE, true, 0);
    CHECK_INT(parlour_match_deadline(test.match), test.now + PARLOUR_TIE_TIME);
    test_close(&test);
}

TEST(what_follows_the_winners_true_time_is_only_just_behind)
{
    TestMatch test = start_race(PARLOUR_BLITZ, 3);
    test_play_heat(&test, SEAT(KEYS));
    REQUIRE(test_start(&test));
    test_wait(&test, 1000);
    grab(&test, KEYS, false, 0);
    grab(&test, PHONE, true, 100);
    CHECK(!match_finish(test.match, KEYS).is_known);
    grab(&test, OTHER_PHONE, true, 20);

    CHECK_INT(test_heat(&test)->winners, SEAT(PHONE));
    CHECK(test_score(&test, KEYS) == 1 && test_score(&test, PHONE) == 1);
    CHECK_INT(test_attempt(&test, KEYS)->outcome, PARLOUR_PLAYING);
    CHECK(earned_answer(test_heat(&test), PHONE) && !earned_answer(test_heat(&test), OTHER_PHONE));
    Finish wrong = match_finish(test.match, KEYS);
    CHECK(wrong.is_late && !wrong.is_right && wrong.time == 1000);
    Moments moments = match_moments(test.match);
    CHECK(moments.runner_up == OTHER_PHONE && moments.margin == 80);
    test_close(&test);
}

TEST(a_wrong_grab_before_the_winners_pays_though_it_arrives_later)
{
    TestMatch test = start_race(PARLOUR_BLITZ, 2);
    test_play_heat(&test, SEAT(PHONE));
    REQUIRE(test_start(&test));
    test_wait(&test, 1000);
    grab(&test, KEYS, true, 0);
    test_wait(&test, 100);
    grab(&test, PHONE, false, 150);
    CHECK(test_score(&test, KEYS) == 2 && test_score(&test, PHONE) == 0);
    test_close(&test);
}

TEST(only_a_touch_made_within_the_time_limit_counts)
{
    TestMatch test = start_race(PARLOUR_BLITZ, 3);
    test_wait(&test, LIMIT);
    grab(&test, KEYS, true, 0);
    test_wait(&test, PARLOUR_MAX_LAG - 1);
    grab(&test, OTHER_PHONE, true, PARLOUR_MAX_LAG - 1);
    grab(&test, PHONE, true, PARLOUR_MAX_LAG);
    CHECK_INT(test_heat(&test)->winners, SEAT(PHONE));
    CHECK_INT(test_attempt(&test, PHONE)->time, LIMIT - 1);
    CHECK_INT(test_attempt(&test, KEYS)->time, LIMIT);
    test_close(&test);
}

TEST(a_touch_made_in_a_countdown_does_nothing)
{
    TestMatch test = start_race(PARLOUR_BLITZ, 3);
    test_wait(&test, 100);
    CHECK_INT(grab(&test, PHONE, true, 101), PARLOUR_INVALID_COMMAND);
    CHECK_INT(credited(&test, PHONE, 100), 100);
    test_wait(&test, 500);
    test_do(&test, 0, PARLOUR_PAUSE);
    test_do(&test, 0, PARLOUR_RESUME);
    test_wait(&test, test.state->resume_delay + 30);
    CHECK_INT(grab(&test, PHONE, true, 31), PARLOUR_INVALID_COMMAND);
    CHECK_INT(grab(&test, PHONE, true, 30), PARLOUR_OK);
    CHECK_INT(test_attempt(&test, PHONE)->time, 600);
    test_close(&test);
}

TEST(a_pause_while_a_race_only_waits_spoils_no_reaction)
{
    TestMatch test = start_race(PARLOUR_BLITZ, 2);
    test_wait(&test, 1000);
    grab(&test, KEYS, true, 0);
    test_wait(&test, 50);
    test_do(&test, 0, PARLOUR_PAUSE);
    test_do(&test, 0, PARLOUR_RESUME);
    CHECK_INT(test.state->resume_delay, 0);
    test_wait_for_deadline(&test);
    CHECK(test.state->phase == PARLOUR_RESULT && earned_answer(test_heat(&test), KEYS));
    test_close(&test);
}

TEST(giving_up_while_a_race_only_waits_costs_nothing)
{
    TestMatch test = start_race(PARLOUR_BLITZ, 3);
    test_wait(&test, 1000);
    grab(&test, KEYS, true, 0);
    test_wait(&test, 50);
    match_give_up(test.match);
    CHECK_INT(test_heat(&test)->winners, SEAT(KEYS));
    CHECK_INT(test_attempt(&test, PHONE)->outcome, PARLOUR_PLAYING);
    test_close(&test);
}

TEST(a_remote_seat_has_its_whole_second_to_be_just_behind)
{
    TestMatch test = start_race(PARLOUR_BLITZ, 3);
    test_wait(&test, 500);
    grab(&test, KEYS, true, 0);
    test_wait(&test, PARLOUR_TIE_TIME + LATE_TIME + 100);
    CHECK_INT(match_late_deadline(test.match), test.now + PARLOUR_MAX_LAG - 100);
    grab(&test, PHONE, true, 101);
    grab(&test, OTHER_PHONE, true, 100);
    CHECK(match_finish(test.match, PHONE).is_late);
    CHECK(!match_finish(test.match, OTHER_PHONE).is_known);
    test_close(&test);
}

TEST(a_practice_takes_lag_and_never_ends)
{
    TestMatch test = test_open(
        (ParlourSetup){.game = PARLOUR_BLITZ, .seat_count = 2, .seats[PHONE].is_remote = true});
    match_make_practice(test.match);
    test_wait(&test, 1000);
    CHECK_INT(grab(&test, PHONE, true, 100), PARLOUR_OK);
    test_wait(&test, PARLOUR_MAX_TIME_LIMIT);
    CHECK(test.state->phase == PARLOUR_RACE && test_attempt(&test, PHONE)->time == 900);
    test_close(&test);
}
