/* The parts of this game's description. */
#pragma once

#include "match/rules.h"

enum { DRESSAGE_USUAL_ROWS = 5, DRESSAGE_USUAL_COLUMNS = 3 };

extern const Game dressage_game;
extern const Rules dressage_rules;
extern const Course dressage_course;

/* Whether the first board may be all face down. */
bool dressage_may_be_classic(const ParlourSetup *setup);

/* The parts of its Rules that make a challenge, in deal.c. */
int dressage_usual_effort(const ParlourSetup *setup);
DealProgress dressage_deal(DealRequest *request, SlicedWork *sliced, Position *challenge);
/* All face down, in the set-up's size and pattern. Random cards turn only themselves as yet. */
ParlourGrid dressage_new_board(const ParlourSetup *setup);
/* Refuses a board that is won already, or cannot be. */
ParlourStatus dressage_check_board(const ParlourGrid *grid, ParlourError *error);
