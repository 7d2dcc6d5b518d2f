/* The fair deal: finds a challenge card for seats that stand in different positions. */
#pragma once

#include "base/random.h"
#include "eureka/tubes.h"

enum { CARD_SEARCH_MAX_SEATS = 8 };

/* What the arrays point at must stay as it is until the search is destroyed. */
typedef struct {
    const ParlourTubes *const *seats; /* upright, and all with the same pieces, of a standard set */
    int seat_count;
    const ParlourTubes *const *used; /* the cards dealt so far */
    int used_count;
    int par; /* the distance wanted, or 0 for any */
    /* For one seat and no par: a card is taken as soon as it is known not to be too near. That is
     * far quicker, and takes the rare card that is too far to measure as well. */
    bool skips_measuring;
    Random random;
} CardWish;

typedef struct CardSearch CardSearch;

/* NULL when out of memory. */
CardSearch *card_search_create(const CardWish *wish);
void card_search_destroy(CardSearch *search);

/* Works for a few milliseconds at most. Returns true, and sets `card`, once it has chosen.
 *
 * The card is at least 2 moves from every seat, unless a par of 1 is wanted, and is not a used one
 * while another will do. Among the rest it is as near the wanted par as can be, and then as equally
 * far from all seats as can be. The choice depends on the wish alone, and not on the order of its
 * seats. */
bool card_search_step(CardSearch *search, ParlourTubes *card);
