#include "dressage/solver_equations.h"

#include "base/status.h"
#include "dressage/pattern.h"

#include <stdlib.h>

enum { TINY_CARDS = SET_WORD_BITS / 2 };

/* Some turns, and the cards that they turn over together. */
typedef struct {
    CardSet turns;
    CardSet effect;
} Sum;

/* Adds sums of the basis, which are kept by the first card of their effects, for as long as one
 * fits. Returns the first card of the effect that is left, or SET_END. */
static int reduce(Sum *sum, const Sum *basis)
{
    int card = set_next(&sum->effect, 0);
    while (card < SET_END && set_has(&basis[card].effect, card)) {
        set_add(&sum->turns, &basis[card].turns);
        set_add(&sum->effect, &basis[card].effect);
        card = set_next(&sum->effect, card);
    }
    return card;
}

static CardSet face_down(const ParlourGrid *grid)
{
    CardSet down = {0};
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            if (!line_has(grid_row(grid, row), column)) {
                set_put(&down, row * grid->columns + column);
            }
        }
    }
    return down;
}

/* Gaussian elimination, a card at a time: its turn either does something new, or closes a quiet
 * set. */
static ParlourStatus eliminate(const ParlourGrid *grid, const CardSet *down, Solutions *solutions)
{
    int card_count = grid->rows * grid->columns;
    Sum *basis = calloc((size_t)card_count, sizeof *basis);
    if (!basis) {
        return PARLOUR_OUT_OF_MEMORY;
    }
    int most_turned = 1;
    for (int card = 0; card < card_count; card++) {
        Sum sum = {.effect = pattern_turned_by(grid, card)};
        set_put(&sum.turns, card);
        int turned = set_count(&sum.effect);
        most_turned = turned > most_turned ? turned : most_turned;
        int first = reduce(&sum, basis);
        if (first < SET_END) {
            basis[first] = sum;
        } else {
            solutions->quiet[solutions->freedom++] = sum.turns;
        }
    }
    Sum wanted = {.effect = *down};
    bool is_solved = reduce(&wanted, basis) == SET_END;
    free(basis);
    solutions->turns = wanted.turns;
    solutions->fewest = (set_count(down) + most_turned - 1) / most_turned;
    return is_solved ? PARLOUR_OK : PARLOUR_NO_SOLUTION;
}

/* On a tiny board a sum is one word, with its effect in the lower half. */
static uint64_t reduce_tiny(uint64_t sum, const uint64_t *basis, uint32_t firsts)
{
    while ((uint32_t)sum & firsts) {
        sum ^= basis[__builtin_ctz((uint32_t)sum & firsts)];
    }
    return sum;
}

static ParlourStatus eliminate_tiny(const ParlourGrid *grid, const CardSet *down,
                                    Solutions *solutions)
{
    uint64_t basis[TINY_CARDS];
    uint32_t firsts = 0;
    for (int card = 0; card < grid->rows * grid->columns; card++) {
        uint64_t sum = pattern_turned_word(grid, card) | UINT64_C(1) << (TINY_CARDS + card);
        sum = reduce_tiny(sum, basis, firsts);
        if ((uint32_t)sum != 0) {
            basis[__builtin_ctzll(sum)] = sum;
            firsts |= UINT32_C(1) << __builtin_ctzll(sum);
        } else {
            solutions->quiet[solutions->freedom++] = (CardSet){{sum >> TINY_CARDS}};
        }
    }
    uint64_t wanted = reduce_tiny(down->words[0], basis, firsts);
    solutions->turns = (CardSet){{wanted >> TINY_CARDS}};
    return (uint32_t)wanted == 0 ? PARLOUR_OK : PARLOUR_NO_SOLUTION;
}

ParlourStatus equations_solve(const ParlourGrid *grid, Solutions *solutions, ParlourError *error)
{
    int card_count = grid->rows * grid->columns;
    *solutions = (Solutions){.quiet = malloc((size_t)card_count * sizeof(CardSet))};
    CardSet down = face_down(grid);
    ParlourStatus status = !solutions->quiet          ? PARLOUR_OUT_OF_MEMORY
                           : card_count <= TINY_CARDS ? eliminate_tiny(grid, &down, solutions)
                                                      : eliminate(grid, &down, solutions);
    if (status == PARLOUR_NO_SOLUTION) {
        return REFUSE(error, status, "no turns put every card face up");
    }
    return status == PARLOUR_OK ? PARLOUR_OK : REFUSE_MEMORY(error);
}

Part solutions_take_part(Solutions *solutions, int first)
{
    CardSet *quiet = solutions->quiet + first;
    Part part = {quiet, 1, quiet[0]};
    for (int counted = 0; counted != part.count;) {
        counted = part.count;
        for (int other = part.count; other < solutions->freedom - first; other++) {
            CardSet shared = set_common(&part.cards, &quiet[other]);
            if (set_next(&shared, 0) < SET_END) {
                CardSet joined = quiet[other];
                quiet[other] = quiet[part.count];
                quiet[part.count++] = joined;
                set_join(&part.cards, &joined);
            }
        }
    }
    return part;
}
