/* Ready-made solo matches: each game's tutorial and its ladder. Not part of the installed API. */
#pragma once

#include "game.h"

typedef struct {
    ParlourSetup setup;
    const ParlourDeal *deals;
    int deal_count;
} Lesson;

/* `game` is never the party here. */
Lesson course_lesson(ParlourGame game);
int course_ladder_levels(ParlourGame game);
/* Levels count from 1, and one past either end is that end. A level is the same puzzle every time,
 * and the solver vouches for its par; a drill takes its cards from `seed`. */
ParlourSetup course_ladder_level(ParlourGame game, int level, uint64_t seed);
