#pragma once

#include "base/random.h"

#include <parlour/match.h>

/* Shuffles a deck of `size` different cards, a multiple of 5, in which each item is the answer
 * equally often. In a mixed deck, half of each item's cards show it. */
void deck_shuffle(ParlourDeck kind, int size, Random random, ParlourCard *deck);
