#include "dressage/solver_ring.h"

#include "dressage/solver.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = PARLOUR_MAX_PATTERN_SIDE, MAX_CHOICES = 4, PADDED_SIDE = 32 };

/* The quiet sets of one line, with a bit for each of its cards. Those past `count` are empty. */
typedef struct {
    int length;
    int stride; /* from one of its cards to the next, in the grid */
    int count;
    uint32_t sets[MAX_CHOICES];
} Line;

/* The turns in some columns, for each choice of each row. */
typedef struct {
    uint8_t turns[MAX_CHOICES][PADDED_SIDE];
} Counts;

struct RingSearch {
    Line row; /* the two are swapped where that leaves fewer choices to search */
    Line column;
    Counts columns[SIDE][MAX_CHOICES];
    int first;              /* column of the doll in hand, or -1 at the end */
    int shortest[SIDE + 1]; /* for the columns from each one on */
    int best[SIDE];         /* the choices that give it, for the doll in hand */
    int depth;              /* the column being chosen */
    int choices[SIDE];
    int choice_counts[SIDE];
    Counts sums[SIDE + 1]; /* of the doll's columns before each one */
    int nodes;
};

static bool is_quiet(uint32_t set, int length, bool wraps)
{
    uint32_t all = (UINT32_C(1) << length) - 1;
    uint32_t effect = set ^ set << 1 ^ set >> 1;
    if (wraps && length > 2) {
        effect ^= set << (length - 1) ^ set >> (length - 1);
    }
    return (effect & all) == 0;
}

/* Any three cards in a row of a quiet set hold an even number of turns, so it repeats by threes. */
static Line describe_line(int length, int stride, bool wraps)
{
    static const uint32_t repeating[] = {03333333, 05555555, 06666666};
    Line line = {length, stride, .count = 1};
    for (int i = 0; i < MAX_CHOICES - 1; i++) {
        uint32_t set = repeating[i] & ((UINT32_C(1) << length) - 1);
        if (set != 0 && is_quiet(set, length, wraps)) {
            line.sets[line.count++] = set;
        }
    }
    return line;
}

static void add_counts(Counts *restrict sum, const Counts *restrict first,
                       const Counts *restrict second)
{
    for (int choice = 0; choice < MAX_CHOICES; choice++) {
        for (int row = 0; row < PADDED_SIDE; row++) {
            sum->turns[choice][row] =
                (uint8_t)(first->turns[choice][row] + second->turns[choice][row]);
        }
    }
}

static uint8_t lesser(uint8_t first, uint8_t second)
{
    return first < second ? first : second;
}

/* Where each row takes its best choice. */
static int fewest_turns(const Counts *counts)
{
    int total = 0;
    for (int row = 0; row < PADDED_SIDE; row++) {
        total += lesser(lesser(counts->turns[0][row], counts->turns[1][row]),
                        lesser(counts->turns[2][row], counts->turns[3][row]));
    }
    return total;
}

static Counts sum_best(const RingSearch *search, int first)
{
    Counts sum = {0};
    for (int column = first; column < search->row.length; column++) {
        Counts before = sum;
        add_counts(&sum, &before, &search->columns[column][search->best[column]]);
    }
    return sum;
}

/* Adding one quiet set to every row that a column's set reaches undoes that column's choice. So the
 * first columns that the rows' sets can tell apart need no choice. */
static void count_choices(RingSearch *search)
{
    uint32_t seen = 0;
    for (int column = search->first; column < search->row.length; column++) {
        bool is_fixed = false;
        for (int i = 1; i < search->row.count; i++) {
            is_fixed |= (search->row.sets[i] & seen) == 0 && search->row.sets[i] >> column & 1;
        }
        search->choice_counts[column] = is_fixed ? 1 : search->column.count;
        seen |= UINT32_C(1) << column;
    }
}

/* The length to beat comes from the last doll's best, with the best choice for the new column. */
static void open_doll(RingSearch *search)
{
    int first = search->first;
    Counts rest = sum_best(search, first + 1);
    search->shortest[first] = INT_MAX;
    for (int choice = 0; choice < search->column.count; choice++) {
        Counts sum;
        add_counts(&sum, &rest, &search->columns[first][choice]);
        if (fewest_turns(&sum) < search->shortest[first]) {
            search->shortest[first] = fewest_turns(&sum);
            search->best[first] = choice;
        }
    }
    count_choices(search);
    search->sums[first] = (Counts){0};
    search->depth = first;
    search->choices[first] = -1;
}

static int card_at(const RingSearch *search, int row, int column)
{
    return row * search->column.stride + column * search->row.stride;
}

static void count_column(RingSearch *search, const CardSet *turns, int column)
{
    for (int choice = 0; choice < search->column.count; choice++) {
        Counts *counts = &search->columns[column][choice];
        for (int row = 0; row < search->column.length; row++) {
            unsigned is_turned =
                set_has(turns, card_at(search, row, column)) ^ search->column.sets[choice] >> row;
            for (int i = 0; i < MAX_CHOICES; i++) {
                counts->turns[i][row] = (is_turned ^ search->row.sets[i] >> column) & 1;
            }
        }
    }
}

RingSearch *ring_create(const ParlourGrid *grid, const CardSet *turns)
{
    RingSearch *search = calloc(1, sizeof *search);
    if (!search) {
        return NULL;
    }
    Line across = describe_line(grid->columns, 1, grid->wraps);
    Line down = describe_line(grid->rows, grid->columns, grid->wraps);
    /* Half of a line's 1, 2 or 4 choices is how many bits they take. */
    bool is_swapped = down.count / 2 * across.length > across.count / 2 * down.length;
    search->row = is_swapped ? down : across;
    search->column = is_swapped ? across : down;
    for (int column = 0; column < search->row.length; column++) {
        count_column(search, turns, column);
    }
    search->first = search->row.length - 1;
    open_doll(search);
    return search;
}

/* Takes the next choice, depth first. False once the doll has none left. */
static bool visit(RingSearch *search)
{
    int column = search->depth;
    while (++search->choices[column] == search->choice_counts[column]) {
        if (--column < search->first) {
            return false;
        }
    }
    search->depth = column;
    add_counts(&search->sums[column + 1], &search->sums[column],
               &search->columns[column][search->choices[column]]);
    int bound = fewest_turns(&search->sums[column + 1]) + search->shortest[column + 1];
    if (bound >= search->shortest[search->first]) {
        return true;
    }
    if (column + 1 < search->row.length) {
        search->choices[++search->depth] = -1;
    } else {
        search->shortest[search->first] = bound;
        memcpy(search->best, search->choices, sizeof search->best);
    }
    return true;
}

bool ring_step(RingSearch *search, int64_t *work)
{
    int nodes_before = search->nodes;
    while (search->first >= 0 && search->nodes - nodes_before < STEP_WORK / RING_NODE_WORK) {
        if (search->nodes < RING_MAX_NODES && visit(search)) {
            search->nodes++;
        } else if (--search->first >= 0) {
            open_doll(search);
        }
    }
    *work += (int64_t)(search->nodes - nodes_before) * RING_NODE_WORK;
    return search->first < 0;
}

bool ring_result(const RingSearch *search, CardSet *turns)
{
    Counts sum = sum_best(search, 0);
    *turns = (CardSet){0};
    for (int row = 0; row < search->column.length; row++) {
        int best = 0;
        for (int choice = 1; choice < search->row.count; choice++) {
            best = sum.turns[choice][row] < sum.turns[best][row] ? choice : best;
        }
        for (int column = 0; column < search->row.length; column++) {
            if (search->columns[column][search->best[column]].turns[best][row]) {
                set_put(turns, card_at(search, row, column));
            }
        }
    }
    return search->nodes < RING_MAX_NODES;
}
