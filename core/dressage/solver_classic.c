/* The search goes in rounds, each of which tries every choice out of some quiet sets. One round
 * over all of them proves the shortest. Where they are too many, each round takes a sample. */
#include "dressage/solver.h"

#include "base/random.h"
#include "dressage/solver_chase.h"

enum {
    SAMPLED_SETS = 24,
    MAX_ROUNDS = 64,
    TINY_FREEDOM = 3,
    TINY_CARDS = 64,
    SAMPLED_CARDS = 1 << 25, /* over all rounds, so that a larger board has fewer */
};

typedef struct {
    ParlourGridSolver solver;
    Chase chase;
    int sets[PARLOUR_MAX_PROVED_FREEDOM]; /* the quiet sets of this round */
    int set_count;
    uint32_t choice; /* those of them added since the spectrum was made */
    int round;
    int round_count;
    uint32_t block;
    Spectrum *spectrum; /* NULL between rounds */
    Random random;
} Search;

static bool is_sampling(const Search *search)
{
    return search->chase.freedom > PARLOUR_MAX_PROVED_FREEDOM;
}

static void plan_rounds(Search *search)
{
    const Chase *chase = &search->chase;
    if (is_sampling(search)) {
        int affordable = SAMPLED_CARDS / (chase->width * chase->line_count);
        search->round_count = affordable < MAX_ROUNDS ? affordable : MAX_ROUNDS;
        search->set_count = SAMPLED_SETS;
        return;
    }
    search->round_count = 1;
    search->set_count = chase->freedom;
    for (int set = 0; set < search->set_count; set++) {
        search->sets[set] = set;
    }
}

static ParlourStatus start(ParlourGridSolver *solver, const ParlourGrid *grid, ParlourError *error)
{
    Search *search = (Search *)solver;
    ParlourStatus status = chase_init(&search->chase, grid, error);
    solver->freedom = search->chase.freedom;
    solver->length = search->chase.length;
    plan_rounds(search);
    return status;
}

static void release(ParlourGridSolver *solver)
{
    Search *search = (Search *)solver;
    chase_release(&search->chase);
    spectrum_destroy(search->spectrum);
}

static void add_quiet(ParlourGridSolver *solver, uint32_t choice)
{
    Search *search = (Search *)solver;
    chase_add_quiet(&search->chase, search->sets, choice);
    search->choice ^= choice;
    solver->length = search->chase.length;
}

static void sample_sets(Search *search)
{
    for (int set = 0, taken = 0; taken < search->set_count; set++) {
        if (random_below(&search->random, search->chase.freedom - set) <
            search->set_count - taken) {
            search->sets[taken++] = set;
        }
    }
}

static Tally tally_cards(const Search *search)
{
    const Chase *chase = &search->chase;
    Tally tally = {0};
    Signatures signatures;
    signatures_start(&signatures, chase, search->sets, search->set_count);
    for (int line = 0; line < chase->line_count; line++, signatures_next_line(&signatures)) {
        tally_add(&tally, signatures.line, chase->turns + (size_t)line * chase->words,
                  chase->width);
    }
    return tally;
}

static bool start_round(Search *search)
{
    if (is_sampling(search)) {
        sample_sets(search);
    }
    search->choice = 0;
    search->block = 0;
    Tally tally = tally_cards(search);
    search->spectrum = spectrum_create(&tally, search->set_count);
    return search->spectrum != NULL;
}

/* A few chases of a tiny board take less than setting a transform up. */
static void search_tiny_board(Search *search)
{
    ParlourGridSolver *solver = &search->solver;
    uint32_t best = 0;
    solver->shortest = solver->length;
    for (uint32_t choice = 1; choice < 1U << solver->freedom; choice++) {
        add_quiet(solver, search->choice ^ choice);
        if (solver->length < solver->shortest) {
            solver->shortest = solver->length;
            best = choice;
        }
    }
    if (best != search->choice) {
        add_quiet(solver, search->choice ^ best);
    }
}

static void step(ParlourGridSolver *solver)
{
    Search *search = (Search *)solver;
    if (solver->freedom <= TINY_FREEDOM &&
        search->chase.width * search->chase.line_count <= TINY_CARDS) {
        search_tiny_board(search);
        return;
    }
    if (!search->spectrum && !start_round(search)) {
        solver->progress = 1;
        return;
    }
    uint32_t block_count = spectrum_block_count(search->spectrum);
    for (uint32_t tried = 0; tried < STEP_WORK && search->block < block_count;
         tried += spectrum_block_size(search->spectrum)) {
        uint32_t choice;
        if (spectrum_improve(search->spectrum, search->block++, &solver->length, &choice)) {
            add_quiet(solver, search->choice ^ choice);
        }
    }
    solver->progress = (search->round + (double)search->block / block_count) / search->round_count;
    if (search->block == block_count) {
        spectrum_destroy(search->spectrum);
        search->spectrum = NULL;
        search->round++;
        solver->shortest = is_sampling(search) ? 0 : solver->length;
    }
}

static int next_card(const ParlourGridSolver *solver, int card)
{
    const Chase *chase = &((const Search *)solver)->chase;
    int columns = chase->lines_are_columns ? chase->line_count : chase->width;
    for (int index = card; index < chase->width * chase->line_count; index++) {
        int row = index / columns;
        int column = index % columns;
        if (chase->lines_are_columns ? chase_turns(chase, column, row)
                                     : chase_turns(chase, row, column)) {
            return index + 1;
        }
    }
    return 0;
}

/* The top row decides all others, so it holds every deciding card. */
static RankedSolution *rank(const ParlourGridSolver *solver)
{
    const Search *search = (const Search *)solver;
    const Chase *chase = &search->chase;
    DecidingCards cards = {0};
    Signatures signatures;
    signatures_start(&signatures, chase, search->sets, chase->freedom);
    for (int line = 0, place = 0; cards.count < chase->freedom;) {
        deciding_cards_note(&cards, signatures.line[place], chase_turns(chase, line, place));
        if (chase->lines_are_columns) {
            signatures_next_line(&signatures);
            line++;
        } else {
            place++;
        }
    }
    Tally tally = tally_cards(search);
    return ranking_create(&tally, &cards, chase->length);
}

const SolverMethod classic_method = {sizeof(Search), start, release,  step,
                                     next_card,      rank,  add_quiet};
