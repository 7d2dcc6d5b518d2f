/* Edits a puzzle in the form that it is stored in: "110/100/000 knight wrap". */
#include "views/dressage/editor.h"

#include <string.h>

static const char wrap_word[] = " wrap";

static size_t place_of(const ParlourSetup *setup, int row, int column)
{
    return (size_t)row * ((size_t)setup->columns + 1) + (size_t)column;
}

static char digit_of(bool up)
{
    return up ? '0' : '1';
}

bool editor_is_up(const ParlourSetup *setup, int card)
{
    return setup->puzzle[place_of(setup, (card - 1) / setup->columns,
                                  (card - 1) % setup->columns)] == digit_of(true);
}

void editor_lay_card(ParlourSetup *setup, int card, bool up)
{
    setup->puzzle[place_of(setup, (card - 1) / setup->columns, (card - 1) % setup->columns)] =
        digit_of(up);
}

void editor_lay_all(ParlourSetup *setup, bool up)
{
    for (int card = 1; card <= setup->rows * setup->columns; card++) {
        editor_lay_card(setup, card, up);
    }
}

/* Rows with no words after them take the set-up's pattern, and so get new random neighbours. */
static void lay_out_anew(ParlourSetup *setup, int rows, int columns, ParlourPattern pattern)
{
    char text[PARLOUR_DEAL_TEXT_SIZE];
    char *end = text;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            bool is_new = row >= setup->rows || column >= setup->columns;
            *end++ = digit_of(is_new || editor_is_up(setup, row * setup->columns + column + 1));
        }
        *end++ = '/';
    }
    *end = '\0';
    ParlourSetup changed = *setup;
    changed.pattern = pattern;
    if (setup_read_puzzle(text, &changed, NULL) == PARLOUR_OK) {
        *setup = changed;
    }
}

void editor_resize(ParlourSetup *setup, int rows, int columns)
{
    if (rows != setup->rows || columns != setup->columns) {
        lay_out_anew(setup, rows, columns, setup->pattern);
    }
}

void editor_set_pattern(ParlourSetup *setup, ParlourPattern pattern)
{
    if (pattern != setup->pattern) {
        lay_out_anew(setup, setup->rows, setup->columns, pattern);
    }
}

void editor_set_wrap(ParlourSetup *setup, bool wrap)
{
    if (wrap != setup->wrap) {
        char text[PARLOUR_DEAL_TEXT_SIZE];
        size_t kept = strlen(setup->puzzle) - (setup->wrap ? strlen(wrap_word) : 0);
        SDL_snprintf(text, sizeof text, "%.*s%s", (int)kept, setup->puzzle, wrap ? wrap_word : "");
        setup_read_puzzle(text, setup, NULL);
    }
}
