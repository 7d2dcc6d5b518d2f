/* Plays a recording: once with every check, and after that as often as the viewer seeks. */
#include "interruptions.h"
#include "replay/replay.h"

#include <stdlib.h>

struct Playback {
    const Recording *recording;
    ParlourMatch *match;
    int next_command;
    RaceTimes races[]; /* one a deal */
};

static const RaceTimes no_race = {.began = PARLOUR_NEVER, .ended = PARLOUR_NEVER};

static bool start_over(Playback *playback, ReplayError *error)
{
    const Recording *recording = playback->recording;
    ParlourMatch *match;
    ParlourError reason;
    ParlourStatus status = parlour_match_create(&recording->setup, recording->deals,
                                                recording->deal_count, &match, &reason);
    if (status == PARLOUR_OUT_OF_MEMORY) {
        return replay_refuse_memory(error);
    }
    if (status != PARLOUR_OK) {
        return replay_refuse(error, REPLAY_MALFORMED, "%s: %s", parlour_status_message(status),
                             reason.cause);
    }
    parlour_match_set_autopilot(match, false);
    parlour_match_destroy(playback->match);
    playback->match = match;
    playback->next_command = 0;
    return true;
}

static void restore_pauses(Playback *playback)
{
    for (int heat = 0; heat < playback->recording->deal_count; heat++) {
        match_restore_pauses(playback->match, heat, playback->recording->pauses[heat]);
    }
}

/* A race without its deal would draw one from the seed, which a later release may do otherwise. */
static bool note_race(Playback *playback, ReplayError *error)
{
    const ParlourState *state = parlour_match_state(playback->match);
    if (state->phase != PARLOUR_RACE && state->phase != PARLOUR_RESULT) {
        return true;
    }
    int heat = state->heat_count - 1;
    if (heat >= playback->recording->deal_count) {
        return replay_refuse(error, REPLAY_CUT_SHORT, "deal %d is missing", heat + 1);
    }
    RaceTimes *race = &playback->races[heat];
    if (state->phase == PARLOUR_RACE) {
        race->began = state->phase_start;
    } else {
        *race =
            (RaceTimes){race->began, state->phase_start, state->round_ended, state->round_winners};
    }
    return true;
}

/* Stops at each change of phase, so that no race goes unnoted. */
static bool check_until(Playback *playback, ParlourTime time, ReplayError *error)
{
    while (note_race(playback, error)) {
        ParlourTime deadline = parlour_match_deadline(playback->match);
        if (deadline == PARLOUR_NEVER || deadline > time) {
            parlour_match_advance(playback->match, time);
            return true;
        }
        parlour_match_advance(playback->match, deadline);
    }
    return false;
}

static bool check_next_command(Playback *playback, ReplayError *error)
{
    const ParlourCommand *command = &playback->recording->commands[playback->next_command++];
    ParlourError reason;
    const char *objection = NULL;
    if (command->time > playback->recording->length) {
        objection = "its time is after the end";
    } else if (command->verb == PARLOUR_PAUSE || command->verb == PARLOUR_RESUME) {
        objection = "a recording holds no pauses";
    } else if (!check_until(playback, command->time, error)) {
        return false;
    } else if (parlour_match_submit(playback->match, command, &reason) != PARLOUR_OK) {
        if (reason.status == PARLOUR_OUT_OF_MEMORY) {
            return replay_refuse_memory(error);
        }
        objection = reason.cause;
    }
    return !objection || replay_refuse(error, REPLAY_ILLEGAL_MOVE, "command %d: %s",
                                       playback->next_command, objection);
}

Playback *playback_create(const Recording *recording, ReplayError *error)
{
    Playback *playback =
        calloc(1, sizeof *playback + (size_t)recording->deal_count * sizeof *playback->races);
    if (!playback) {
        replay_refuse_memory(error);
        return NULL;
    }
    playback->recording = recording;
    for (int heat = 0; heat < recording->deal_count; heat++) {
        playback->races[heat] = no_race;
    }
    bool plays = start_over(playback, error);
    while (plays && playback->next_command < recording->command_count) {
        plays = check_next_command(playback, error);
    }
    if (!plays || !check_until(playback, recording->length, error)) {
        playback_destroy(playback);
        return NULL;
    }
    restore_pauses(playback);
    return playback;
}

void playback_destroy(Playback *playback)
{
    if (playback) {
        parlour_match_destroy(playback->match);
        free(playback);
    }
}

const ParlourMatch *playback_seek(Playback *playback, ParlourTime time)
{
    const Recording *recording = playback->recording;
    time = time < 0 ? 0 : time > recording->length ? recording->length : time;
    if (time < parlour_match_state(playback->match)->clock) {
        start_over(playback, &(ReplayError){0}); /* out of memory, it stays where it is */
    }
    while (playback->next_command < recording->command_count &&
           recording->commands[playback->next_command].time <= time) {
        parlour_match_submit(playback->match, &recording->commands[playback->next_command++], NULL);
    }
    parlour_match_advance(playback->match, time);
    restore_pauses(playback);
    return playback->match;
}

bool playback_work(Playback *playback)
{
    return parlour_match_work(playback->match);
}

RaceTimes playback_race(const Playback *playback, int heat)
{
    bool was_dealt = heat >= 0 && heat < playback->recording->deal_count;
    return was_dealt ? playback->races[heat] : no_race;
}

ParlourMatch *recording_play(const Recording *recording, ReplayError *error)
{
    Playback *playback = playback_create(recording, error);
    ParlourMatch *match = playback ? playback->match : NULL;
    free(playback);
    return match;
}
