/* The input is a Card Dressage position as text. */
#include "fuzz.h"

#include <parlour/dressage_solver.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 2 };

static char *written(const ParlourGrid *grid)
{
    size_t size = parlour_grid_write(grid, NULL, 0) + 1;
    char *text = malloc(size);
    REQUIRE(text && parlour_grid_write(grid, text, size) == strlen(text));
    return text;
}

static void check_round_trip(const ParlourGrid *grid)
{
    char *text = written(grid);
    ParlourGrid *again;
    bool has_pattern = false;
    REQUIRE(parlour_grid_read(text, &again, &has_pattern, NULL) == PARLOUR_OK && has_pattern);
    char *text_again = written(again);
    REQUIRE(strcmp(text, text_again) == 0);
    free(text_again);
    free(text);
    parlour_grid_destroy(again);
}

static void check_solution(ParlourGrid *grid)
{
    ParlourGridSolver *solver;
    ParlourStatus status = parlour_grid_solver_create(grid, &solver, NULL);
    if (status != PARLOUR_OK) {
        REQUIRE(status == PARLOUR_NO_SOLUTION);
        return;
    }
    for (int steps = 0; steps < MOST_STEPS && !parlour_grid_solver_step(solver); steps++) {
    }
    int count = 0;
    for (int card = 0; (card = parlour_grid_solver_next_card(solver, card)) != 0; count++) {
        REQUIRE(parlour_grid_turn(grid, card, NULL) == PARLOUR_OK);
    }
    REQUIRE(parlour_grid_won(grid) && count == parlour_grid_solver_length(solver));
    parlour_grid_solver_destroy(solver);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    ParlourGrid *grid = NULL;
    ParlourError error;
    ParlourStatus status = parlour_grid_read(text, &grid, NULL, &error);
    if (status == PARLOUR_OK) {
        check_round_trip(grid);
        check_solution(grid);
    } else {
        REQUIRE(error.status == status && strlen(error.cause) > 0 && !grid);
    }
    parlour_grid_destroy(grid);
    free(text);
    return 0;
}
