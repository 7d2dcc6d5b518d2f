/* A game id from Simon Tatham's Flip: "COLUMNSxROWS:MATRIX,LIT". Both parts are bits in
 * hexadecimal, highest first. For n cards, bit i * n + j of the matrix says that turning card i
 * turns card j. */
#include "dressage/board_text.h"

#include "base/status.h"
#include "dressage/pattern.h"

#include <stdlib.h>
#include <string.h>

enum { DIGIT_BITS = 4 };

typedef struct {
    uint8_t *digits;
    uint64_t count;
    uint64_t ones; /* among the bits that are no padding */
} Bits;

typedef struct {
    long rows;
    long columns;
    const char *end;
} Header;

/* A side past the limit is read as one more than the limit. */
static long take_side(const char **text)
{
    long side = 0;
    for (; **text >= '0' && **text <= '9'; ++*text) {
        side = side > PARLOUR_MAX_GRID_SIDE ? side : side * 10 + (**text - '0');
    }
    *text = text_skip_blanks(*text, true);
    return side;
}

static bool take_letter(const char **text, char letter)
{
    bool is_there = text_lower(**text) == letter;
    *text = text_skip_blanks(*text + is_there, true);
    return is_there;
}

/* "5", "3x4", or either with the letter that tells Flip which matrix to generate. */
static Header read_header(const char *text)
{
    text = text_skip_blanks(text, true);
    long columns = take_side(&text);
    long rows = take_letter(&text, 'x') ? take_side(&text) : columns;
    (void)(take_letter(&text, 'c') || take_letter(&text, 'r'));
    return (Header){rows, columns, text};
}

bool flip_is_id(const char *text)
{
    text = text_skip_blanks(text, true);
    const char *end = read_header(text).end;
    return *text >= '0' && *text <= '9' &&
           (*end == ':' || (*end == '#' && !text_is_space(end[-1])));
}

static bool bit_at(const Bits *bits, uint64_t place)
{
    return bits->digits[place / DIGIT_BITS] >> (DIGIT_BITS - 1 - place % DIGIT_BITS) & 1;
}

/* Takes `count` bits off `*text`, which must then go on with `ending`. `bits` has room for all of
 * the text's digits. */
static ParlourStatus take_bits(const char **text, uint64_t count, char ending, Bits *bits,
                               ParlourError *error)
{
    static const uint8_t ones_in[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const char *name = ending == ',' ? "matrix" : "list of lit cards";
    for (int digit; (digit = board_take_digit(text)) >= 0;) {
        bits->digits[bits->count++] = (uint8_t)digit;
        bits->ones += ones_in[digit];
    }
    if (**text != ending) {
        return **text == '\0' ? REFUSE(error, PARLOUR_INVALID_BOARD,
                                       "the Flip id ends before its comma and its lit cards")
                              : REFUSE(error, PARLOUR_INVALID_BOARD,
                                       "the Flip id's %s is not hexadecimal after %llu digits",
                                       name, (unsigned long long)bits->count);
    }
    uint64_t wanted = (count + DIGIT_BITS - 1) / DIGIT_BITS;
    if (bits->count != wanted) {
        return REFUSE(error, PARLOUR_INVALID_BOARD,
                      "the Flip id's %s has %llu digits, but its size takes %llu", name,
                      (unsigned long long)bits->count, (unsigned long long)wanted);
    }
    for (uint64_t padding = count; padding < wanted * DIGIT_BITS; padding++) {
        bits->ones -= bit_at(bits, padding);
    }
    *text += ending != '\0';
    return PARLOUR_OK;
}

static bool turns(const Bits *matrix, const ParlourGrid *grid, int index, int other)
{
    return bit_at(matrix,
                  (uint64_t)index * (uint64_t)(grid->rows * grid->columns) + (uint64_t)other);
}

/* Whether the grid's cards turn just what the matrix says. */
static bool agrees(const ParlourGrid *grid, const Bits *matrix)
{
    uint64_t ones = 0;
    for (int index = 0; index < grid->rows * grid->columns; index++) {
        int turned[PARLOUR_MAX_NEAR];
        int count = parlour_grid_list_turned(grid, index + 1, turned, PARLOUR_MAX_NEAR);
        for (int i = 0; i < count; i++, ones++) {
            if (!turns(matrix, grid, index, turned[i] - 1)) {
                return false;
            }
        }
    }
    return ones == matrix->ones;
}

static void copy_near(ParlourGrid *grid, const Bits *matrix)
{
    for (int index = 0; index < grid->rows * grid->columns; index++) {
        unsigned near = 0;
        int around[STEP_COUNT];
        pattern_list_around(grid, index, around);
        for (int bit = 0; bit < STEP_COUNT; bit++) {
            int other = around[bit];
            bool is_turned = other >= 0 && other != index && turns(matrix, grid, index, other);
            near |= (unsigned)is_turned << bit;
        }
        grid->near[index] = (uint8_t)near;
    }
}

static ParlourStatus copy_matrix(ParlourGrid *grid, const Bits *matrix, ParlourError *error)
{
    int card_count = grid->rows * grid->columns;
    grid->wraps = false;
    grid->matrix = calloc((size_t)card_count, sizeof *grid->matrix);
    if (!grid->matrix) {
        return REFUSE_MEMORY(error);
    }
    for (int index = 0; index < card_count; index++) {
        for (int other = 0; other < card_count; other++) {
            if (turns(matrix, grid, index, other)) {
                set_put(&grid->matrix[index], other);
            }
        }
    }
    return PARLOUR_OK;
}

/* Takes the plainest pattern that has this matrix. */
static ParlourStatus find_pattern(ParlourGrid *grid, const Bits *matrix, ParlourError *error)
{
    if (agrees(grid, matrix)) {
        return PARLOUR_OK;
    }
    ParlourStatus status = pattern_check_size(grid->rows, grid->columns, error);
    for (int way = 1; way < 2 * PATTERN_COUNT && status == PARLOUR_OK; way++) {
        grid->pattern = (ParlourPattern)(way % PATTERN_COUNT);
        grid->wraps = way >= PATTERN_COUNT;
        memset(grid->near, 0, (size_t)grid->rows * (size_t)grid->columns);
        if (grid->pattern == PARLOUR_PATTERN_RANDOM) {
            copy_near(grid, matrix);
        }
        if (agrees(grid, matrix)) {
            return PARLOUR_OK;
        }
    }
    return status == PARLOUR_OK ? copy_matrix(grid, matrix, error) : status;
}

static void lay_out(ParlourGrid *grid, const Bits *lit)
{
    for (int index = 0; index < grid->rows * grid->columns; index++) {
        if (!bit_at(lit, (uint64_t)index)) {
            grid_toggle(grid, index + 1);
        }
    }
}

ParlourStatus flip_read_id(const char *text, ParlourGrid **grid, ParlourError *error)
{
    Header header = read_header(text);
    if (*header.end == '#') {
        return REFUSE(error, PARLOUR_INVALID_BOARD,
                      "an id with # is only a seed; copy Flip's game id, which has a colon");
    }
    ParlourStatus status = grid_check_size(header.rows, header.columns, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    uint64_t card_count = (uint64_t)(header.rows * header.columns);
    text = header.end + 1;
    Bits matrix = {.digits = calloc(strlen(text) + 1, 1)};
    if (!matrix.digits) {
        return REFUSE_MEMORY(error);
    }
    status = take_bits(&text, card_count * card_count, ',', &matrix, error);
    Bits lit = {.digits = matrix.digits + matrix.count};
    if (status == PARLOUR_OK) {
        status = take_bits(&text, card_count, '\0', &lit, error);
    }
    if (status == PARLOUR_OK) {
        status = parlour_grid_create((int)header.rows, (int)header.columns, grid, error);
    }
    if (status == PARLOUR_OK) {
        lay_out(*grid, &lit);
        status = find_pattern(*grid, &matrix, error);
    }
    free(matrix.digits);
    return status;
}

static bool matrix_bit(const ParlourGrid *grid, int place)
{
    int card_count = grid->rows * grid->columns;
    return set_has(&grid->matrix[place / card_count], place % card_count);
}

static bool lit_bit(const ParlourGrid *grid, int place)
{
    return !parlour_grid_is_up(grid, place + 1);
}

static void write_bits(TextWriter *writer, const ParlourGrid *grid, int count,
                       bool (*bit)(const ParlourGrid *grid, int place))
{
    for (int first = 0; first < count; first += DIGIT_BITS) {
        int digit = 0;
        for (int place = first; place < first + DIGIT_BITS; place++) {
            digit = digit * 2 + (place < count && bit(grid, place));
        }
        writer_put(writer, "0123456789abcdef"[digit]);
    }
}

void flip_write_id(TextWriter *writer, const ParlourGrid *grid)
{
    int card_count = grid->rows * grid->columns;
    writer_print(writer, "%dx%d:", grid->columns, grid->rows);
    write_bits(writer, grid, card_count * card_count, matrix_bit);
    writer_put(writer, ',');
    write_bits(writer, grid, card_count, lit_bit);
}
