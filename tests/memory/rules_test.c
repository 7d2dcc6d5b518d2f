/* Short of memory, the library says so, or gives what its headers say that it gives instead. */
#include "core/test_match.h"
#include "memory/shortage.h"
#include "support/test.h"

#include <helping.h>
#include <parlour/dressage_solver.h>

#include <malloc.h>

static void check_status(ParlourStatus status)
{
    CHECK_INT(status, shortage_has_struck() ? PARLOUR_OUT_OF_MEMORY : PARLOUR_OK);
}

static void solve_tubes(void)
{
    ParlourTubes *tubes = NULL;
    ParlourTubes *goal = NULL;
    ParlourTubeMove *moves = NULL;
    int count = 0;
    ParlourStatus status = parlour_tubes_create("PP,RR,GG,YY", 4, PARLOUR_NO_TUBE, &tubes, NULL);
    if (status == PARLOUR_OK) {
        status = parlour_tubes_create("PYRG,GRYP,,", 4, PARLOUR_NO_TUBE, &goal, NULL);
    }
    if (status == PARLOUR_OK) {
        status = parlour_tubes_solve(tubes, goal, &moves, &count, NULL);
    }
    check_status(status);
    CHECK((count > 0) == (status == PARLOUR_OK));
    free(moves);
    parlour_tubes_destroy(goal);
    parlour_tubes_destroy(tubes);
}

TEST(the_tubes_solver_refuses)
{
    shortage_at_each_allocation(solve_tubes);
}

static ParlourStatus create_solver(int side, ParlourGridSolver **solver)
{
    ParlourGrid *grid = NULL;
    ParlourStatus status = parlour_grid_create(side, side, &grid, NULL);
    if (status == PARLOUR_OK) {
        status = parlour_grid_solver_create(grid, solver, NULL);
    }
    parlour_grid_destroy(grid);
    return status;
}

static void list_solutions(void)
{
    ParlourGridSolver *solver = NULL;
    ParlourStatus status = create_solver(44, &solver);
    check_status(status == PARLOUR_OK ? parlour_grid_solver_select(solver, 1, NULL) : status);
    parlour_grid_solver_destroy(solver);
}

TEST(listing_a_grids_solutions_refuses)
{
    shortage_at_each_allocation(list_solutions);
}

static void search_grid(void)
{
    ParlourGridSolver *solver;
    if (create_solver(9, &solver) == PARLOUR_OK) {
        while (!parlour_grid_solver_step(solver)) {
        }
        CHECK(parlour_grid_solver_proved(solver) == !shortage_has_struck());
        CHECK(parlour_grid_solver_length(solver) >= 25);
        parlour_grid_solver_destroy(solver);
    }
}

TEST(a_grids_search_ends_unproved)
{
    shortage_at_each_allocation(search_grid);
}

static const char *board_text;

static void solve_board(void)
{
    ParlourGrid *grid = NULL;
    ParlourGridSolver *solver = NULL;
    ParlourStatus status = parlour_grid_read(board_text, &grid, NULL, NULL);
    if (status == PARLOUR_OK) {
        status = parlour_grid_solver_create(grid, &solver, NULL);
    }
    check_status(status);
    while (!parlour_grid_solver_step(solver)) {
    }
    CHECK(parlour_grid_solver_proved(solver) == !shortage_has_struck());
    parlour_grid_solver_destroy(solver);
    parlour_grid_destroy(grid);
}

TEST(reading_and_solving_any_board_refuses_or_ends_unproved)
{
    static const char *const texts[] = {"4x1:aa21,8",
                                        "000000/000000/000000/111111/111111/111111 ring wrap"};
    for (int i = 0; i < COUNT(texts); i++) {
        board_text = texts[i];
        shortage_at_each_allocation(solve_board);
    }
}

static void check_collection(void)
{
    check_status(parlour_collection_check(PARLOUR_CLASSIC_TABLE ",pink hat", NULL));
}

TEST(checking_a_collection_refuses)
{
    shortage_at_each_allocation(check_collection);
}

static void write_deal(void)
{
    ParlourDeal deal = {PARLOUR_BLITZ, "blue ghost,gray chair"};
    TestMatch test = {0};
    ParlourStatus status =
        parlour_match_create(&(ParlourSetup){.game = PARLOUR_BLITZ}, &deal, 1, &test.match, NULL);
    check_status(status);
    if (status == PARLOUR_OK) {
        test_wait_for_deadline(&test);
        CHECK_TEXT(test_deal(&test, 0), deal.text);
        test_close(&test);
    }
}

TEST(a_cards_text_needs_no_memory)
{
    shortage_at_each_allocation(write_deal);
}

static void play_party(void)
{
    ParlourSetup setup = {.seed = 5, .seat_count = 2, .target = 1, .puzzle_time_limit = 60000};
    setup = test_seat_all(setup, PARLOUR_SHARP_BOT);
    ParlourMatch *match;
    if (parlour_match_create(&setup, NULL, 0, &match, NULL) != PARLOUR_OK) {
        return;
    }
    parlour_match_advance(match, PARLOUR_NEVER);
    const ParlourState *state = parlour_match_state(match);
    CHECK(state->phase == PARLOUR_OVER || (shortage_has_struck() && state->waits_for_next));
    CHECK(state->winners != 0 || shortage_has_struck());
    parlour_match_destroy(match);
}

TEST(bots_finish_their_match_or_wait_to_be_told_to_go_on)
{
    shortage_at_each_allocation(play_party);
}

static void turn_card(void)
{
    TestMatch test = {0};
    if (parlour_match_create(&(ParlourSetup){.game = PARLOUR_DRESSAGE}, NULL, 0, &test.match,
                             NULL) != PARLOUR_OK) {
        return;
    }
    ParlourStatus status = test_turn(&test, 0, 1);
    check_status(status);
    int count;
    parlour_match_journal(test.match, &count);
    CHECK_INT(count, status == PARLOUR_OK);
    CHECK_INT(parlour_grid_is_up(parlour_match_grid(test.match, 0), 1), status == PARLOUR_OK);
    test_close(&test);
}

TEST(a_refused_move_changes_nothing)
{
    shortage_at_each_allocation(turn_card);
}

static void follow_leads(void)
{
    ParlourSetup setup = {.game = PARLOUR_EUREKA, .seat_count = PARLOUR_MAX_SEATS};
    ParlourMatch *match = NULL;
    if (parlour_match_create(&setup, NULL, 0, &match, NULL) == PARLOUR_OK) {
        parlour_match_advance(match, parlour_match_deadline(match));
        leads_follow_match(setup.seats, match);
        CHECK_INT(setup.seats[0].lead, 0);
    }
    parlour_match_destroy(match);
}

TEST(a_heat_that_could_not_be_dealt_moves_no_lead)
{
    mallopt(M_PERTURB, 0xFE); /* so that what was never written does not pass for zero */
    shortage_at_each_allocation(follow_leads);
    mallopt(M_PERTURB, 0);
}
