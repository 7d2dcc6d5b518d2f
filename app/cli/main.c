/* parlour-cli: the core library from a terminal. */
#include "commands.h"

#include <limits.h>
#include <stdio.h>

enum {
    MANY = INT_MAX,
    TUBES_FLAGS = 1 << FLAG_MAXIMUM | 1 << FLAG_FLIPPED,
    BOARD_FLAGS = 1 << FLAG_BOARD | 1 << FLAG_PATTERN | 1 << FLAG_WRAP,
    SOLVE_FLAGS = BOARD_FLAGS | 1 << FLAG_ALL | 1 << FLAG_ANY | 1 << FLAG_COUNT,
    TABLE_FLAGS = 1 << FLAG_TABLE,
};

typedef struct {
    const char *name;
    const char *verb; /* "" for a command of one word */
    const char *synopsis;
    const char *summary;
    int least_operands;
    int max_operands;
    unsigned flags; /* a bit for each Flag that it takes */
    ExitStatus (*run)(const Arguments *arguments);
} Command;

static const Command commands[] = {
    {"eureka", "show", "TUBES [--maximum N] [--flipped K] [MOVE...]",
     "a picture of the tubes after the moves", 1, MANY, TUBES_FLAGS, eureka_show},
    {"eureka", "repr", "TUBES [--maximum N] [--flipped K] [MOVE...]",
     "the same as one line of text", 1, MANY, TUBES_FLAGS, eureka_repr},
    {"eureka", "equal", "TUBES TUBES", "whether both are the same tubes, in any order", 2, 2, 0,
     eureka_equal},
    {"eureka", "solve", "TUBES GOAL [--maximum N] [--flipped K]", "a shortest list of moves", 2, 2,
     TUBES_FLAGS, eureka_solve},
    {"dressage", "show", "SIZE [CARD...]", "the grid after turning those cards", 1, MANY,
     BOARD_FLAGS, dressage_show},
    {"dressage", "won", "SIZE [CARD...]", "whether all cards are then face up", 1, MANY,
     BOARD_FLAGS, dressage_won},
    {"dressage", "solve", "SIZE [CARD...] [--all | --any | --count]",
     "the fewest cards that win from there; or all solutions, any one, or how many", 1, MANY,
     SOLVE_FLAGS, dressage_solve},
    {"blitz", "grab", "CARD [--table TABLE]", "the item to grab", 1, 1, TABLE_FLAGS, blitz_grab},
    {"blitz", "is", "item|collection|table|card TEXT [--table TABLE]", "whether the text is one", 2,
     2, TABLE_FLAGS, blitz_is},
    {"blitz", "cards", "[--table TABLE]", "every card, a tab, and the item to grab", 0, 0,
     TABLE_FLAGS, blitz_cards},
    {"replay", "", "FILE", "the match checked move by move, with its rounds and final scores", 1, 1,
     0, replay_check},
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static const char *space_before(const char *word)
{
    return *word ? " " : "";
}

static ExitStatus print_help(void)
{
    puts("Usage: parlour-cli COMMAND [ARGUMENT...]\n"
         "Plays and solves Parlour's three games in a terminal.\n");
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++) {
        printf("  %s%s%s %s\n      %s\n", command->name, space_before(command->verb), command->verb,
               command->synopsis, command->summary);
    }
    return report_line(
        "  --help, --version\n\n"
        "TUBES is RPG,G,PR, each tube from bottom to top. Tubes count from 0.\n"
        "A MOVE is 0-1 (pour all), 0-1:2 (pour two) or f2 (flip).\n"
        "SIZE is 5x3 (rows, then columns) or 5. Cards count from 1, row by row.\n"
        "In place of SIZE, --board=TEXT gives a position, and --board=- reads one from the input:\n"
        "rows of # and -, or of 1 and 0, with / between, or a game id from Simon Tatham's Flip.\n"
        "--pattern plus|diagonal|ring|knight is what a card turns, and --wrap joins the edges.\n"
        "In blitz, CARD and TABLE are items with commas between: 'blue ghost,gray chair'.\n\n"
        "Exit status: 0 done, 1 refused, 2 bad usage.");
}

static ExitStatus run_command(const Command *command, Arguments arguments)
{
    int name_length = *command->verb ? 2 : 1;
    arguments.operands += name_length;
    arguments.operand_count -= name_length;
    const char *space = space_before(command->verb);
    for (Flag flag = 0; flag < FLAG_KINDS; flag++) {
        if (arguments.flags[flag] && !(command->flags >> flag & 1)) {
            return report_usage("%s%s%s has no --%s", command->name, space, command->verb,
                                flag_name(flag));
        }
    }
    int stand_ins = arguments.flags[FLAG_BOARD] != NULL; /* for the size */
    if (arguments.operand_count + stand_ins < command->least_operands ||
        arguments.operand_count > command->max_operands) {
        return report_usage("%s%s%s takes %s", command->name, space, command->verb,
                            command->synopsis);
    }
    return command->run(&arguments);
}

static ExitStatus run(const Arguments *arguments)
{
    if (arguments->flags[FLAG_HELP]) {
        return print_help();
    }
    if (arguments->flags[FLAG_VERSION]) {
        return report_line("parlour-cli " PARLOUR_VERSION);
    }
    if (arguments->operand_count == 0) {
        return report_usage("no command was given; --help lists them");
    }
    const char *name = arguments->operands[0];
    const char *verb = arguments->operand_count > 1 ? arguments->operands[1] : "";
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++) {
        if (is_word(name, command->name) && (!*command->verb || is_word(verb, command->verb))) {
            return run_command(command, *arguments);
        }
    }
    return report_usage("\"%.80s%s%.80s\" is not a command; --help lists them", name,
                        space_before(verb), verb);
}

int main(int argc, char **argv)
{
    Arguments arguments;
    if (!arguments_read(argc, argv, &arguments)) {
        return EXIT_BAD_USAGE;
    }
    return (int)report_finish(run(&arguments));
}
