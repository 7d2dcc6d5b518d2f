#include "dressage/solver_equations.h"

#include "base/status.h"
#include "dressage/pattern.h"

#include <stdlib.h>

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
ParlourStatus equations_solve(const ParlourGrid *grid, Solutions *solutions, ParlourError *error)
{
    int card_count = grid->rows * grid->columns;
    *solutions = (Solutions){.quiet = malloc((size_t)card_count * sizeof(CardSet))};
    Sum *basis = calloc((size_t)card_count, sizeof *basis);
    if (!solutions->quiet || !basis) {
        free(basis);
        return REFUSE_MEMORY(error);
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
    Sum wanted = {.effect = face_down(grid)};
    solutions->fewest = (set_count(&wanted.effect) + most_turned - 1) / most_turned;
    bool is_solved = reduce(&wanted, basis) == SET_END;
    free(basis);
    solutions->turns = wanted.turns;
    return is_solved ? PARLOUR_OK
                     : REFUSE(error, PARLOUR_NO_SOLUTION, "no turns put every card face up");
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
