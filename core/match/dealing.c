/* Deals a heat, in slices ahead of time or at once when it is due. */
#include "match/engine.h"

/* Later turns must be as hard as the round's first. */
static int wanted_par(ParlourMatch *match)
{
    if (match->turn == 0) {
        return match->setup.par;
    }
    Heat *first = match_heat(match) - match->turn * (ptrdiff_t)match->state.run_length;
    int opener = 0;
    while (first->public.attempts[opener].outcome == PARLOUR_WAITING) {
        opener++;
    }
    /* The opener sits this heat out, so its plan is free. */
    par_finish(first, opener, &match->seats[opener].plan);
    return first->public.attempts[opener].par;
}

static void lay_out(ParlourMatch *match)
{
    const Rules *rules = match_rules(match);
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (rules->lay_out) {
            rules->lay_out(match_position(match, seat), &match_heat(match)->challenge);
        }
        match_heat(match)->starts[seat] = *match_position(match, seat);
    }
    match->dealt = true;
}

void dealing_begin(ParlourMatch *match)
{
    const ParlourState *state = &match->state;
    const Rules *rules = match_rules(match);
    int index = state->heat_count - 1;
    match->dealt = false;
    match->request = (DealRequest){
        .setup = &match->setup,
        .earlier = match->heats,
        .earlier_count = index,
        .round = state->round,
        .run_place = state->run_place,
        .in_run = state->run_length > 1,
        .random = match_random(match, STREAM_DEAL, 0),
    };
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        plan_clear(&match->seats[seat].plan);
        if (rules->prepare) {
            rules->prepare(match_position(match, seat), &match->setup);
        }
        if (match_attempt(match, seat)->outcome != PARLOUR_WAITING) {
            match->request.positions[match->request.position_count++] = match_position(match, seat);
        }
    }
    bool is_own = setup_has_puzzle(&match->setup);
    if (is_own || index < match->scripted_count) {
        match_heat(match)->challenge = is_own ? match->puzzle : match->scripted[index];
        lay_out(match);
    } else {
        match->request.par = wanted_par(match);
    }
}

DealProgress dealing_step(ParlourMatch *match)
{
    if (match->dealt) {
        return DEAL_DONE;
    }
    DealProgress progress =
        match_rules(match)->deal(&match->request, &match->dealing, &match_heat(match)->challenge);
    if (progress == DEAL_DONE) {
        sliced_work_release(&match->dealing);
        lay_out(match);
    }
    return progress;
}

bool dealing_finish(ParlourMatch *match)
{
    while (dealing_step(match) == DEAL_WORKING) {
    }
    return match->dealt;
}
