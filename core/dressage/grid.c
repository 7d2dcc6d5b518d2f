#include "dressage/grid.h"

#include "base/status.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

ParlourStatus grid_check_size(long rows, long columns, ParlourError *error)
{
    if (rows < 1 || columns < 1) {
        return REFUSE(error, PARLOUR_INVALID_SIZE, "a board has at least one row and one column");
    }
    if (rows > PARLOUR_MAX_GRID_SIDE || columns > PARLOUR_MAX_GRID_SIDE) {
        return REFUSE(error, PARLOUR_INVALID_SIZE, "the limit is %d x %d cards",
                      PARLOUR_MAX_GRID_SIDE, PARLOUR_MAX_GRID_SIDE);
    }
    return PARLOUR_OK;
}

/* Takes a number and the spaces around it off `*text`. */
static bool take_side(const char **text, long *side)
{
    char *end;
    *side = strtol(*text, &end, 10);
    bool found = end != *text;
    *text = end + strspn(end, TEXT_SPACES);
    return found;
}

static bool take_times_sign(const char **text)
{
    static const char times[] = "×";
    size_t length = text_lower(**text) == 'x'                   ? 1
                    : strncmp(*text, times, strlen(times)) == 0 ? strlen(times)
                                                                : 0;
    *text += length;
    return length > 0;
}

ParlourStatus parlour_grid_read_size(const char *text, int *rows, int *columns, ParlourError *error)
{
    RETURN_IF_NULL(text, error);
    RETURN_IF_NULL(rows, error);
    RETURN_IF_NULL(columns, error);
    const char *rest = text;
    long height;
    bool readable = take_side(&rest, &height);
    long width = height;
    if (readable && take_times_sign(&rest)) {
        readable = take_side(&rest, &width);
    }
    if (!readable || *rest != '\0') {
        return REFUSE(error, PARLOUR_INVALID_SIZE, "\"%.80s\" is not a size such as 5x3 or 5",
                      text);
    }
    ParlourStatus status = grid_check_size(height, width, error);
    if (status == PARLOUR_OK) {
        *rows = (int)height;
        *columns = (int)width;
    }
    return status;
}

ParlourGrid grid_small(int rows, int columns)
{
    return (ParlourGrid){.rows = rows, .columns = columns, .row_words = 1};
}

ParlourStatus parlour_grid_create(int rows, int columns, ParlourGrid **grid, ParlourError *error)
{
    RETURN_IF_NULL(grid, error);
    ParlourStatus status = grid_check_size(rows, columns, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    int row_words = (columns + GRID_WORD_BITS - 1) / GRID_WORD_BITS;
    bool is_large = rows > GRID_SMALL_SIDE || columns > GRID_SMALL_SIDE;
    uint64_t *large = is_large ? calloc((size_t)rows * (size_t)row_words, sizeof *large) : NULL;
    ParlourGrid *created = malloc(sizeof *created);
    if (!created || (is_large && !large)) {
        free(large);
        free(created);
        return REFUSE_MEMORY(error);
    }
    *created =
        (ParlourGrid){.rows = rows, .columns = columns, .row_words = row_words, .large = large};
    *grid = created;
    return PARLOUR_OK;
}

void parlour_grid_destroy(ParlourGrid *grid)
{
    if (grid) {
        free(grid->matrix);
        free(grid->large);
        free(grid);
    }
}

int parlour_grid_rows(const ParlourGrid *grid)
{
    return grid ? grid->rows : 0;
}

int parlour_grid_columns(const ParlourGrid *grid)
{
    return grid ? grid->columns : 0;
}

const uint64_t *grid_row(const ParlourGrid *grid, int row)
{
    return (grid->large ? grid->large : grid->small) + (ptrdiff_t)row * grid->row_words;
}

static bool has_card(const ParlourGrid *grid, int card)
{
    return card >= 1 && card <= grid->rows * grid->columns;
}

static bool is_up_at(const ParlourGrid *grid, int row, int column)
{
    return line_has(grid_row(grid, row), column);
}

bool parlour_grid_is_up(const ParlourGrid *grid, int card)
{
    return grid && has_card(grid, card) &&
           is_up_at(grid, (card - 1) / grid->columns, (card - 1) % grid->columns);
}

static uint64_t *word_at(ParlourGrid *grid, int row, int column)
{
    return (grid->large ? grid->large : grid->small) + (ptrdiff_t)row * grid->row_words +
           column / GRID_WORD_BITS;
}

void grid_put_up(ParlourGrid *grid, int row, int column)
{
    *word_at(grid, row, column) |= UINT64_C(1) << (column % GRID_WORD_BITS);
}

void grid_toggle(ParlourGrid *grid, int card)
{
    int column = (card - 1) % grid->columns;
    *word_at(grid, (card - 1) / grid->columns, column) ^= UINT64_C(1) << (column % GRID_WORD_BITS);
}

bool parlour_grid_won(const ParlourGrid *grid)
{
    if (!grid) {
        return false;
    }
    for (int row = 0; row < grid->rows; row++) {
        int up = 0;
        for (int word = 0; word < grid->row_words; word++) {
            up += __builtin_popcountll(grid_row(grid, row)[word]);
        }
        if (up < grid->columns) {
            return false;
        }
    }
    return true;
}

ParlourStatus parlour_grid_turn(ParlourGrid *grid, int card, ParlourError *error)
{
    return parlour_grid_turn_cards(grid, &card, 1, error);
}

ParlourStatus parlour_grid_turn_cards(ParlourGrid *grid, const int *cards, size_t count,
                                      ParlourError *error)
{
    RETURN_IF_NULL(grid, error);
    if (count > 0) {
        RETURN_IF_NULL(cards, error);
    }
    for (size_t i = 0; i < count; i++) {
        if (!has_card(grid, cards[i])) {
            return REFUSE(error, PARLOUR_INVALID_CARD_NUMBER,
                          "there is no card %d; cards run from 1 to %d", cards[i],
                          grid->rows * grid->columns);
        }
    }
    for (size_t i = 0; i < count; i++) {
        int turned[SET_MAX_CARDS];
        int turned_count = parlour_grid_list_turned(grid, cards[i], turned, SET_MAX_CARDS);
        for (int j = 0; j < turned_count; j++) {
            grid_toggle(grid, turned[j]);
        }
    }
    return PARLOUR_OK;
}

size_t parlour_grid_text(const ParlourGrid *grid, char *buffer, size_t size)
{
    TextWriter writer = writer_start(buffer, size);
    for (int row = 0; row < parlour_grid_rows(grid); row++) {
        if (row > 0) {
            writer_put(&writer, '\n');
        }
        for (int column = 0; column < grid->columns; column++) {
            writer_put(&writer, is_up_at(grid, row, column) ? '-' : '#');
        }
    }
    return writer.length;
}
