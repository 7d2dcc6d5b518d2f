/* What the two ways to solve a grid share. Each one's own state begins with a ParlourGridSolver. */
#pragma once

#include "dressage/solver_ranking.h"

/* A step's work, counted in choices of the transform, each of which takes about 0.2 ns. */
enum { STEP_WORK = 1 << 22 };

typedef struct {
    size_t size; /* of its state, which starts zeroed */
    /* Holds a first solution. `release` follows even where this fails. */
    ParlourStatus (*start)(ParlourGridSolver *solver, const ParlourGrid *grid, ParlourError *error);
    void (*release)(ParlourGridSolver *solver);
    /* Called only while the progress is under 1. Short of memory, it ends the search unproved. */
    void (*step)(ParlourGridSolver *solver);
    int (*next_card)(const ParlourGridSolver *solver, int card);
    /* These two are called only where the solutions are few enough to list. */
    RankedSolution *(*rank)(const ParlourGridSolver *solver);
    void (*add_quiet)(ParlourGridSolver *solver, uint32_t choice);
} SolverMethod;

struct ParlourGridSolver {
    const SolverMethod *method;
    int freedom;
    int length;      /* of the solution held */
    int shortest;    /* no solution is shorter */
    double progress; /* 1 once the search has ended */
    RankedSolution *ranking;
    uint32_t ranked_choice; /* the quiet sets added since the ranking was made */
};

extern const SolverMethod classic_method; /* for the plus with no wrap, at any size */
extern const SolverMethod matrix_method;  /* for any grid up to 20 x 20 */
