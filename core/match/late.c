/* Notes what the seats that were still playing do just after a heat has ended. */
#include "match/engine.h"

void late_begin(ParlourMatch *match)
{
    ParlourTime ended = time_earlier(match->cutoff, match->state.clock);
    match->late_until = match->autopilot && !match_takes_bids(match) ? ended + LATE_TIME : 0;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (match_attempt(match, seat)->outcome == PARLOUR_PLAYING) {
            match->seats[seat].late = (Latecomer){.position = *match_position(match, seat)};
        }
    }
    for (int i = match->first_command; i < match->journal.count; i++) {
        const ParlourCommand *command = &match->journal.items[i];
        if (late_is_open(match, command->seat, true_time(command))) {
            late_note(match, command);
        }
    }
}

bool late_is_open(const ParlourMatch *match, int seat, ParlourTime time)
{
    const ParlourState *state = &match->state;
    return state->phase == PARLOUR_RESULT && match->autopilot && time >= match->cutoff &&
           time < match->late_until && match_attempt(match, seat)->outcome == PARLOUR_PLAYING &&
           !match->seats[seat].late.finish.is_known;
}

bool late_note(ParlourMatch *match, const ParlourCommand *command)
{
    Latecomer *late = &match->seats[command->seat].late;
    MoveEffect effect;
    if (!game_has_verb(match_heat(match)->public.game, command->verb) ||
        commands_apply(match, &late->position, command, &effect, NULL) != PARLOUR_OK) {
        return false;
    }
    if (effect.outcome != PARLOUR_PLAYING) {
        ParlourTime delay = true_time(command) - match->cutoff;
        late->finish = (Finish){
            .is_known = true,
            .is_right = effect.outcome == PARLOUR_ANSWERED,
            .is_late = true,
            .command = *command,
            .time = match_attempt(match, command->seat)->time + delay,
        };
        moments_record(match);
    }
    return true;
}

/* The earliest that a late command which arrives now can have been made. */
static ParlourTime earliest_made(const ParlourMatch *match, int seat)
{
    ParlourTime made = match->state.clock - lag_allowed(match, seat);
    return made > match->cutoff ? made : match->cutoff;
}

bool match_takes_late_answer(const ParlourMatch *match, int seat)
{
    return seat >= 0 && seat < match->setup.seat_count &&
           match->setup.seats[seat].player == PARLOUR_HUMAN &&
           late_is_open(match, seat, earliest_made(match, seat));
}

ParlourTime match_late_deadline(const ParlourMatch *match)
{
    ParlourTime next = PARLOUR_NEVER;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        ParlourTime bot_time = match->seats[seat].bot.next_time;
        if (match_takes_late_answer(match, seat)) {
            next = time_earlier(next, match->late_until + lag_allowed(match, seat));
        } else if (late_is_open(match, seat, bot_time)) {
            next = time_earlier(next, bot_time);
        }
    }
    return next == PARLOUR_NEVER ? next : match->now + next - match->state.clock;
}
