#include "commands.h"

#include "board.h"

#include <parlour/dressage_solver.h>

#include <stdio.h>
#include <stdlib.h>

/* The list may be empty, as the solution of a won board is. */
static ExitStatus turn_cards(ParlourGrid *grid, const char *list)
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
    return EXIT_DONE;
}

/* Lays out the grid, turns the cards, and hands it to `print`. */
static ExitStatus play(const Arguments *arguments,
                       ExitStatus (*print)(const ParlourGrid *grid, const Arguments *arguments))
{
    ParlourGrid *grid = NULL;
    ExitStatus exit_status = board_lay_out(arguments, &grid);
    int first_card = arguments->flags[FLAG_BOARD] ? 0 : 1;
    for (int i = first_card; i < arguments->operand_count && exit_status == EXIT_DONE; i++) {
        exit_status = turn_cards(grid, arguments->operands[i]);
    }
    if (exit_status == EXIT_DONE) {
        exit_status = print(grid, arguments);
    }
    parlour_grid_destroy(grid);
    return exit_status;
}

static ExitStatus print_grid(const ParlourGrid *grid, const Arguments *arguments)
{
    (void)arguments;
    size_t size = parlour_grid_text(grid, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text) {
        return report_refusal(PARLOUR_OUT_OF_MEMORY, "the grid's text does not fit");
    }
    parlour_grid_text(grid, text, size);
    ExitStatus exit_status = report_line(text);
    free(text);
    return exit_status;
}

static ExitStatus print_won(const ParlourGrid *grid, const Arguments *arguments)
{
    (void)arguments;
    return report_truth(parlour_grid_won(grid));
}

static ExitStatus print_held(const ParlourGridSolver *solver)
{
    const char *comma = "";
    for (int card = 0; (card = parlour_grid_solver_next_card(solver, card)) != 0; comma = ",") {
        printf("%s%d", comma, card);
    }
    return report_line("");
}

static ExitStatus print_fewest(ParlourGridSolver *solver)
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

static ExitStatus print_all(ParlourGridSolver *solver)
{
    ParlourError error;
    if (parlour_grid_solver_select(solver, 0, &error) != PARLOUR_OK) {
        return report_error(&error);
    }
    int rank = 0;
    do {
        print_held(solver);
    } while (!ferror(stdout) && parlour_grid_solver_select(solver, ++rank, NULL) == PARLOUR_OK);
    return EXIT_DONE;
}

/* Doubles a decimal number, since the count can be far past any integer type. */
static ExitStatus print_count(const ParlourGridSolver *solver)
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

static ExitStatus print_solutions(const ParlourGrid *grid, const Arguments *arguments)
{
    ParlourGridSolver *solver;
    ParlourError error;
    if (parlour_grid_solver_create(grid, &solver, &error) != PARLOUR_OK) {
        return report_error(&error);
    }
    ExitStatus exit_status = arguments->flags[FLAG_ALL]     ? print_all(solver)
                             : arguments->flags[FLAG_ANY]   ? print_held(solver)
                             : arguments->flags[FLAG_COUNT] ? print_count(solver)
                                                            : print_fewest(solver);
    parlour_grid_solver_destroy(solver);
    return exit_status;
}

ExitStatus dressage_show(const Arguments *arguments)
{
    return play(arguments, print_grid);
}

ExitStatus dressage_won(const Arguments *arguments)
{
    return play(arguments, print_won);
}

ExitStatus dressage_solve(const Arguments *arguments)
{
    const char *const *flags = arguments->flags;
    if (!!flags[FLAG_ALL] + !!flags[FLAG_ANY] + !!flags[FLAG_COUNT] > 1) {
        return report_usage("give only one of --all, --any and --count");
    }
    return play(arguments, print_solutions);
}
