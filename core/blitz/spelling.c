#include "spelling.h"

#include "base/text.h"
#include "blitz/items.h"

#include <string.h>

static bool has_colour(const ParlourTable *table, const char *colour)
{
    bool has = false;
    for (int i = 0; i < PARLOUR_TABLE_ITEMS; i++) {
        has |= strcmp(table->items[i].colour, colour) == 0;
    }
    return has;
}

static const char *as_on_table(const ParlourTable *table, const char *colour)
{
    const char *other = strcmp(colour, "grey") == 0   ? "gray"
                        : strcmp(colour, "gray") == 0 ? "grey"
                                                      : colour;
    return !has_colour(table, colour) && has_colour(table, other) ? other : colour;
}

ParlourStatus card_read_any_spelling(const char *text, const ParlourTable *table, ParlourCard *card,
                                     ParlourError *error)
{
    ParlourItem items[PARLOUR_CARD_PICTURES];
    ParlourStatus status =
        items_read(text, PARLOUR_CARD_PICTURES, PARLOUR_INVALID_CARD, items, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    char respelt[PARLOUR_TABLE_TEXT_SIZE];
    TextWriter writer = writer_start(respelt, sizeof respelt);
    for (int i = 0; i < PARLOUR_CARD_PICTURES; i++) {
        writer_print(&writer, "%s%s %s", i > 0 ? "," : "", as_on_table(table, items[i].colour),
                     items[i].shape);
    }
    return parlour_card_read(respelt, table, card, error);
}
