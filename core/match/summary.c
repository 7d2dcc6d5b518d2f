#include "match/engine.h"

/* A seat's attempt in an ended heat of `game`, or NULL. */
static const ParlourAttempt *ended_attempt(const ParlourMatch *match, int heat, int seat,
                                           ParlourGame game)
{
    const ParlourHeat *played = &match->heats[heat].public;
    bool ended = heat + 1 < match->state.heat_count || phase_is_after_race(match->state.phase);
    bool wanted = game == played->game || ((unsigned)game <= LAST_GAME && game_of(game)->is_party);
    const ParlourAttempt *attempt = &played->attempts[seat];
    return ended && wanted && attempt->outcome != PARLOUR_WAITING ? attempt : NULL;
}

static bool is_timed(const ParlourMatch *match, int heat, int seat, ParlourGame game)
{
    return ended_attempt(match, heat, seat, game) &&
           heat_times_answer(&match->heats[heat].public, seat);
}

/* The time of the right answer with `rank` quicker ones. Bisects, which needs no sorted copy. */
static ParlourTime ranked_time(const ParlourMatch *match, int seat, ParlourGame game, int rank)
{
    ParlourTime low = 0;
    ParlourTime high = match->state.clock;
    while (low < high) {
        ParlourTime middle = low + (high - low) / 2;
        int within = 0;
        for (int heat = 0; heat < match->state.heat_count; heat++) {
            within += is_timed(match, heat, seat, game) &&
                      match->heats[heat].public.attempts[seat].time <= middle;
        }
        if (within > rank) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

ParlourSummary parlour_match_summary(const ParlourMatch *match, int seat, ParlourGame game)
{
    ParlourSummary summary = {.rank = 1, .best_time = PARLOUR_NEVER, .median_time = PARLOUR_NEVER};
    if (!match || seat < 0 || seat >= match->setup.seat_count) {
        return summary;
    }
    const ParlourStanding *standings = match->state.standings;
    for (int other = 0; other < match->setup.seat_count; other++) {
        summary.rank += standings[other].score > standings[seat].score;
    }
    int timed = 0;
    for (int heat = 0; heat < match->state.heat_count; heat++) {
        const ParlourAttempt *attempt = ended_attempt(match, heat, seat, game);
        timed += is_timed(match, heat, seat, game);
        if (attempt) {
            summary.heats++;
            summary.answers += attempt->outcome == PARLOUR_ANSWERED;
            summary.moves += attempt->moves;
            summary.total_time += attempt->time;
            summary.helped |= attempt->helped;
        }
    }
    if (timed > 0) {
        summary.best_time = ranked_time(match, seat, game, 0);
        summary.median_time = (ranked_time(match, seat, game, (timed - 1) / 2) +
                               ranked_time(match, seat, game, timed / 2)) /
                              2;
    }
    return summary;
}
