#include "dressage/solver_chase.h"

#include "base/status.h"

#include <stdlib.h>
#include <string.h>

static void line_toggle(uint64_t *line, int place)
{
    line[place / GRID_WORD_BITS] ^= UINT64_C(1) << (place % GRID_WORD_BITS);
}

static void line_add(uint64_t *restrict line, const uint64_t *restrict added, size_t words)
{
    for (size_t word = 0; word < words; word++) {
        line[word] ^= added[word];
    }
}

/* Adds to `line` the cards to the left and to the right of each of `turns`. */
static void add_neighbours(const Chase *chase, uint64_t *restrict line,
                           const uint64_t *restrict turns)
{
    enum { LAST_BIT = GRID_WORD_BITS - 1 };
    for (size_t word = 0; word < chase->words; word++) {
        uint64_t from_left = word > 0 ? turns[word - 1] >> LAST_BIT : 0;
        uint64_t from_right = word + 1 < chase->words ? turns[word + 1] << LAST_BIT : 0;
        line[word] ^= (turns[word] << 1 | from_left) ^ (turns[word] >> 1 | from_right);
    }
    line[chase->words - 1] &= UINT64_MAX >> (LAST_BIT - (chase->width - 1) % GRID_WORD_BITS);
}

/* Lines of one word stay in registers. */
static const uint64_t *follow_short_lines(Chase *chase, const uint64_t *face_down)
{
    uint64_t all = UINT64_MAX >> (GRID_WORD_BITS - chase->width);
    uint64_t before = 0;
    uint64_t line = chase->turns[0];
    for (int number = 0; number < chase->line_count; number++) {
        uint64_t next = (before ^ line ^ line << 1 ^ line >> 1) & all;
        before = line;
        line = chase->turns[number + 1] = next ^ (face_down ? face_down[number] : 0);
    }
    return chase->turns + chase->line_count;
}

static const uint64_t *follow_long_lines(Chase *chase, const uint64_t *face_down)
{
    size_t words = chase->words;
    uint64_t *line = chase->turns;
    for (int number = 0; number < chase->line_count; number++, line += words) {
        uint64_t *next = line + words;
        for (size_t word = 0; word < words; word++) {
            uint64_t from_before = number > 0 ? (line - words)[word] : 0;
            next[word] = from_before ^ line[word] ^ (face_down ? *face_down++ : 0);
        }
        add_neighbours(chase, next, line);
    }
    return line;
}

/* Completes the turns from their first line, and returns the cards that stay face down in the last.
 * With no `face_down`, the cards start face up. */
static inline const uint64_t *follow_turns(Chase *chase, const uint64_t *face_down)
{
    return chase->words == 1 ? follow_short_lines(chase, face_down)
                             : follow_long_lines(chase, face_down);
}

static void complete_solution(Chase *chase)
{
    const uint64_t *end = follow_turns(chase, chase->face_down);
    chase->length = 0;
    for (const uint64_t *word = chase->turns; word < end; word++) {
        chase->length += __builtin_popcountll(*word);
    }
}

static void read_grid(Chase *chase, const ParlourGrid *grid)
{
    for (int row = 0; row < grid->rows; row++) {
        const uint64_t *face_up = grid_row(grid, row);
        for (int column = 0; column < grid->columns; column++) {
            if (!line_has(face_up, column)) {
                int line = chase->lines_are_columns ? column : row;
                line_toggle(chase->face_down + (size_t)line * chase->words,
                            chase->lines_are_columns ? row : column);
            }
        }
    }
}

/* An equation is a line's words, for the turns of the first line that reach one card of the last,
 * and then a word that is 1 where that card has to be turned over. */
typedef struct {
    uint64_t *words;
    size_t stride;
    int rank;
    uint64_t pivots[CHASE_MAX_WORDS]; /* the places that the first `rank` equations decide */
} Equations;

static uint64_t *equation(const Equations *equations, int number)
{
    return equations->words + (size_t)number * equations->stride;
}

/* The matrix is a polynomial in that of add_neighbours. So it is symmetric, and each row follows
 * from the two before it: one chase gives all of it, and a second the right-hand side. */
static void write_equations(Chase *chase, Equations *equations)
{
    chase->turns[0] = 1;
    memcpy(equations->words, follow_turns(chase, NULL), chase->words * sizeof(uint64_t));
    for (int place = 1; place < chase->width; place++) {
        add_neighbours(chase, equation(equations, place), equation(equations, place - 1));
        if (place > 1) {
            line_add(equation(equations, place), equation(equations, place - 2), chase->words);
        }
    }
    chase->turns[0] = 0;
    const uint64_t *left_down = follow_turns(chase, chase->face_down);
    for (int place = 0; place < chase->width; place++) {
        equation(equations, place)[chase->words] = line_has(left_down, place);
    }
}

/* Gauss-Jordan elimination. */
static void reduce(Equations *equations, int width)
{
    for (int place = 0; place < width; place++) {
        int found = equations->rank;
        while (found < width && !line_has(equation(equations, found), place)) {
            found++;
        }
        if (found == width) {
            continue;
        }
        size_t skipped = (size_t)place / GRID_WORD_BITS; /* words that are zero in the pivot */
        size_t rest = equations->stride - skipped;
        uint64_t *pivot = equation(equations, equations->rank) + skipped;
        if (found != equations->rank) {
            line_add(pivot, equation(equations, found) + skipped, rest);
        }
        for (int other = 0; other < width; other++) {
            if (other != equations->rank && line_has(equation(equations, other), place)) {
                line_add(equation(equations, other) + skipped, pivot, rest);
            }
        }
        line_toggle(equations->pivots, place);
        equations->rank++;
    }
}

/* Sets each decided place of `line` as its equation has it in `column`. */
static void read_column(const Equations *equations, int column, uint64_t *line)
{
    for (int place = 0, number = 0; number < equations->rank; place++) {
        if (line_has(equations->pivots, place) && line_has(equation(equations, number++), column)) {
            line_toggle(line, place);
        }
    }
}

static ParlourStatus solve(Chase *chase, Equations *equations, ParlourError *error)
{
    write_equations(chase, equations);
    reduce(equations, chase->width);
    for (int number = equations->rank; number < chase->width; number++) {
        if (equation(equations, number)[chase->words] != 0) {
            return REFUSE(error, PARLOUR_NO_SOLUTION, "no turns put every card face up");
        }
    }
    read_column(equations, (int)chase->words * GRID_WORD_BITS, chase->turns);
    complete_solution(chase);

    chase->freedom = chase->width - equations->rank;
    uint64_t *quiet = chase->quiet;
    for (int place = 0; place < chase->width; place++) {
        if (!line_has(equations->pivots, place)) {
            line_toggle(quiet, place);
            read_column(equations, place, quiet);
            quiet += chase->words;
        }
    }
    return PARLOUR_OK;
}

ParlourStatus chase_init(Chase *chase, const ParlourGrid *grid, ParlourError *error)
{
    bool is_wide = grid->columns > grid->rows;
    chase->width = is_wide ? grid->rows : grid->columns;
    chase->line_count = is_wide ? grid->columns : grid->rows;
    chase->lines_are_columns = is_wide;
    chase->words = ((size_t)chase->width + GRID_WORD_BITS - 1) / GRID_WORD_BITS;
    Equations equations = {.stride = chase->words + 1};
    size_t board_words = (size_t)chase->line_count * chase->words;
    size_t turn_words = board_words + chase->words;
    size_t quiet_words = (size_t)chase->width * chase->words;
    size_t all = board_words + turn_words + quiet_words + (size_t)chase->width * equations.stride;
    chase->face_down = all <= CHASE_SMALL_WORDS ? chase->small : calloc(all, sizeof(uint64_t));
    if (!chase->face_down) {
        return REFUSE_MEMORY(error);
    }
    chase->turns = chase->face_down + board_words;
    chase->quiet = chase->turns + turn_words;
    equations.words = chase->quiet + quiet_words;
    read_grid(chase, grid);
    return solve(chase, &equations, error);
}

void chase_release(Chase *chase)
{
    if (chase->face_down != chase->small) {
        free(chase->face_down);
    }
}

static const uint64_t *quiet_line(const Chase *chase, int set)
{
    return chase->quiet + (size_t)set * chase->words;
}

void chase_add_quiet(Chase *chase, const int *sets, uint32_t choice)
{
    for (; choice != 0; choice &= choice - 1) {
        line_add(chase->turns, quiet_line(chase, sets[__builtin_ctz(choice)]), chase->words);
    }
    complete_solution(chase);
}

void signatures_start(Signatures *signatures, const Chase *chase, const int *sets, int set_count)
{
    for (int i = 0; i < 2; i++) {
        memset(signatures->storage[i], 0, ((size_t)chase->width + 2) * sizeof(uint32_t));
    }
    signatures->width = chase->width;
    signatures->line = signatures->storage[0] + 1;
    signatures->other = signatures->storage[1] + 1;
    for (int i = 0; i < set_count; i++) {
        for (int place = 0; place < chase->width; place++) {
            signatures->line[place] |= (uint32_t)line_has(quiet_line(chase, sets[i]), place) << i;
        }
    }
}

void signatures_next_line(Signatures *signatures)
{
    uint32_t *line = signatures->line;
    uint32_t *next = signatures->other;
    for (int place = 0, width = signatures->width; place < width; place++) {
        next[place] ^= line[place - 1] ^ line[place] ^ line[place + 1];
    }
    signatures->line = next;
    signatures->other = line;
}
