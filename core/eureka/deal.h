#pragma once

#include "match/rules.h"

/* In a race the card follows the racks, to be fair to all. In solo play it follows the card before
 * it, so that a code gives everybody the same cards however they solved the earlier ones. */
DealProgress eureka_deal(DealRequest *request, SlicedWork *sliced, Position *challenge);
