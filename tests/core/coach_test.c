/* Hints, slips and stars, against a search that tries every command. */
#include "support/test.h"
#include "test_match.h"

#include "match/engine.h"

#include <coach.h>

enum { SEEDS = 60, SIDE = 3, TUBES = 3, MAX_STEPS = 64 };

static TestMatch open_puzzle(ParlourGame game, uint64_t seed)
{
    return test_open((ParlourSetup){
        .game = game, .seed = seed, .target = 1, .par = 3, .rows = SIDE, .columns = SIDE});
}

/* There are nine steps in either game: a card's turn, or a tube's flip and its two pours. */
static ParlourCommand step_number(const TestMatch *test, int number)
{
    if (test_heat(test)->game == PARLOUR_DRESSAGE) {
        return (ParlourCommand){.verb = PARLOUR_TURN, .arguments = {number + 1}};
    }
    int from = number / TUBES;
    int to = number % TUBES;
    return from == to ? (ParlourCommand){.verb = PARLOUR_FLIP, .arguments = {from}}
                      : (ParlourCommand){.verb = PARLOUR_POUR, .arguments = {from, to}};
}

static bool apply(const TestMatch *test, Position *board, ParlourCommand step, MoveEffect *effect)
{
    return commands_apply(test->match, board, &step, effect, NULL) == PARLOUR_OK;
}

static bool can_solve_within(const TestMatch *test, const Position *board, int moves)
{
    for (int number = 0; number < SIDE * SIDE; number++) {
        Position next = *board;
        MoveEffect effect;
        if (apply(test, &next, step_number(test, number), &effect) && effect.is_move <= moves &&
            (effect.outcome == PARLOUR_ANSWERED ||
             can_solve_within(test, &next, moves - effect.is_move))) {
            return true;
        }
    }
    return false;
}

static bool is_playing(const TestMatch *test)
{
    return test->state->phase == PARLOUR_RACE;
}

static void step_at_random(TestMatch *test, Random *random)
{
    while (test_send(test, 0, step_number(test, random_below(random, SIDE * SIDE))) != PARLOUR_OK) {
    }
}

static Advice think(Coach *coach)
{
    Advice advice;
    while (!coach_advise(coach, &advice)) {
        REQUIRE(coach_work(coach));
    }
    return advice;
}

TEST(a_hint_is_shortest_from_anywhere_even_in_the_middle_of_a_pour)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            TestMatch test = open_puzzle(game, seed);
            Random random = random_stream(seed, 0);
            for (int steps = 1 + (int)(seed % 3); steps > 0 && is_playing(&test); steps--) {
                step_at_random(&test, &random);
            }
            if (is_playing(&test)) {
                Position board = *match_position(test.match, 0);
                int before = test_attempt(&test, 0)->moves;
                test_solve(&test, 0);
                CHECK(!can_solve_within(&test, &board, test_attempt(&test, 0)->moves - before - 1));
            }
            test_close(&test);
        }
    }
}

TEST(advice_lasts_while_it_is_followed_and_no_longer)
{
    TestMatch test = open_puzzle(PARLOUR_DRESSAGE, 1);
    Coach *coach = coach_create(test.match, 0);
    REQUIRE(coach != NULL);
    Advice advice = think(coach);
    CHECK(coach_progress(coach) == 1);
    test_do(&test, 0, PARLOUR_HELP);
    CHECK(coach_advise(coach, &advice) && advice.count == 3);
    test_send(&test, 0, advice.steps[0]);
    CHECK(coach_advise(coach, &advice) && advice.count == 2);
    test_do(&test, 0, PARLOUR_UNDO);
    CHECK(!coach_advise(coach, &advice));
    coach_cancel(coach);
    CHECK(!coach_work(coach));
    CHECK_INT(think(coach).count, 3);
    test_do(&test, 0, PARLOUR_PAUSE);
    CHECK(!coach_advise(coach, &advice));
    coach_destroy(coach);
    test_close(&test);
}

static Slip review(const TestMatch *test)
{
    Coach *coach = coach_create(test->match, 0);
    REQUIRE(coach != NULL);
    while (coach_work(coach)) {
    }
    Slip slip = coach_slip(coach, test->state->heat_count - 1);
    coach_destroy(coach);
    return slip;
}

/* Takes a step on `board`, and returns whether the par is still within reach. */
static bool keeps_par(const TestMatch *test, Position *board, int *moves, ParlourCommand step)
{
    MoveEffect effect;
    REQUIRE(apply(test, board, step, &effect));
    *moves += effect.is_move;
    int left = test_attempt(test, 0)->par - *moves;
    return left >= 0 && (effect.outcome == PARLOUR_ANSWERED || can_solve_within(test, board, left));
}

static void check_slip(const TestMatch *test)
{
    Slip slip = review(test);
    Position board = match_heat(test->match)->starts[0];
    int moves = 0;
    int count;
    const ParlourCommand *steps = parlour_match_journal(test->match, &count);
    for (int step = 0; step < count; step++) {
        Position before = board;
        int moves_before = moves;
        if (!keeps_par(test, &board, &moves, steps[step])) {
            CHECK_INT(slip.move, moves);
            CHECK(rules_same_step(&slip.made, &steps[step]));
            CHECK(keeps_par(test, &before, &moves_before, slip.better));
            return;
        }
    }
    CHECK_INT(slip.move, 0);
}

TEST(the_slip_is_the_first_step_that_puts_par_out_of_reach)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            TestMatch test = open_puzzle(game, seed);
            Coach *coach = coach_create(test.match, 0);
            REQUIRE(coach != NULL);
            Random random = random_stream(seed, 0);
            for (int step = 0; is_playing(&test); step++) {
                if (step < MAX_STEPS && random_below(&random, 4) == 0) {
                    step_at_random(&test, &random);
                } else {
                    REQUIRE(test_send(&test, 0, think(coach).steps[0]) == PARLOUR_OK);
                }
            }
            check_slip(&test);
            coach_destroy(coach);
            test_close(&test);
        }
    }
}

TEST(a_long_solo_party_is_reviewed_to_its_end)
{
    TestMatch test = test_open((ParlourSetup){.game = PARLOUR_PARTY, .target = 29});
    while (test_start(&test) && test.state->round < 29) {
        test_solve(&test, 0);
    }
    test_turn(&test, 0, 1);
    test_turn(&test, 0, 1);
    test_solve(&test, 0);
    CHECK(review(&test).move > 0);
    test_close(&test);
}

TEST(stars_fall_with_extra_moves_and_with_help)
{
    static const struct {
        int par, moves, stars;
    } cases[] = {{1, 1, 3},   {1, 3, 2},   {1, 4, 1},  {10, 10, 3},
                 {10, 11, 2}, {10, 15, 2}, {10, 16, 1}};
    for (int i = 0; i < COUNT(cases); i++) {
        ParlourAttempt attempt = {
            .outcome = PARLOUR_ANSWERED, .par = cases[i].par, .moves = cases[i].moves};
        CHECK_INT(coach_stars(&attempt), cases[i].stars);
        attempt.helped = true;
        CHECK_INT(coach_stars(&attempt), 1);
        attempt.outcome = PARLOUR_PASSED;
        CHECK_INT(coach_stars(&attempt), 0);
    }
}

static int stars_for(ParlourGame game, int solved, bool helped)
{
    TestMatch test = test_open((ParlourSetup){.game = game, .target = 10, .deck_size = 10});
    while (test_start(&test)) {
        if (helped) {
            test_do(&test, 0, PARLOUR_HELP);
        }
        test_play_heat(&test, test.state->round <= solved ? SEAT(0) : 0);
    }
    int stars = coach_match_stars(test.match);
    test_close(&test);
    return stars;
}

TEST(only_a_flawless_unhelped_match_has_three_stars)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        for (int solved = 0; solved <= 10; solved++) {
            CHECK_INT(stars_for(game, solved, false), "00001112223"[solved] - '0');
        }
        CHECK_INT(stars_for(game, 10, true), 1);
    }
}
