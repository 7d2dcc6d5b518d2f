#include "sweep/calls.h"

#include <string.h>

static ParlourTable any_table(void)
{
    const char *text = any_text(PARLOUR_CLASSIC_TABLE);
    TRY(parlour_collection_check, OR_NULL(text));
    ParlourTable table = {0};
    if (TRY(parlour_table_read, OR_NULL(text), OR_NULL(&table))) {
        CHECK(parlour_collection_check(text, NULL) == PARLOUR_OK);
    } else {
        CHECK_TEXT(table.items[0].colour, "");
    }
    any_damage(&table, sizeof table);
    return table;
}

static ParlourCard any_card(const ParlourTable *table)
{
    ParlourCard cards[PARLOUR_TABLE_CARDS] = {0};
    CALL(parlour_card_list, OR_NULL(cards));
    ParlourCard card = cards[any_below(PARLOUR_TABLE_CARDS)];
    const char *text = any_text("blue ghost,gray chair");
    if (TRY(parlour_card_read, OR_NULL(text), OR_NULL(table), OR_NULL(&card))) {
        CHECK(parlour_card_answer(&card) != PARLOUR_NO_ITEM);
    }
    any_damage(&card, sizeof card);
    return card;
}

void sweep_cards(void)
{
    const char *text = any_text("pink top hat");
    ParlourItem item = {0};
    bool is_item = TRY(parlour_item_read, OR_NULL(text), OR_NULL(&item));
    CHECK(is_item == (strlen(item.shape) > 0));

    ParlourTable table = any_table();
    ParlourCard card = any_card(&table);
    int answer = CALL(parlour_card_answer, OR_NULL(&card));
    CHECK(answer >= PARLOUR_NO_ITEM && answer < PARLOUR_TABLE_ITEMS);
    if (CALL(parlour_card_shows_answer, OR_NULL(&card)) && answer != PARLOUR_NO_ITEM) {
        CHECK(card.pictures[0].shape == answer || card.pictures[1].shape == answer);
    }
    CHECK(WRITE(parlour_card_text, OR_NULL(&card), OR_NULL(&table)) < PARLOUR_TABLE_TEXT_SIZE);
}
