/* Giving up, and the pauses that a journal does not hold. Not installed. */
#pragma once

#include <parlour/match.h>

/* Whether several seats race, and a person among them is still playing. */
bool match_can_give_up(const ParlourMatch *match);
/* Ends any pause, and has every person who is playing give up: the heat, or all of a turn. Bots
 * race on. Nobody sits through the countdowns to what is given up, so the match's time jumps ahead,
 * by as much as is returned. */
ParlourTime match_give_up(ParlourMatch *match);

/* For a match that is played back. Does nothing where the heat has not begun. */
void match_restore_pauses(ParlourMatch *match, int heat, int pauses);
