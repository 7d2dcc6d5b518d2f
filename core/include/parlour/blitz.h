/* Ghost Blitz: five items on a table, and cards that each point at one of them.
 *
 * In text, an item is its colour and then its shape ("pink top hat"), and a collection is items
 * with commas between. The case of ASCII letters and extra spaces make no difference: names are
 * kept in lower case. A name over PARLOUR_MAX_NAME bytes is refused with PARLOUR_PAST_LIMIT. */
#pragma once

#include <parlour/status.h>

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PARLOUR_CLASSIC_TABLE "red chair,blue book,green bottle,gray mouse,white ghost"

enum {
    PARLOUR_MAX_NAME = 64,
    PARLOUR_TABLE_ITEMS = 5,
    PARLOUR_CARD_PICTURES = 2,
    PARLOUR_TABLE_CARDS = 120,
    PARLOUR_NO_ITEM = -1,
    PARLOUR_TABLE_TEXT_SIZE = PARLOUR_TABLE_ITEMS * 2 * (PARLOUR_MAX_NAME + 1),
};

typedef struct {
    char colour[PARLOUR_MAX_NAME + 1];
    char shape[PARLOUR_MAX_NAME + 1];
} ParlourItem;

typedef struct {
    ParlourItem items[PARLOUR_TABLE_ITEMS];
} ParlourTable;

/* The shape of one of the table's items in the colour of one, each by its place on the table. */
typedef struct {
    int colour;
    int shape;
} ParlourPicture;

typedef struct {
    ParlourPicture pictures[PARLOUR_CARD_PICTURES];
} ParlourCard;

/* Each of these four returns PARLOUR_OK only where the text is what the function names. */
ParlourStatus parlour_item_read(const char *text, ParlourItem *item, ParlourError *error);
/* Any number of items, of which no two share a colour or a shape. */
ParlourStatus parlour_collection_check(const char *text, ParlourError *error);
/* A collection of five. */
ParlourStatus parlour_table_read(const char *text, ParlourTable *table, ParlourError *error);
/* A collection of two, in the table's colours and shapes, that points at exactly one item. */
ParlourStatus parlour_card_read(const char *text, const ParlourTable *table, ParlourCard *card,
                                ParlourError *error);

/* The item to grab: the one shown in its own colour, or else the one of which neither the colour
 * nor the shape is on the card. PARLOUR_NO_ITEM for NULL, or where the pictures make no card. */
int parlour_card_answer(const ParlourCard *card);
/* Whether the card shows the item to grab, rather than leaving it out. */
bool parlour_card_shows_answer(const ParlourCard *card);
/* Every valid card, once each. They are the same for every table. */
void parlour_card_list(ParlourCard cards[PARLOUR_TABLE_CARDS]);

/* "blue ghost,gray chair". Works as snprintf does; PARLOUR_TABLE_TEXT_SIZE is always enough. It
 * ends before a picture that is not on the table, and cuts a name at PARLOUR_MAX_NAME bytes. */
size_t parlour_card_text(const ParlourCard *card, const ParlourTable *table, char *buffer,
                         size_t size);

#ifdef __cplusplus
}
#endif
