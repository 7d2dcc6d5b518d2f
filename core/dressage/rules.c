/* Card Dressage in a match. */
#include "match/rules.h"

#include "base/status.h"
#include "dressage/board_text.h"
#include "dressage/dressage.h"
#include "dressage/pattern.h"

#include <parlour/dressage_solver.h>

#include <string.h>

_Static_assert((int)PARLOUR_MAX_BOARD_SIDE <= (int)GRID_SMALL_SIDE, "a board is a plain value");

static ParlourStatus complete_setup(ParlourSetup *setup, ParlourError *error)
{
    if (setup->rows == 0 && setup->columns == 0) {
        setup->rows = DRESSAGE_USUAL_ROWS;
        setup->columns = DRESSAGE_USUAL_COLUMNS;
    }
    if (setup->pattern != PARLOUR_PATTERN_PLUS || setup->wrap) {
        ParlourStatus status = pattern_check_size(setup->rows, setup->columns, error);
        if (status != PARLOUR_OK) {
            return status;
        }
    }
    int limit = setup->seat_count > 1 ? PARLOUR_MAX_RACE_SIDE : PARLOUR_MAX_BOARD_SIDE;
    if (setup->rows < 1 || setup->columns < 1 || setup->rows > limit || setup->columns > limit) {
        return REFUSE(error, PARLOUR_INVALID_SIZE, "a %s runs from 1 x 1 to a limit of %d x %d",
                      setup->seat_count > 1 ? "race's board" : "board", limit, limit);
    }
    setup->scrambled |= !dressage_may_be_classic(setup);
    return PARLOUR_OK;
}

static void lay_out(Position *position, const Position *challenge)
{
    position->grid = challenge->grid;
}

/* The rows, and for the random pattern a last line with each card's set. */
static ParlourStatus read_deal(const char *text, const ParlourSetup *setup, Position *challenge,
                               ParlourError *error)
{
    ParlourGrid *grid = &challenge->grid;
    *grid = dressage_new_board(setup);
    bool has_sets = setup->pattern == PARLOUR_PATTERN_RANDOM;
    for (int row = 0; row < setup->rows; row++) {
        char ending = row + 1 < setup->rows || has_sets ? '\n' : '\0';
        if (strspn(text, "#-") != (size_t)setup->columns || text[setup->columns] != ending) {
            return REFUSE(error, PARLOUR_INVALID_SIZE, "the board is not %d rows of %d cards%s",
                          setup->rows, setup->columns, has_sets ? " and a line of their sets" : "");
        }
        for (int column = 0; column < setup->columns; column++) {
            if (text[column] == '-') {
                grid_put_up(grid, row, column);
            }
        }
        text += setup->columns + 1;
    }
    if (has_sets && (!board_take_near(&text, grid) || *text != '\0')) {
        return REFUSE(error, PARLOUR_INVALID_BOARD,
                      "the board's last line is not two hexadecimal digits for each card");
    }
    return dressage_check_board(grid, error);
}

static size_t write_deal(const Position *challenge, const ParlourSetup *setup, char *buffer,
                         size_t size)
{
    char rows[PARLOUR_DEAL_TEXT_SIZE];
    parlour_grid_text(&challenge->grid, rows, sizeof rows);
    TextWriter writer = writer_start(buffer, size);
    writer_print(&writer, "%s", rows);
    if (setup->pattern == PARLOUR_PATTERN_RANDOM) {
        writer_put(&writer, '\n');
        board_write_near(&writer, &challenge->grid);
    }
    return writer.length;
}

static ParlourStatus check_playable(const ParlourGrid *grid, ParlourError *error)
{
    if (grid->rows > PARLOUR_MAX_BOARD_SIDE || grid->columns > PARLOUR_MAX_BOARD_SIDE) {
        return REFUSE(error, PARLOUR_INVALID_SIZE,
                      "the board is %d x %d, and the limit for playing is %d x %d", grid->rows,
                      grid->columns, PARLOUR_MAX_BOARD_SIDE, PARLOUR_MAX_BOARD_SIDE);
    }
    if (!grid->matrix) {
        return PARLOUR_OK;
    }
    for (int index = 0; index < grid->rows * grid->columns; index++) {
        if (!set_has(&grid->matrix[index], index)) {
            return REFUSE(error, PARLOUR_PAST_LIMIT,
                          "card %d does not turn itself; parlour-cli solves such a board",
                          index + 1);
        }
    }
    return REFUSE(
        error, PARLOUR_PAST_LIMIT,
        "the cards reach too far to be played: the limit is the eight around each; parlour-cli solves such a board");
}

/* A text that does not say what its cards turn takes the set-up's pattern. */
static ParlourStatus read_puzzle(const char *text, ParlourSetup *setup, ParlourError *error)
{
    ParlourGrid *grid = NULL;
    bool has_pattern = true;
    ParlourStatus status = parlour_grid_read(text, &grid, &has_pattern, error);
    if (!has_pattern) {
        status = parlour_grid_set_pattern(grid, setup->pattern, setup->wrap, setup->seed, error);
    }
    if (status == PARLOUR_OK) {
        status = check_playable(grid, error);
    }
    if (status == PARLOUR_OK) {
        parlour_grid_write(grid, setup->puzzle, sizeof setup->puzzle);
        setup->rows = grid->rows;
        setup->columns = grid->columns;
        setup->pattern = grid->pattern;
        setup->wrap = grid->wraps;
        setup->scrambled = true;
        setup->short_boards = false;
    }
    parlour_grid_destroy(grid);
    return status;
}

static ParlourStatus deal_puzzle(const ParlourSetup *setup, Position *challenge,
                                 ParlourError *error)
{
    ParlourGrid *grid;
    ParlourStatus status = parlour_grid_read(setup->puzzle, &grid, NULL, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    challenge->grid = *grid;
    parlour_grid_destroy(grid);
    return dressage_check_board(&challenge->grid, error);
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

/* Turns a card that the right one would have turned. */
static ParlourCommand blunder(const Position *position, const ParlourCommand *meant, Random *random)
{
    int near[PARLOUR_MAX_NEAR];
    int count =
        parlour_grid_list_turned(&position->grid, meant->arguments[0], near, PARLOUR_MAX_NEAR);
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
    .paces = {{2400, 5800, 35, 0}, {800, 2300, 15, 0}, {200, 950, 4, 0}},
    .usual_effort = dressage_usual_effort,
    .complete_setup = complete_setup,
    .deal = dressage_deal,
    .lay_out = lay_out,
    .read_deal = read_deal,
    .write_deal = write_deal,
    .read_puzzle = read_puzzle,
    .deal_puzzle = deal_puzzle,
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
