#include "shell/exit_status.h"

#include "platform/console.h"

#include <stdarg.h>
#include <stdio.h>

enum { CAUSE_SIZE = 8192 }; /* room for the longest path */

ExitStatus report_failure(ExitStatus exit, const char *message, const char *format, ...)
{
    char cause[CAUSE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    console_report(message, cause);
    return exit;
}

ExitStatus report_refusal(const ParlourError *error)
{
    return report_failure(EXIT_REFUSED, parlour_status_message(error->status), "%s", error->cause);
}
