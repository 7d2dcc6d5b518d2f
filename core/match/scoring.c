/* Who takes a heat, a round and the match. */
#include "match/engine.h"

/* Bots that cannot beat the clock would otherwise race for ever. */
enum { MAX_ROUNDS_WITHOUT_WINNER = 30 };

int scoring_handicap(const ParlourMatch *match, int seat)
{
    return match_attempt(match, seat)->handicap * match_rules(match)->handicap_step;
}

/* When a seat's right answer counts, or PARLOUR_NEVER. */
static ParlourTime answer_time(const ParlourMatch *match, int seat)
{
    const ParlourAttempt *attempt = match_attempt(match, seat);
    if (attempt->outcome != PARLOUR_ANSWERED) {
        return PARLOUR_NEVER;
    }
    return attempt->time + scoring_handicap(match, seat);
}

ParlourTime scoring_first_answer(const ParlourMatch *match)
{
    ParlourTime first = PARLOUR_NEVER;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        first = answer_time(match, seat) < first ? answer_time(match, seat) : first;
    }
    return first;
}

static bool ties_with(ParlourTime time, ParlourTime best)
{
    return time != PARLOUR_NEVER && time - best < PARLOUR_TIE_TIME;
}

/* Where a heat's points go: straight to the score, unless the round has more heats. */
static int *tally(ParlourMatch *match, int seat)
{
    ParlourStanding *standing = &match->state.standings[seat];
    bool direct = match->state.run_length == 1 && !match->setup.turns;
    return direct ? &standing->score : &standing->run_points;
}

static void pay_for_fouls(ParlourMatch *match, unsigned winners)
{
    if (!match_game(match)->fouls_pay || (winners == 0 && !match_is_solo(match))) {
        return;
    }
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        ParlourAttempt *attempt = match_attempt(match, seat);
        attempt->paid = outcome_is_foul(attempt->outcome) && attempt->helping_hand == 0 &&
                        *tally(match, seat) > 0;
        *tally(match, seat) -= attempt->paid;
        if (seats_are_one(winners)) {
            *tally(match, __builtin_ctz(winners)) += attempt->paid;
        }
    }
}

static void settle_heat(ParlourMatch *match)
{
    ParlourHeat *heat = &match_heat(match)->public;
    ParlourTime first = scoring_first_answer(match);
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (heat->attempts[seat].outcome == PARLOUR_PLAYING) {
            heat->attempts[seat].time = match->cutoff - match->state.phase_start;
        }
        if (ties_with(answer_time(match, seat), first)) {
            heat->winners |= 1U << seat;
            ++*tally(match, seat);
        }
    }
    pay_for_fouls(match, heat->winners);
}

/* A seat needs one right answer to have a time. In a run, a miss costs the whole time limit. */
ParlourTime scoring_turn_time(const ParlourStanding *standing)
{
    return standing->run_points > 0 ? standing->run_time : PARLOUR_NEVER;
}

static void time_turn(ParlourMatch *match, bool ends_run)
{
    ParlourState *state = &match->state;
    ParlourStanding *standing = &state->standings[state->turn_seat];
    ParlourTime time = answer_time(match, state->turn_seat);
    /* A miss bears the handicap too, or it could cost less than a right answer. */
    int miss = match_heat(match)->public.time_limit + scoring_handicap(match, state->turn_seat);
    standing->run_time += time == PARLOUR_NEVER ? miss : time;
    standing->had_turn = ends_run;
    if (ends_run && scoring_turn_time(standing) < state->time_to_beat) {
        state->time_to_beat = scoring_turn_time(standing);
    }
}

unsigned scoring_leaders(const int *points, int count)
{
    unsigned leading = 1;
    for (int seat = 1; seat < count; seat++) {
        int most = points[__builtin_ctz(leading)];
        if (points[seat] >= most) {
            leading = (points[seat] == most ? leading : 0) | 1U << seat;
        }
    }
    return leading;
}

static void settle_round(ParlourMatch *match)
{
    ParlourState *state = &match->state;
    int count = match->setup.seat_count;
    if (state->run_length == 1 && !match->setup.turns) {
        state->round_winners = match_heat(match)->public.winners;
        return;
    }
    int points[PARLOUR_MAX_SEATS] = {0};
    for (int seat = 0; seat < count; seat++) {
        const ParlourStanding *standing = &state->standings[seat];
        points[seat] = match->setup.turns
                           ? ties_with(scoring_turn_time(standing), state->time_to_beat)
                           : standing->run_points;
    }
    unsigned leading = scoring_leaders(points, count);
    state->round_winners = points[__builtin_ctz(leading)] > 0 ? leading : 0;
    for (int seat = 0; seat < count; seat++) {
        state->standings[seat].score += (int)(state->round_winners >> seat & 1);
    }
}

/* A party ends only when every game has had as many rounds. */
static bool may_end_after(const ParlourMatch *match, int round)
{
    return round % setup_count_games(&match->setup) == 0;
}

unsigned scoring_winners(const ParlourMatch *match, int round, const int *scores)
{
    unsigned leading = scoring_leaders(scores, match->setup.seat_count);
    if (match->state.last_round > 0) {
        return round == match->state.last_round ? leading : 0;
    }
    bool has_won = seats_are_one(leading) && scores[__builtin_ctz(leading)] >= match->setup.target;
    return has_won && may_end_after(match, round) ? leading : 0;
}

static void settle_match(ParlourMatch *match)
{
    ParlourState *state = &match->state;
    int scores[PARLOUR_MAX_SEATS] = {0};
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        scores[seat] = state->standings[seat].score;
    }
    match->rounds_without_winner = state->round_winners ? 0 : match->rounds_without_winner + 1;
    bool is_called_off = state->last_round == 0 && may_end_after(match, state->round) &&
                         match->rounds_without_winner >= MAX_ROUNDS_WITHOUT_WINNER;
    state->winners = is_called_off ? scoring_leaders(scores, match->setup.seat_count)
                                   : scoring_winners(match, state->round, scores);
    state->decided = state->winners != 0;
}

void scoring_settle(ParlourMatch *match)
{
    ParlourState *state = &match->state;
    bool ends_run = state->run_place + 1 == state->run_length;
    settle_heat(match);
    if (match->setup.turns) {
        time_turn(match, ends_run);
    }
    state->round_ended =
        ends_run && (!match->setup.turns || match->turn + 1 == match->setup.seat_count);
    if (state->round_ended) {
        settle_round(match);
        settle_match(match);
    }
    if (state->round_ended && match->setup.evens_out) {
        leads_follow_round(match->evened, match->setup.seat_count, state->round_winners);
    }
}
