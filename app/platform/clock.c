#include "platform/clock.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* This counter includes standby and hibernation. */
static int64_t since_boot(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return count.QuadPart / rate.QuadPart * 1000 +
           count.QuadPart % rate.QuadPart * 1000 / rate.QuadPart;
}
#else
#include <time.h>

/* CLOCK_MONOTONIC stops during sleep on Linux, but not on macOS, which has no CLOCK_BOOTTIME. */
#ifdef CLOCK_BOOTTIME
#define CLOCK_THROUGH_SLEEP CLOCK_BOOTTIME
#else
#define CLOCK_THROUGH_SLEEP CLOCK_MONOTONIC
#endif

static int64_t since_boot(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THROUGH_SLEEP, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
#endif

int64_t clock_now(void)
{
    static int64_t start = -1;
    if (start < 0) {
        start = since_boot();
    }
    return since_boot() - start;
}
