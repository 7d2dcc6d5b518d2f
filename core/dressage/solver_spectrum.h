/* The length of every solution that up to 32 quiet sets make out of the one held.
 *
 * A choice has a bit for each quiet set to add. It changes a card where it shares an odd number of
 * bits with the card's signature, so the lengths of all choices are a Walsh-Hadamard transform of
 * the cards counted by signature. They are computed a block of choices at a time. */
#pragma once

#include "dressage/solver_transform.h"

#include <stdbool.h>

/* A board's cards, counted by signature. It starts zeroed. */
typedef struct {
    Term *slots; /* a hash table, in which signature 0 marks a free slot */
    int bits;
    size_t count;
    int card_count;
    int unchanging_surplus; /* of the cards that no quiet set turns */
    bool is_short_of_memory;
} Tally;

/* Counts some more cards. A signature has bit i set where quiet set i turns the card, and `turns`
 * has a bit for each card that the solution held turns. */
void tally_add(Tally *tally, const uint32_t *signatures, const uint64_t *turns, int card_count);

typedef struct Spectrum Spectrum;

/* Takes the tally over. NULL when out of memory. */
Spectrum *spectrum_create(Tally *tally, int set_count);
void spectrum_destroy(Spectrum *spectrum);

/* Block b has the choices from b * size on. */
uint32_t spectrum_block_count(const Spectrum *spectrum);
uint32_t spectrum_block_size(const Spectrum *spectrum);

/* Computes a block, and returns whether any length in it is under `bound`, which is itself the
 * length of a solution. */
bool spectrum_compute(Spectrum *spectrum, uint32_t block, int bound);
/* Of a choice in the block last computed, counted from the block's first. */
int spectrum_length(const Spectrum *spectrum, uint32_t offset);
/* Computes a block. Where it has a length under `*length`, gives the least and its choice. */
bool spectrum_improve(Spectrum *spectrum, uint32_t block, int *length, uint32_t *choice);
