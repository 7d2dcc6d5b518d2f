/* Lets time pass: ends what is due, in order. */
#include "match/engine.h"

static ParlourTime next_event(const ParlourMatch *match)
{
    if (!match->autopilot) {
        return match->state.phase_end;
    }
    if (match->owed_head_starts) {
        return match->state.clock;
    }
    int bot = bots_next(match);
    return time_earlier(match->state.phase_end, bot == PARLOUR_NO_SEAT
                                                    ? match->auto_next
                                                    : match->seats[bot].bot.next_time);
}

static void run_event(ParlourMatch *match)
{
    const ParlourState *state = &match->state;
    if (match->autopilot && match->owed_head_starts) {
        helping_give_head_starts(match);
    } else if (state->clock >= state->phase_end) {
        phases_time_up(match);
    } else if (state->phase == PARLOUR_RACE) {
        bots_act(match, bots_next(match));
    } else if (commands_execute(match, (ParlourCommand){.verb = PARLOUR_NEXT}, NULL) !=
               PARLOUR_OK) {
        phases_wait_for_players(match);
    }
}

void parlour_match_advance(ParlourMatch *match, ParlourTime now)
{
    if (!match || now < match->now) {
        return;
    }
    ParlourState *state = &match->state;
    ParlourTime elapsed = time_earlier(now, LAST_TIME) - match->now;
    match->now += elapsed;
    if (state->paused) {
        return;
    }
    int held = (int)time_earlier(elapsed, state->resume_delay);
    state->resume_delay -= held;
    phases_show_or_hide_challenge(match);
    if (state->resume_delay > 0) {
        return;
    }
    ParlourTime until = state->clock + elapsed - held;
    for (ParlourTime next = next_event(match); next <= until; next = next_event(match)) {
        state->clock = next > state->clock ? next : state->clock;
        bots_act_late(match);
        run_event(match);
    }
    state->clock = until;
    bots_act_late(match);
}

static ParlourTime reachable(ParlourTime time)
{
    return time <= LAST_TIME ? time : PARLOUR_NEVER;
}

ParlourTime parlour_match_deadline(const ParlourMatch *match)
{
    if (!match) {
        return PARLOUR_NEVER;
    }
    const ParlourState *state = &match->state;
    if (state->resume_delay > 0) {
        return reachable(match->now + state->resume_delay);
    }
    ParlourTime next = state->paused ? PARLOUR_NEVER : next_event(match);
    /* A result can be overdue, where the autopilot was off. */
    ParlourTime wait = next > state->clock ? next - state->clock : 0;
    return next == PARLOUR_NEVER ? next : reachable(match->now + wait);
}

void parlour_match_set_autopilot(ParlourMatch *match, bool on)
{
    if (!match) {
        return;
    }
    bool takes_over = on && !match->autopilot;
    match->autopilot = on;
    if (takes_over && match->state.phase == PARLOUR_RACE) {
        helping_begin_race(match);
        bots_start(match);
    } else if (takes_over && phase_is_after_race(match->state.phase)) {
        par_finish_result(match);
    }
}
