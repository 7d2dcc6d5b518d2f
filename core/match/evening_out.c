/* Moves help and handicaps toward a match that anybody can win. Replays rest on these numbers. */
#include "match/engine.h"

/* A lead shrinks half as fast again as it grows. So the weaker of two ends up with two rounds in
 * five, and the stronger still wins more often than not. One round alone changes no terms. */
enum { LEAD_STEP = 100, GROWTH = 80, SHRINKAGE = 120 };

static int smaller(int first, int second)
{
    return first < second ? first : second;
}

/* Somebody who was given help never loses all of it. */
static int help_to_spare(ParlourSeatSetup seat)
{
    return seat.helping_hand > HAND_GUARDS ? seat.helping_hand - HAND_GUARDS : 0;
}

/* A lead stops where more of it would change nothing, so that it can turn round at once. */
static int bounded(ParlourSeatSetup seat, int lead)
{
    int steps_ahead = help_to_spare(seat) + PARLOUR_MAX_HANDICAP - seat.handicap;
    int steps_behind = seat.handicap + PARLOUR_MAX_HELPING_HAND - seat.helping_hand;
    int steps = lead > 0 ? steps_ahead : steps_behind;
    int size = smaller(lead > 0 ? lead : -lead, (steps + 1) * LEAD_STEP - 1);
    return lead > 0 ? size : -size;
}

Terms terms_evened_out(ParlourSeatSetup seat)
{
    int steps = bounded(seat, seat.lead) / LEAD_STEP;
    if (steps >= 0) {
        int withdrawn = smaller(steps, help_to_spare(seat));
        return (Terms){seat.helping_hand - withdrawn, seat.handicap + steps - withdrawn};
    }
    int lifted = smaller(-steps, seat.handicap);
    return (Terms){seat.helping_hand - steps - lifted, seat.handicap - lifted};
}

void leads_follow_round(ParlourSeatSetup *seats, int count, unsigned winners)
{
    int winner_count = __builtin_popcount(winners);
    int loser_count = count - winner_count;
    for (int seat = 0; seat < count && winner_count > 0 && loser_count > 0; seat++) {
        int lead = bounded(seats[seat], seats[seat].lead);
        /* The losers share out what the winners gain. */
        int change = winners >> seat & 1 ? (lead < 0 ? SHRINKAGE : GROWTH)
                                         : -(lead > 0 ? SHRINKAGE : GROWTH) *
                                               smaller(winner_count, loser_count) / loser_count;
        seats[seat].lead = bounded(seats[seat], lead + change);
    }
}

void leads_follow_match(ParlourSeatSetup *seats, const ParlourMatch *match)
{
    bool last_has_ended = phase_is_after_race(match->state.phase) && match->dealt;
    int ended = match->state.heat_count - !last_has_ended;
    for (int heat = 0; heat < ended; heat++) {
        leads_follow_round(seats, match->setup.seat_count, match->heats[heat].after.round_winners);
    }
}
