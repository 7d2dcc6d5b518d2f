#include "dressage/pattern.h"
#include "dressage/solver_keys.h"
#include "support/test.h"

#include <parlour/dressage_solver.h>

enum { WAYS = 2 * PATTERN_COUNT };

/* `way` counts the patterns, each without and then with wrap. */
static ParlourGrid scrambled(int rows, int columns, int way, int turns, Random *random)
{
    ParlourGrid grid = grid_small(rows, columns);
    parlour_grid_set_pattern(&grid, (ParlourPattern)(way / 2), way % 2, random_next(random), NULL);
    for (int card = 1; card <= rows * columns; card++) {
        grid_toggle(&grid, card);
    }
    for (int turn = 0; turn < turns; turn++) {
        parlour_grid_turn(&grid, random_between(random, 1, rows * columns), NULL);
    }
    return grid;
}

static bool wins(ParlourGrid grid, const ParlourGridSolver *solver)
{
    int count = 0;
    for (int card = 0; (card = parlour_grid_solver_next_card(solver, card)) != 0; count++) {
        parlour_grid_turn(&grid, card, NULL);
    }
    return parlour_grid_won(&grid) && count == parlour_grid_solver_length(solver);
}

static int proved_length(const ParlourGrid *grid)
{
    ParlourGridSolver *solver;
    REQUIRE(parlour_grid_solver_create(grid, &solver, NULL) == PARLOUR_OK);
    for (double progress = 0; !parlour_grid_solver_step(solver);) {
        CHECK(parlour_grid_solver_progress(solver) > progress);
        progress = parlour_grid_solver_progress(solver);
    }
    CHECK(wins(*grid, solver) && parlour_grid_solver_proved(solver));
    int length = parlour_grid_solver_length(solver);
    parlour_grid_solver_destroy(solver);
    return length;
}

/* The solution held, with the first card as the highest bit. */
static unsigned held_bits(const ParlourGridSolver *solver, int card_count)
{
    unsigned bits = 0;
    for (int card = 0; (card = parlour_grid_solver_next_card(solver, card)) != 0;) {
        bits |= 1U << (card_count - card);
    }
    return bits;
}

static int count_winners(ParlourGrid grid)
{
    int winners = parlour_grid_won(&grid);
    for (unsigned tried = 1; tried < 1U << (grid.rows * grid.columns); tried++) {
        parlour_grid_turn(&grid, __builtin_ctz(tried) + 1, NULL);
        winners += parlour_grid_won(&grid);
    }
    return winners;
}

/* A list of as many different winners as there are is whole, so its first is the shortest. */
static void compare_with_brute_force(const ParlourGrid *grid)
{
    ParlourGridSolver *solver = NULL;
    parlour_grid_solver_create(grid, &solver, NULL);
    int rank = 0;
    for (unsigned last = 0; parlour_grid_solver_select(solver, rank, NULL) == PARLOUR_OK; rank++) {
        unsigned bits = held_bits(solver, grid->rows * grid->columns);
        int longer = __builtin_popcount(bits) - __builtin_popcount(last);
        CHECK(wins(*grid, solver));
        CHECK(rank == 0 ? __builtin_popcount(bits) == proved_length(grid)
                        : longer > 0 || (longer == 0 && bits < last));
        last = bits;
    }
    CHECK_INT(rank, count_winners(*grid));
    parlour_grid_solver_destroy(solver);
}

TEST(small_boards_match_brute_force)
{
    enum { MOST_CARDS = 12 };
    Random random = {1};
    for (int rows = 1; rows <= MOST_CARDS; rows++) {
        for (int columns = 1; rows * columns <= MOST_CARDS; columns++) {
            for (int way = 1; way < WAYS; way++) {
                ParlourGrid grid = scrambled(rows, columns, way, 9, &random);
                compare_with_brute_force(&grid);
                grid_toggle(&grid, random_between(&random, 1, rows * columns));
                compare_with_brute_force(&grid);
            }
        }
    }
}

/* Goes through every solution, in Gray code order. */
static int fewest_of_all(const ParlourGrid *grid)
{
    Solutions all;
    REQUIRE(equations_solve(grid, &all, NULL) == PARLOUR_OK);
    int fewest = set_count(&all.turns);
    for (unsigned tried = 1; tried < 1U << all.freedom; tried++) {
        set_add(&all.turns, &all.quiet[__builtin_ctz(tried)]);
        int length = set_count(&all.turns);
        fewest = length < fewest ? length : fewest;
    }
    free(all.quiet);
    return fewest;
}

TEST(parts_and_the_rings_search_find_the_fewest_of_all)
{
    static const int boards[][4] = {
        {8, 11, PARLOUR_PATTERN_RING, false},   {17, 2, PARLOUR_PATTERN_RING, false},
        {9, 7, PARLOUR_PATTERN_RING, true},     {3, 9, PARLOUR_PATTERN_RING, true},
        {9, 3, PARLOUR_PATTERN_RING, true},     {2, 15, PARLOUR_PATTERN_RING, true},
        {12, 12, PARLOUR_PATTERN_PLUS, true},   {19, 19, PARLOUR_PATTERN_DIAGONAL, false},
        {20, 20, PARLOUR_PATTERN_RANDOM, false}};
    Random random = {2};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        const int *board = boards[i];
        ParlourGrid grid = scrambled(board[0], board[1], 2 * board[2] + board[3], 400, &random);
        CHECK_INT(proved_length(&grid), fewest_of_all(&grid));
    }
}

TEST(keys_prove_nothing_but_the_fewest_of_all)
{
    Random random = {3};
    for (int turns = 5; turns < 200; turns += 20) {
        ParlourGrid grid = scrambled(12, 12, 2 * PARLOUR_PATTERN_PLUS + 1, turns, &random);
        Solutions all;
        REQUIRE(equations_solve(&grid, &all, NULL) == PARLOUR_OK);
        Part whole = {all.quiet, all.freedom, {{0}}};
        for (int card = 0; card < grid.rows * grid.columns; card++) {
            set_put(&whole.cards, card);
        }
        KeySearch search;
        keys_start(&search, whole, &all.turns, INT32_MAX, false);
        KeysResult result = KEYS_SEARCHING;
        for (int64_t work = 0; result == KEYS_SEARCHING;) {
            result = keys_step(&search, &work);
        }
        CHECK_INT(result, KEYS_PROVED);
        CHECK_INT(search.length, fewest_of_all(&grid));
        free(all.quiet);
    }
}

/* With the same matrix under another name, the keys and the transform do the ring's work. */
TEST(the_general_search_agrees_with_the_rings_own)
{
    Random random = {4};
    for (int turns = 4; turns <= 100; turns *= 5) {
        ParlourGrid ring = scrambled(6, 9, 2 * PARLOUR_PATTERN_RING + 1, turns, &random);
        ParlourGrid general = ring;
        general.pattern = PARLOUR_PATTERN_RANDOM;
        for (int index = 0; index < SET_MAX_CARDS; index++) {
            general.near[index] = UINT8_MAX;
        }
        CHECK_INT(proved_length(&general), proved_length(&ring));
    }
}

TEST(a_few_turns_are_proved_among_very_many_solutions)
{
    static const int boards[][2] = {
        {20, PARLOUR_PATTERN_PLUS}, {18, PARLOUR_PATTERN_RING}, {18, PARLOUR_PATTERN_KNIGHT}};
    Random random = {5};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        ParlourGrid grid = scrambled(boards[i][0], boards[i][0], 2 * boards[i][1] + 1, 18, &random);
        CHECK(proved_length(&grid) <= 18);
    }
}

TEST(a_search_that_cannot_prove_its_solution_says_so)
{
    Random random = {6};
    ParlourGrid grid = scrambled(18, 18, 2 * PARLOUR_PATTERN_KNIGHT + 1, 400, &random);
    ParlourGridSolver *solver;
    REQUIRE(parlour_grid_solver_create(&grid, &solver, NULL) == PARLOUR_OK);
    int first_length = parlour_grid_solver_length(solver);
    while (!parlour_grid_solver_step(solver)) {
    }
    CHECK(parlour_grid_solver_length(solver) < first_length);
    CHECK(wins(grid, solver) && !parlour_grid_solver_proved(solver));
    parlour_grid_solver_destroy(solver);
}
