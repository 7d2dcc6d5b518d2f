/* How long a race will take. docs/performance.md says how near it comes. Not installed. */
#pragma once

#include <parlour/match.h>

/* In minutes: for practised players of whom one is the best, and for learners who are well
 * matched. */
typedef struct {
    int shortest, longest;
} Estimate;

/* For a complete set-up with several seats. It plays 200 matches of dice, so keep the result. */
Estimate estimate_race(const ParlourSetup *setup);
