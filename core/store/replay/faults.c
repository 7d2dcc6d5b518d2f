#include "replay/replay.h"

#include <stdarg.h>
#include <stdio.h>

const char *replay_fault_message(ReplayFault fault)
{
    switch (fault) {
    case REPLAY_FILE_ERROR:
        return "cannot use the file";
    case REPLAY_MALFORMED:
        return "invalid replay";
    case REPLAY_CUT_SHORT:
        return "replay cut short";
    case REPLAY_TOO_LARGE:
        return "replay too large";
    case REPLAY_NEWER_VERSION:
        return "replay from a newer version";
    case REPLAY_ILLEGAL_MOVE:
        return "illegal move";
    }
    return "unknown fault";
}

bool replay_refuse(ReplayError *error, ReplayFault fault, const char *format, ...)
{
    error->fault = fault;
    va_list values;
    va_start(values, format);
    vsnprintf(error->cause, sizeof error->cause, format, values);
    va_end(values);
    return false;
}

bool replay_refuse_memory(ReplayError *error)
{
    return replay_refuse(error, REPLAY_TOO_LARGE, "there is not enough memory for it");
}
