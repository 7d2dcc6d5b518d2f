#include "report.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { CAUSE_SIZE = 512 };

ExitStatus report_line(const char *line)
{
    puts(line);
    return EXIT_DONE;
}

ExitStatus report_truth(bool truth)
{
    return report_line(truth ? "true" : "false");
}

void report_note(const char *message, const char *cause)
{
    /* A cause may quote the input, whose control characters must not reach the terminal. */
    char line[CAUSE_SIZE];
    snprintf(line, sizeof line, "%s", cause);
    for (char *character = line; *character; character++) {
        if (iscntrl((unsigned char)*character)) {
            *character = '?';
        }
    }
    fprintf(stderr, "parlour-cli: %s: %s\n", message, line);
}

__attribute__((format(printf, 2, 0))) static void note_formatted(const char *message,
                                                                 const char *format, va_list values)
{
    char cause[CAUSE_SIZE];
    vsnprintf(cause, sizeof cause, format, values);
    report_note(message, cause);
}

ExitStatus report_error(const ParlourError *error)
{
    report_note(parlour_status_message(error->status), error->cause);
    return EXIT_REFUSED;
}

ExitStatus report_refusal(ParlourStatus status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    note_formatted(parlour_status_message(status), format, values);
    va_end(values);
    return EXIT_REFUSED;
}

ExitStatus report_usage(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    note_formatted("bad usage", format, values);
    va_end(values);
    return EXIT_BAD_USAGE;
}

ExitStatus report_finish(ExitStatus exit_status)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report_note("cannot write the output", strerror(errno));
        return EXIT_REFUSED;
    }
    return exit_status;
}
