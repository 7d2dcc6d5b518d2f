/* Eureka's method: where the card's bottom balls are not the rack's, pour toward the card with one
 * tube backwards, and flip that tube last. Not installed. */
#pragma once

#include "method.h"

/* Two ways from the starting rack to an exercise's card. */
typedef struct {
    int pours_alone;       /* the fewest moves without a flip */
    int backwards;         /* the card's tube to aim for backwards */
    int pours_before_flip; /* the fewest moves to that aim */
} FlippingWays;

extern const Method flipping_method;

FlippingWays flipping_ways(int exercise);
bool flipping_helps(FlippingWays ways);
/* A tube of the card as it is to be poured for the way with the flip. */
void flipping_aim(const ParlourTubes *card, FlippingWays ways, int tube,
                  char balls[PARLOUR_MAX_CAPACITY + 1]);
