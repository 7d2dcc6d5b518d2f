/* Seeded values of each type: mostly ones that mean something, and often the worst there are. */
#pragma once

#include <parlour/match.h>

void any_seed(uint64_t seed);
bool one_in(int chances);
/* From 0 to `bound` - 1. */
int any_below(int bound);
int any_int(void);
/* Most often from 0 to `bound` - 1. */
int any_index(int bound);
/* Most often a little after `now`. */
ParlourTime any_time(ParlourTime now);
void any_bytes(void *value, size_t size);
/* Leaves a struct as it is, overwrites some of its words, or fills it with any bytes. */
void any_damage(void *value, size_t size);
/* Most often `usual`, whole or damaged. Valid until the next call. */
const char *any_text(const char *usual);
