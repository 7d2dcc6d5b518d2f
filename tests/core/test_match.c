#include "test_match.h"

#include "support/test.h"

#include <coach.h>

#include <string.h>

enum { MAX_DEALS = 16 };

int test_verb_count(void)
{
    int count = 0;
    while (verb_of((ParlourVerb)count)) {
        count++;
    }
    return count;
}

TestMatch test_open(ParlourSetup setup)
{
    return test_open_dealt(setup, NULL, 0);
}

TestMatch test_open_dealt(ParlourSetup setup, const ParlourDeal *deals, int count)
{
    ParlourMatch *match = NULL;
    REQUIRE(parlour_match_create(&setup, deals, count, &match, NULL) == PARLOUR_OK);
    return (TestMatch){match, parlour_match_state(match), 0};
}

TestMatch test_open_with(ParlourSetup setup, const char *const *deals)
{
    ParlourDeal script[MAX_DEALS] = {{0}};
    int count = 0;
    for (; count < MAX_DEALS && deals[count]; count++) {
        script[count] = (ParlourDeal){setup.game, deals[count]};
    }
    return test_open_dealt(setup, script, count);
}

void test_close(TestMatch *test)
{
    parlour_match_destroy(test->match);
}

ParlourSetup test_seat_all(ParlourSetup setup, ParlourPlayer player)
{
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        setup.seats[seat].player = player;
    }
    return setup;
}

void test_wait(TestMatch *test, ParlourTime time)
{
    test->now += time;
    parlour_match_advance(test->match, test->now);
}

void test_wait_for_deadline(TestMatch *test)
{
    ParlourTime deadline = parlour_match_deadline(test->match);
    REQUIRE(deadline >= test->now && deadline != PARLOUR_NEVER);
    test_wait(test, deadline - test->now);
}

static void go_on(TestMatch *test)
{
    if (test->state->waits_for_next) {
        REQUIRE(test_do(test, 0, PARLOUR_NEXT) == PARLOUR_OK);
    } else {
        test_wait_for_deadline(test);
    }
}

bool test_start(TestMatch *test)
{
    while (test->state->phase != PARLOUR_RACE && test->state->phase != PARLOUR_OVER) {
        go_on(test);
    }
    return test->state->phase == PARLOUR_RACE;
}

void test_finish(TestMatch *test)
{
    while (test->state->phase != PARLOUR_OVER) {
        go_on(test);
    }
}

ParlourStatus test_send(TestMatch *test, int seat, ParlourCommand command)
{
    command.time = test->now;
    command.seat = seat;
    return parlour_match_submit(test->match, &command, NULL);
}

ParlourStatus test_do(TestMatch *test, int seat, ParlourVerb verb)
{
    return test_send(test, seat, (ParlourCommand){.verb = verb});
}

ParlourStatus test_pour(TestMatch *test, int seat, int from, int to)
{
    return test_send(test, seat, (ParlourCommand){.verb = PARLOUR_POUR, .arguments = {from, to}});
}

ParlourStatus test_flip(TestMatch *test, int seat, int tube)
{
    return test_send(test, seat, (ParlourCommand){.verb = PARLOUR_FLIP, .arguments = {tube}});
}

ParlourStatus test_turn(TestMatch *test, int seat, int card)
{
    return test_send(test, seat, (ParlourCommand){.verb = PARLOUR_TURN, .arguments = {card}});
}

ParlourStatus test_grab_wrong(TestMatch *test, int seat)
{
    int item = (parlour_card_answer(parlour_match_card(test->match)) + 1) % PARLOUR_TABLE_ITEMS;
    return test_send(test, seat, (ParlourCommand){.verb = PARLOUR_GRAB, .arguments = {item}});
}

void test_solve(TestMatch *test, int seat)
{
    Coach *coach = coach_create(test->match, seat);
    REQUIRE(coach != NULL);
    Advice advice;
    while (!coach_advise(coach, &advice)) {
        REQUIRE(coach_work(coach));
    }
    const ParlourAttempt *attempt = test_attempt(test, seat);
    for (int step = 0; step < advice.count && attempt->outcome == PARLOUR_PLAYING; step++) {
        CHECK_INT(test_send(test, seat, advice.steps[step]), PARLOUR_OK);
    }
    CHECK_INT(attempt->outcome, PARLOUR_ANSWERED);
    coach_destroy(coach);
}

void test_play_heat(TestMatch *test, unsigned winners)
{
    REQUIRE(test_start(test));
    for (int seat = 0; seat < parlour_match_setup(test->match)->seat_count; seat++) {
        if (test_attempt(test, seat)->outcome != PARLOUR_PLAYING) {
            continue;
        }
        if (winners & SEAT(seat)) {
            test_solve(test, seat);
        } else {
            CHECK_INT(test_do(test, seat, PARLOUR_PASS), PARLOUR_OK);
        }
    }
}

const ParlourHeat *test_heat(const TestMatch *test)
{
    return parlour_match_heat(test->match, test->state->heat_count - 1);
}

const ParlourAttempt *test_attempt(const TestMatch *test, int seat)
{
    return &test_heat(test)->attempts[seat];
}

int test_score(const TestMatch *test, int seat)
{
    return test->state->standings[seat].score;
}

const char *test_tubes(const TestMatch *test, int seat)
{
    static char text[PARLOUR_TUBES_TEXT_SIZE];
    const ParlourTubes *tubes = parlour_match_tubes(test->match, seat);
    REQUIRE(tubes != NULL);
    parlour_tubes_text(tubes, text, sizeof text);
    return text;
}

const char *test_deal(const TestMatch *test, int heat)
{
    static char text[PARLOUR_DEAL_TEXT_SIZE];
    parlour_match_deal(test->match, heat, text, sizeof text);
    return text;
}

bool test_deal_is(const TestMatch *test, const char *text)
{
    const ParlourTubes *goal = parlour_match_goal(test->match);
    if (!goal) {
        return strcmp(test_deal(test, test->state->heat_count - 1), text) == 0;
    }
    /* Eureka's cards show their tubes in any order. */
    ParlourTubes *card = NULL;
    parlour_tubes_create(text, PARLOUR_DEFAULT_CAPACITY, PARLOUR_NO_TUBE, &card, NULL);
    bool same = card && parlour_tubes_equal(card, goal);
    parlour_tubes_destroy(card);
    return same;
}

bool test_deal_repeats(const TestMatch *test, int first)
{
    for (int heat = first; heat + 1 < test->state->heat_count; heat++) {
        char text[PARLOUR_DEAL_TEXT_SIZE];
        parlour_match_deal(test->match, heat, text, sizeof text);
        if (test_deal_is(test, text)) {
            return true;
        }
    }
    return false;
}
