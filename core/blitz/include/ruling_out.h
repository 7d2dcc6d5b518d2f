/* Ghost Blitz's method: look for an item in its true colour, and otherwise cross out the card's two
 * shapes and two colours. The player's notes are the items crossed out. Not installed. */
#pragma once

#include "method.h"

enum { CLUE_COUNT = 2 * PARLOUR_CARD_PICTURES };

/* A shape or a colour on the card, and the item that has it. */
typedef struct {
    int item;
    bool is_colour;
} Clue;

extern const Method ruling_out_method;

/* The shapes come first, and then the colours. */
Clue ruling_out_clue(const ParlourCard *card, int index);
/* The first clue whose item is not crossed out, or CLUE_COUNT where the answer is to be grabbed. */
int ruling_out_next(const ParlourCard *card, unsigned crossed);
/* The clue that rules an item out, or CLUE_COUNT. A card that shows its answer rules out none. */
int ruling_out_find(const ParlourCard *card, int item);
