/* The parts of this game's description. */
#pragma once

#include "game.h"

extern const Game blitz_game;
extern const Rules blitz_rules;
extern const Course blitz_course;
