#include "dressage/solver_ranking.h"

#include "dressage/solver_spectrum.h"

#include <stdlib.h>

static bool write_lengths(RankedSolution *solutions, const Chase *chase, const int *sets)
{
    Spectrum *spectrum = spectrum_create(chase, sets, chase->freedom);
    if (!spectrum) {
        return false;
    }
    uint32_t choice = 0;
    for (uint32_t block = 0; block < spectrum_block_count(spectrum); block++) {
        spectrum_compute(spectrum, block, chase->length);
        for (uint32_t offset = 0; offset < spectrum_block_size(spectrum); offset++, choice++) {
            solutions[choice].length = spectrum_length(spectrum, offset);
            solutions[choice].choice = (uint16_t)choice;
        }
    }
    spectrum_destroy(spectrum);
    return true;
}

/* Adds a signature to a basis, kept by lowest bit, unless it is a sum of those already there. */
static bool extend_basis(uint32_t *basis, uint32_t signature)
{
    while (signature != 0 && basis[__builtin_ctz(signature)] != 0) {
        signature ^= basis[__builtin_ctz(signature)];
    }
    if (signature != 0) {
        basis[__builtin_ctz(signature)] = signature;
    }
    return signature != 0;
}

/* Of two solutions, the one that turns the first card on which they differ comes first. That card
 * is in the top row, which decides all others, and does not follow from the cards before it. There
 * are `freedom` such cards, and each gives one bit of the order. */
static void write_card_order(RankedSolution *solutions, size_t count, const Chase *chase,
                             const int *sets)
{
    uint32_t basis[32] = {0};
    Signatures signatures;
    signatures_start(&signatures, chase, sets, chase->freedom);
    for (int line = 0, place = 0, found = 0; found < chase->freedom;) {
        uint32_t signature = signatures.line[place];
        if (extend_basis(basis, signature)) {
            found++;
            int is_turned = chase_turns(chase, line, place);
            for (uint32_t choice = 0; choice < count; choice++) {
                int is_left = is_turned == __builtin_parity(signature & choice);
                solutions[choice].card_order =
                    (uint16_t)(solutions[choice].card_order * 2 + is_left);
            }
        }
        if (chase->lines_are_columns) {
            signatures_next_line(&signatures);
            line++;
        } else {
            place++;
        }
    }
}

static int compare_solutions(const void *first, const void *second)
{
    const RankedSolution *left = first;
    const RankedSolution *right = second;
    return left->length != right->length ? left->length - right->length
                                         : left->card_order - right->card_order;
}

RankedSolution *ranking_create(const Chase *chase, const int *sets)
{
    size_t count = (size_t)1 << chase->freedom;
    RankedSolution *solutions = calloc(count, sizeof *solutions);
    if (!solutions || !write_lengths(solutions, chase, sets)) {
        free(solutions);
        return NULL;
    }
    write_card_order(solutions, count, chase, sets);
    qsort(solutions, count, sizeof *solutions, compare_solutions);
    return solutions;
}
