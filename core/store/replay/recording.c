#include "replay/replay.h"

#include <stdlib.h>
#include <string.h>

Recording *recording_create(int deal_count, int command_count)
{
    Recording *recording = calloc(1, sizeof *recording);
    if (!recording) {
        return NULL;
    }
    /* One to spare, since calloc may answer a request for nothing with NULL. */
    recording->deals = calloc((size_t)deal_count + 1, sizeof *recording->deals);
    recording->commands = calloc((size_t)command_count + 1, sizeof *recording->commands);
    recording->pauses = calloc((size_t)deal_count + 1, sizeof *recording->pauses);
    if (!recording->deals || !recording->pauses || !recording->commands) {
        recording_destroy(recording);
        return NULL;
    }
    recording->deal_count = deal_count;
    recording->command_count = command_count;
    return recording;
}

void recording_destroy(Recording *recording)
{
    if (!recording) {
        return;
    }
    for (int heat = 0; heat < recording->deal_count; heat++) {
        free((char *)recording->deals[heat].text);
    }
    free(recording->deals);
    free(recording->pauses);
    free(recording->commands);
    free(recording);
}

bool recording_set_deal(Recording *recording, int heat, ParlourGame game, const char *text)
{
    recording->deals[heat] = (ParlourDeal){game, strdup(text)};
    return recording->deals[heat].text != NULL;
}

Recording *recording_capture(const ParlourMatch *match, const Name *names)
{
    const ParlourState *state = parlour_match_state(match);
    int command_count;
    const ParlourCommand *journal = parlour_match_journal(match, &command_count);
    Recording *recording =
        recording_create(state->heat_count - phase_is_before_race(state->phase), command_count);
    if (!recording) {
        return NULL;
    }
    recording->setup = *parlour_match_setup(match);
    recording->length = state->clock;
    memcpy(recording->names, names, (size_t)recording->setup.seat_count * sizeof *names);
    for (int i = 0; i < command_count; i++) {
        recording->commands[i] = journal[i];
    }
    for (int heat = 0; heat < recording->deal_count; heat++) {
        recording->pauses[heat] = parlour_match_heat(match, heat)->pauses;
        char text[PARLOUR_DEAL_TEXT_SIZE];
        parlour_match_deal(match, heat, text, sizeof text);
        if (!recording_set_deal(recording, heat, parlour_match_heat(match, heat)->game, text)) {
            recording_destroy(recording);
            return NULL;
        }
    }
    return recording;
}
