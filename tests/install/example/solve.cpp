// Calls into each of the headers from C++.
#include <parlour/dressage_solver.h>
#include <parlour/match.h>

#include <iostream>
#include <memory>

int main()
{
    ParlourSetup setup{};
    setup.game = PARLOUR_DRESSAGE;
    ParlourMatch *created = nullptr;
    ParlourStatus status = parlour_match_create(&setup, nullptr, 0, &created, nullptr);
    std::unique_ptr<ParlourMatch, void (*)(ParlourMatch *)> match(created, parlour_match_destroy);
    ParlourGridSolver *solver = nullptr;
    if (status == PARLOUR_OK) {
        status = parlour_grid_solver_create(parlour_match_grid(match.get(), 0), &solver, nullptr);
    }
    if (status != PARLOUR_OK) {
        std::cerr << parlour_status_message(status) << '\n';
        return 1;
    }
    while (!parlour_grid_solver_step(solver)) {
    }
    std::cout << parlour_grid_rows(parlour_match_grid(match.get(), 0)) << " rows in "
              << parlour_grid_solver_length(solver) << " moves\n";
    parlour_grid_solver_destroy(solver);
    parlour_tubes_destroy(nullptr);
    return parlour_collection_check(PARLOUR_CLASSIC_TABLE, nullptr);
}
