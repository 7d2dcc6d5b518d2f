#include "base/status.h"

#include <stdarg.h>
#include <stdio.h>

const char *parlour_status_message(ParlourStatus status)
{
    switch (status) {
    case PARLOUR_OK:
        return "done";
    case PARLOUR_OUT_OF_MEMORY:
        return "out of memory";
    case PARLOUR_PAST_LIMIT:
        return "past the limit";
    case PARLOUR_NO_SOLUTION:
        return "no solution";
    case PARLOUR_INVALID_CONFIGURATION:
        return "invalid configuration";
    case PARLOUR_INVALID_MOVE:
    case PARLOUR_TUBE_FULL:
    case PARLOUR_TOO_FEW_BALLS:
    case PARLOUR_POUR_WHILE_FLIPPED:
    case PARLOUR_SECOND_FLIP:
        return "invalid move";
    case PARLOUR_INVALID_SIZE:
        return "invalid size";
    case PARLOUR_INVALID_CARD_NUMBER:
        return "invalid card number";
    case PARLOUR_INVALID_ITEM:
        return "invalid item";
    case PARLOUR_INVALID_COLLECTION:
        return "invalid collection";
    case PARLOUR_INVALID_TABLE:
        return "invalid table";
    case PARLOUR_INVALID_CARD:
        return "invalid card";
    case PARLOUR_INVALID_SETUP:
        return "invalid set-up";
    case PARLOUR_INVALID_COMMAND:
        return "invalid command";
    case PARLOUR_INVALID_ARGUMENT:
        return "invalid argument";
    case PARLOUR_INVALID_BOARD:
        return "invalid board";
    }
    return "unknown status";
}

void status_explain(ParlourError *error, ParlourStatus status, const char *format, ...)
{
    if (!error) {
        return;
    }
    error->status = status;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
}
