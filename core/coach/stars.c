#include "coach.h"

int coach_stars(const ParlourAttempt *attempt)
{
    if (attempt->outcome != PARLOUR_ANSWERED) {
        return 0;
    }
    int allowance = attempt->par < 4 ? 2 : attempt->par / 2;
    if (attempt->helped || attempt->moves > attempt->par + allowance) {
        return 1;
    }
    return attempt->moves > attempt->par ? 2 : COACH_MOST_STARS;
}

int coach_match_stars(const ParlourMatch *match)
{
    const ParlourState *state = parlour_match_state(match);
    if (parlour_match_setup(match)->game == PARLOUR_BLITZ) {
        int percent = 100 * state->standings[0].score / state->last_round;
        return percent == 100 ? COACH_MOST_STARS : percent >= 70 ? 2 : percent >= 40;
    }
    int stars = 0;
    for (int heat = 0; heat < state->heat_count; heat++) {
        stars += coach_stars(&parlour_match_heat(match, heat)->attempts[0]);
    }
    /* Rounded down, so that three stars mean that every puzzle made par. */
    return stars / state->heat_count;
}
