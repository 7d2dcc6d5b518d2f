/* The command line, split into options and operands, and the numbers in them. */
#pragma once

#include <stdbool.h>

typedef enum {
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_MAXIMUM,
    FLAG_FLIPPED,
    FLAG_ALL,
    FLAG_ANY,
    FLAG_COUNT,
    FLAG_TABLE,
    FLAG_BOARD,
    FLAG_PATTERN,
    FLAG_WRAP,
    FLAG_KINDS,
} Flag;

typedef struct {
    const char *flags[FLAG_KINDS]; /* the value, "" where it takes none, or NULL if not given */
    char **operands;
    int operand_count;
} Arguments;

/* Rearranges `argv`, into which the arguments point. Reports bad usage and returns false. */
bool arguments_read(int argc, char **argv, Arguments *arguments);
const char *flag_name(Flag flag);

/* Takes a whole number off `*text`, and the spaces after it. False where there is none, or where it
 * is too large for an int. */
bool take_number(const char **text, int *number);
/* Takes `mark` off `*text`, in either case, and the spaces around it. */
bool take_mark(const char **text, char mark);
/* Skips spaces, and tells whether nothing else is left. */
bool take_end(const char **text);
/* Compares with a word in lower case, whatever the case of `text`. */
bool is_word(const char *text, const char *word);
