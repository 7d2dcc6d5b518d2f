/* The input is a line to read as an item, a collection and a table, and then a card. */
#include "fuzz.h"

#include <parlour/blitz.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_item(const ParlourItem *item)
{
    char text[sizeof *item];
    ParlourItem again;
    snprintf(text, sizeof text, "%s %s", item->colour, item->shape);
    REQUIRE(parlour_item_read(text, &again, NULL) == PARLOUR_OK);
    REQUIRE(strcmp(again.colour, item->colour) == 0 && strcmp(again.shape, item->shape) == 0);
}

static void check_card(const ParlourCard *card, const ParlourTable *table)
{
    char text[PARLOUR_TABLE_TEXT_SIZE];
    ParlourCard again;
    REQUIRE(parlour_card_answer(card) != PARLOUR_NO_ITEM);
    REQUIRE(parlour_card_text(card, table, text, sizeof text) < sizeof text);
    REQUIRE(parlour_card_read(text, table, &again, NULL) == PARLOUR_OK);
    REQUIRE(memcmp(&again, card, sizeof again) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    const char *card_text = fuzz_split(text);
    ParlourError error;
    ParlourItem item;
    if (parlour_item_read(text, &item, &error) == PARLOUR_OK) {
        check_item(&item);
    }
    bool is_collection = parlour_collection_check(text, &error) == PARLOUR_OK;
    ParlourTable table;
    if (parlour_table_read(text, &table, &error) == PARLOUR_OK) {
        REQUIRE(is_collection);
        ParlourCard cards[PARLOUR_TABLE_CARDS];
        parlour_card_list(cards);
        check_card(&cards[size % PARLOUR_TABLE_CARDS], &table);
        ParlourCard card;
        if (parlour_card_read(card_text, &table, &card, &error) == PARLOUR_OK) {
            check_card(&card, &table);
        }
    }
    free(text);
    return 0;
}
