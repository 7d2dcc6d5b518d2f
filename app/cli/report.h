/* How a command ends. Each function prints, and returns the exit status that goes with it. */
#pragma once

#include <parlour/status.h>

#include <stdbool.h>

typedef enum { EXIT_DONE, EXIT_REFUSED, EXIT_BAD_USAGE } ExitStatus;

ExitStatus report_line(const char *line);
ExitStatus report_truth(bool truth);

/* The rest go to standard error, as "parlour-cli: message: cause". */
ExitStatus report_error(const ParlourError *error);
__attribute__((format(printf, 2, 3))) ExitStatus report_refusal(ParlourStatus status,
                                                                const char *format, ...);
__attribute__((format(printf, 1, 2))) ExitStatus report_usage(const char *format, ...);
void report_note(const char *message, const char *cause);

/* Flushes standard output. Where any write to it failed, that is a refusal. */
ExitStatus report_finish(ExitStatus exit_status);
