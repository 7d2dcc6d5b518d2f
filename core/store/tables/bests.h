/* What keeps best times apart, as the columns of their table. */
#pragma once

#include "records.h"

typedef struct {
    const char *variant;
    int rows, columns, cards;
} BestKey;

/* False where such a heat sets no best, since its puzzle was dealt to a chosen par. */
bool best_key_of(const ParlourSetup *setup, const ParlourDeal *deal, BestKey *key);
