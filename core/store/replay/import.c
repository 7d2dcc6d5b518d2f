/* Reads a replay file, which may come from anyone. */
#include "base/files.h"
#include "base/keywords.h"
#include "replay/document.h"
#include "replay/replay.h"
#include "replay/setup_json.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Only the file's size limits the commands. */
enum { MAX_DEALS = 20 * 1000, MAX_STEPS_RETRACED = 20 * 1000 * 1000 };

static bool check_version(const cJSON *document, ReplayError *error)
{
    static const char *const formats[] = {REPLAY_FORMAT, NULL};
    JsonReader reader = {.error = error, .place = "the replay"};
    field_keyword(&reader, document, "format", formats);
    int version = field_number(&reader, document, "version");
    int newest = replay_newest_version();
    if (version > newest) {
        return replay_refuse(error, REPLAY_NEWER_VERSION,
                             "it has version %d, and this Parlour reads up to version %d", version,
                             newest);
    }
    if (version == 0) {
        field_refuse(&reader, "version", "at least 1");
    }
    return !reader.failed;
}

static void read_names(JsonReader *reader, const cJSON *document, Recording *recording)
{
    reader->place = "the replay";
    const cJSON *names = field_list(reader, document, "names", PARLOUR_MAX_SEATS);
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        const char *name = cJSON_GetStringValue(cJSON_GetArrayItem(names, seat));
        if (!name || strlen(name) > PARLOUR_MAX_NAME) {
            field_refuse(reader, "names", "a text of at most 64 bytes for each seat");
            return;
        }
        memcpy(recording->names[seat].text, name, strlen(name) + 1);
    }
}

static void read_deals(JsonReader *reader, const cJSON *deals, Recording *recording)
{
    reader->place = "deal";
    int heat = 0;
    for (const cJSON *deal = deals->child; deal && !reader->failed; deal = deal->next, heat++) {
        reader->place_number = heat + 1;
        ParlourGame game = (ParlourGame)field_keyword(reader, deal, "game", game_keywords().words);
        const char *text = field_text(reader, deal, "text", PARLOUR_DEAL_TEXT_SIZE);
        reader->optional = true;
        recording->pauses[heat] = field_number(reader, deal, "pauses");
        reader->optional = false;
        if (!recording_set_deal(recording, heat, game, text)) {
            reader->failed = !replay_refuse_memory(reader->error);
        }
    }
}

static void read_commands(JsonReader *reader, const cJSON *commands, Recording *recording)
{
    Keywords verbs = verb_keywords();
    reader->place = "command";
    reader->place_number = 0;
    for (const cJSON *item = commands->child; item && !reader->failed; item = item->next) {
        ParlourCommand *command = &recording->commands[reader->place_number++];
        command->time = field_time(reader, item, "time");
        command->verb = (ParlourVerb)field_keyword(reader, item, "verb", verbs.words);
        const Verb *verb = verb_of(command->verb);
        if (command->verb != PARLOUR_NEXT) {
            command->seat = field_number(reader, item, "seat") - 1;
        }
        for (int i = 0; i < 2 && verb->arguments[i]; i++) {
            command->arguments[i] = field_number(reader, item, verb->arguments[i]);
        }
        reader->optional = true;
        command->lag = field_number(reader, item, "lag");
        reader->optional = false;
    }
}

static Recording *read_recording(const cJSON *document, int max_deals, ReplayError *error)
{
    JsonReader reader = {.error = error, .place = "the replay"};
    const cJSON *deals = field_list(&reader, document, "deals", max_deals);
    const cJSON *commands = field_list(&reader, document, "commands", INT_MAX);
    if (!deals || !commands) {
        return NULL;
    }
    Recording *recording =
        recording_create(cJSON_GetArraySize(deals), cJSON_GetArraySize(commands));
    if (!recording) {
        replay_refuse_memory(error);
        return NULL;
    }
    recording->length = field_time(&reader, document, "length");
    setup_read(&reader, cJSON_GetObjectItemCaseSensitive(document, "setup"), &recording->setup);
    read_names(&reader, document, recording);
    read_deals(&reader, deals, recording);
    read_commands(&reader, commands, recording);
    if (reader.failed) {
        recording_destroy(recording);
        return NULL;
    }
    return recording;
}

Recording *recording_parse(const char *text, ReplayError *error)
{
    cJSON *document = cJSON_Parse(text);
    Recording *recording = read_recording(document, INT_MAX, error);
    cJSON_Delete(document);
    return recording;
}

/* An undo or a redo plays its puzzle again from the start, so a small file could take minutes. */
static bool check_effort(const Recording *recording, ReplayError *error)
{
    int steps = 0;
    int retraced = 0;
    for (int i = 0; i < recording->command_count; i++) {
        ParlourVerb verb = recording->commands[i].verb;
        if (verb == PARLOUR_UNDO || verb == PARLOUR_REDO) {
            steps += verb == PARLOUR_REDO ? 1 : -(steps > 0);
            retraced += steps;
        } else {
            steps = verb == PARLOUR_NEXT || verb == PARLOUR_RESTART ? 0 : steps + 1;
        }
        if (retraced > MAX_STEPS_RETRACED) {
            return replay_refuse(error, REPLAY_TOO_LARGE,
                                 "command %d: undo and redo retrace over the limit of %d moves",
                                 i + 1, MAX_STEPS_RETRACED);
        }
    }
    return true;
}

static bool check_moves(const Recording *recording, ReplayError *error)
{
    ParlourMatch *match = recording_play(recording, error);
    if (!match) {
        return false;
    }
    ParlourState state = *parlour_match_state(match);
    parlour_match_destroy(match);
    return state.decided ||
           replay_refuse(error, REPLAY_CUT_SHORT, "it ends in round %d, with the match undecided",
                         state.round);
}

Recording *replay_parse(const char *text, size_t length, ReplayError *error)
{
    cJSON *document = document_parse(text, length, error);
    Recording *recording = document && check_version(document, error)
                               ? read_recording(document, MAX_DEALS, error)
                               : NULL;
    cJSON_Delete(document);
    if (recording && !(check_effort(recording, error) && check_moves(recording, error))) {
        recording_destroy(recording);
        return NULL;
    }
    return recording;
}

Recording *replay_import(const char *path, ReplayError *error)
{
    /* One byte too many tells a file that is over the limit. Untouched pages cost nothing. */
    char *text = malloc(REPLAY_MAX_BYTES + 1);
    if (!text) {
        replay_refuse_memory(error);
        return NULL;
    }
    FILE *file = file_open(path);
    size_t length = file ? fread(text, 1, REPLAY_MAX_BYTES + 1, file) : 0;
    Recording *recording = NULL;
    if (!file || ferror(file)) {
        replay_refuse(error, REPLAY_FILE_ERROR, "%s", strerror(errno));
    } else {
        recording = replay_parse(text, length, error);
    }
    if (file) {
        fclose(file);
    }
    free(text);
    return recording;
}
