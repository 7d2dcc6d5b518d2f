/* What each seat did in a decided match, as the figures of the awards. */
#pragma once

#include "awards.h"

#define NO_FEAT INT64_C(-1)

/* A seat's figure, whatever the other seats' are, or NO_FEAT where it has none worth a word. `game`
 * is the heats' game, for the kinds that name one. */
int64_t feat_figure(const ParlourMatch *match, int seat, AwardKind kind, ParlourGame game);
