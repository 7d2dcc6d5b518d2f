/* Seeded races of bots and of people who err, pause, take hints and answer late, with a diary of
 * what could be seen of them from outside. */
#pragma once

#include "test_match.h"

#include "base/random.h"

enum { MAX_DIARY_ROUNDS = 512 };

typedef struct {
    int scores[MAX_DIARY_ROUNDS][PARLOUR_MAX_SEATS]; /* after each round, from 1 */
    unsigned winners[MAX_DIARY_ROUNDS];
    int photo_finishes[PARLOUR_MAX_SEATS];
} Diary;

/* Plays a race out, and calls `watch`, which may be NULL, after each change. */
TestMatch any_race(uint64_t seed, Diary *diary, void (*watch)(const TestMatch *, const Diary *));
