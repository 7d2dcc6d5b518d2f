/* What keeps best times apart, as the columns of their table. */
#pragma once

#include "records.h"

enum { BEST_VARIANT_SIZE = 96 };

typedef struct {
    /* The game's own word, and each variant's name after a space. */
    char variant[BEST_VARIANT_SIZE];
    int rows, columns, cards;
} BestKey;

/* False where such a heat sets no best, since its puzzle is an own one or was dealt to a chosen
 * par. */
bool best_key_of(const ParlourSetup *setup, const ParlourDeal *deal, BestKey *key);
