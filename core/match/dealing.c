/* Deals a heat and works out its par, in slices ahead of time or at once when they are due. */
#include "match/engine.h"

static bool takes_part(const ParlourMatch *match, int seat)
{
    return match_attempt(match, seat)->outcome != PARLOUR_WAITING;
}

/* Later turns must be as hard as the round's first. */
static int wanted_par(const ParlourMatch *match)
{
    if (match->turn == 0) {
        return match->setup.par;
    }
    const ParlourHeat *first =
        &(match_heat(match) - match->turn * (ptrdiff_t)match->state.run_length)->public;
    int par = 0;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        par = first->attempts[seat].par > par ? first->attempts[seat].par : par;
    }
    return par;
}

static void lay_out(ParlourMatch *match)
{
    const Rules *rules = match_rules(match);
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (rules->lay_out) {
            rules->lay_out(match_board(match, seat), &match_heat(match)->challenge);
        }
        match->seats[seat].start = *match_board(match, seat);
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
        .par = wanted_par(match),
        .random = match_random(match, STREAM_DEAL, 0),
    };
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        plan_clear(&match->seats[seat].plan);
        if (rules->tidy) {
            rules->tidy(match_board(match, seat), &match->setup);
        }
        if (takes_part(match, seat)) {
            match->request.boards[match->request.board_count++] = match_board(match, seat);
        }
    }
    if (index < match->scripted_count) {
        match_heat(match)->challenge = match->scripted[index];
        lay_out(match);
    }
}

static DealProgress step_deal(ParlourMatch *match)
{
    if (match->dealt) {
        return DEAL_DONE;
    }
    DealProgress progress =
        match_rules(match)->deal(&match->request, &match->dealing, &match_heat(match)->challenge);
    if (progress == DEAL_DONE) {
        pending_release(&match->dealing);
        lay_out(match);
    }
    return progress;
}

bool dealing_finish(ParlourMatch *match)
{
    while (step_deal(match) == DEAL_WORKING) {
    }
    return match->dealt;
}

/* Returns whether there was anything to do. */
static bool step_par(ParlourMatch *match, int seat)
{
    ParlourAttempt *attempt = match_attempt(match, seat);
    Seat *planner = &match->seats[seat];
    if (!takes_part(match, seat) || attempt->par != PARLOUR_PAR_UNKNOWN) {
        return false;
    }
    if (plan_step(&planner->plan, match_rules(match), &planner->start,
                  &match_heat(match)->challenge)) {
        attempt->par = planner->plan.moves;
    }
    return true;
}

void dealing_finish_par(ParlourMatch *match, int seat)
{
    while (step_par(match, seat)) {
    }
}

bool parlour_match_work(ParlourMatch *match)
{
    if (!match->dealt) {
        return step_deal(match) != DEAL_OUT_OF_MEMORY;
    }
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (step_par(match, seat)) {
            return true;
        }
    }
    return false;
}
