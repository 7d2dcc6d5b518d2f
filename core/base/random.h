/* Seeded random numbers (SplitMix64), the same on every platform. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* An independent stream for each `purpose`, so that one user's draws never shift another's. */
Random random_stream(uint64_t seed, uint64_t purpose);
uint64_t random_next(Random *random);
/* From 0 to `bound` - 1. */
int random_below(Random *random, int bound);
/* From `least` to `most`, both included. */
int random_between(Random *random, int least, int most);
void random_shuffle(Random *random, void *items, int count, size_t item_size);
