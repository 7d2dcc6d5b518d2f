/* Ready-made solo matches: each game's tutorial, its lesson in method and its ladder. Not
 * installed. */
#pragma once

#include "game.h"

typedef struct {
    ParlourSetup setup;
    const ParlourDeal *deals;
    int deal_count;
} Lesson;

/* `game` is never the party here. */
Lesson course_lesson(ParlourGame game);
/* Of the game's method, from 0. An exercise with no deal of its own is dealt from `seed`. */
ParlourSetup course_exercise(ParlourGame game, int exercise, uint64_t seed);
/* The match of that set-up, to which the seat may have been added. As parlour_match_create. */
ParlourStatus course_create_exercise(const ParlourSetup *setup, int exercise, ParlourMatch **match,
                                     ParlourError *error);
/* Whether an exercise that has ended went well enough to go on. */
bool course_is_passed(const ParlourMatch *match);
/* Whether a decided match is a solo one that needed help or went badly, and that the game's method
 * would have served. */
bool course_calls_for_method(const ParlourMatch *match);
int course_ladder_levels(ParlourGame game);
/* Levels count from 1, and one past either end is that end. A level is the same puzzle every time,
 * and the solver vouches for its par; a drill takes its cards from `seed`. */
ParlourSetup course_ladder_level(ParlourGame game, int level, uint64_t seed);
