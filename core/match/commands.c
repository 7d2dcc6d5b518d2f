/* The one door into a match, for people, bots and replays alike. */
#include "base/status.h"
#include "match/engine.h"

#include <limits.h>
#include <stdlib.h>

static bool reserve_command(CommandList *list)
{
    if (list->count < list->capacity) {
        return true;
    }
    int capacity = 2 * list->capacity + 64;
    ParlourCommand *items = realloc(list->items, (size_t)capacity * sizeof *items);
    if (!items) {
        return false;
    }
    list->items = items;
    list->capacity = capacity;
    return true;
}

static ParlourStatus set_paused(ParlourMatch *match, bool paused, ParlourError *error)
{
    if (match->state.phase == PARLOUR_OVER) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "the match is over");
    }
    if (match->state.paused == paused) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "the match is %s paused",
                      paused ? "already" : "not");
    }
    phases_set_paused(match, paused);
    return PARLOUR_OK;
}

static ParlourStatus go_on(ParlourMatch *match, ParlourError *error)
{
    ParlourPhase phase = match->state.phase;
    if (!phase_takes_next(phase)) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "the match is not waiting to go on");
    }
    if (phase == PARLOUR_RESULT && !phases_reserve_heat(match)) {
        return REFUSE_MEMORY(error);
    }
    phases_next(match);
    return PARLOUR_OK;
}

static bool keeps_history(const ParlourMatch *match)
{
    return match_is_solo(match) && match_game(match)->has_undo;
}

ParlourStatus commands_apply(const ParlourMatch *match, Position *position,
                             const ParlourCommand *command, MoveEffect *effect, ParlourError *error)
{
    unsigned answer = (unsigned)command->arguments[0];
    if (answer < CHAR_BIT * sizeof answer && match_ruled_out(match, command->seat) >> answer & 1) {
        return REFUSE(error, PARLOUR_INVALID_MOVE, "the helping hand has ruled that out");
    }
    MoveContext context = {&match_heat(match)->challenge, &match->setup,
                           .is_helped = match_attempt(match, command->seat)->helping_hand > 0};
    *effect = (MoveEffect){.outcome = PARLOUR_PLAYING};
    ParlourStatus status = match_rules(match)->apply(position, &context, command, effect, error);
    /* A foul leaves the pieces as they were, so there is nothing to take back. */
    bool is_guarded = match->is_practice || (context.is_helped && !match_game(match)->fouls_pay);
    if (status == PARLOUR_OK && is_guarded && outcome_is_foul(effect->outcome)) {
        return REFUSE(error, PARLOUR_INVALID_MOVE, "the helping hand holds back a foul");
    }
    return status;
}

int commands_rewind(const ParlourMatch *match, int steps, Position *position)
{
    *position = match_heat(match)->starts[0];
    int moves = 0;
    for (int step = 0; step < steps; step++) {
        MoveEffect effect = {0};
        commands_apply(match, position, &match->history.items[step], &effect, NULL);
        moves += effect.is_move;
    }
    return moves;
}

static ParlourStatus step_through_history(ParlourMatch *match, ParlourVerb verb,
                                          ParlourError *error)
{
    if (!keeps_history(match)) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "only solo puzzles take moves back");
    }
    if (verb == PARLOUR_REDO ? !match->state.can_redo : !match->state.can_undo) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "there is nothing to %s",
                      verb == PARLOUR_REDO ? "redo" : "undo");
    }
    int done = match->history_done;
    match->history_done = verb == PARLOUR_RESTART ? 0 : verb == PARLOUR_UNDO ? done - 1 : done + 1;
    match_attempt(match, 0)->moves =
        commands_rewind(match, match->history_done, match_position(match, 0));
    return PARLOUR_OK;
}

static ParlourStatus make_move(ParlourMatch *match, const ParlourCommand *command,
                               ParlourError *error)
{
    if (!game_has_verb(match_heat(match)->public.game, command->verb)) {
        return rules_refuse_verb(command, error);
    }
    if (keeps_history(match) && !reserve_command(&match->history)) {
        return REFUSE_MEMORY(error);
    }
    MoveEffect effect = {0};
    ParlourStatus status = bidding_check_move(match, command, error);
    if (status == PARLOUR_OK) {
        status =
            commands_apply(match, match_position(match, command->seat), command, &effect, error);
    }
    if (status != PARLOUR_OK) {
        return status;
    }
    ParlourAttempt *attempt = match_attempt(match, command->seat);
    attempt->moves += effect.is_move;
    attempt->outcome = effect.outcome;
    bidding_judge_move(match, command, effect.is_move);
    if (keeps_history(match)) {
        match->history.items[match->history_done++] = *command;
        match->history.count = match->history_done;
    }
    return PARLOUR_OK;
}

static ParlourStatus check_seat(const ParlourMatch *match, int seat, ParlourError *error)
{
    if (seat < 0 || seat >= match->setup.seat_count) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "there is no seat %lld", seat + 1LL);
    }
    if (match->state.phase != PARLOUR_RACE) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "no race is on");
    }
    if (match_attempt(match, seat)->outcome != PARLOUR_PLAYING) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "seat %d is not playing", seat + 1);
    }
    return PARLOUR_OK;
}

ParlourStatus commands_carry_out(ParlourMatch *match, const ParlourCommand *command,
                                 ParlourError *error)
{
    ParlourStatus status = PARLOUR_OK;
    ParlourAttempt *attempt = match_attempt(match, command->seat);
    switch (command->verb) {
    case PARLOUR_PASS:
        attempt->outcome = PARLOUR_PASSED;
        break;
    case PARLOUR_FORFEIT:
        attempt->outcome = PARLOUR_PASSED;
        match->state.standings[command->seat].run_points = 0;
        break;
    case PARLOUR_HELP:
        attempt->helped = true;
        break;
    case PARLOUR_BID:
        status = bidding_take_bid(match, command, error);
        break;
    case PARLOUR_UNDO:
    case PARLOUR_REDO:
    case PARLOUR_RESTART:
        status = step_through_history(match, command->verb, error);
        break;
    default:
        status = make_move(match, command, error);
    }
    if (status != PARLOUR_OK) {
        return status;
    }
    attempt->command_count++;
    attempt->last_command = *command;
    match->state.can_undo = match->history_done > 0;
    match->state.can_redo = match->history_done < match->history.count;
    if (attempt->outcome != PARLOUR_PLAYING) {
        attempt->time = true_time(command) - match->state.phase_start;
    }
    return PARLOUR_OK;
}

static ParlourStatus act_for_seat(ParlourMatch *match, ParlourCommand *command, ParlourError *error)
{
    ParlourStatus status = check_seat(match, command->seat, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    if (!lag_credit(match, command)) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "it was made before the race was running");
    }
    return commands_carry_out(match, command, error);
}

ParlourStatus commands_execute(ParlourMatch *match, ParlourCommand command, ParlourError *error)
{
    if (command.verb == PARLOUR_PAUSE || command.verb == PARLOUR_RESUME) {
        return set_paused(match, command.verb == PARLOUR_PAUSE, error);
    }
    if (match->state.paused || match->state.resume_delay > 0) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "the match is paused");
    }
    if (!reserve_command(&match->journal)) {
        return REFUSE_MEMORY(error);
    }
    command.time = match->state.clock;
    if (command.verb == PARLOUR_NEXT) {
        command = (ParlourCommand){.time = command.time, .verb = PARLOUR_NEXT};
    }
    ParlourStatus status =
        command.verb == PARLOUR_NEXT ? go_on(match, error) : act_for_seat(match, &command, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    match->journal.items[match->journal.count++] = command;
    if (command.verb != PARLOUR_NEXT) {
        phases_note_command(match);
    }
    return PARLOUR_OK;
}

ParlourStatus parlour_match_submit(ParlourMatch *match, const ParlourCommand *command,
                                   ParlourError *error)
{
    RETURN_IF_NULL(match, error);
    RETURN_IF_NULL(command, error);
    if (command->time < match->now) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "its time is before the match's");
    }
    if (command->time > LAST_TIME) {
        return REFUSE(error, PARLOUR_PAST_LIMIT, "a match lasts at most 2^48 milliseconds");
    }
    ParlourCommand copy = *command; /* it may be the match's own, which time can move or change */
    parlour_match_advance(match, copy.time);
    if (match_takes_late_answer(match, copy.seat)) {
        copy.time = match->state.clock;
        lag_credit_late(match, &copy);
        if (late_is_open(match, copy.seat, true_time(&copy))) {
            late_note(match, &copy);
        }
    }
    return commands_execute(match, copy, error);
}
