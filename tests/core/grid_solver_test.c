#include "base/random.h"
#include "base/text.h"
#include "dressage/grid.h"
#include "dressage/solver_transform.h"
#include "support/test.h"

#include <parlour/dressage_solver.h>

enum { MAX_BRUTE_CARDS = 16, LIST_SIZE = 256 };

static ParlourGridSolver *solver_for(const ParlourGrid *grid)
{
    ParlourGridSolver *solver;
    REQUIRE(parlour_grid_solver_create(grid, &solver, NULL) == PARLOUR_OK);
    return solver;
}

static int finish(ParlourGridSolver *solver)
{
    for (double progress = 0; !parlour_grid_solver_step(solver);) {
        CHECK(parlour_grid_solver_progress(solver) > progress);
        progress = parlour_grid_solver_progress(solver);
    }
    CHECK(parlour_grid_solver_progress(solver) == 1);
    return parlour_grid_solver_length(solver);
}

static int turn_held(ParlourGrid *grid, const ParlourGridSolver *solver)
{
    int count = 0;
    for (int card = 0; (card = parlour_grid_solver_next_card(solver, card)) != 0; count++) {
        parlour_grid_turn(grid, card, NULL);
    }
    return count;
}

/* Leaves the grid as it was. */
static bool wins(ParlourGrid *grid, const ParlourGridSolver *solver)
{
    int count = turn_held(grid, solver);
    bool won = parlour_grid_won(grid);
    turn_held(grid, solver);
    return won && count == parlour_grid_solver_length(solver);
}

static ParlourGrid *scrambled(int rows, int columns, int turns, Random *random)
{
    ParlourGrid *grid;
    REQUIRE(parlour_grid_create(rows, columns, &grid, NULL) == PARLOUR_OK);
    for (int card = 1; card <= rows * columns; card++) {
        grid_toggle(grid, card);
    }
    for (int turn = 0; turn < turns; turn++) {
        parlour_grid_turn(grid, random_between(random, 1, rows * columns), NULL);
    }
    return grid;
}

TEST(the_description_lists_eight_solutions)
{
    ParlourGrid grid = grid_small(5, 3);
    ParlourGridSolver *solver = solver_for(&grid);
    char text[LIST_SIZE];
    TextWriter writer = writer_start(text, sizeof text);
    for (int rank = 0; parlour_grid_solver_select(solver, rank, NULL) == PARLOUR_OK; rank++) {
        for (int card = 0; (card = parlour_grid_solver_next_card(solver, card)) != 0;) {
            writer_print(&writer, "%d ", card);
        }
        writer_print(&writer, "/ ");
    }
    CHECK_TEXT(text, "1 2 4 5 12 13 / 1 3 5 7 9 14 / 1 6 10 11 13 14 / 2 3 5 6 10 15 / "
                     "2 7 9 11 13 15 / 3 4 11 12 14 15 / 1 2 3 4 6 7 9 10 11 12 / "
                     "4 5 6 7 9 10 12 13 14 15 / ");
    parlour_grid_solver_destroy(solver);
}

/* Tries every set of cards, in Gray code order. Returns how many win. */
static int brute_force(ParlourGrid grid, int *fewest)
{
    int winners = 0;
    *fewest = MAX_BRUTE_CARDS;
    for (unsigned tried = 0; tried < 1U << (grid.rows * grid.columns); tried++) {
        if (tried > 0) {
            parlour_grid_turn(&grid, __builtin_ctz(tried) + 1, NULL);
        }
        if (parlour_grid_won(&grid)) {
            int length = __builtin_popcount(tried ^ tried >> 1);
            *fewest = length < *fewest ? length : *fewest;
            winners++;
        }
    }
    return winners;
}

static void compare_with_brute_force(ParlourGrid *grid)
{
    int fewest;
    int winners = brute_force(*grid, &fewest);
    ParlourGridSolver *solver = NULL;
    CHECK_INT(parlour_grid_solver_create(grid, &solver, NULL),
              winners > 0 ? PARLOUR_OK : PARLOUR_NO_SOLUTION);
    if (solver) {
        CHECK_INT(1 << parlour_grid_solver_freedom(solver), winners);
        CHECK(wins(grid, solver));
        CHECK_INT(finish(solver), fewest);
        CHECK(wins(grid, solver) && parlour_grid_solver_proved(solver));
    }
    parlour_grid_solver_destroy(solver);
}

TEST(small_boards_match_brute_force)
{
    Random random = {1};
    for (int rows = 1; rows <= MAX_BRUTE_CARDS; rows++) {
        for (int columns = 1; rows * columns <= MAX_BRUTE_CARDS; columns++) {
            for (int i = 0; i < 4; i++) {
                ParlourGrid *grid = scrambled(rows, columns, i * 5, &random);
                if (i % 2 == 1) {
                    grid_toggle(grid, random_between(&random, 1, rows * columns));
                }
                compare_with_brute_force(grid);
                parlour_grid_destroy(grid);
            }
        }
    }
}

static bool comes_before(const ParlourGridSolver *first, const ParlourGridSolver *second)
{
    int order = parlour_grid_solver_length(first) - parlour_grid_solver_length(second);
    int card = 0;
    do {
        int next = parlour_grid_solver_next_card(first, card);
        order = order != 0 ? order : next - parlour_grid_solver_next_card(second, card);
        card = next;
    } while (order == 0 && card != 0);
    return order < 0;
}

/* The sizes cover both directions of chasing, lines of several words, and sums past 16 bits. */
TEST(lists_are_whole_and_in_order_and_start_with_the_fewest)
{
    static const int sizes[][3] = {{9, 9, 8},   {5, 11, 4},  {11, 5, 4},   {16, 16, 8},
                                   {74, 74, 4}, {69, 74, 5}, {134, 134, 4}};
    Random random = {2};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        ParlourGrid *grid = scrambled(sizes[i][0], sizes[i][1], sizes[i][0] * sizes[i][1], &random);
        ParlourGridSolver *behind = solver_for(grid);
        ParlourGridSolver *ahead = solver_for(grid);
        CHECK_INT(parlour_grid_solver_freedom(ahead), sizes[i][2]);
        int fewest = finish(behind);
        int rank = 0;
        for (; parlour_grid_solver_select(ahead, rank, NULL) == PARLOUR_OK; rank++) {
            CHECK(wins(grid, ahead));
            CHECK_INT(parlour_grid_solver_proved(ahead),
                      parlour_grid_solver_length(ahead) == fewest);
            CHECK(rank > 0 ? comes_before(behind, ahead) : parlour_grid_solver_proved(ahead));
            parlour_grid_solver_select(behind, rank, NULL);
        }
        CHECK_INT(rank, 1 << sizes[i][2]);
        parlour_grid_solver_destroy(behind);
        parlour_grid_solver_destroy(ahead);
        parlour_grid_destroy(grid);
    }
}

/* The lengths are those of OEIS A075464. */
TEST(searches_of_many_blocks_find_the_known_fewest)
{
    static const int boards[][3] = {{19, 16, 141}, {30, 20, 376}, {32, 20, 428}};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        ParlourGrid grid = grid_small(boards[i][0], boards[i][0]);
        ParlourGridSolver *solver = solver_for(&grid);
        CHECK_INT(parlour_grid_solver_freedom(solver), boards[i][1]);
        CHECK_INT(finish(solver), boards[i][2]);
        CHECK(wins(&grid, solver) && parlour_grid_solver_proved(solver));
        parlour_grid_solver_destroy(solver);
    }
}

TEST(a_few_turns_on_a_large_board_are_undone)
{
    static const int sizes[][2] = {{30, 30}, {30, 619}, {139, 139}};
    Random random = {3};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        ParlourGrid *grid = scrambled(sizes[i][0], sizes[i][1], 0, &random);
        for (int card = 1; card <= 30; card++) {
            parlour_grid_turn(grid, card * sizes[i][1] - card, NULL);
            parlour_grid_turn(grid, sizes[i][1] + 1 - card, NULL);
        }
        ParlourGridSolver *solver = solver_for(grid);
        CHECK(finish(solver) <= 60);
        CHECK(wins(grid, solver) && parlour_grid_solver_proved(solver));
        parlour_grid_solver_destroy(solver);
        parlour_grid_destroy(grid);
    }
}

TEST(past_the_limits_a_solution_is_unproved_and_unlisted)
{
    ParlourGrid *grid;
    REQUIRE(parlour_grid_create(61, 61, &grid, NULL) == PARLOUR_OK);
    ParlourGridSolver *solver = solver_for(grid);
    CHECK(parlour_grid_solver_freedom(solver) > PARLOUR_MAX_PROVED_FREEDOM);
    int first_length = parlour_grid_solver_length(solver);
    CHECK_INT(parlour_grid_solver_select(solver, 0, NULL), PARLOUR_PAST_LIMIT);
    while (parlour_grid_solver_progress(solver) < 0.03) {
        CHECK(!parlour_grid_solver_step(solver));
    }
    CHECK(parlour_grid_solver_length(solver) < first_length);
    CHECK(wins(grid, solver) && !parlour_grid_solver_proved(solver));
    parlour_grid_solver_destroy(solver);
    parlour_grid_destroy(grid);
}

static uint32_t sum_terms(const Transform *transform, uint32_t choice)
{
    int sum = 0;
    for (size_t i = 0; i < transform->term_count; i++) {
        Term term = transform->terms[i];
        sum += __builtin_parity(term.signature & choice) ? -term.surplus : term.surplus;
    }
    return (uint32_t)sum;
}

/* Whichever path this machine takes, the portable one is checked too. */
TEST(each_width_of_vector_gives_the_transform)
{
    enum { TERMS = 20, MAX_ROW_BITS = 13, FIRST_CHOICE = 5 << 20, OFFSET = 1000 };
    static _Alignas(sizeof(Row)) Row rows[1 << MAX_ROW_BITS];
    _Alignas(sizeof(Row)) Row signs[ROW_WORDS];
    for (unsigned i = 0; i < ROW_WORDS * ROW_WORDS; i++) {
        bool is_odd = __builtin_parity(i / ROW_WORDS & i % ROW_WORDS);
        signs[i / ROW_WORDS].words[i % ROW_WORDS] = is_odd ? UINT32_MAX : 1;
    }
    Random random = {4};
    Term terms[TERMS];
    for (int i = 0; i < TERMS; i++) {
        terms[i].signature = (uint32_t)random_next(&random);
        terms[i].surplus = random_between(&random, -9, 9);
    }
    for (int trial = 0; trial < 2 * (MAX_ROW_BITS + 1); trial++) {
        Transform transform = {terms, TERMS, ROW_WORD_BITS, trial / 2, signs, rows};
        uint32_t seen = trial % 2 ? transform_block(&transform, FIRST_CHOICE, OFFSET)
                                  : transform_block_portable(&transform, FIRST_CHOICE, OFFSET);
        uint32_t expected_seen = 0;
        int wrong = 0;
        for (uint32_t i = 0; i < (uint32_t)ROW_WORDS << transform.row_bits; i++) {
            uint32_t expected = OFFSET + sum_terms(&transform, FIRST_CHOICE + i);
            wrong += rows[i / ROW_WORDS].words[i % ROW_WORDS] != expected;
            expected_seen |= expected;
        }
        CHECK_INT(wrong, 0);
        CHECK_INT(seen, expected_seen);
    }
}
