#include "table.h"

#include "support/test.h"

#include <coach.h>

#include <string.h>

enum { MOST_DEALS = 16 };

Table table_open(ParlourSetup setup)
{
    return table_open_dealt(setup, NULL, 0);
}

Table table_open_dealt(ParlourSetup setup, const ParlourDeal *deals, int count)
{
    ParlourMatch *match = NULL;
    REQUIRE(parlour_match_create(&setup, deals, count, &match, NULL) == PARLOUR_OK);
    return (Table){match, parlour_match_state(match), 0};
}

Table table_open_with(ParlourSetup setup, const char *const *deals)
{
    ParlourDeal script[MOST_DEALS] = {{0}};
    int count = 0;
    for (; count < MOST_DEALS && deals[count]; count++) {
        script[count] = (ParlourDeal){setup.game, deals[count]};
    }
    return table_open_dealt(setup, script, count);
}

void table_close(Table *table)
{
    parlour_match_destroy(table->match);
}

ParlourSetup table_seat_all(ParlourSetup setup, ParlourPlayer player)
{
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        setup.seats[seat].player = player;
    }
    return setup;
}

void table_wait(Table *table, ParlourTime time)
{
    table->now += time;
    parlour_match_advance(table->match, table->now);
}

void table_wait_for_deadline(Table *table)
{
    ParlourTime deadline = parlour_match_deadline(table->match);
    REQUIRE(deadline >= table->now && deadline != PARLOUR_NEVER);
    table_wait(table, deadline - table->now);
}

static void go_on(Table *table)
{
    if (table->state->waits_for_next) {
        REQUIRE(table_do(table, 0, PARLOUR_NEXT) == PARLOUR_OK);
    } else {
        table_wait_for_deadline(table);
    }
}

bool table_start(Table *table)
{
    while (table->state->phase != PARLOUR_RACE && table->state->phase != PARLOUR_OVER) {
        go_on(table);
    }
    return table->state->phase == PARLOUR_RACE;
}

void table_finish(Table *table)
{
    while (table->state->phase != PARLOUR_OVER) {
        go_on(table);
    }
}

ParlourStatus table_send(Table *table, int seat, ParlourCommand command)
{
    command.time = table->now;
    command.seat = seat;
    return parlour_match_submit(table->match, &command, NULL);
}

ParlourStatus table_do(Table *table, int seat, ParlourVerb verb)
{
    return table_send(table, seat, (ParlourCommand){.verb = verb});
}

ParlourStatus table_pour(Table *table, int seat, int from, int to)
{
    return table_send(table, seat, (ParlourCommand){.verb = PARLOUR_POUR, .arguments = {from, to}});
}

ParlourStatus table_flip(Table *table, int seat, int tube)
{
    return table_send(table, seat, (ParlourCommand){.verb = PARLOUR_FLIP, .arguments = {tube}});
}

ParlourStatus table_turn(Table *table, int seat, int card)
{
    return table_send(table, seat, (ParlourCommand){.verb = PARLOUR_TURN, .arguments = {card}});
}

ParlourStatus table_grab_wrong(Table *table, int seat)
{
    int item = (parlour_card_answer(parlour_match_card(table->match)) + 1) % PARLOUR_TABLE_ITEMS;
    return table_send(table, seat, (ParlourCommand){.verb = PARLOUR_GRAB, .arguments = {item}});
}

void table_solve(Table *table, int seat)
{
    Coach *coach = coach_create(table->match, seat);
    REQUIRE(coach != NULL);
    Advice advice;
    while (!coach_advise(coach, &advice)) {
        REQUIRE(coach_work(coach));
    }
    const ParlourAttempt *attempt = table_attempt(table, seat);
    for (int step = 0; step < advice.count && attempt->outcome == PARLOUR_PLAYING; step++) {
        CHECK_INT(table_send(table, seat, advice.steps[step]), PARLOUR_OK);
    }
    CHECK_INT(attempt->outcome, PARLOUR_ANSWERED);
    coach_destroy(coach);
}

void table_play_heat(Table *table, unsigned winners)
{
    REQUIRE(table_start(table));
    for (int seat = 0; seat < parlour_match_setup(table->match)->seat_count; seat++) {
        if (table_attempt(table, seat)->outcome != PARLOUR_PLAYING) {
            continue;
        }
        if (winners & SEAT(seat)) {
            table_solve(table, seat);
        } else {
            CHECK_INT(table_do(table, seat, PARLOUR_PASS), PARLOUR_OK);
        }
    }
}

const ParlourHeat *table_heat(const Table *table)
{
    return parlour_match_heat(table->match, table->state->heat_count - 1);
}

const ParlourAttempt *table_attempt(const Table *table, int seat)
{
    return &table_heat(table)->attempts[seat];
}

int table_score(const Table *table, int seat)
{
    return table->state->standings[seat].score;
}

const char *table_tubes(const Table *table, int seat)
{
    static char text[PARLOUR_TUBES_TEXT_SIZE];
    const ParlourTubes *tubes = parlour_match_tubes(table->match, seat);
    REQUIRE(tubes != NULL);
    parlour_tubes_text(tubes, text, sizeof text);
    return text;
}

const char *table_deal(const Table *table, int heat)
{
    static char text[PARLOUR_DEAL_TEXT_SIZE];
    parlour_match_deal(table->match, heat, text, sizeof text);
    return text;
}

bool table_deal_is(const Table *table, const char *text)
{
    const ParlourTubes *goal = parlour_match_goal(table->match);
    if (!goal) {
        return strcmp(table_deal(table, table->state->heat_count - 1), text) == 0;
    }
    /* Eureka's cards show their tubes in any order. */
    ParlourTubes *card = NULL;
    parlour_tubes_create(text, PARLOUR_DEFAULT_CAPACITY, PARLOUR_NO_TUBE, &card, NULL);
    bool same = card && parlour_tubes_equal(card, goal);
    parlour_tubes_destroy(card);
    return same;
}

bool table_deal_repeats(const Table *table, int first)
{
    for (int heat = first; heat + 1 < table->state->heat_count; heat++) {
        char text[PARLOUR_DEAL_TEXT_SIZE];
        parlour_match_deal(table->match, heat, text, sizeof text);
        if (table_deal_is(table, text)) {
            return true;
        }
    }
    return false;
}
