/* Questions about how a match stands, so that nobody else spells a rule out. Not installed.
 *
 * Enums grow at the end, so their order means nothing: ask here, and never compare by it. */
#pragma once

#include <parlour/match.h>

/* The challenge is still to come. */
bool phase_is_before_race(ParlourPhase phase);
/* The heat has been settled. */
bool phase_is_after_race(ParlourPhase phase);
/* PARLOUR_NEXT goes on from it. */
bool phase_takes_next(ParlourPhase phase);
/* Out of the heat by a mistake. */
bool outcome_is_foul(ParlourOutcome outcome);
/* Out of the heat, by a foul or by giving up. */
bool outcome_is_out(ParlourOutcome outcome);

const ParlourHeat *match_current_heat(const ParlourMatch *match);
/* Over all of the match's games. */
ParlourSummary match_summary(const ParlourMatch *match, int seat);
/* Whether this seat is a person's, who is in the race that shows; and who may move now, too. */
bool match_person_is_playing(const ParlourMatch *match, int seat);
bool match_person_can_move(const ParlourMatch *match, int seat);
/* Whether time that passes counts, or will soon with nobody doing anything. */
bool match_is_running(const ParlourMatch *match);
/* A seat's points in this round where it has several heats, and otherwise its score. */
int match_tally(const ParlourMatch *match, int seat);
/* What the seat whose turn it is must stay under on its own clock, its handicap allowed for: 0
 * where that alone is too much, and PARLOUR_NEVER where no time is set. */
ParlourTime match_time_to_beat(const ParlourMatch *match);
/* Whether an attempt is a right answer whose time means something. A card that was paused could be
 * thought over, so it gives no reaction time. */
bool heat_times_answer(const ParlourHeat *heat, int seat);
