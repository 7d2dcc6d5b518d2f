/* Works out each attempt's par. That takes a solver, and no rule of scoring needs it, so a journal
 * plays back without, and the heats that it passes are caught up with in slices. */
#include "match/engine.h"

#include <string.h>

/* Returns whether there was anything to do. */
static bool step_attempt(Heat *heat, int seat, Plan *plan)
{
    ParlourAttempt *attempt = &heat->public.attempts[seat];
    if (attempt->outcome == PARLOUR_WAITING || attempt->par != PARLOUR_PAR_UNKNOWN) {
        return false;
    }
    if (plan_step(plan, rules_of(heat->public.game), &heat->starts[seat], &heat->challenge)) {
        attempt->par = plan->moves;
    }
    return true;
}

/* Spares the later seats that start from the same place a long search each. */
static void share_plan(ParlourMatch *match, int seat)
{
    const Heat *heat = match_heat(match);
    const Plan *plan = &match->seats[seat].plan;
    for (int other = seat + 1; plan->done && plan->slices > 1 && other < match->setup.seat_count;
         other++) {
        const ParlourAttempt *attempt = &heat->public.attempts[other];
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a miss costs only the search */
        bool is_alike = memcmp(&heat->starts[other], &heat->starts[seat], sizeof(Position)) == 0;
        if (is_alike && attempt->outcome != PARLOUR_WAITING &&
            attempt->par == PARLOUR_PAR_UNKNOWN) {
            plan_clear(&match->seats[other].plan);
            match->seats[other].plan = *plan;
        }
    }
}

static bool step_current_heat(ParlourMatch *match)
{
    for (int seat = 0; seat < match->setup.seat_count && match->dealt; seat++) {
        if (step_attempt(match_heat(match), seat, &match->seats[seat].plan)) {
            share_plan(match, seat);
            return true;
        }
    }
    return false;
}

static bool step_backlog(ParlourMatch *match)
{
    ParBacklog *backlog = &match->backlog;
    int seat_count = match->setup.seat_count;
    for (; backlog->next < (match->state.heat_count - 1) * seat_count; backlog->next++) {
        Heat *heat = &match->heats[backlog->next / seat_count];
        if (step_attempt(heat, backlog->next % seat_count, &backlog->plan)) {
            return true;
        }
        plan_clear(&backlog->plan);
    }
    return false;
}

bool par_step(ParlourMatch *match)
{
    return step_current_heat(match) || step_backlog(match);
}

void par_finish(Heat *heat, int seat, Plan *plan)
{
    while (step_attempt(heat, seat, plan)) {
    }
}

void par_finish_result(ParlourMatch *match)
{
    while (step_current_heat(match) || (match->state.decided && step_backlog(match))) {
    }
}
