/* Which pairs of pictures are cards, and which item each points at. */
#include "base/status.h"
#include "base/text.h"
#include "blitz/items.h"

#include <string.h>

static bool on_table(ParlourPicture picture)
{
    return picture.colour >= 0 && picture.colour < PARLOUR_TABLE_ITEMS && picture.shape >= 0 &&
           picture.shape < PARLOUR_TABLE_ITEMS;
}

static bool is_true(ParlourPicture picture)
{
    return picture.colour == picture.shape;
}

int parlour_card_answer(const ParlourCard *card)
{
    if (!card) {
        return PARLOUR_NO_ITEM;
    }
    ParlourPicture left = card->pictures[0];
    ParlourPicture right = card->pictures[1];
    if (!on_table(left) || !on_table(right) || left.colour == right.colour ||
        left.shape == right.shape || (is_true(left) && is_true(right))) {
        return PARLOUR_NO_ITEM;
    }
    if (parlour_card_shows_answer(card)) {
        /* Such a card touches three items, so it cannot also leave out exactly one. */
        return is_true(left) ? left.shape : right.shape;
    }
    unsigned touched =
        1U << left.colour | 1U << left.shape | 1U << right.colour | 1U << right.shape;
    bool leaves_one_out = __builtin_popcount(touched) == PARLOUR_TABLE_ITEMS - 1;
    return leaves_one_out ? __builtin_ctz(~touched) : PARLOUR_NO_ITEM;
}

bool parlour_card_shows_answer(const ParlourCard *card)
{
    return card && (is_true(card->pictures[0]) || is_true(card->pictures[1]));
}

void parlour_card_list(ParlourCard cards[PARLOUR_TABLE_CARDS])
{
    enum { ITEMS = PARLOUR_TABLE_ITEMS, PICTURES = ITEMS * ITEMS };
    if (!cards) {
        return;
    }
    int count = 0;
    for (int left = 0; left < PICTURES; left++) {
        for (int right = left + 1; right < PICTURES; right++) {
            ParlourCard card = {{{left / ITEMS, left % ITEMS}, {right / ITEMS, right % ITEMS}}};
            if (parlour_card_answer(&card) != PARLOUR_NO_ITEM) {
                cards[count++] = card;
            }
        }
    }
}

static ParlourStatus find_picture(const ParlourItem *item, const ParlourTable *table,
                                  ParlourPicture *picture, ParlourError *error)
{
    *picture = (ParlourPicture){PARLOUR_NO_ITEM, PARLOUR_NO_ITEM};
    for (int i = 0; i < PARLOUR_TABLE_ITEMS; i++) {
        if (strcmp(table->items[i].colour, item->colour) == 0) {
            picture->colour = i;
        }
        if (strcmp(table->items[i].shape, item->shape) == 0) {
            picture->shape = i;
        }
    }
    if (!on_table(*picture)) {
        bool colour = picture->colour == PARLOUR_NO_ITEM;
        return REFUSE(error, PARLOUR_INVALID_CARD, "nothing on the table has the %s \"%s\"",
                      colour ? "colour" : "shape", colour ? item->colour : item->shape);
    }
    return PARLOUR_OK;
}

ParlourStatus parlour_card_read(const char *text, const ParlourTable *table, ParlourCard *card,
                                ParlourError *error)
{
    RETURN_IF_NULL(text, error);
    RETURN_IF_NULL(table, error);
    RETURN_IF_NULL(card, error);
    ParlourItem items[PARLOUR_CARD_PICTURES];
    ParlourStatus status =
        items_read(text, PARLOUR_CARD_PICTURES, PARLOUR_INVALID_CARD, items, error);
    ParlourCard read;
    for (int i = 0; i < PARLOUR_CARD_PICTURES && status == PARLOUR_OK; i++) {
        status = find_picture(&items[i], table, &read.pictures[i], error);
    }
    if (status != PARLOUR_OK) {
        return status;
    }
    if (parlour_card_answer(&read) == PARLOUR_NO_ITEM) {
        return REFUSE(error, PARLOUR_INVALID_CARD, "%s",
                      parlour_card_shows_answer(&read)
                          ? "it shows both items in their own colours"
                          : "it leaves out more than one of the table's items");
    }
    *card = read;
    return PARLOUR_OK;
}

size_t parlour_card_text(const ParlourCard *card, const ParlourTable *table, char *buffer,
                         size_t size)
{
    TextWriter writer = writer_start(buffer, size);
    if (!card || !table) {
        return 0;
    }
    for (int i = 0; i < PARLOUR_CARD_PICTURES && on_table(card->pictures[i]); i++) {
        ParlourPicture picture = card->pictures[i];
        writer_print(&writer, "%s%.*s %.*s", i > 0 ? "," : "", PARLOUR_MAX_NAME,
                     table->items[picture.colour].colour, PARLOUR_MAX_NAME,
                     table->items[picture.shape].shape);
    }
    return writer.length;
}
