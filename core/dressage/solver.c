/* The search goes in rounds, each of which tries every choice out of some quiet sets. One round
 * over all of them proves the shortest. Where they are too many, each round takes a sample. */
#include <parlour/dressage_solver.h>

#include "base/random.h"
#include "base/status.h"
#include "dressage/solver_ranking.h"
#include "dressage/solver_spectrum.h"

#include <stdlib.h>

enum {
    STEP_CHOICES = 1 << 22,
    SAMPLED_SETS = 24,
    MAX_ROUNDS = 64,
    SAMPLED_CARDS = 1 << 25, /* over all rounds, so that a larger board has fewer */
};

struct ParlourGridSolver {
    Chase chase;
    int sets[PARLOUR_MAX_PROVED_FREEDOM]; /* the quiet sets of this round */
    int set_count;
    uint32_t choice; /* those of them added since the spectrum or the ranking was made */
    int round;
    int round_count;
    uint32_t block;
    Spectrum *spectrum; /* NULL between rounds */
    RankedSolution *ranking;
    int shortest; /* no solution is shorter; 0 until that is known */
    Random random;
};

static bool is_sampling(const ParlourGridSolver *solver)
{
    return solver->chase.freedom > PARLOUR_MAX_PROVED_FREEDOM;
}

static void plan_search(ParlourGridSolver *solver)
{
    const Chase *chase = &solver->chase;
    if (is_sampling(solver)) {
        int affordable = SAMPLED_CARDS / (chase->width * chase->line_count);
        solver->round_count = affordable < MAX_ROUNDS ? affordable : MAX_ROUNDS;
        solver->set_count = SAMPLED_SETS;
        return;
    }
    solver->round_count = chase->freedom > 0;
    solver->shortest = chase->freedom > 0 ? 0 : chase->length;
    solver->set_count = chase->freedom;
    for (int set = 0; set < solver->set_count; set++) {
        solver->sets[set] = set;
    }
}

ParlourStatus parlour_grid_solver_create(const ParlourGrid *grid, ParlourGridSolver **solver,
                                         ParlourError *error)
{
    RETURN_IF_NULL(grid, error);
    RETURN_IF_NULL(solver, error);
    ParlourGridSolver *created = calloc(1, sizeof *created);
    if (!created) {
        return REFUSE_MEMORY(error);
    }
    ParlourStatus status = chase_init(&created->chase, grid, error);
    if (status != PARLOUR_OK) {
        parlour_grid_solver_destroy(created);
        return status;
    }
    plan_search(created);
    *solver = created;
    return PARLOUR_OK;
}

void parlour_grid_solver_destroy(ParlourGridSolver *solver)
{
    if (solver) {
        chase_release(&solver->chase);
        spectrum_destroy(solver->spectrum);
        free(solver->ranking);
        free(solver);
    }
}

int parlour_grid_solver_freedom(const ParlourGridSolver *solver)
{
    return solver ? solver->chase.freedom : 0;
}

static void hold(ParlourGridSolver *solver, uint32_t choice)
{
    chase_add_quiet(&solver->chase, solver->sets, solver->choice ^ choice);
    solver->choice = choice;
}

static void sample_sets(ParlourGridSolver *solver)
{
    for (int set = 0, taken = 0; taken < solver->set_count; set++) {
        if (random_below(&solver->random, solver->chase.freedom - set) <
            solver->set_count - taken) {
            solver->sets[taken++] = set;
        }
    }
}

static bool start_round(ParlourGridSolver *solver)
{
    if (is_sampling(solver)) {
        sample_sets(solver);
    }
    solver->choice = 0;
    solver->block = 0;
    solver->spectrum = spectrum_create(&solver->chase, solver->sets, solver->set_count);
    return solver->spectrum != NULL;
}

static void go_to_round(ParlourGridSolver *solver, int round)
{
    spectrum_destroy(solver->spectrum);
    solver->spectrum = NULL;
    solver->round = round;
}

static void search_block(ParlourGridSolver *solver, uint32_t block)
{
    int best_length = solver->chase.length;
    if (!spectrum_compute(solver->spectrum, block, best_length)) {
        return;
    }
    uint32_t size = spectrum_block_size(solver->spectrum);
    uint32_t best = 0;
    for (uint32_t offset = 0; offset < size; offset++) {
        int length = spectrum_length(solver->spectrum, offset);
        if (length < best_length) {
            best_length = length;
            best = offset;
        }
    }
    hold(solver, block * size + best);
}

bool parlour_grid_solver_step(ParlourGridSolver *solver)
{
    if (!solver) {
        return true;
    }
    /* With no memory for a round, the solution held still stands, unproved. */
    if (solver->round == solver->round_count || parlour_grid_solver_proved(solver) ||
        (!solver->spectrum && !start_round(solver))) {
        go_to_round(solver, solver->round_count);
        return true;
    }
    uint32_t block_count = spectrum_block_count(solver->spectrum);
    for (uint32_t tried = 0; tried < STEP_CHOICES && solver->block < block_count;
         tried += spectrum_block_size(solver->spectrum)) {
        search_block(solver, solver->block++);
    }
    if (solver->block == block_count) {
        go_to_round(solver, solver->round + 1);
        solver->shortest = is_sampling(solver) ? 0 : solver->chase.length;
    }
    return solver->round == solver->round_count;
}

double parlour_grid_solver_progress(const ParlourGridSolver *solver)
{
    if (!solver || solver->round == solver->round_count) {
        return 1;
    }
    double of_round =
        solver->spectrum ? (double)solver->block / spectrum_block_count(solver->spectrum) : 0;
    return (solver->round + of_round) / solver->round_count;
}

bool parlour_grid_solver_proved(const ParlourGridSolver *solver)
{
    return solver && solver->chase.length == solver->shortest;
}

int parlour_grid_solver_length(const ParlourGridSolver *solver)
{
    return solver ? solver->chase.length : 0;
}

int parlour_grid_solver_next_card(const ParlourGridSolver *solver, int card)
{
    if (!solver) {
        return 0;
    }
    const Chase *chase = &solver->chase;
    int columns = chase->lines_are_columns ? chase->line_count : chase->width;
    for (int index = card > 0 ? card : 0; index < chase->width * chase->line_count; index++) {
        int row = index / columns;
        int column = index % columns;
        if (chase->lines_are_columns ? chase_turns(chase, column, row)
                                     : chase_turns(chase, row, column)) {
            return index + 1;
        }
    }
    return 0;
}

ParlourStatus parlour_grid_solver_select(ParlourGridSolver *solver, int rank, ParlourError *error)
{
    RETURN_IF_NULL(solver, error);
    int freedom = solver->chase.freedom;
    if (freedom > PARLOUR_MAX_LISTED_FREEDOM) {
        return REFUSE(error, PARLOUR_PAST_LIMIT,
                      "there are 2^%d solutions, and the limit for a list is 65,536", freedom);
    }
    if (rank < 0 || rank >= 1 << freedom) {
        return REFUSE(error, PARLOUR_NO_SOLUTION, "solutions run from 0 to %d", (1 << freedom) - 1);
    }
    if (!solver->ranking) {
        solver->ranking = ranking_create(&solver->chase, solver->sets);
        if (!solver->ranking) {
            return REFUSE_MEMORY(error);
        }
        go_to_round(solver, solver->round_count);
        solver->choice = 0;
        solver->shortest = solver->ranking[0].length;
    }
    hold(solver, solver->ranking[rank].choice);
    return PARLOUR_OK;
}
