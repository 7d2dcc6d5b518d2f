/* Whole evenings of bots, for the tests and the benchmark of evening out and of estimates. */
#pragma once

#include <game.h>

/* A game, or the party, as the lobby offers it at one difficulty. */
ParlourSetup evening_setup(ParlourGame game, Difficulty difficulty);
/* Of `rounds` with a winner, how many the first seat takes. Each match starts from the leads that
 * the last one left. */
int evening_rounds_taken(ParlourSetup setup, int rounds);
/* One match's length. */
ParlourTime evening_match_time(ParlourSetup setup);
