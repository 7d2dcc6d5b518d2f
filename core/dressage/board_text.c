/* A position as rows of cards, and the words after them. */
#include "dressage/board_text.h"

#include "base/status.h"
#include "dressage/pattern.h"

#include <string.h>

enum { SMALLEST_SQUARE = 3 };

static const char row_ends[] = "\r\n/,";

static int digit_value(char character)
{
    return character >= '0' && character <= '9'   ? character - '0'
           : character >= 'a' && character <= 'f' ? character - 'a' + 10
           : character >= 'A' && character <= 'F' ? character - 'A' + 10
                                                  : -1;
}

int board_take_digit(const char **text)
{
    if (digit_value(**text) < 0) {
        *text = text_skip_blanks(*text, true);
    }
    int value = digit_value(**text);
    *text += value >= 0;
    return value;
}

bool board_take_near(const char **text, ParlourGrid *grid)
{
    for (int index = 0; index < grid->rows * grid->columns; index++) {
        int high = board_take_digit(text);
        int low = board_take_digit(text);
        if (low < 0) {
            return false;
        }
        grid->near[index] = (uint8_t)(high * 16 + low);
    }
    return true;
}

void board_write_near(TextWriter *writer, const ParlourGrid *grid)
{
    for (int index = 0; index < grid->rows * grid->columns; index++) {
        writer_print(writer, "%02x", grid->near[index]);
    }
}

/* How a text writes its cards. It keeps to one way, so that "101-010" is not taken for one row. */
typedef struct {
    char down;
    char up;
} Faces;

static const Faces printed_faces = {'#', '-'};
static const Faces digit_faces = {'1', '0'};

static bool is_card(Faces faces, char character)
{
    return character == faces.down || character == faces.up;
}

static bool is_letter(char character)
{
    return text_lower(character) >= 'a' && text_lower(character) <= 'z';
}

static const char *skip_row_ends(const char *text)
{
    text = text_skip_blanks(text, true);
    while (*text == '/' || *text == ',') {
        text = text_skip_blanks(text + 1, true);
    }
    return text;
}

/* The length of a word or a character that is out of place, to quote it whole. */
static TextSpan stray_at(const char *text)
{
    size_t length = 1;
    while (is_letter(*text) ? is_letter(text[length]) : (text[length] & 0xC0) == 0x80) {
        length++;
    }
    return (TextSpan){text, length};
}

typedef struct {
    long rows;
    long columns;
    Faces faces;
    const char *end; /* of the last card */
} Rows;

/* Counts a row's cards, and moves `*text` past them. */
static long take_row(const char **text, Faces faces)
{
    long count = 0;
    for (; is_card(faces, **text); *text = text_skip_blanks(*text + 1, false)) {
        count++;
    }
    return count;
}

static long square_side(long count)
{
    long side = SMALLEST_SQUARE;
    while (side * side < count) {
        side++;
    }
    return side * side == count ? side : 0;
}

/* The pattern that a word names, or PATTERN_COUNT. */
static int find_pattern(TextSpan word)
{
    int pattern = 0;
    while (pattern < PATTERN_COUNT && !text_is_word(word, pattern_names[pattern])) {
        pattern++;
    }
    return pattern;
}

static bool ends_rows(const char *text)
{
    return *text == '\0' || find_pattern(stray_at(text)) < PATTERN_COUNT ||
           text_is_word(stray_at(text), "wrap");
}

static ParlourStatus measure_rows(const char *text, Rows *rows, ParlourError *error)
{
    text = skip_row_ends(text);
    bool has_digits = is_card(digit_faces, *text);
    *rows = (Rows){.faces = has_digits ? digit_faces : printed_faces};
    while (!ends_rows(text) && rows->rows <= PARLOUR_MAX_GRID_SIDE) {
        long count = take_row(&text, rows->faces);
        rows->rows++;
        if (!strchr(row_ends, *text) && !ends_rows(text)) {
            return REFUSE(error, PARLOUR_INVALID_BOARD,
                          "row %ld has \"%.*s\", but the cards are all # and -, or all 1 and 0",
                          rows->rows, SPAN_ARGUMENTS(stray_at(text)));
        }
        if (rows->rows > 1 && count != rows->columns) {
            return REFUSE(error, PARLOUR_INVALID_BOARD, "row %ld is %ld wide, but the first is %ld",
                          rows->rows, count, rows->columns);
        }
        rows->columns = count;
        rows->end = text;
        text = skip_row_ends(text);
    }
    if (rows->rows == 0) {
        return REFUSE(error, PARLOUR_INVALID_BOARD, "the text has no cards");
    }
    bool is_run = rows->rows == 1 && has_digits && *rows->end != '/' && *rows->end != ',';
    if (is_run && square_side(rows->columns) > 0) {
        rows->rows = rows->columns = square_side(rows->columns);
    }
    return grid_check_size(rows->rows, rows->columns, error);
}

/* The text has been measured, so all that is no card can be passed over. */
static void lay_out(const char *text, Faces faces, ParlourGrid *grid)
{
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++, text++) {
            while (!is_card(faces, *text)) {
                text++;
            }
            if (*text == faces.up) {
                grid_put_up(grid, row, column);
            }
        }
    }
}

static ParlourStatus read_words(const char *text, ParlourGrid *grid, ParlourError *error)
{
    bool has_name = false;
    while (*(text = skip_row_ends(text)) != '\0') {
        TextSpan word = stray_at(text);
        text += word.length;
        int pattern = find_pattern(word);
        if (text_is_word(word, "wrap")) {
            grid->wraps = true;
        } else if (pattern < PATTERN_COUNT && !has_name) {
            grid->pattern = (ParlourPattern)pattern;
            has_name = true;
        } else {
            return REFUSE(error, PARLOUR_INVALID_BOARD,
                          "only one pattern and \"wrap\" may follow the rows, not \"%.*s\"",
                          SPAN_ARGUMENTS(word));
        }
        ParlourStatus status = pattern_is_classic(grid)
                                   ? PARLOUR_OK
                                   : pattern_check_size(grid->rows, grid->columns, error);
        if (status != PARLOUR_OK) {
            return status;
        }
        if (pattern == PARLOUR_PATTERN_RANDOM && !board_take_near(&text, grid)) {
            return REFUSE(error, PARLOUR_INVALID_BOARD,
                          "\"random\" takes two hexadecimal digits for each of the %d cards",
                          grid->rows * grid->columns);
        }
    }
    return PARLOUR_OK;
}

static ParlourStatus read_rows(const char *text, ParlourGrid **grid, bool *has_words,
                               ParlourError *error)
{
    Rows rows;
    ParlourStatus status = measure_rows(text, &rows, error);
    if (status == PARLOUR_OK) {
        status = parlour_grid_create((int)rows.rows, (int)rows.columns, grid, error);
    }
    if (status != PARLOUR_OK) {
        return status;
    }
    lay_out(text, rows.faces, *grid);
    *has_words = *skip_row_ends(rows.end) != '\0';
    return read_words(rows.end, *grid, error);
}

ParlourStatus parlour_grid_read(const char *text, ParlourGrid **grid, bool *has_pattern,
                                ParlourError *error)
{
    RETURN_IF_NULL(text, error);
    RETURN_IF_NULL(grid, error);
    ParlourGrid *read = NULL;
    bool says_pattern = true;
    ParlourStatus status = flip_is_id(text) ? flip_read_id(text, &read, error)
                                            : read_rows(text, &read, &says_pattern, error);
    if (status != PARLOUR_OK) {
        parlour_grid_destroy(read);
        return status;
    }
    *grid = read;
    if (has_pattern) {
        *has_pattern = says_pattern;
    }
    return PARLOUR_OK;
}

/* Digits on one line, since a chat makes headings of '#', and lists and dashes of '-'. */
static void write_rows(TextWriter *writer, const ParlourGrid *grid)
{
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            writer_put(writer, line_has(grid_row(grid, row), column) ? '0' : '1');
        }
        if (row == 0 || row + 1 < grid->rows) { /* a lone row is ended, or it might be a square */
            writer_put(writer, '/');
        }
    }
    writer_print(writer, " %s%s", pattern_names[grid->pattern],
                 grid->pattern == PARLOUR_PATTERN_RANDOM ? " " : "");
    if (grid->pattern == PARLOUR_PATTERN_RANDOM) {
        board_write_near(writer, grid);
    }
    writer_print(writer, "%s", grid->wraps ? " wrap" : "");
}

size_t parlour_grid_write(const ParlourGrid *grid, char *buffer, size_t size)
{
    TextWriter writer = writer_start(buffer, size);
    if (grid) {
        (grid->matrix ? flip_write_id : write_rows)(&writer, grid);
    }
    return writer.length;
}
