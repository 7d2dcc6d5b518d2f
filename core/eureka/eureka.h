/* The parts of this game's description. */
#pragma once

#include "game.h"

extern const Game eureka_game;
extern const Rules eureka_rules;
extern const Course eureka_course;
