/* Solves Card Dressage from any position.
 *
 * A solution is a set of cards, since neither order nor turning a card twice matters. A board has
 * 2^freedom of them. The search for the shortest works in steps, so that the caller can show its
 * progress, and cancel it by destroying the solver. */
#pragma once

#include <parlour/dressage.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { PARLOUR_MAX_PROVED_FREEDOM = 32, PARLOUR_MAX_LISTED_FREEDOM = 16 };

typedef struct ParlourGridSolver ParlourGridSolver;

/* Finds a first solution for the grid as it now stands, or refuses with PARLOUR_NO_SOLUTION. The
 * caller destroys `*solver`, which does not refer to the grid. */
ParlourStatus parlour_grid_solver_create(const ParlourGrid *grid, ParlourGridSolver **solver,
                                         ParlourError *error);
void parlour_grid_solver_destroy(ParlourGridSolver *solver);

int parlour_grid_solver_freedom(const ParlourGridSolver *solver);

/* Looks for a shorter solution, for a few milliseconds on boards up to 40 x 40. Returns true once
 * the search has ended, and for NULL. Its result is the same on every machine. */
bool parlour_grid_solver_step(ParlourGridSolver *solver);
/* From 0 to 1, which it is for NULL. */
double parlour_grid_solver_progress(const ParlourGridSolver *solver);
/* Whether no solution is shorter than the one held: true at the end of every search with a freedom
 * up to PARLOUR_MAX_PROVED_FREEDOM, unless memory ran out. */
bool parlour_grid_solver_proved(const ParlourGridSolver *solver);

/* The solution held: how many cards it turns, and its first card after `card`, or 0 where there is
 * none. Start with a `card` of 0. */
int parlour_grid_solver_length(const ParlourGridSolver *solver);
int parlour_grid_solver_next_card(const ParlourGridSolver *solver, int card);

/* Holds solution number `rank`, from 0, out of all of them: shortest first, then in ascending order
 * of cards. Refuses with PARLOUR_PAST_LIMIT where the freedom is over PARLOUR_MAX_LISTED_FREEDOM,
 * and with PARLOUR_NO_SOLUTION past the last. Ends the search. */
ParlourStatus parlour_grid_solver_select(ParlourGridSolver *solver, int rank, ParlourError *error);

#ifdef __cplusplus
}
#endif
