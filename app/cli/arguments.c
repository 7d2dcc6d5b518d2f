#include "arguments.h"

#include "report.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Past every character, so that getopt_long's own results stay distinct. */
enum { FIRST_CODE = UCHAR_MAX + 1 };

static const struct option flags[FLAG_KINDS + 1] = {
    [FLAG_HELP] = {"help", no_argument, NULL, FIRST_CODE + FLAG_HELP},
    [FLAG_VERSION] = {"version", no_argument, NULL, FIRST_CODE + FLAG_VERSION},
    [FLAG_MAXIMUM] = {"maximum", required_argument, NULL, FIRST_CODE + FLAG_MAXIMUM},
    [FLAG_FLIPPED] = {"flipped", required_argument, NULL, FIRST_CODE + FLAG_FLIPPED},
    [FLAG_ALL] = {"all", no_argument, NULL, FIRST_CODE + FLAG_ALL},
    [FLAG_ANY] = {"any", no_argument, NULL, FIRST_CODE + FLAG_ANY},
    [FLAG_COUNT] = {"count", no_argument, NULL, FIRST_CODE + FLAG_COUNT},
    [FLAG_TABLE] = {"table", required_argument, NULL, FIRST_CODE + FLAG_TABLE},
    [FLAG_BOARD] = {"board", required_argument, NULL, FIRST_CODE + FLAG_BOARD},
    [FLAG_PATTERN] = {"pattern", required_argument, NULL, FIRST_CODE + FLAG_PATTERN},
    [FLAG_WRAP] = {"wrap", no_argument, NULL, FIRST_CODE + FLAG_WRAP},
};

const char *flag_name(Flag flag)
{
    return flags[flag].name;
}

/* A negative number is an operand, for the rules to refuse. */
static bool is_option(const char *argument)
{
    return argument[0] == '-' && argument[1] != '\0' && !isdigit((unsigned char)argument[1]);
}

/* Scripts saved on Windows end each line's last argument with one. */
static void drop_carriage_return(char *argument)
{
    size_t length = strlen(argument);
    if (length > 0 && argument[length - 1] == '\r') {
        argument[length - 1] = '\0';
    }
}

bool arguments_read(int argc, char **argv, Arguments *arguments)
{
    *arguments = (Arguments){.operands = argv + 1};
    for (int i = 1; i < argc; i++) {
        drop_carriage_return(argv[i]);
    }
    for (bool options_ended = false; optind < argc;) {
        char *argument = argv[optind];
        if (options_ended || !is_option(argument)) {
            arguments->operands[arguments->operand_count++] = argument;
            optind++;
            continue;
        }
        int code = getopt_long(argc, argv, "+:h", flags, NULL);
        if (code == -1) {
            options_ended = true;
        } else if (code == 'h') {
            arguments->flags[FLAG_HELP] = "";
        } else if (code >= FIRST_CODE) {
            arguments->flags[code - FIRST_CODE] = optarg ? optarg : "";
        } else {
            report_usage(code == ':' ? "%.80s needs a value" : "%.80s is not an option", argument);
            return false;
        }
    }
    return true;
}

bool take_end(const char **text)
{
    *text += strspn(*text, " \t\r\n");
    return **text == '\0';
}

bool take_number(const char **text, int *number)
{
    char *end;
    errno = 0;
    long long value = strtoll(*text, &end, 10);
    if (end == *text || errno != 0 || value < INT_MIN || value > INT_MAX) {
        return false;
    }
    *number = (int)value;
    *text = end;
    take_end(text);
    return true;
}

bool take_mark(const char **text, char mark)
{
    if (take_end(text) || tolower((unsigned char)**text) != mark) {
        return false;
    }
    ++*text;
    take_end(text);
    return true;
}

bool is_word(const char *text, const char *word)
{
    while (*word != '\0' && tolower((unsigned char)*text) == *word) {
        text++;
        word++;
    }
    return *text == '\0' && *word == '\0';
}
