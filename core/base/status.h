#pragma once

#include <parlour/status.h>

/* Fills in `error`, if there is one, and is `status`: `return REFUSE(error, …, "why");`. A macro,
 * so that static analysis sees that a refusal is never PARLOUR_OK. */
#define REFUSE(error, status, ...) (status_explain((error), (status), __VA_ARGS__), (status))
#define REFUSE_MEMORY(error) REFUSE((error), PARLOUR_OUT_OF_MEMORY, "an allocation failed")

/* Begins a public function, for each pointer that it cannot do without. */
#define RETURN_IF_NULL(pointer, error)                                                  \
    do {                                                                                \
        if (!(pointer)) {                                                               \
            return REFUSE((error), PARLOUR_INVALID_ARGUMENT, "`%s` is NULL", #pointer); \
        }                                                                               \
    } while (0)

__attribute__((format(printf, 3, 4))) void status_explain(ParlourError *error, ParlourStatus status,
                                                          const char *format, ...);
