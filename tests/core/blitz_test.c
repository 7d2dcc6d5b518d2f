#include "support/test.h"

#include <parlour/blitz.h>

#include <stdio.h>
#include <string.h>

enum { ITEMS = PARLOUR_TABLE_ITEMS, PICTURES = ITEMS * ITEMS };

static ParlourTable table_of(const char *text)
{
    ParlourTable table;
    REQUIRE(parlour_table_read(text, &table, NULL) == PARLOUR_OK);
    return table;
}

/* The shape of the item to grab, or the message of the refusal. */
static const char *grab(const ParlourTable *table, const char *text)
{
    ParlourCard card;
    ParlourStatus status = parlour_card_read(text, table, &card, NULL);
    return status == PARLOUR_OK ? table->items[parlour_card_answer(&card)].shape
                                : parlour_status_message(status);
}

TEST(the_description_on_items_and_collections)
{
    ParlourItem item;
    CHECK_INT(parlour_item_read("blue book", &item, NULL), PARLOUR_OK);
    CHECK_INT(parlour_item_read("ghost", &item, NULL), PARLOUR_INVALID_ITEM);
    CHECK_INT(parlour_item_read("white,lang,bottle", &item, NULL), PARLOUR_INVALID_ITEM);
    CHECK_TEXT(item.colour, "blue");
    CHECK_TEXT(item.shape, "book");

    static const char *const valid[] = {PARLOUR_CLASSIC_TABLE, "blue book,green chair",
                                        "white bottle,gray mouse", ""};
    static const char *const invalid[] = {("666," PARLOUR_CLASSIC_TABLE), "white ghost,white ghost",
                                          "white ghost,white chair", "white chair,red chair"};
    for (size_t i = 0; i < sizeof valid / sizeof *valid; i++) {
        CHECK_INT(parlour_collection_check(valid[i], NULL), PARLOUR_OK);
        CHECK_INT(parlour_collection_check(invalid[i], NULL), PARLOUR_INVALID_COLLECTION);
    }
}

TEST(the_description_on_tables_and_cards)
{
    ParlourTable table = table_of(PARLOUR_CLASSIC_TABLE);
    CHECK_INT(parlour_table_read("blue book,green chair", &table, NULL), PARLOUR_INVALID_TABLE);
    CHECK_TEXT(parlour_status_message(PARLOUR_INVALID_TABLE), "invalid table");
    CHECK_TEXT(grab(&table, "blue book,green chair"), "book");
    CHECK_TEXT(grab(&table, "white bottle,gray mouse"), "mouse");
    CHECK_TEXT(grab(&table, "red ghost,green bottle"), "bottle");
    CHECK_TEXT(grab(&table, "blue ghost,gray chair"), "bottle");
    CHECK_TEXT(grab(&table, "white mouse,red book"), "bottle");
    CHECK_TEXT(grab(&table, "blue book,green chair,white bottle"), "invalid card");
    CHECK_TEXT(grab(&table, "blue book,green kikker"), "invalid card");
}

TEST(two_true_pictures_are_no_card)
{
    ParlourTable table = table_of(PARLOUR_CLASSIC_TABLE);
    CHECK_TEXT(grab(&table, "blue book,red chair"), "invalid card");
    CHECK_INT(parlour_card_answer(&(ParlourCard){{{0, 0}, {ITEMS, -1}}}), PARLOUR_NO_ITEM);
}

TEST(names_ignore_case_and_spaces_and_may_be_shared)
{
    ParlourTable table = table_of("Orange  Top Hat , pink orange,red key,teal cup,gold bell\r");
    CHECK_TEXT(grab(&table, " ORANGE top   hat,red orange"), "top hat");
    CHECK_TEXT(grab(&table, "orange orange,red cup"), "bell");
}

TEST(a_name_is_at_most_64_bytes)
{
    char text[2 * PARLOUR_MAX_NAME];
    ParlourItem item;
    snprintf(text, sizeof text, "red %0*d", PARLOUR_MAX_NAME, 0);
    CHECK_INT(parlour_item_read(text, &item, NULL), PARLOUR_OK);
    snprintf(text, sizeof text, "%0*d chair", PARLOUR_MAX_NAME + 1, 0);
    CHECK_INT(parlour_item_read(text, &item, NULL), PARLOUR_PAST_LIMIT);
    CHECK_INT(parlour_collection_check(text, NULL), PARLOUR_PAST_LIMIT);
    CHECK_INT(parlour_table_read(text, &(ParlourTable){0}, NULL), PARLOUR_PAST_LIMIT);
    CHECK_INT(strlen(item.shape), PARLOUR_MAX_NAME);
}

/* The description's conditions, word for word. */
static int described_answer(ParlourPicture left, ParlourPicture right)
{
    int shown_count = 0;
    int absent_count = 0;
    int shown = PARLOUR_NO_ITEM;
    int absent = PARLOUR_NO_ITEM;
    for (int item = 0; item < ITEMS; item++) {
        if ((left.colour == item && left.shape == item) ||
            (right.colour == item && right.shape == item)) {
            shown_count++;
            shown = item;
        }
        if (left.colour != item && left.shape != item && right.colour != item &&
            right.shape != item) {
            absent_count++;
            absent = item;
        }
    }
    bool is_collection = left.colour != right.colour && left.shape != right.shape;
    if (!is_collection || (shown_count == 1) == (absent_count == 1)) {
        return PARLOUR_NO_ITEM;
    }
    return shown_count == 1 ? shown : absent;
}

TEST(every_pair_of_pictures_follows_the_description)
{
    int card_count = 0;
    for (int left = 0; left < PICTURES; left++) {
        for (int right = 0; right < PICTURES; right++) {
            ParlourCard card = {{{left / ITEMS, left % ITEMS}, {right / ITEMS, right % ITEMS}}};
            int expected = described_answer(card.pictures[0], card.pictures[1]);
            CHECK_INT(parlour_card_answer(&card), expected);
            card_count += left < right && expected != PARLOUR_NO_ITEM;
        }
    }
    CHECK_INT(card_count, PARLOUR_TABLE_CARDS);
}

TEST(the_list_has_each_card_once_and_is_balanced)
{
    ParlourTable table = table_of(PARLOUR_CLASSIC_TABLE);
    ParlourCard cards[PARLOUR_TABLE_CARDS];
    parlour_card_list(cards);
    bool listed[PICTURES][PICTURES] = {{false}};
    int counts[ITEMS][2] = {{0}};
    for (const ParlourCard *card = cards; card < cards + PARLOUR_TABLE_CARDS; card++) {
        int answer = described_answer(card->pictures[0], card->pictures[1]);
        REQUIRE(answer != PARLOUR_NO_ITEM);
        counts[answer][parlour_card_shows_answer(card)]++;
        int left = card->pictures[0].colour * ITEMS + card->pictures[0].shape;
        int right = card->pictures[1].colour * ITEMS + card->pictures[1].shape;
        CHECK(!listed[left][right]);
        listed[left][right] = listed[right][left] = true;
        char text[PARLOUR_TABLE_TEXT_SIZE];
        parlour_card_text(card, &table, text, sizeof text);
        CHECK_TEXT(grab(&table, text), table.items[answer].shape);
    }
    for (int item = 0; item < ITEMS; item++) {
        CHECK_INT(counts[item][false], 12);
        CHECK_INT(counts[item][true], 12);
    }
}
