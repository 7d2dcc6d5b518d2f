/* The length of every solution that up to 32 quiet sets make out of the one held.
 *
 * A choice has a bit for each quiet set to add. It changes a card where it shares an odd number of
 * bits with the card's signature, so the lengths of all choices are a Walsh-Hadamard transform of
 * the cards counted by signature. They are computed a block of choices at a time. */
#pragma once

#include "dressage/solver_chase.h"

typedef struct Spectrum Spectrum;

/* NULL when out of memory. The spectrum does not refer to the chase. */
Spectrum *spectrum_create(const Chase *chase, const int *sets, int set_count);
void spectrum_destroy(Spectrum *spectrum);

/* Block b has the choices from b * size on. */
uint32_t spectrum_block_count(const Spectrum *spectrum);
uint32_t spectrum_block_size(const Spectrum *spectrum);

/* Computes a block, and returns whether any length in it is under `bound`, which is itself the
 * length of a solution. */
bool spectrum_compute(Spectrum *spectrum, uint32_t block, int bound);
/* Of a choice in the block last computed, counted from the block's first. */
int spectrum_length(const Spectrum *spectrum, uint32_t offset);
