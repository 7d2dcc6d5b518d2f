#include "board.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Room for the largest grid with a space after every card. */
enum { MAX_INPUT_MIB = 40, MAX_INPUT = MAX_INPUT_MIB << 20 };

/* Into `text`, which has room for one byte more than the limit. */
static ExitStatus read_input(char *text)
{
    size_t length = fread(text, 1, MAX_INPUT + 1, stdin);
    if (ferror(stdin)) {
        report_note("cannot read the input", strerror(errno));
        return EXIT_REFUSED;
    }
    if (memchr(text, '\0', length)) {
        return report_refusal(PARLOUR_INVALID_BOARD, "the input is not UTF-8 text");
    }
    if (length > MAX_INPUT) {
        return report_refusal(PARLOUR_PAST_LIMIT, "the limit for a board's text is %d MiB",
                              MAX_INPUT_MIB);
    }
    text[length] = '\0';
    return EXIT_DONE;
}

static ExitStatus read_text(const char *text, ParlourGrid **grid, bool *has_pattern)
{
    ParlourError error;
    return parlour_grid_read(text, grid, has_pattern, &error) == PARLOUR_OK ? EXIT_DONE
                                                                            : report_error(&error);
}

static ExitStatus read_board(const char *board, ParlourGrid **grid, bool *has_pattern)
{
    if (strcmp(board, "-") != 0) {
        return read_text(board, grid, has_pattern);
    }
    char *text = malloc(MAX_INPUT + 1);
    if (!text) {
        return report_refusal(PARLOUR_OUT_OF_MEMORY, "the input does not fit");
    }
    ExitStatus exit_status = read_input(text);
    if (exit_status == EXIT_DONE) {
        exit_status = read_text(text, grid, has_pattern);
    }
    free(text);
    return exit_status;
}

static ExitStatus create_sized(const char *size, ParlourGrid **grid)
{
    int rows;
    int columns;
    ParlourError error;
    if (parlour_grid_read_size(size, &rows, &columns, &error) != PARLOUR_OK ||
        parlour_grid_create(rows, columns, grid, &error) != PARLOUR_OK) {
        return report_error(&error);
    }
    return EXIT_DONE;
}

/* The random pattern is left out, since only a board's text can say what its cards turn. */
static bool find_pattern(const char *name, ParlourPattern *pattern)
{
    static const char *const names[PARLOUR_PATTERN_RANDOM] = {"plus", "diagonal", "ring", "knight"};
    for (*pattern = 0; *pattern < PARLOUR_PATTERN_RANDOM; ++*pattern) {
        if (is_word(name, names[*pattern])) {
            return true;
        }
    }
    return false;
}

ExitStatus board_lay_out(const Arguments *arguments, ParlourGrid **grid)
{
    const char *const *flags = arguments->flags;
    ParlourPattern pattern = PARLOUR_PATTERN_PLUS;
    bool wrap = flags[FLAG_WRAP] != NULL;
    if (flags[FLAG_PATTERN] && !find_pattern(flags[FLAG_PATTERN], &pattern)) {
        return report_usage("--pattern is plus, diagonal, ring or knight, not \"%.80s\"",
                            flags[FLAG_PATTERN]);
    }
    bool has_pattern = false;
    ExitStatus exit_status = flags[FLAG_BOARD] ? read_board(flags[FLAG_BOARD], grid, &has_pattern)
                                               : create_sized(arguments->operands[0], grid);
    if (exit_status != EXIT_DONE) {
        return exit_status;
    }
    ParlourError error;
    if (!has_pattern && parlour_grid_set_pattern(*grid, pattern, wrap, 0, &error) != PARLOUR_OK) {
        return report_error(&error);
    }
    if ((flags[FLAG_PATTERN] && parlour_grid_pattern(*grid) != pattern) ||
        (wrap && !parlour_grid_wraps(*grid))) {
        return report_refusal(
            PARLOUR_INVALID_BOARD,
            "the text says what its cards turn, and --pattern or --wrap says otherwise");
    }
    return EXIT_DONE;
}
