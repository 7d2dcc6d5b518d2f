/* Chooses a board for a heat. */
#include "dressage/dressage.h"

#include "base/status.h"
#include "dressage/pattern.h"

#include <parlour/dressage_solver.h>

#include <limits.h>
#include <string.h>

enum { DEAL_TRIES = 60, QUICK_FREEDOM = 16, PATTERN_STEPS = 8 };
/* A small board runs out of flawless deals. Each fault outweighs those after it together. */
enum { FAULT_JUST_SEEN = 4, FAULT_OFF_PAR = 2, FAULT_USED = 1 };

/* On one board the solver cannot prove a long solution the shortest. It gets short deals only, so
 * that every par is true. */
static int most_provable_turns(const ParlourSetup *setup)
{
    enum { HARD_SIDE = 18, PROVABLE_TURNS = 30 };
    bool is_hard = setup->pattern == PARLOUR_PATTERN_KNIGHT && setup->wrap &&
                   setup->rows == HARD_SIDE && setup->columns == HARD_SIDE;
    return is_hard ? PROVABLE_TURNS : INT_MAX;
}

/* Everybody knows the classic board, so it would give a later turn away. */
bool dressage_may_be_classic(const ParlourSetup *setup)
{
    return !setup->turns && setup->game != PARLOUR_PARTY && setup->par == 0 &&
           !setup->short_boards && most_provable_turns(setup) == INT_MAX;
}

ParlourGrid dressage_new_board(const ParlourSetup *setup)
{
    ParlourGrid grid = grid_small(setup->rows, setup->columns);
    grid.pattern = setup->pattern;
    grid.wraps = setup->wrap;
    return grid;
}

ParlourStatus dressage_check_board(const ParlourGrid *grid, ParlourError *error)
{
    if (parlour_grid_won(grid)) {
        return REFUSE(error, PARLOUR_INVALID_SETUP, "the board is won already");
    }
    ParlourGridSolver *solver = NULL;
    ParlourStatus status = parlour_grid_solver_create(grid, &solver, error);
    parlour_grid_solver_destroy(solver);
    return status;
}

/* Turning cards on a won board leaves one that turning the same cards wins. */
static ParlourGrid scramble(const ParlourGrid *face_down, int turns, Random *random)
{
    ParlourGrid grid = *face_down;
    int count = grid.rows * grid.columns;
    for (int card = 1; card <= count; card++) {
        grid_toggle(&grid, card);
    }
    for (int card = 1; card <= count; card++) {
        if (random_below(random, count - card + 1) < turns) {
            parlour_grid_turn(&grid, card, NULL);
            turns--;
        }
    }
    if (parlour_grid_won(&grid)) {
        parlour_grid_turn(&grid, random_between(random, 1, count), NULL);
    }
    return grid;
}

/* The last round in which this board was dealt, or 0. */
static int dealt_in(const DealRequest *request, const ParlourGrid *grid)
{
    for (int heat = request->earlier_count - 1; heat >= 0; heat--) {
        const Heat *earlier = &request->earlier[heat];
        if (earlier->public.game == PARLOUR_DRESSAGE &&
            memcmp(earlier->challenge.grid.small, grid->small, sizeof grid->small) == 0) {
            return earlier->public.round;
        }
    }
    return 0;
}

/* As far as a short search can tell. */
static bool has_shortcut(const ParlourGrid *grid, int turns)
{
    ParlourGridSolver *solver;
    if (parlour_grid_solver_create(grid, &solver, NULL) != PARLOUR_OK) {
        return false;
    }
    int steps = pattern_is_classic(grid) ? parlour_grid_solver_freedom(solver) <= QUICK_FREEDOM
                                         : PATTERN_STEPS;
    while (steps-- > 0 && parlour_grid_solver_length(solver) >= turns &&
           !parlour_grid_solver_step(solver)) {
    }
    bool shorter = parlour_grid_solver_length(solver) < turns;
    parlour_grid_solver_destroy(solver);
    return shorter;
}

int dressage_usual_effort(const ParlourSetup *setup)
{
    return setup->short_boards ? SHORT_PAR : 3 + setup->rows * setup->columns / 6;
}

/* Under half of the cards, since few boards take more and later turns need others as hard. */
static int wanted_turns(DealRequest *request)
{
    const ParlourSetup *setup = request->setup;
    if (request->par > 0) {
        return request->par;
    }
    int count = setup->rows * setup->columns;
    int turns = dressage_usual_effort(setup) +
                (setup->short_boards ? 0 : random_below(&request->random, 3) - 1);
    return 2 * turns < count ? turns : (count - 1) / 2;
}

static int count_faults(const DealRequest *request, const ParlourGrid *grid)
{
    int round = dealt_in(request, grid);
    int faults = round == request->round ? FAULT_JUST_SEEN : round > 0 ? FAULT_USED : 0;
    return faults + (request->par > 0 && has_shortcut(grid, request->par) ? FAULT_OFF_PAR : 0);
}

DealProgress dressage_deal(DealRequest *request, SlicedWork *sliced, Position *challenge)
{
    (void)sliced;
    const ParlourSetup *setup = request->setup;
    ParlourGrid face_down = dressage_new_board(setup);
    /* Where turning is mutual, as in every other pattern, all face down can always be won. */
    ParlourStatus status = PARLOUR_OK;
    if (setup->pattern == PARLOUR_PATTERN_RANDOM) {
        pattern_draw_near(&face_down, &request->random);
        status = setup->scrambled ? PARLOUR_OK : dressage_check_board(&face_down, NULL);
    }
    if (status == PARLOUR_OUT_OF_MEMORY) {
        return DEAL_OUT_OF_MEMORY;
    }
    challenge->grid = face_down;
    if (!setup->scrambled && status == PARLOUR_OK && dealt_in(request, &face_down) == 0) {
        return DEAL_DONE;
    }
    int most = most_provable_turns(setup);
    int fewest_faults = INT_MAX;
    for (int tries = 0; tries < DEAL_TRIES && fewest_faults > 0; tries++) {
        int turns = wanted_turns(request);
        ParlourGrid grid = scramble(&face_down, turns < most ? turns : most, &request->random);
        int faults = count_faults(request, &grid);
        if (faults < fewest_faults) {
            challenge->grid = grid;
            fewest_faults = faults;
        }
    }
    return DEAL_DONE;
}
