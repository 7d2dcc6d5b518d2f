/* Makes allocations fail. The linker sends every malloc, calloc, realloc and strdup here. */
#pragma once

#include <stdbool.h>

/* Runs `scenario` with its first allocation failing, then with its second, and so on, until it gets
 * through untouched. Then does it all again with every later allocation failing too. Leaks are left
 * to the sanitized build to find. */
void shortage_at_each_allocation(void (*scenario)(void));
/* Whether an allocation has failed in this run of the scenario. */
bool shortage_has_struck(void);
