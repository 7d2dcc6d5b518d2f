/* One option's value in a set-up. */
#include "option.h"

#include "base/status.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(ParlourGame) == sizeof(int), "an enum is read and written as an int");

int option_get(const Option *option, const ParlourSetup *setup)
{
    const char *field = (const char *)setup + option->offset;
    return option->kind == OPTION_SWITCH ? *(const bool *)field : *(const int *)field;
}

void option_set(const Option *option, ParlourSetup *setup, int value)
{
    char *field = (char *)setup + option->offset;
    if (option->kind == OPTION_SWITCH) {
        *(bool *)field = value != 0;
    } else {
        *(int *)field = value;
    }
}

const char *option_get_text(const Option *option, const ParlourSetup *setup)
{
    return (const char *)setup + option->offset;
}

char *option_text_field(const Option *option, ParlourSetup *setup)
{
    return (char *)setup + option->offset;
}

int option_most(const Option *option)
{
    int count = 0;
    switch (option->kind) {
    case OPTION_SWITCH:
        return 1;
    case OPTION_WORD:
        while (option->words[count]) {
            count++;
        }
        return count - 1;
    case OPTION_TEXT:
        return TEXT_SOURCES - 1;
    case OPTION_NUMBER:
    case OPTION_TIME:
        break;
    }
    return option->most;
}

bool option_allows(const Option *option, int value)
{
    return value >= option->least && value <= option_most(option) &&
           (option->step == 0 || (value - option->least) % option->step == 0);
}

bool option_is_usual(const Option *option, const ParlourSetup *setup)
{
    return option->kind == OPTION_TEXT
               ? strcmp(option_get_text(option, setup), option->text->usual) == 0
               : option_get(option, setup) == option->usual;
}

bool option_matters(const Option *option, const ParlourSetup *setup)
{
    return !option->matters || option->matters(setup);
}

/* Negative where the text is none of the option's values. */
static long read_value(const Option *option, TextSpan text)
{
    if (option->kind == OPTION_WORD) {
        int value = option_most(option);
        while (value >= 0 && !text_is_word(text, option->words[value])) {
            value--;
        }
        return value;
    }
    char *end;
    long number = strtol(text.start, &end, 10);
    bool is_whole = text.length > 0 && end == text.start + text.length;
    return is_whole && number >= 0 && number <= option->most && option_allows(option, (int)number)
               ? number
               : -1;
}

ParlourStatus option_read(const Option *option, const char *text, ParlourSetup *setup,
                          ParlourError *error)
{
    if (option->flag.read) {
        return option->flag.read(text, setup, error);
    }
    TextSpan given = text_trim(text, strlen(text));
    if (option->kind == OPTION_TEXT && given.length < option->text->size) {
        TextWriter writer = writer_start(option_text_field(option, setup), option->text->size);
        writer_print(&writer, "%.*s", (int)given.length, given.start);
        return PARLOUR_OK;
    }
    long value = option->kind == OPTION_SWITCH ? 1
                 : option->kind == OPTION_TEXT ? -1
                                               : read_value(option, given);
    if (value < 0 && (option->kind == OPTION_NUMBER || option->kind == OPTION_TIME)) {
        return REFUSE(error, PARLOUR_INVALID_SETUP,
                      "\"%.*s\" is not a value of %s, which runs from %d to a limit of %d",
                      SPAN_ARGUMENTS(given), option->key, option->least, option->most);
    }
    if (value < 0) {
        return REFUSE(error, PARLOUR_INVALID_SETUP, "\"%.*s\" is not a value of %s",
                      SPAN_ARGUMENTS(given), option->key);
    }
    option_set(option, setup, (int)value);
    return PARLOUR_OK;
}
