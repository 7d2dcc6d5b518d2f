#include "blitz/deck.h"

void deck_shuffle(ParlourDeck kind, int size, Random random, ParlourCard *deck)
{
    int each = size / PARLOUR_TABLE_ITEMS;
    int odd_one = random_below(&random, 2);
    int wanted[PARLOUR_TABLE_ITEMS][2]; /* by answer, and by whether the card shows it */
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        int half = (each + (item + odd_one) % 2) / 2;
        wanted[item][true] = kind == PARLOUR_MIXED_DECK   ? half
                             : kind == PARLOUR_SHOWN_DECK ? each
                                                          : 0;
        wanted[item][false] = each - wanted[item][true];
    }

    ParlourCard cards[PARLOUR_TABLE_CARDS];
    parlour_card_list(cards);
    random_shuffle(&random, cards, PARLOUR_TABLE_CARDS, sizeof *cards);
    int count = 0;
    for (ParlourCard *card = cards; card < cards + PARLOUR_TABLE_CARDS; card++) {
        if (wanted[parlour_card_answer(card)][parlour_card_shows_answer(card)]-- > 0) {
            random_shuffle(&random, card->pictures, PARLOUR_CARD_PICTURES, sizeof *card->pictures);
            deck[count++] = *card;
        }
    }
    random_shuffle(&random, deck, count, sizeof *deck);
}
