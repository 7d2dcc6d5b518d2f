#include "dressage/pattern.h"

#include "base/status.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_DRAWN = 2, MOST_DRAWN = 4 };

typedef struct {
    int rows;
    int columns;
} Step;

/* A neighbourhood is a byte, with a bit for each of these steps, or for each of the knight's. */
static const Step near_steps[STEP_COUNT] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                            {0, 1},   {1, -1}, {1, 0},  {1, 1}};
static const Step knight_steps[STEP_COUNT] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                              {1, -2},  {1, 2},  {2, -1},  {2, 1}};
static const uint8_t neighbourhoods[PATTERN_COUNT] = {[PARLOUR_PATTERN_PLUS] = 0x5A,
                                                      [PARLOUR_PATTERN_DIAGONAL] = 0xA5,
                                                      [PARLOUR_PATTERN_RING] = 0xFF,
                                                      [PARLOUR_PATTERN_KNIGHT] = 0xFF};

const char *const pattern_names[PATTERN_COUNT + 1] = {"plus", "diagonal", "ring", "knight",
                                                      "random"};

bool pattern_is_classic(const ParlourGrid *grid)
{
    return grid->pattern == PARLOUR_PATTERN_PLUS && !grid->wraps;
}

ParlourStatus pattern_check_size(int rows, int columns, ParlourError *error)
{
    if (rows > PARLOUR_MAX_PATTERN_SIDE || columns > PARLOUR_MAX_PATTERN_SIDE) {
        return REFUSE(error, PARLOUR_INVALID_SIZE,
                      "the limit with a pattern or wrap is %d x %d cards", PARLOUR_MAX_PATTERN_SIDE,
                      PARLOUR_MAX_PATTERN_SIDE);
    }
    return PARLOUR_OK;
}

/* A card, and its grid's shape. */
typedef struct {
    int row;
    int column;
    int rows;
    int columns;
    bool wraps;
} Place;

static Place place_of(const ParlourGrid *grid, int index)
{
    return (Place){index / grid->columns, index % grid->columns, grid->rows, grid->columns,
                   grid->wraps};
}

/* The index of the card a step away, or -1 past an edge. */
static inline int step_from(Place place, Step step)
{
    int row = place.row + step.rows;
    int column = place.column + step.columns;
    if ((unsigned)row < (unsigned)place.rows && (unsigned)column < (unsigned)place.columns) {
        return row * place.columns + column;
    }
    if (!place.wraps) {
        return -1;
    }
    return (row + 2 * place.rows) % place.rows * place.columns +
           (column + 2 * place.columns) % place.columns;
}

void pattern_list_around(const ParlourGrid *grid, int index, int around[STEP_COUNT])
{
    Place place = place_of(grid, index);
    for (int bit = 0; bit < STEP_COUNT; bit++) {
        around[bit] = step_from(place, near_steps[bit]);
    }
}

static bool is_listed(const int *list, int count, int wanted)
{
    while (count > 0 && list[count - 1] != wanted) {
        count--;
    }
    return count > 0;
}

/* The indices that a card's steps reach, its own first and each once. */
static inline int list_steps(const ParlourGrid *grid, int index, int reached[PARLOUR_MAX_NEAR])
{
    const Step *steps = grid->pattern == PARLOUR_PATTERN_KNIGHT ? knight_steps : near_steps;
    unsigned taken =
        grid->pattern == PARLOUR_PATTERN_RANDOM ? grid->near[index] : neighbourhoods[grid->pattern];
    Place place = place_of(grid, index);
    int count = 0;
    reached[count++] = index;
    for (; taken != 0; taken &= taken - 1) {
        int other = step_from(place, steps[__builtin_ctz(taken)]);
        if (other >= 0 && !(place.wraps && is_listed(reached, count, other))) {
            reached[count++] = other;
        }
    }
    return count;
}

CardSet pattern_turned_by(const ParlourGrid *grid, int index)
{
    if (grid->matrix) {
        return grid->matrix[index];
    }
    CardSet turned = {0};
    int reached[PARLOUR_MAX_NEAR];
    for (int i = list_steps(grid, index, reached) - 1; i >= 0; i--) {
        set_put(&turned, reached[i]);
    }
    return turned;
}

uint64_t pattern_turned_word(const ParlourGrid *grid, int index)
{
    if (grid->matrix) {
        return grid->matrix[index].words[0];
    }
    uint64_t turned = 0;
    int reached[PARLOUR_MAX_NEAR];
    for (int i = list_steps(grid, index, reached) - 1; i >= 0; i--) {
        turned |= UINT64_C(1) << reached[i];
    }
    return turned;
}

static int list_matrix_row(const CardSet *row, int index, int reached[SET_MAX_CARDS])
{
    int count = 0;
    if (set_has(row, index)) {
        reached[count++] = index;
    }
    FOR_EACH_CARD (other, row) {
        if (other != index) {
            reached[count++] = other;
        }
    }
    return count;
}

int parlour_grid_list_turned(const ParlourGrid *grid, int card, int *turned, int room)
{
    if (!grid || card < 1 || card > grid->rows * grid->columns) {
        return 0;
    }
    int reached[SET_MAX_CARDS];
    int count = grid->matrix ? list_matrix_row(&grid->matrix[card - 1], card - 1, reached)
                             : list_steps(grid, card - 1, reached);
    for (int i = 0; turned && i < count && i < room; i++) {
        turned[i] = reached[i] + 1;
    }
    return count;
}

int parlour_grid_turned_with(const ParlourGrid *grid, int card, int turned[PARLOUR_MAX_TURNED])
{
    int count = turned ? parlour_grid_list_turned(grid, card, turned, PARLOUR_MAX_TURNED) : 0;
    return count < PARLOUR_MAX_TURNED ? count : PARLOUR_MAX_TURNED;
}

/* Only steps that reach another card, and no two the same one, so that a drawing of them is true.
 */
static uint8_t draw_near(const ParlourGrid *grid, int index, Random *random)
{
    int order[STEP_COUNT] = {0, 1, 2, 3, 4, 5, 6, 7};
    random_shuffle(random, order, STEP_COUNT, sizeof order[0]);
    int wanted = random_between(random, FEWEST_DRAWN, MOST_DRAWN);
    int reached[PARLOUR_MAX_NEAR] = {index};
    unsigned near = 0;
    for (int i = 0, count = 1; i < STEP_COUNT && count <= wanted; i++) {
        int other = step_from(place_of(grid, index), near_steps[order[i]]);
        if (other >= 0 && !is_listed(reached, count, other)) {
            reached[count++] = other;
            near |= 1U << order[i];
        }
    }
    return (uint8_t)near;
}

void pattern_draw_near(ParlourGrid *grid, Random *random)
{
    for (int index = 0; index < grid->rows * grid->columns; index++) {
        grid->near[index] = draw_near(grid, index, random);
    }
}

ParlourStatus parlour_grid_set_pattern(ParlourGrid *grid, ParlourPattern pattern, bool wrap,
                                       uint64_t seed, ParlourError *error)
{
    RETURN_IF_NULL(grid, error);
    if ((unsigned)pattern >= PATTERN_COUNT) {
        return REFUSE(error, PARLOUR_INVALID_SETUP, "there is no pattern %d", (int)pattern);
    }
    ParlourStatus status = pattern == PARLOUR_PATTERN_PLUS && !wrap
                               ? PARLOUR_OK
                               : pattern_check_size(grid->rows, grid->columns, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    free(grid->matrix);
    grid->matrix = NULL;
    grid->pattern = pattern;
    grid->wraps = wrap;
    memset(grid->near, 0, sizeof grid->near);
    if (pattern == PARLOUR_PATTERN_RANDOM) {
        Random random = random_stream(seed, 0);
        pattern_draw_near(grid, &random);
    }
    return PARLOUR_OK;
}

ParlourPattern parlour_grid_pattern(const ParlourGrid *grid)
{
    return grid ? grid->pattern : PARLOUR_PATTERN_PLUS;
}

bool parlour_grid_wraps(const ParlourGrid *grid)
{
    return grid && grid->wraps;
}
