#include "commands.h"

#include <parlour/dressage_solver.h>

#include <stdio.h>
#include <stdlib.h>

/* The list may be empty, as the solution of a won board is. */
static Outcome turn_cards(ParlourGrid *grid, const char *list)
{
    const char *rest = list;
    for (bool is_first = true; !take_end(&rest); is_first = false) {
        int card;
        if ((!is_first && !take_mark(&rest, ',')) || !take_number(&rest, &card)) {
            return report_refusal(PARLOUR_INVALID_CARD_NUMBER,
                                  "\"%.80s\" is not cards from 1 to %d with commas between", list,
                                  parlour_grid_rows(grid) * parlour_grid_columns(grid));
        }
        ParlourError error;
        if (parlour_grid_turn(grid, card, &error) != PARLOUR_OK) {
            return report_error(&error);
        }
    }
    return OUTCOME_DONE;
}

/* Lays out the grid, turns the cards, and hands it to `print`. */
static Outcome play(const Arguments *arguments,
                    Outcome (*print)(const ParlourGrid *grid, const Arguments *arguments))
{
    int rows;
    int columns;
    ParlourGrid *grid;
    ParlourError error;
    if (parlour_grid_read_size(arguments->operands[0], &rows, &columns, &error) != PARLOUR_OK ||
        parlour_grid_create(rows, columns, &grid, &error) != PARLOUR_OK) {
        return report_error(&error);
    }
    Outcome outcome = OUTCOME_DONE;
    for (int i = 1; i < arguments->operand_count && outcome == OUTCOME_DONE; i++) {
        outcome = turn_cards(grid, arguments->operands[i]);
    }
    if (outcome == OUTCOME_DONE) {
        outcome = print(grid, arguments);
    }
    parlour_grid_destroy(grid);
    return outcome;
}

static Outcome print_grid(const ParlourGrid *grid, const Arguments *arguments)
{
    (void)arguments;
    size_t size = parlour_grid_text(grid, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text) {
        return report_refusal(PARLOUR_OUT_OF_MEMORY, "the grid's text does not fit");
    }
    parlour_grid_text(grid, text, size);
    Outcome outcome = report_line(text);
    free(text);
    return outcome;
}

static Outcome print_won(const ParlourGrid *grid, const Arguments *arguments)
{
    (void)arguments;
    return report_truth(parlour_grid_won(grid));
}

static Outcome print_held(const ParlourGridSolver *solver)
{
    const char *comma = "";
    for (int card = 0; (card = parlour_grid_solver_next_card(solver, card)) != 0; comma = ",") {
        printf("%s%d", comma, card);
    }
    return report_line("");
}

static Outcome print_fewest(ParlourGridSolver *solver)
{
    while (!parlour_grid_solver_step(solver)) {
    }
    if (!parlour_grid_solver_proved(solver)) {
        char cause[80];
        snprintf(cause, sizeof cause, "the search did not try all 2^%d solutions",
                 parlour_grid_solver_freedom(solver));
        report_note("not proved to be the fewest", cause);
    }
    return print_held(solver);
}

static Outcome print_all(ParlourGridSolver *solver)
{
    ParlourError error;
    if (parlour_grid_solver_select(solver, 0, &error) != PARLOUR_OK) {
        return report_error(&error);
    }
    int rank = 0;
    do {
        print_held(solver);
    } while (!ferror(stdout) && parlour_grid_solver_select(solver, ++rank, NULL) == PARLOUR_OK);
    return OUTCOME_DONE;
}

/* Doubles a decimal number, since the count can be far past any integer type. */
static Outcome print_count(const ParlourGridSolver *solver)
{
    char digits[PARLOUR_MAX_GRID_SIDE / 3 + 2] = {0};
    char *last = &digits[sizeof digits - 2];
    char *first = last;
    *first = '1';
    for (int doublings = parlour_grid_solver_freedom(solver); doublings > 0; doublings--) {
        int carry = 0;
        for (char *digit = last; digit >= first; digit--) {
            int doubled = 2 * (*digit - '0') + carry;
            *digit = (char)('0' + doubled % 10);
            carry = doubled / 10;
        }
        if (carry) {
            *--first = '1';
        }
    }
    return report_line(first);
}

static Outcome print_solutions(const ParlourGrid *grid, const Arguments *arguments)
{
    ParlourGridSolver *solver;
    ParlourError error;
    if (parlour_grid_solver_create(grid, &solver, &error) != PARLOUR_OK) {
        return report_error(&error);
    }
    Outcome outcome = arguments->options[OPTION_ALL]     ? print_all(solver)
                      : arguments->options[OPTION_ANY]   ? print_held(solver)
                      : arguments->options[OPTION_COUNT] ? print_count(solver)
                                                         : print_fewest(solver);
    parlour_grid_solver_destroy(solver);
    return outcome;
}

Outcome dressage_show(const Arguments *arguments)
{
    return play(arguments, print_grid);
}

Outcome dressage_won(const Arguments *arguments)
{
    return play(arguments, print_won);
}

Outcome dressage_solve(const Arguments *arguments)
{
    const char *const *options = arguments->options;
    if (!!options[OPTION_ALL] + !!options[OPTION_ANY] + !!options[OPTION_COUNT] > 1) {
        return report_usage("give only one of --all, --any and --count");
    }
    return play(arguments, print_solutions);
}
