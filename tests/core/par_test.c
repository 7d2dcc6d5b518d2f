/* With the autopilot off, pars are put off. They must come out the same whenever they are found. */
#include "coach.h"
#include "core/test_match.h"
#include "support/test.h"

enum { ROUNDS = 3 };

static const ParlourSetup solo = {.game = PARLOUR_EUREKA, .seed = 7, .target = ROUNDS};

static int par_of(const TestMatch *test, int heat, int seat)
{
    return parlour_match_heat(test->match, heat)->attempts[seat].par;
}

static TestMatch play(ParlourSetup setup, bool autopilot, int heat_count)
{
    TestMatch test = test_open(setup);
    parlour_match_set_autopilot(test.match, autopilot);
    for (int heat = 0; heat < heat_count; heat++) {
        if (heat > 0) {
            test_do(&test, 0, PARLOUR_NEXT);
        }
        test_start(&test);
        test_solve(&test, setup.turns ? test.state->turn_seat : 0);
    }
    return test;
}

TEST(work_finds_the_pars_that_heats_ended_without)
{
    TestMatch live = play(solo, true, ROUNDS);
    TestMatch late = play(solo, false, ROUNDS);
    for (int heat = 0; heat < ROUNDS; heat++) {
        CHECK_INT(par_of(&late, heat, 0), PARLOUR_PAR_UNKNOWN);
    }
    CHECK_INT(coach_match_stars(late.match), 0);
    while (parlour_match_work(late.match)) {
    }
    for (int heat = 0; heat < ROUNDS; heat++) {
        CHECK_INT(par_of(&late, heat, 0), par_of(&live, heat, 0));
    }
    CHECK_INT(coach_match_stars(late.match), COACH_MAX_STARS);
    test_close(&live);
    test_close(&late);
}

TEST(a_resumed_match_has_every_par_once_it_is_decided)
{
    TestMatch test = play(solo, false, ROUNDS - 1);
    parlour_match_set_autopilot(test.match, true);
    CHECK_INT(par_of(&test, 0, 0), PARLOUR_PAR_UNKNOWN);
    CHECK_INT(par_of(&test, 1, 0), test_attempt(&test, 0)->moves);
    test_play_heat(&test, SEAT(0));
    CHECK(test.state->decided);
    CHECK_INT(coach_match_stars(test.match), COACH_MAX_STARS);
    test_close(&test);
}

TEST(a_later_turn_gets_the_same_deal_where_the_first_had_no_par_yet)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
        ParlourSetup setup = {.game = game, .seed = 3, .seat_count = 2, .turns = true};
        TestMatch live = play(setup, true, 4);
        TestMatch late = play(setup, false, 4);
        CHECK(test_deal_is(&late, test_deal(&live, 3)));
        CHECK_INT(par_of(&late, 2, 1), par_of(&live, 2, 1));
        test_close(&live);
        test_close(&late);
    }
}
