#include "support/test.h"
#include "test_match.h"

#include <coach.h>
#include <earned.h>
#include <helping.h>

/* The first seat has the help, and the second none. */
static ParlourSetup helped(ParlourGame game, int level)
{
    return (ParlourSetup){
        .game = game, .seed = 4, .seat_count = 2, .seats = {{.helping_hand = level}}};
}

static ParlourStatus grab(TestMatch *test, int seat, int item)
{
    return test_send(test, seat, (ParlourCommand){.verb = PARLOUR_GRAB, .arguments = {item}});
}

TEST(a_helped_seat_makes_no_fouls_and_need_not_call)
{
    ParlourSetup setup = helped(PARLOUR_EUREKA, 1);
    setup.strict = true;
    TestMatch test = test_open_with(setup, (const char *[]){"P,RRPG,G", NULL});
    test_start(&test);
    CHECK_INT(test_do(&test, 0, PARLOUR_CALL), PARLOUR_INVALID_MOVE);
    CHECK_INT(test_do(&test, 0, PARLOUR_TOUCH), PARLOUR_INVALID_COMMAND);
    test_pour(&test, 0, 0, 1);
    test_pour(&test, 0, 0, 1);
    CHECK_INT(test_pour(&test, 0, 2, 1), PARLOUR_TUBE_FULL);
    test_pour(&test, 0, 1, 0);
    CHECK_INT(test_attempt(&test, 0)->outcome, PARLOUR_PLAYING);
    CHECK_INT(test_do(&test, 1, PARLOUR_CALL), PARLOUR_OK);
    CHECK_INT(test_attempt(&test, 1)->outcome, PARLOUR_FALSE_CALL);
    test_pour(&test, 0, 2, 1);
    CHECK_INT(test_score(&test, 0), 1);
    CHECK(test_attempt(&test, 0)->helped && !earned_answer(test_heat(&test), 0));
    CHECK(!test_attempt(&test, 1)->helped);
    test_close(&test);
}

TEST(a_helped_wrong_grab_is_free_but_is_still_the_one_grab)
{
    TestMatch test = test_open(helped(PARLOUR_BLITZ, 1));
    test_play_heat(&test, SEAT(0));
    test_start(&test);
    test_grab_wrong(&test, 0);
    CHECK(grab(&test, 0, parlour_card_answer(parlour_match_card(test.match))) != PARLOUR_OK);
    test_solve(&test, 1);
    CHECK(test_score(&test, 0) == 1 && test_score(&test, 1) == 1 && !test_attempt(&test, 0)->paid);
    test_start(&test);
    test_grab_wrong(&test, 1);
    test_solve(&test, 0);
    CHECK(test_score(&test, 0) == 3 && test_score(&test, 1) == 0);
    test_close(&test);
}

TEST(two_wrong_items_are_ruled_out_and_tell_nothing_more)
{
    TestMatch test = test_open(helped(PARLOUR_BLITZ, 2));
    unsigned patterns = 0;
    CHECK_INT(match_ruled_out(test.match, 0), 0);
    while (test_start(&test)) {
        int answer = parlour_card_answer(parlour_match_card(test.match));
        unsigned out = match_ruled_out(test.match, 0);
        CHECK(__builtin_popcount(out) == 2 && !(out >> answer & 1) &&
              out < 1U << PARLOUR_TABLE_ITEMS);
        CHECK_INT(match_ruled_out(test.match, 1), 0);
        patterns |= 1U << ((out | out << PARLOUR_TABLE_ITEMS) >> answer & 31);
        CHECK_INT(grab(&test, 0, __builtin_ctz(out)), PARLOUR_INVALID_MOVE);
        CHECK_INT(grab(&test, 1, __builtin_ctz(out)), PARLOUR_OK);
        CHECK_INT(grab(&test, 0, answer), PARLOUR_OK);
    }
    CHECK_INT(__builtin_popcount(patterns), 6);
    CHECK_INT(test_score(&test, 0), PARLOUR_FULL_DECK);
    test_close(&test);
}

static void check_head_starts(ParlourSetup setup)
{
    TestMatch test = test_open(setup);
    while (test_start(&test)) {
        test_wait(&test, 0);
        const ParlourAttempt *attempt = test_attempt(&test, 0);
        bool plays = attempt->outcome == PARLOUR_PLAYING;
        CHECK_INT(test_attempt(&test, 1)->command_count, 0);
        if (plays) {
            CHECK(attempt->par >= 2 && attempt->moves == attempt->par / 2);
            test_solve(&test, 0);
            CHECK_INT(attempt->moves, attempt->par);
        }
        test_do(&test, 1, PARLOUR_PASS);
    }
    int count;
    const ParlourCommand *journal = parlour_match_journal(test.match, &count);
    TestMatch copy = test_open(setup);
    parlour_match_set_autopilot(copy.match, false);
    for (int i = 0; i < count; i++) {
        CHECK_INT(parlour_match_submit(copy.match, &journal[i], NULL), PARLOUR_OK);
    }
    CHECK(copy.state->phase == PARLOUR_OVER && test_score(&copy, 0) == test_score(&test, 0));
    test_close(&copy);
    test_close(&test);
}

TEST(half_of_a_shortest_solution_is_made_and_is_in_the_journal)
{
    for (int i = 0; i < 24; i++) {
        ParlourSetup setup = helped(i % 2 ? PARLOUR_EUREKA : PARLOUR_DRESSAGE, 2);
        setup.seed = (uint64_t)i;
        setup.turns = i % 3 == 1;
        setup.seat_count = i % 3 == 2 ? 1 : 2;
        check_head_starts(setup);
    }
}

TEST(a_head_start_is_given_once_however_the_match_is_taken_over)
{
    TestMatch test = test_open(helped(PARLOUR_DRESSAGE, 2));
    parlour_match_set_autopilot(test.match, false);
    test_start(&test);
    test_do(&test, 0, PARLOUR_PAUSE);
    for (int again = 0; again < 2; again++) {
        parlour_match_set_autopilot(test.match, true);
        test_do(&test, 0, PARLOUR_RESUME);
        test_wait(&test, 1);
        test_wait(&test, test.state->resume_delay);
        CHECK_INT(test_attempt(&test, 0)->moves, 3);
        parlour_match_set_autopilot(test.match, false);
    }
    test_close(&test);
}

static ParlourTime hint_due(Coach *coach)
{
    coach_hint_due(coach);
    while (coach_work(coach)) {
    }
    return coach_hint_due(coach);
}

TEST(a_hint_is_due_a_while_after_the_last_progress)
{
    ParlourSetup setup = helped(PARLOUR_DRESSAGE, 1);
    setup.rows = setup.columns = 3;
    TestMatch test = test_open_with(setup, (const char *[]){"#-#\n#-#\n---", NULL});
    Coach *coach = coach_create(test.match, 0);
    Coach *other = coach_create(test.match, 1);
    CHECK_INT(hint_due(coach), PARLOUR_NEVER);
    test_start(&test);
    ParlourTime began = test.now;
    CHECK_INT(hint_due(coach), began + HINT_PATIENCE);
    CHECK_INT(hint_due(other), PARLOUR_NEVER);
    for (int detour = 0; detour < 2; detour++) {
        test_wait(&test, 1000);
        test_turn(&test, 0, 9);
        CHECK_INT(hint_due(coach), began + HINT_PATIENCE);
    }
    test_turn(&test, 0, 1);
    CHECK_INT(hint_due(coach), test.now + HINT_PATIENCE);
    coach_destroy(coach);
    coach_destroy(other);
    test_close(&test);
}

TEST(a_practice_has_no_countdown_no_fouls_and_no_end)
{
    ParlourSetup setup = helped(PARLOUR_BLITZ, 0);
    setup.seat_count = 3;
    setup.seats[2].player = PARLOUR_MASTER_BOT;
    TestMatch test = test_open(setup);
    match_make_practice(test.match);
    CHECK_INT(test_grab_wrong(&test, 0), PARLOUR_INVALID_MOVE);
    test_solve(&test, 0);
    test_wait(&test, PARLOUR_MAX_TIME_LIMIT);
    test_solve(&test, 1);
    CHECK(test.state->phase == PARLOUR_RACE && test_attempt(&test, 2)->command_count == 0);
    test_close(&test);
}

TEST(help_and_leads_out_of_range_are_refused)
{
    ParlourError error;
    ParlourSetup setup = helped(PARLOUR_BLITZ, 3);
    CHECK_INT(parlour_setup_complete(&setup, &error), PARLOUR_INVALID_SETUP);
    CHECK_TEXT(error.cause, "a helping hand runs from 0 to a limit of 2, not 3");
    setup.seats[0] = (ParlourSeatSetup){.lead = -800};
    setup.evens_out = true;
    CHECK_INT(parlour_setup_complete(&setup, &error), PARLOUR_INVALID_SETUP);
    setup.evens_out = false;
    CHECK(parlour_setup_complete(&setup, &error) == PARLOUR_OK && setup.seats[0].lead == 0);
}
