#include "match/engine.h"

bool phase_is_before_race(ParlourPhase phase)
{
    return phase == PARLOUR_READY || phase == PARLOUR_COUNTDOWN;
}

bool phase_is_after_race(ParlourPhase phase)
{
    return phase == PARLOUR_RESULT || phase == PARLOUR_OVER;
}

bool phase_takes_next(ParlourPhase phase)
{
    return phase == PARLOUR_READY || phase == PARLOUR_RESULT;
}

bool outcome_is_foul(ParlourOutcome outcome)
{
    return outcome_is_out(outcome) && outcome != PARLOUR_PASSED;
}

bool outcome_is_out(ParlourOutcome outcome)
{
    return outcome != PARLOUR_WAITING && outcome != PARLOUR_PLAYING && outcome != PARLOUR_ANSWERED;
}

const ParlourHeat *match_current_heat(const ParlourMatch *match)
{
    return &match_heat(match)->public;
}

ParlourSummary match_summary(const ParlourMatch *match, int seat)
{
    return parlour_match_summary(match, seat, match->setup.game);
}

bool match_person_is_playing(const ParlourMatch *match, int seat)
{
    return match->setup.seats[seat].player == PARLOUR_HUMAN && match->state.phase == PARLOUR_RACE &&
           match->state.challenge_shown && match_attempt(match, seat)->outcome == PARLOUR_PLAYING;
}

bool match_person_can_move(const ParlourMatch *match, int seat)
{
    return match_person_is_playing(match, seat) && bidding_lets_move(match, seat);
}

bool match_is_running(const ParlourMatch *match)
{
    const ParlourState *state = &match->state;
    return !state->paused && !state->waits_for_next && !state->decided;
}

int match_tally(const ParlourMatch *match, int seat)
{
    const ParlourStanding *standing = &match->state.standings[seat];
    return match->state.run_length > 1 ? standing->run_points : standing->score;
}

ParlourTime match_time_to_beat(const ParlourMatch *match)
{
    const ParlourState *state = &match->state;
    if (state->time_to_beat == PARLOUR_NEVER) {
        return PARLOUR_NEVER;
    }
    int handicap = scoring_handicap(match, state->turn_seat) * state->run_length;
    return state->time_to_beat > handicap ? state->time_to_beat - handicap : 0;
}

bool heat_times_answer(const ParlourHeat *heat, int seat)
{
    return heat->attempts[seat].outcome == PARLOUR_ANSWERED &&
           !(game_of(heat->game)->plays_deck && heat->pauses > 0);
}
