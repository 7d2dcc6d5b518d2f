#include "dressage/solver_ranking.h"

#include <stdlib.h>

void deciding_cards_note(DecidingCards *cards, uint32_t signature, bool is_turned)
{
    uint32_t rest = signature;
    while (rest != 0 && cards->basis[__builtin_ctz(rest)] != 0) {
        rest ^= cards->basis[__builtin_ctz(rest)];
    }
    if (rest != 0) {
        cards->basis[__builtin_ctz(rest)] = rest;
        cards->signatures[cards->count] = signature;
        cards->is_turned[cards->count++] = is_turned;
    }
}

static uint16_t card_order(const DecidingCards *cards, uint32_t choice)
{
    int order = 0;
    for (int i = 0; i < cards->count; i++) {
        bool is_left = cards->is_turned[i] == __builtin_parity(cards->signatures[i] & choice);
        order = order * 2 + is_left;
    }
    return (uint16_t)order;
}

static int compare_solutions(const void *first, const void *second)
{
    const RankedSolution *left = first;
    const RankedSolution *right = second;
    return left->length != right->length ? left->length - right->length
                                         : left->card_order - right->card_order;
}

RankedSolution *ranking_create(Tally *tally, const DecidingCards *cards, int length)
{
    size_t count = (size_t)1 << cards->count;
    Spectrum *spectrum = spectrum_create(tally, cards->count);
    RankedSolution *solutions = spectrum ? calloc(count, sizeof *solutions) : NULL;
    if (!solutions) {
        spectrum_destroy(spectrum);
        return NULL;
    }
    uint32_t choice = 0;
    for (uint32_t block = 0; block < spectrum_block_count(spectrum); block++) {
        spectrum_compute(spectrum, block, length);
        for (uint32_t offset = 0; offset < spectrum_block_size(spectrum); offset++, choice++) {
            solutions[choice] = (RankedSolution){spectrum_length(spectrum, offset),
                                                 card_order(cards, choice), (uint16_t)choice};
        }
    }
    spectrum_destroy(spectrum);
    qsort(solutions, count, sizeof *solutions, compare_solutions);
    return solutions;
}
