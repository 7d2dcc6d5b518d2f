/* Hints, slips and stars, against a search that tries every command. */
#include "support/test.h"
#include "table.h"

#include "match/engine.h"

#include <coach.h>

enum { SEEDS = 60, SIDE = 3, TUBES = 3, MOST_STEPS = 64 };

static Table open_puzzle(ParlourGame game, uint64_t seed)
{
    return table_open((ParlourSetup){
        .game = game, .seed = seed, .target = 1, .par = 3, .rows = SIDE, .columns = SIDE});
}

/* There are nine steps in either game: a card's turn, or a tube's flip and its two pours. */
static ParlourCommand step_number(const Table *table, int number)
{
    if (table_heat(table)->game == PARLOUR_DRESSAGE) {
        return (ParlourCommand){.verb = PARLOUR_TURN, .arguments = {number + 1}};
    }
    int from = number / TUBES;
    int to = number % TUBES;
    return from == to ? (ParlourCommand){.verb = PARLOUR_FLIP, .arguments = {from}}
                      : (ParlourCommand){.verb = PARLOUR_POUR, .arguments = {from, to}};
}

static bool apply(const Table *table, Board *board, ParlourCommand step, Effect *effect)
{
    const ParlourMatch *match = table->match;
    *effect = (Effect){.outcome = PARLOUR_PLAYING};
    return match_rules(match)->apply(board, &match_heat(match)->challenge, &match->setup, &step,
                                     effect, NULL) == PARLOUR_OK;
}

static bool can_solve_within(const Table *table, const Board *board, int moves)
{
    for (int number = 0; number < SIDE * SIDE; number++) {
        Board next = *board;
        Effect effect;
        if (apply(table, &next, step_number(table, number), &effect) && effect.is_move <= moves &&
            (effect.outcome == PARLOUR_ANSWERED ||
             can_solve_within(table, &next, moves - effect.is_move))) {
            return true;
        }
    }
    return false;
}

static bool is_playing(const Table *table)
{
    return table->state->phase == PARLOUR_RACE;
}

static void step_at_random(Table *table, Random *random)
{
    while (table_send(table, 0, step_number(table, random_below(random, SIDE * SIDE))) !=
           PARLOUR_OK) {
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
            Table table = open_puzzle(game, seed);
            Random random = random_stream(seed, 0);
            for (int steps = 1 + (int)(seed % 3); steps > 0 && is_playing(&table); steps--) {
                step_at_random(&table, &random);
            }
            if (is_playing(&table)) {
                Board board = *match_board(table.match, 0);
                int before = table_attempt(&table, 0)->moves;
                table_solve(&table, 0);
                CHECK(!can_solve_within(&table, &board,
                                        table_attempt(&table, 0)->moves - before - 1));
            }
            table_close(&table);
        }
    }
}

TEST(advice_lasts_while_it_is_followed_and_no_longer)
{
    Table table = open_puzzle(PARLOUR_DRESSAGE, 1);
    Coach *coach = coach_create(table.match, 0);
    REQUIRE(coach != NULL);
    Advice advice = think(coach);
    CHECK(coach_progress(coach) == 1);
    table_do(&table, 0, PARLOUR_HELP);
    CHECK(coach_advise(coach, &advice) && advice.count == 3);
    table_send(&table, 0, advice.steps[0]);
    CHECK(coach_advise(coach, &advice) && advice.count == 2);
    table_do(&table, 0, PARLOUR_UNDO);
    CHECK(!coach_advise(coach, &advice));
    coach_cancel(coach);
    CHECK(!coach_work(coach));
    CHECK_INT(think(coach).count, 3);
    table_do(&table, 0, PARLOUR_PAUSE);
    CHECK(!coach_advise(coach, &advice));
    coach_destroy(coach);
    table_close(&table);
}

static Slip review(const Table *table)
{
    Coach *coach = coach_create(table->match, 0);
    REQUIRE(coach != NULL);
    while (coach_work(coach)) {
    }
    Slip slip = coach_slip(coach, table->state->heat_count - 1);
    coach_destroy(coach);
    return slip;
}

/* Takes a step on `board`, and returns whether the par is still within reach. */
static bool keeps_par(const Table *table, Board *board, int *moves, ParlourCommand step)
{
    Effect effect;
    REQUIRE(apply(table, board, step, &effect));
    *moves += effect.is_move;
    int left = table_attempt(table, 0)->par - *moves;
    return left >= 0 &&
           (effect.outcome == PARLOUR_ANSWERED || can_solve_within(table, board, left));
}

static void check_slip(const Table *table)
{
    Slip slip = review(table);
    Board board = match_heat(table->match)->starts[0];
    int moves = 0;
    int count;
    const ParlourCommand *steps = parlour_match_journal(table->match, &count);
    for (int step = 0; step < count; step++) {
        Board before = board;
        int moves_before = moves;
        if (!keeps_par(table, &board, &moves, steps[step])) {
            CHECK_INT(slip.move, moves);
            CHECK(rules_same_step(&slip.made, &steps[step]));
            CHECK(keeps_par(table, &before, &moves_before, slip.better));
            return;
        }
    }
    CHECK_INT(slip.move, 0);
}

TEST(the_slip_is_the_first_step_that_puts_par_out_of_reach)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Table table = open_puzzle(game, seed);
            Coach *coach = coach_create(table.match, 0);
            REQUIRE(coach != NULL);
            Random random = random_stream(seed, 0);
            for (int step = 0; is_playing(&table); step++) {
                if (step < MOST_STEPS && random_below(&random, 4) == 0) {
                    step_at_random(&table, &random);
                } else {
                    REQUIRE(table_send(&table, 0, think(coach).steps[0]) == PARLOUR_OK);
                }
            }
            check_slip(&table);
            coach_destroy(coach);
            table_close(&table);
        }
    }
}

TEST(a_long_solo_party_is_reviewed_to_its_end)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_PARTY, .target = 29});
    while (table_start(&table) && table.state->round < 29) {
        table_solve(&table, 0);
    }
    table_turn(&table, 0, 1);
    table_turn(&table, 0, 1);
    table_solve(&table, 0);
    CHECK(review(&table).move > 0);
    table_close(&table);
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
    Table table = table_open((ParlourSetup){.game = game, .target = 10, .deck_size = 10});
    while (table_start(&table)) {
        if (helped) {
            table_do(&table, 0, PARLOUR_HELP);
        }
        table_play_heat(&table, table.state->round <= solved ? SEAT(0) : 0);
    }
    int stars = coach_match_stars(table.match);
    table_close(&table);
    return stars;
}

TEST(only_a_flawless_unhelped_match_has_three_stars)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
        for (int solved = 0; solved <= 10; solved++) {
            CHECK_INT(stars_for(game, solved, false), "00001112223"[solved] - '0');
        }
        CHECK_INT(stars_for(game, 10, true), 1);
    }
}
