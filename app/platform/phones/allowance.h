/* A rate limit: a burst at once, and then one for each interval that passes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int burst;
    int64_t interval; /* in microseconds, as are the times below */
} Rate;

/* All zeros is a whole allowance. */
typedef struct {
    int64_t whole_at;
} Allowance;

static inline bool allowance_is_whole(Allowance allowance, int64_t now)
{
    return allowance.whole_at <= now;
}

static inline bool allowance_is_spent(Allowance allowance, Rate rate, int64_t now)
{
    return allowance.whole_at - now > (rate.burst - 1) * rate.interval;
}

static inline void allowance_spend(Allowance *allowance, Rate rate, int64_t now)
{
    if (allowance_is_whole(*allowance, now)) {
        allowance->whole_at = now;
    }
    allowance->whole_at += rate.interval;
}
