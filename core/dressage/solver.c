#include "dressage/solver.h"

#include "base/status.h"
#include "dressage/pattern.h"

#include <stdlib.h>

ParlourStatus parlour_grid_solver_create(const ParlourGrid *grid, ParlourGridSolver **solver,
                                         ParlourError *error)
{
    RETURN_IF_NULL(grid, error);
    RETURN_IF_NULL(solver, error);
    const SolverMethod *method = pattern_is_classic(grid) ? &classic_method : &matrix_method;
    ParlourGridSolver *created = calloc(1, method->size);
    if (!created) {
        return REFUSE_MEMORY(error);
    }
    created->method = method;
    ParlourStatus status = method->start(created, grid, error);
    if (status != PARLOUR_OK) {
        parlour_grid_solver_destroy(created);
        return status;
    }
    if (created->freedom == 0) {
        created->shortest = created->length;
        created->progress = 1;
    }
    *solver = created;
    return PARLOUR_OK;
}

void parlour_grid_solver_destroy(ParlourGridSolver *solver)
{
    if (solver) {
        solver->method->release(solver);
        free(solver->ranking);
        free(solver);
    }
}

int parlour_grid_solver_freedom(const ParlourGridSolver *solver)
{
    return solver ? solver->freedom : 0;
}

bool parlour_grid_solver_step(ParlourGridSolver *solver)
{
    if (!solver) {
        return true;
    }
    if (solver->progress < 1 && !parlour_grid_solver_proved(solver)) {
        solver->method->step(solver);
    }
    if (parlour_grid_solver_proved(solver)) {
        solver->progress = 1;
    }
    return solver->progress == 1;
}

double parlour_grid_solver_progress(const ParlourGridSolver *solver)
{
    return solver ? solver->progress : 1;
}

bool parlour_grid_solver_proved(const ParlourGridSolver *solver)
{
    return solver && solver->length == solver->shortest;
}

int parlour_grid_solver_length(const ParlourGridSolver *solver)
{
    return solver ? solver->length : 0;
}

int parlour_grid_solver_next_card(const ParlourGridSolver *solver, int card)
{
    return solver ? solver->method->next_card(solver, card > 0 ? card : 0) : 0;
}

ParlourStatus parlour_grid_solver_select(ParlourGridSolver *solver, int rank, ParlourError *error)
{
    RETURN_IF_NULL(solver, error);
    int freedom = solver->freedom;
    if (freedom > PARLOUR_MAX_LISTED_FREEDOM) {
        return REFUSE(error, PARLOUR_PAST_LIMIT,
                      "there are 2^%d solutions, and the limit for a list is 65,536", freedom);
    }
    if (rank < 0 || rank >= 1 << freedom) {
        return REFUSE(error, PARLOUR_NO_SOLUTION, "solutions run from 0 to %d", (1 << freedom) - 1);
    }
    if (!solver->ranking) {
        solver->ranking = solver->method->rank(solver);
        if (!solver->ranking) {
            return REFUSE_MEMORY(error);
        }
        solver->progress = 1;
        solver->shortest = solver->ranking[0].length;
    }
    solver->method->add_quiet(solver, solver->ranked_choice ^ solver->ranking[rank].choice);
    solver->ranked_choice = solver->ranking[rank].choice;
    return PARLOUR_OK;
}
