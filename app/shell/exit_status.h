/* How the program ends, and how it says why. */
#pragma once

#include <parlour/status.h>

typedef enum { EXIT_DONE, EXIT_REFUSED, EXIT_BAD_USAGE, KEEP_GOING } ExitStatus;

/* Prints "parlour: message: cause", and returns `exit`. */
__attribute__((format(printf, 3, 4))) ExitStatus
report_failure(ExitStatus exit, const char *message, const char *format, ...);
/* The same for what the core has refused. */
ExitStatus report_refusal(const ParlourError *error);

#define BAD_USAGE(...) report_failure(EXIT_BAD_USAGE, "bad usage", __VA_ARGS__)
