#include "commands.h"

#include <parlour/eureka.h>

#include <stdio.h>
#include <stdlib.h>

/* Leaves `number` as it is where the option was not given. */
static ExitStatus read_setting(const Arguments *arguments, Flag flag, int least, int most,
                               int *number)
{
    const char *text = arguments->flags[flag];
    const char *rest = text;
    if (!text || (take_number(&rest, number) && take_end(&rest) && *number >= least)) {
        return EXIT_DONE;
    }
    return report_refusal(PARLOUR_INVALID_CONFIGURATION,
                          "--%s is a number from %d to a limit of %d, not \"%.80s\"",
                          flag_name(flag), least, most, text);
}

static ExitStatus create_tubes(const char *text, int capacity, int flipped, ParlourTubes **tubes)
{
    ParlourError error;
    ParlourStatus status = parlour_tubes_create(text, capacity, flipped, tubes, &error);
    return status == PARLOUR_OK ? EXIT_DONE : report_error(&error);
}

/* Tubes that are only compared with others have no capacity of their own. */
static ExitStatus read_goal(const char *text, ParlourTubes **tubes)
{
    return create_tubes(text, PARLOUR_MAX_CAPACITY, PARLOUR_NO_TUBE, tubes);
}

static ExitStatus read_start(const Arguments *arguments, ParlourTubes **tubes)
{
    int capacity = PARLOUR_DEFAULT_CAPACITY;
    int flipped = PARLOUR_NO_TUBE;
    ExitStatus exit_status =
        read_setting(arguments, FLAG_MAXIMUM, 1, PARLOUR_MAX_CAPACITY, &capacity);
    if (exit_status == EXIT_DONE) {
        exit_status = read_setting(arguments, FLAG_FLIPPED, 0, PARLOUR_MAX_TUBES - 1, &flipped);
    }
    if (exit_status == EXIT_DONE) {
        exit_status = create_tubes(arguments->operands[0], capacity, flipped, tubes);
    }
    return exit_status;
}

static ExitStatus make_move(ParlourTubes *tubes, const char *text)
{
    const char *rest = text;
    int from = 0;
    int to = 0;
    int count = 0;
    bool is_flip = take_mark(&rest, 'f');
    bool readable = take_number(&rest, &from) &&
                    (is_flip || (take_mark(&rest, '-') && take_number(&rest, &to)));
    bool has_count = readable && !is_flip && take_mark(&rest, ':');
    if (!readable || (has_count && !take_number(&rest, &count)) || !take_end(&rest)) {
        return report_refusal(PARLOUR_INVALID_MOVE,
                              "\"%.80s\" is not a move such as 0-1, 0-1:2 or f2", text);
    }
    ParlourError error;
    ParlourStatus status = is_flip     ? parlour_tubes_flip(tubes, from, &error)
                           : has_count ? parlour_tubes_transfer(tubes, from, to, count, &error)
                                       : parlour_tubes_transfer_all(tubes, from, to, &error);
    return status == PARLOUR_OK ? EXIT_DONE : report_error(&error);
}

static ExitStatus play(const Arguments *arguments,
                       size_t (*describe)(const ParlourTubes *tubes, char *buffer, size_t size))
{
    ParlourTubes *tubes = NULL;
    ExitStatus exit_status = read_start(arguments, &tubes);
    for (int i = 1; i < arguments->operand_count && exit_status == EXIT_DONE; i++) {
        exit_status = make_move(tubes, arguments->operands[i]);
    }
    if (exit_status == EXIT_DONE) {
        char text[PARLOUR_TUBES_TEXT_SIZE];
        describe(tubes, text, sizeof text);
        exit_status = report_line(text);
    }
    parlour_tubes_destroy(tubes);
    return exit_status;
}

ExitStatus eureka_show(const Arguments *arguments)
{
    return play(arguments, parlour_tubes_picture);
}

ExitStatus eureka_repr(const Arguments *arguments)
{
    return play(arguments, parlour_tubes_repr);
}

static ExitStatus print_solution(const ParlourTubes *tubes, const ParlourTubes *goal)
{
    ParlourTubeMove *moves;
    int count;
    ParlourError error;
    if (parlour_tubes_solve(tubes, goal, &moves, &count, &error) != PARLOUR_OK) {
        return report_error(&error);
    }
    for (int i = 0; i < count; i++) {
        const char *space = i > 0 ? " " : "";
        if (moves[i].to == PARLOUR_NO_TUBE) {
            printf("%sf%d", space, moves[i].from);
        } else {
            printf("%s%d-%d:%d", space, moves[i].from, moves[i].to, moves[i].count);
        }
    }
    free(moves);
    return report_line("");
}

static ExitStatus print_equality(const ParlourTubes *tubes, const ParlourTubes *goal)
{
    return report_truth(parlour_tubes_equal(tubes, goal));
}

/* Reads the goal, and hands it to `print` along with `tubes`. */
static ExitStatus against_goal(const Arguments *arguments, const ParlourTubes *tubes,
                               ExitStatus (*print)(const ParlourTubes *tubes,
                                                   const ParlourTubes *goal))
{
    ParlourTubes *goal = NULL;
    ExitStatus exit_status = read_goal(arguments->operands[1], &goal);
    if (exit_status == EXIT_DONE) {
        exit_status = print(tubes, goal);
    }
    parlour_tubes_destroy(goal);
    return exit_status;
}

ExitStatus eureka_equal(const Arguments *arguments)
{
    ParlourTubes *tubes = NULL;
    ExitStatus exit_status = read_goal(arguments->operands[0], &tubes);
    if (exit_status == EXIT_DONE) {
        exit_status = against_goal(arguments, tubes, print_equality);
    }
    parlour_tubes_destroy(tubes);
    return exit_status;
}

ExitStatus eureka_solve(const Arguments *arguments)
{
    ParlourTubes *tubes = NULL;
    ExitStatus exit_status = read_start(arguments, &tubes);
    if (exit_status == EXIT_DONE) {
        exit_status = against_goal(arguments, tubes, print_solution);
    }
    parlour_tubes_destroy(tubes);
    return exit_status;
}
