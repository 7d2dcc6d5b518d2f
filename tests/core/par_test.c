/* With the autopilot off, pars are put off. They must come out the same whenever they are found. */
#include "coach.h"
#include "core/table.h"
#include "support/test.h"

enum { ROUNDS = 3 };

static const ParlourSetup solo = {.game = PARLOUR_EUREKA, .seed = 7, .target = ROUNDS};

static int par_of(const Table *table, int heat, int seat)
{
    return parlour_match_heat(table->match, heat)->attempts[seat].par;
}

static Table play(ParlourSetup setup, bool autopilot, int heat_count)
{
    Table table = table_open(setup);
    parlour_match_set_autopilot(table.match, autopilot);
    for (int heat = 0; heat < heat_count; heat++) {
        if (heat > 0) {
            table_do(&table, 0, PARLOUR_NEXT);
        }
        table_start(&table);
        table_solve(&table, setup.turns ? table.state->turn_seat : 0);
    }
    return table;
}

TEST(work_finds_the_pars_that_heats_ended_without)
{
    Table live = play(solo, true, ROUNDS);
    Table late = play(solo, false, ROUNDS);
    for (int heat = 0; heat < ROUNDS; heat++) {
        CHECK_INT(par_of(&late, heat, 0), PARLOUR_PAR_UNKNOWN);
    }
    CHECK_INT(coach_match_stars(late.match), 0);
    while (parlour_match_work(late.match)) {
    }
    for (int heat = 0; heat < ROUNDS; heat++) {
        CHECK_INT(par_of(&late, heat, 0), par_of(&live, heat, 0));
    }
    CHECK_INT(coach_match_stars(late.match), COACH_MOST_STARS);
    table_close(&live);
    table_close(&late);
}

TEST(a_resumed_match_has_every_par_once_it_is_decided)
{
    Table table = play(solo, false, ROUNDS - 1);
    parlour_match_set_autopilot(table.match, true);
    CHECK_INT(par_of(&table, 0, 0), PARLOUR_PAR_UNKNOWN);
    CHECK_INT(par_of(&table, 1, 0), table_attempt(&table, 0)->moves);
    table_play_heat(&table, SEAT(0));
    CHECK(table.state->decided);
    CHECK_INT(coach_match_stars(table.match), COACH_MOST_STARS);
    table_close(&table);
}

TEST(a_later_turn_gets_the_same_deal_where_the_first_had_no_par_yet)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
        ParlourSetup setup = {.game = game, .seed = 3, .seat_count = 2, .turns = true};
        Table live = play(setup, true, 4);
        Table late = play(setup, false, 4);
        CHECK(table_deal_is(&late, table_deal(&live, 3)));
        CHECK_INT(par_of(&late, 2, 1), par_of(&live, 2, 1));
        table_close(&live);
        table_close(&late);
    }
}
