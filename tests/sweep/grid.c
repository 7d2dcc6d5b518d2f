#include "sweep/calls.h"

#include <parlour/dressage_solver.h>

/* A larger grid takes too long to write and solve many times over. */
enum { MAX_SOLVED_CARDS = 20000 };

static ParlourGrid *read_grid(void)
{
    static const char *const texts[] = {"##-\n#--\n---", "110100000 ring wrap",
                                        "10/01 random 905a0201", "4x1:a521,8"};
    const char *text = any_text(texts[any_below(sizeof texts / sizeof *texts)]);
    ParlourGrid *grid = NULL;
    bool has_pattern = false;
    bool was_read =
        TRY(parlour_grid_read, OR_NULL(text), OR_NULL(&grid), one_in(2) ? &has_pattern : NULL);
    CHECK(was_read ? grid != NULL : !grid && !has_pattern);
    return grid;
}

static ParlourGrid *any_grid(void)
{
    int rows = any_index(8);
    int columns = any_index(8);
    ParlourGrid *grid = NULL;
    bool created = TRY(parlour_grid_create, rows, columns, OR_NULL(&grid));
    CHECK_INT(CALL(parlour_grid_rows, grid), created ? rows : 0);
    CHECK_INT(CALL(parlour_grid_columns, grid), created ? columns : 0);
    int pattern = any_index(PARLOUR_PATTERN_RANDOM);
    bool wrap = one_in(2);
    if (one_in(2) && TRY(parlour_grid_set_pattern, OR_NULL(grid), (ParlourPattern)pattern, wrap,
                         (uint64_t)any_int())) {
        CHECK_INT(CALL(parlour_grid_pattern, grid), pattern);
        CHECK(CALL(parlour_grid_wraps, grid) == wrap);
    }
    return grid;
}

static void read_size(void)
{
    const char *text = any_text(one_in(2) ? "5x3" : "4096 × 4096");
    int rows = 0;
    int columns = 0;
    if (TRY(parlour_grid_read_size, OR_NULL(text), OR_NULL(&rows), OR_NULL(&columns))) {
        CHECK(rows >= 1 && rows <= PARLOUR_MAX_GRID_SIDE);
        CHECK(columns >= 1 && columns <= PARLOUR_MAX_GRID_SIDE);
    } else {
        CHECK(rows == 0 && columns == 0);
    }
}

static void turn(ParlourGrid *grid, int card_count)
{
    int cards[] = {any_index(card_count + 1), any_index(card_count + 1)};
    int turned[PARLOUR_MAX_TURNED] = {0};
    int turned_count = CALL(parlour_grid_turned_with, grid, cards[0], OR_NULL(turned));
    CHECK(turned_count == 0 || (cards[0] >= 1 && cards[0] <= card_count && turned[0] == cards[0]));

    int listed[PARLOUR_MAX_NEAR];
    int room = any_below(PARLOUR_MAX_NEAR + 2) - 1;
    CHECK(CALL(parlour_grid_list_turned, grid, cards[0], OR_NULL(listed), room) >= turned_count);

    bool was_up = CALL(parlour_grid_is_up, grid, cards[0]);
    bool was_turned = TRY(parlour_grid_turn, OR_NULL(grid), cards[0]);
    bool is_up = parlour_grid_is_up(grid, cards[0]);
    CHECK(is_up == (was_up != was_turned));
    size_t count = (size_t)any_below(3);
    if (!TRY(parlour_grid_turn_cards, OR_NULL(grid), count > 0 ? OR_NULL(cards) : NULL, count)) {
        CHECK(parlour_grid_is_up(grid, cards[0]) == is_up);
    }
}

static void solve(const ParlourGrid *grid, int card_count)
{
    ParlourGridSolver *solver = NULL;
    bool created = TRY(parlour_grid_solver_create, OR_NULL(grid), OR_NULL(&solver));
    CHECK(created == (solver != NULL));
    int freedom = CALL(parlour_grid_solver_freedom, solver);
    bool has_ended = one_in(2) && CALL(parlour_grid_solver_step, solver);
    if (TRY(parlour_grid_solver_select, OR_NULL(solver), any_index(2))) {
        CHECK(freedom <= PARLOUR_MAX_LISTED_FREEDOM);
    }
    double progress = CALL(parlour_grid_solver_progress, solver);
    CHECK(has_ended ? progress == 1 : progress >= 0 && progress <= 1);
    if (CALL(parlour_grid_solver_proved, solver)) {
        CHECK((CALL(parlour_grid_solver_length, solver) == 0) == CALL(parlour_grid_won, grid));
    }
    int card = any_int();
    int next = CALL(parlour_grid_solver_next_card, solver, card);
    CHECK(next == 0 || (next > card && next <= card_count));
    CALL(parlour_grid_solver_destroy, solver);
}

void sweep_grid(void)
{
    read_size();
    ParlourGrid *grid = one_in(3) ? read_grid() : any_grid();
    int card_count = parlour_grid_rows(grid) * parlour_grid_columns(grid);
    turn(grid, card_count);
    if (card_count <= MAX_SOLVED_CARDS) {
        WRITE(parlour_grid_text, OR_NULL(grid));
        WRITE(parlour_grid_write, OR_NULL(grid));
        solve(grid, card_count);
    }
    CALL(parlour_grid_destroy, grid);
}
