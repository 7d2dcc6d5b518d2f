#include "interruptions.h"

#include "match/engine.h"

static bool is_playing_person(const ParlourMatch *match, int seat)
{
    return match->setup.seats[seat].player == PARLOUR_HUMAN && match->state.phase == PARLOUR_RACE &&
           match_attempt(match, seat)->outcome == PARLOUR_PLAYING;
}

bool match_can_give_up(const ParlourMatch *match)
{
    bool person_plays = false;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        person_plays |= is_playing_person(match, seat);
    }
    return person_plays && !match_is_solo(match);
}

static bool execute(ParlourMatch *match, int seat, ParlourVerb verb)
{
    ParlourCommand command = {.seat = seat, .verb = verb};
    return commands_execute(match, command, NULL) == PARLOUR_OK;
}

/* The rest of the run is still dealt, since every turn takes as many heats of a match. */
static void forfeit_run(ParlourMatch *match, int seat)
{
    const ParlourState *state = &match->state;
    while (execute(match, seat, PARLOUR_FORFEIT) && state->run_place + 1 < state->run_length &&
           execute(match, seat, PARLOUR_NEXT)) {
        parlour_match_advance(match, parlour_match_deadline(match));
    }
}

ParlourTime match_give_up(ParlourMatch *match)
{
    ParlourTime before = match->now;
    if (!match_can_give_up(match)) {
        return 0;
    }
    execute(match, 0, PARLOUR_RESUME);
    parlour_match_advance(match, match->now + match->state.resume_delay);
    if (match->setup.turns && match->state.run_length > 1) {
        forfeit_run(match, match->state.turn_seat);
    }
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (is_playing_person(match, seat)) {
            execute(match, seat, PARLOUR_PASS);
        }
    }
    return match->now - before;
}

void match_restore_pauses(ParlourMatch *match, int heat, int pauses)
{
    if (heat < match->state.heat_count) {
        match->heats[heat].public.pauses = pauses;
    }
}
