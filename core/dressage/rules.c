/* Card Dressage in a match. */
#include "match/rules.h"

#include "base/status.h"
#include "dressage/dressage.h"

#include <parlour/dressage_solver.h>

#include <limits.h>
#include <string.h>

enum { DEAL_TRIES = 60, QUICK_FREEDOM = 16 };
/* A small board runs out of flawless deals. Each fault outweighs those after it together. */
enum { FAULT_JUST_SEEN = 4, FAULT_OFF_PAR = 2, FAULT_USED = 1 };

_Static_assert((int)PARLOUR_MAX_BOARD_SIDE <= (int)GRID_SMALL_SIDE, "a board is a plain value");

/* Everybody knows the classic board, so it would give a later turn away. */
bool dressage_may_be_classic(const ParlourSetup *setup)
{
    return !setup->turns && setup->game != PARLOUR_PARTY && setup->par == 0 && !setup->short_boards;
}

static ParlourStatus complete_setup(ParlourSetup *setup, ParlourError *error)
{
    if (setup->rows == 0 && setup->columns == 0) {
        setup->rows = DRESSAGE_USUAL_ROWS;
        setup->columns = DRESSAGE_USUAL_COLUMNS;
    }
    int limit = setup->seat_count > 1 ? PARLOUR_MAX_RACE_SIDE : PARLOUR_MAX_BOARD_SIDE;
    if (setup->rows < 1 || setup->columns < 1 || setup->rows > limit || setup->columns > limit) {
        return REFUSE(error, PARLOUR_INVALID_SIZE, "a %s runs from 1 x 1 to a limit of %d x %d",
                      setup->seat_count > 1 ? "race's board" : "board", limit, limit);
    }
    setup->scrambled |= !dressage_may_be_classic(setup);
    return PARLOUR_OK;
}

/* Turning cards on a won board leaves one that turning the same cards wins. */
static ParlourGrid scramble(const ParlourSetup *setup, int turns, Random *random)
{
    ParlourGrid grid = grid_small(setup->rows, setup->columns);
    int count = setup->rows * setup->columns;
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

static bool has_shortcut(const ParlourGrid *grid, int turns)
{
    ParlourGridSolver *solver;
    if (parlour_grid_solver_create(grid, &solver, NULL) != PARLOUR_OK) {
        return false;
    }
    while (parlour_grid_solver_freedom(solver) <= QUICK_FREEDOM &&
           !parlour_grid_solver_step(solver)) {
    }
    bool shorter = parlour_grid_solver_length(solver) < turns;
    parlour_grid_solver_destroy(solver);
    return shorter;
}

static int usual_effort(const ParlourSetup *setup)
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
    int turns =
        usual_effort(setup) + (setup->short_boards ? 0 : random_below(&request->random, 3) - 1);
    return 2 * turns < count ? turns : (count - 1) / 2;
}

static int count_faults(const DealRequest *request, const ParlourGrid *grid)
{
    int round = dealt_in(request, grid);
    int faults = round == request->round ? FAULT_JUST_SEEN : round > 0 ? FAULT_USED : 0;
    return faults + (request->par > 0 && has_shortcut(grid, request->par) ? FAULT_OFF_PAR : 0);
}

static DealProgress deal(DealRequest *request, SlicedWork *sliced, Position *challenge)
{
    (void)sliced;
    const ParlourSetup *setup = request->setup;
    challenge->grid = grid_small(setup->rows, setup->columns);
    if (!setup->scrambled && dealt_in(request, &challenge->grid) == 0) {
        return DEAL_DONE;
    }
    int fewest_faults = INT_MAX;
    for (int tries = 0; tries < DEAL_TRIES && fewest_faults > 0; tries++) {
        ParlourGrid grid = scramble(setup, wanted_turns(request), &request->random);
        int faults = count_faults(request, &grid);
        if (faults < fewest_faults) {
            challenge->grid = grid;
            fewest_faults = faults;
        }
    }
    return DEAL_DONE;
}

static void lay_out(Position *position, const Position *challenge)
{
    position->grid = challenge->grid;
}

static ParlourStatus read_deal(const char *text, const ParlourSetup *setup, Position *challenge,
                               ParlourError *error)
{
    ParlourGrid *grid = &challenge->grid;
    *grid = grid_small(setup->rows, setup->columns);
    for (int row = 0; row < setup->rows; row++) {
        char ending = row + 1 < setup->rows ? '\n' : '\0';
        if (strspn(text, "#-") != (size_t)setup->columns || text[setup->columns] != ending) {
            return REFUSE(error, PARLOUR_INVALID_SIZE, "the board is not %d rows of %d cards",
                          setup->rows, setup->columns);
        }
        for (int column = 0; column < setup->columns; column++) {
            if (text[column] == '-') {
                grid_toggle(grid, row * setup->columns + column + 1);
            }
        }
        text += setup->columns + 1;
    }
    if (parlour_grid_won(grid)) {
        return REFUSE(error, PARLOUR_INVALID_SETUP, "the board is won already");
    }
    ParlourGridSolver *solver = NULL;
    ParlourStatus status = parlour_grid_solver_create(grid, &solver, error);
    parlour_grid_solver_destroy(solver);
    return status;
}

static size_t write_deal(const Position *challenge, const ParlourSetup *setup, char *buffer,
                         size_t size)
{
    (void)setup;
    return parlour_grid_text(&challenge->grid, buffer, size);
}

static ParlourStatus apply(Position *position, const MoveContext *context,
                           const ParlourCommand *command, MoveEffect *effect, ParlourError *error)
{
    (void)context;
    ParlourStatus status = parlour_grid_turn(&position->grid, command->arguments[0], error);
    *effect =
        (MoveEffect){true, parlour_grid_won(&position->grid) ? PARLOUR_ANSWERED : PARLOUR_PLAYING};
    return status;
}

static void release_solver(void *solver)
{
    parlour_grid_solver_destroy(solver);
}

static bool plan(Plan *plan, const Position *position, const Position *challenge)
{
    (void)challenge;
    ParlourGridSolver *solver = plan->sliced.work;
    if (!solver && parlour_grid_solver_create(&position->grid, &solver, NULL) != PARLOUR_OK) {
        return true;
    }
    plan->sliced = (SlicedWork){solver, release_solver};
    if (!parlour_grid_solver_step(solver)) {
        plan->progress = parlour_grid_solver_progress(solver);
        return false;
    }
    for (int card = 0; (card = parlour_grid_solver_next_card(solver, card)) != 0;) {
        plan_add(plan, PARLOUR_TURN, card, 0);
    }
    plan->moves = plan->effort = plan->step_count;
    return true;
}

/* Turns the card next to the right one. */
static ParlourCommand blunder(const Position *position, const ParlourCommand *meant, Random *random)
{
    int near[PARLOUR_MAX_TURNED];
    int count = parlour_grid_turned_with(&position->grid, meant->arguments[0], near);
    return (ParlourCommand){.verb = PARLOUR_TURN, .arguments = {near[random_below(random, count)]}};
}

/* A search of 39 x 39 takes a second, and an easy bot slips there hundreds of times. */
static bool mend_plan(Plan *plan, int next_step, const ParlourCommand *slip)
{
    if (plan->slices <= 1) {
        return false;
    }
    int kept = 0;
    for (int step = next_step; step < plan->step_count; step++) {
        if (!rules_same_step(&plan->steps[step], slip)) {
            plan->steps[kept++] = plan->steps[step];
        }
    }
    bool was_planned = kept < plan->step_count - next_step;
    plan->step_count = kept;
    if (!was_planned) {
        plan_add(plan, PARLOUR_TURN, slip->arguments[0], 0);
    }
    return true;
}

const Rules dressage_rules = {
    .handicap_step = 3000,
    .paces = {{2400, 5800, 35}, {800, 2300, 15}, {200, 950, 4}},
    .usual_effort = usual_effort,
    .complete_setup = complete_setup,
    .deal = deal,
    .lay_out = lay_out,
    .read_deal = read_deal,
    .write_deal = write_deal,
    .apply = apply,
    .plan = plan,
    .blunder = blunder,
    .mend_plan = mend_plan,
};

const ParlourGrid *parlour_match_grid(const ParlourMatch *match, int seat)
{
    const Position *position = rules_visible_position(match, PARLOUR_DRESSAGE, seat);
    return position ? &position->grid : NULL;
}
