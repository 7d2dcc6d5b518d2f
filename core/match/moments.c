/* Ties, photo finishes, changes of lead and match points. */
#include "match/engine.h"

Finish match_finish(const ParlourMatch *match, int seat)
{
    const ParlourAttempt *attempt = match_attempt(match, seat);
    bool has_ended = phase_is_after_race(match->state.phase) && match->dealt;
    bool is_right = attempt->outcome == PARLOUR_ANSWERED;
    if (attempt->outcome == PARLOUR_PLAYING && has_ended) {
        return match->seats[seat].late.finish;
    }
    bool is_overrun = true_time(&attempt->last_command) >= match->cutoff;
    if (is_right ? !has_ended : !outcome_is_foul(attempt->outcome) || is_overrun) {
        return (Finish){0};
    }
    return (Finish){
        .is_known = true,
        .is_right = is_right,
        .command = attempt->last_command,
        .time = attempt->time,
    };
}

/* Who beat the others to it, in a heat that has ended. */
static unsigned first_home(const ParlourMatch *match)
{
    return match->setup.turns ? match->state.round_winners : match_heat(match)->public.winners;
}

/* How long after the first of them a seat's right answer counts, or PARLOUR_NEVER. */
static ParlourTime time_behind(const ParlourMatch *match, int seat)
{
    if (match->setup.turns) {
        ParlourTime time = scoring_turn_time(&match->state.standings[seat]);
        return time == PARLOUR_NEVER ? time : time - match->state.time_to_beat;
    }
    Finish finish = match_finish(match, seat);
    return finish.is_right
               ? finish.time + scoring_handicap(match, seat) - scoring_first_answer(match)
               : PARLOUR_NEVER;
}

/* Of seats that are equally near, the first is named. */
static int find_runner_up(const ParlourMatch *match)
{
    int runner_up = PARLOUR_NO_SEAT;
    ParlourTime nearest = PHOTO_FINISH_TIME + 1;
    for (int seat = 0; seat < match->setup.seat_count && first_home(match) != 0; seat++) {
        ParlourTime margin = time_behind(match, seat);
        /* One who missed the time limit can seem to be ahead of a winner with a handicap. */
        if (margin >= PARLOUR_TIE_TIME && margin < nearest) {
            runner_up = seat;
            nearest = margin;
        }
    }
    return runner_up;
}

void moments_record(ParlourMatch *match)
{
    Aftermath *after = &match_heat(match)->after;
    int runner_up = find_runner_up(match);
    *after = (Aftermath){
        .round_winners = match->state.round_winners,
        .photo_finishers = runner_up == PARLOUR_NO_SEAT ? 0 : first_home(match) | 1U << runner_up,
        .was_live = match->autopilot,
    };
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        after->scores[seat] = match->state.standings[seat].score;
    }
}

static int sole_leader_after(const ParlourMatch *match, int heat)
{
    unsigned leading = scoring_leaders(match->heats[heat].after.scores, match->setup.seat_count);
    return seats_are_one(leading) ? __builtin_ctz(leading) : PARLOUR_NO_SEAT;
}

static int find_new_leader(const ParlourMatch *match)
{
    int heat = match->state.heat_count - 1;
    int leader = sole_leader_after(match, heat);
    int former = PARLOUR_NO_SEAT;
    while (leader != PARLOUR_NO_SEAT && former == PARLOUR_NO_SEAT && heat > 0) {
        former = sole_leader_after(match, --heat);
    }
    return former != PARLOUR_NO_SEAT && former != leader ? leader : PARLOUR_NO_SEAT;
}

static unsigned find_match_points(const ParlourMatch *match, int *scores)
{
    const ParlourState *state = &match->state;
    unsigned seats = 0;
    for (int seat = 0; seat < match->setup.seat_count && !state->decided; seat++) {
        scores[seat]++;
        seats |= scoring_winners(match, state->round + state->round_ended, scores) & 1U << seat;
        scores[seat]--;
    }
    return seats;
}

Moments match_moments(const ParlourMatch *match)
{
    Moments moments = {.runner_up = PARLOUR_NO_SEAT, .new_leader = PARLOUR_NO_SEAT};
    if (match_is_solo(match)) {
        return moments;
    }
    int count = match->setup.seat_count;
    int scores[PARLOUR_MAX_SEATS] = {0};
    for (int seat = 0; seat < count; seat++) {
        scores[seat] = match->state.standings[seat].score;
    }
    unsigned leading = scoring_leaders(scores, count);
    moments.leaders = __builtin_popcount(leading) < count ? leading : 0;
    moments.match_point = find_match_points(match, scores);
    if (phase_is_after_race(match->state.phase) && match->dealt) {
        moments.tied = seats_are_one(first_home(match)) ? 0 : first_home(match);
        moments.runner_up = find_runner_up(match);
        moments.margin =
            moments.runner_up == PARLOUR_NO_SEAT ? 0 : time_behind(match, moments.runner_up);
        moments.new_leader = find_new_leader(match);
    }
    return moments;
}
