/* The parts of this game's description. */
#pragma once

#include "game.h"

enum { DRESSAGE_USUAL_ROWS = 5, DRESSAGE_USUAL_COLUMNS = 3 };

extern const Game dressage_game;
extern const Rules dressage_rules;
extern const Course dressage_course;

/* Whether the first board may be all face down. */
bool dressage_may_be_classic(const ParlourSetup *setup);
