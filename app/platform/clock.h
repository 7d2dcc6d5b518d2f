#pragma once

#include <stdint.h>

/* Milliseconds since the first call, which is to be made before any thread starts. Unlike SDL's
 * ticks, they go on while the machine sleeps, so a closed lid shows as a gap. Setting the date does
 * not move them. */
int64_t clock_now(void);
