#include "support/test.h"
#include "test_match.h"

#include "blitz/deck.h"

enum { ITEMS = PARLOUR_TABLE_ITEMS, SEEDS = 20 };

/* The same number whichever way round the pictures lie. */
static uint32_t picture_bits(const ParlourCard *card)
{
    const ParlourPicture *pictures = card->pictures;
    return 1U << (pictures[0].colour * ITEMS + pictures[0].shape) |
           1U << (pictures[1].colour * ITEMS + pictures[1].shape);
}

static void check_deck(const ParlourCard *deck, ParlourDeck kind, int size)
{
    int answers[ITEMS] = {0};
    int lean[ITEMS] = {0}; /* shown cards less left-out ones */
    int repeats = 0;
    for (int i = 0; i < size; i++) {
        int answer = parlour_card_answer(&deck[i]);
        REQUIRE(answer != PARLOUR_NO_ITEM);
        answers[answer]++;
        lean[answer] += parlour_card_shows_answer(&deck[i]) ? 1 : -1;
        for (int j = 0; j < i; j++) {
            repeats += picture_bits(&deck[i]) == picture_bits(&deck[j]);
        }
    }
    CHECK_INT(repeats, 0);
    int each = size / ITEMS;
    int whole_lean = 0;
    for (int item = 0; item < ITEMS; item++) {
        CHECK_INT(answers[item], each);
        whole_lean += lean[item];
        if (kind == PARLOUR_MIXED_DECK) {
            CHECK_INT(abs(lean[item]), each % 2);
        } else {
            CHECK_INT(lean[item], kind == PARLOUR_SHOWN_DECK ? each : -each);
        }
    }
    CHECK_INT(abs(whole_lean), kind == PARLOUR_MIXED_DECK ? size % 2 : size);
}

TEST(every_deck_has_different_cards_and_its_items_in_balance)
{
    for (ParlourDeck kind = PARLOUR_MIXED_DECK; kind <= PARLOUR_LEFT_OUT_DECK; kind++) {
        for (int size = ITEMS; size <= PARLOUR_FULL_DECK; size += ITEMS) {
            for (uint64_t seed = 0; seed < SEEDS; seed++) {
                ParlourCard deck[PARLOUR_FULL_DECK];
                deck_shuffle(kind, size, random_stream(seed, 0), deck);
                check_deck(deck, kind, size);
            }
        }
    }
}

TEST(a_match_plays_through_one_whole_deck)
{
    for (ParlourDeck kind = PARLOUR_MIXED_DECK; kind <= PARLOUR_LEFT_OUT_DECK; kind++) {
        TestMatch test = test_open((ParlourSetup){.game = PARLOUR_BLITZ, .deck = kind});
        ParlourCard deck[PARLOUR_FULL_DECK];
        for (int card = 0; card < PARLOUR_FULL_DECK; card++) {
            test_play_heat(&test, SEAT(0));
            deck[card] = *parlour_match_card(test.match);
        }
        CHECK(!test_start(&test));
        check_deck(deck, kind, PARLOUR_FULL_DECK);
        test_close(&test);
    }
}
