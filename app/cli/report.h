/* How a command ends. Each function prints, and returns the exit status that goes with it. */
#pragma once

#include <parlour/status.h>

#include <stdbool.h>

typedef enum { OUTCOME_DONE, OUTCOME_REFUSED, OUTCOME_BAD_USAGE } Outcome;

Outcome report_line(const char *line);
Outcome report_truth(bool truth);

/* The rest go to standard error, as "parlour-cli: message: cause". */
Outcome report_error(const ParlourError *error);
__attribute__((format(printf, 2, 3))) Outcome report_refusal(ParlourStatus status,
                                                             const char *format, ...);
__attribute__((format(printf, 1, 2))) Outcome report_usage(const char *format, ...);
void report_note(const char *message, const char *cause);

/* Flushes standard output. Where any write to it failed, that is a refusal. */
Outcome report_finish(Outcome outcome);
