/* The search takes the parts of the quiet sets one by one. The transform tries every choice out of
 * a small part. A larger one is first searched by its keys, which is far quicker where the solution
 * is short. The ring has a search of its own. */
#include "dressage/solver.h"

#include "base/status.h"
#include "dressage/solver_keys.h"
#include "dressage/solver_ring.h"

#include <stdlib.h>

enum {
    MAX_TINY_PART = 6, /* quicker to go through than to set a transform up for */
    MAX_SMALL_PART = 24,
    KEYS_SHARE = 4, /* the keys get this fraction of the time that the transform would take */
    KEYS_TRIES =
        1 << 25, /* where the transform cannot follow, shared out by the size of the part */
};

typedef enum { BETWEEN_PARTS, BY_KEYS, BY_TRANSFORM, BY_RING } Stage;

typedef struct {
    ParlourGridSolver solver;
    Solutions solutions;
    int card_count;
    Stage stage;
    Part part;
    int next_set; /* the first quiet set of the next part */
    bool is_unproved;
    KeySearch keys;
    Spectrum *spectrum;
    uint32_t block;
    uint32_t choice; /* the part's quiet sets added since the spectrum was made */
    RingSearch *ring;
    int64_t work;
    int64_t most_work;
} Search;

static bool fits_transform(const Part *part)
{
    return part->count <= PARLOUR_MAX_PROVED_FREEDOM;
}

static int64_t transform_work(const Part *part)
{
    return fits_transform(part) ? INT64_C(1) << part->count : 0;
}

static int64_t key_tries(const Search *search, const Part *part)
{
    if (!fits_transform(part)) {
        return (int64_t)KEYS_TRIES * part->count / search->solutions.freedom;
    }
    return part->count <= MAX_SMALL_PART ? 0 : transform_work(part) / KEYS_SHARE / KEYS_TRY_WORK;
}

static int64_t count_most_work(Search *search)
{
    int64_t work = 0;
    for (int first = 0; first < search->solutions.freedom;) {
        Part part = solutions_take_part(&search->solutions, first);
        work += transform_work(&part) + key_tries(search, &part) * KEYS_TRY_WORK;
        first += part.count;
    }
    return work;
}

static ParlourStatus start(ParlourGridSolver *solver, const ParlourGrid *grid, ParlourError *error)
{
    Search *search = (Search *)solver;
    ParlourStatus status = equations_solve(grid, &search->solutions, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    search->card_count = grid->rows * grid->columns;
    solver->freedom = search->solutions.freedom;
    solver->length = set_count(&search->solutions.turns);
    solver->shortest = search->solutions.fewest;
    if (grid->pattern != PARLOUR_PATTERN_RING || solver->freedom <= PARLOUR_MAX_LISTED_FREEDOM) {
        search->most_work = count_most_work(search);
        return PARLOUR_OK;
    }
    search->stage = BY_RING;
    search->next_set = solver->freedom;
    search->most_work = (int64_t)RING_MAX_NODES * RING_NODE_WORK;
    search->ring = ring_create(grid, &search->solutions.turns);
    return search->ring ? PARLOUR_OK : REFUSE_MEMORY(error);
}

static void release(ParlourGridSolver *solver)
{
    Search *search = (Search *)solver;
    free(search->solutions.quiet);
    free(search->ring);
    spectrum_destroy(search->spectrum);
}

static void write_signatures(const CardSet *quiet, int count, uint32_t signatures[SET_MAX_CARDS])
{
    for (int i = 0; i < count; i++) {
        FOR_EACH_CARD (card, &quiet[i]) {
            signatures[card] |= UINT32_C(1) << i;
        }
    }
}

static void add_sets(Search *search, const CardSet *quiet, uint32_t choice)
{
    for (; choice != 0; choice &= choice - 1) {
        set_add(&search->solutions.turns, &quiet[__builtin_ctz(choice)]);
    }
    search->solver.length = set_count(&search->solutions.turns);
}

static void end_part(Search *search, bool is_proved)
{
    spectrum_destroy(search->spectrum);
    search->spectrum = NULL;
    search->is_unproved |= !is_proved;
    search->stage = BETWEEN_PARTS;
}

static void start_transform(Search *search)
{
    uint32_t signatures[SET_MAX_CARDS] = {0};
    write_signatures(search->part.quiet, search->part.count, signatures);
    Tally tally = {0};
    tally_add(&tally, signatures, search->solutions.turns.words, search->card_count);
    search->spectrum = spectrum_create(&tally, search->part.count);
    search->block = search->choice = 0;
    search->stage = BY_TRANSFORM;
    if (!search->spectrum) {
        end_part(search, false);
    }
}

/* In Gray code order, so that each solution is one quiet set from the last. */
static void search_tiny_part(Search *search)
{
    CardSet turns = search->solutions.turns;
    for (unsigned tried = 1; tried < 1U << search->part.count; tried++) {
        set_add(&turns, &search->part.quiet[__builtin_ctz(tried)]);
        int length = set_count(&turns);
        if (length < search->solver.length) {
            search->solver.length = length;
            search->solutions.turns = turns;
        }
    }
}

static void start_part(Search *search)
{
    search->part = solutions_take_part(&search->solutions, search->next_set);
    search->next_set += search->part.count;
    int64_t tries = key_tries(search, &search->part);
    if (search->part.count <= MAX_TINY_PART) {
        search_tiny_part(search);
    } else if (tries == 0) {
        start_transform(search);
    } else {
        keys_start(&search->keys, search->part, &search->solutions.turns, tries,
                   !fits_transform(&search->part));
        search->stage = BY_KEYS;
    }
}

static void search_keys(Search *search)
{
    KeysResult result = keys_step(&search->keys, &search->work);
    CardSet *turns = &search->solutions.turns;
    CardSet held = set_common(turns, &search->part.cards);
    set_add(turns, &held);
    set_add(turns, &search->keys.best);
    search->solver.length = set_count(turns);
    if (result == KEYS_GAVE_UP && fits_transform(&search->part)) {
        start_transform(search);
    } else if (result != KEYS_SEARCHING) {
        end_part(search, result == KEYS_PROVED);
    }
}

static void search_transform(Search *search)
{
    uint32_t choice;
    if (spectrum_improve(search->spectrum, search->block++, &search->solver.length, &choice)) {
        add_sets(search, search->part.quiet, search->choice ^ choice);
        search->choice = choice;
    }
    search->work += spectrum_block_size(search->spectrum);
    if (search->block == spectrum_block_count(search->spectrum)) {
        end_part(search, true);
    }
}

static void search_ring(Search *search)
{
    if (ring_step(search->ring, &search->work)) {
        end_part(search, ring_result(search->ring, &search->solutions.turns));
        search->solver.length = set_count(&search->solutions.turns);
    }
}

static void step(ParlourGridSolver *solver)
{
    static void (*const stages[])(Search *) = {[BETWEEN_PARTS] = start_part,
                                               [BY_KEYS] = search_keys,
                                               [BY_TRANSFORM] = search_transform,
                                               [BY_RING] = search_ring};
    Search *search = (Search *)solver;
    for (int64_t until = search->work + STEP_WORK; search->work < until;) {
        stages[search->stage](search);
        if (search->stage == BETWEEN_PARTS && search->next_set == solver->freedom) {
            solver->shortest = search->is_unproved ? solver->shortest : solver->length;
            solver->progress = 1;
            return;
        }
    }
    /* Each search of keys may run a little over, so this nears 1 without ever getting there. */
    int64_t left = search->most_work > search->work ? search->most_work - search->work : 0;
    solver->progress = (double)search->work / (double)(search->work + left + STEP_WORK);
}

static int next_card(const ParlourGridSolver *solver, int card)
{
    int index = set_next(&((const Search *)solver)->solutions.turns, card);
    return index < SET_END ? index + 1 : 0;
}

static RankedSolution *rank(const ParlourGridSolver *solver)
{
    const Search *search = (const Search *)solver;
    const CardSet *turns = &search->solutions.turns;
    uint32_t signatures[SET_MAX_CARDS] = {0};
    write_signatures(search->solutions.quiet, solver->freedom, signatures);
    DecidingCards cards = {0};
    for (int card = 0; cards.count < solver->freedom; card++) {
        deciding_cards_note(&cards, signatures[card], set_has(turns, card));
    }
    Tally tally = {0};
    tally_add(&tally, signatures, turns->words, search->card_count);
    return ranking_create(&tally, &cards, solver->length);
}

static void add_quiet(ParlourGridSolver *solver, uint32_t choice)
{
    Search *search = (Search *)solver;
    add_sets(search, search->solutions.quiet, choice);
}

const SolverMethod matrix_method = {sizeof(Search), start, release,  step,
                                    next_card,      rank,  add_quiet};
