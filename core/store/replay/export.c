/* Writes a replay file, with one deal or command on each line. */
#include "base/files.h"
#include "challenge.h"
#include "replay/replay.h"
#include "replay/setup_json.h"

#include <errno.h>
#include <sqlite3.h>
#include <string.h>

_Static_assert((int)REPLAY_PATH_SIZE == (int)PATH_SIZE, "the caller's buffer holds any path");

static bool write_text(sqlite3_str *json, const char *text)
{
    cJSON *item = cJSON_CreateStringReference(text);
    char *quoted = cJSON_PrintUnformatted(item);
    bool written = quoted != NULL;
    sqlite3_str_appendall(json, written ? quoted : "");
    cJSON_free(quoted);
    cJSON_Delete(item);
    return written;
}

static void write_command(sqlite3_str *json, const ParlourCommand *command)
{
    const Verb *verb = verb_of(command->verb);
    sqlite3_str_appendf(json, "{\"time\":%lld", (long long)command->time);
    if (command->verb != PARLOUR_NEXT) {
        sqlite3_str_appendf(json, ",\"seat\":%d", command->seat + 1);
    }
    sqlite3_str_appendf(json, ",\"verb\":\"%s\"", verb->word);
    for (int i = 0; i < 2 && verb->arguments[i]; i++) {
        sqlite3_str_appendf(json, ",\"%s\":%d", verb->arguments[i], command->arguments[i]);
    }
    if (command->lag > 0) {
        sqlite3_str_appendf(json, ",\"lag\":%d", command->lag);
    }
    sqlite3_str_appendall(json, "}");
}

static bool write_recording(sqlite3_str *json, const Recording *recording)
{
    char setup[SETUP_TEXT_SIZE] = "";
    bool written = setup_print(&recording->setup, setup);
    sqlite3_str_appendf(json, "{\n  \"format\": \"" REPLAY_FORMAT "\",\n  \"version\": %d,\n",
                        recording_version(recording));
    sqlite3_str_appendf(json, "  \"setup\": %s,\n  \"names\": [", setup);
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        sqlite3_str_appendall(json, seat > 0 ? ", " : "");
        written &= write_text(json, recording->names[seat].text);
    }
    sqlite3_str_appendf(json, "],\n  \"length\": %lld,\n  \"deals\": [",
                        (long long)recording->length);
    for (int heat = 0; heat < recording->deal_count; heat++) {
        const ParlourDeal *deal = &recording->deals[heat];
        sqlite3_str_appendf(json, "%s\n    {\"game\":\"%s\",\"text\":", heat > 0 ? "," : "",
                            game_of(deal->game)->name);
        written &= write_text(json, deal->text);
        if (recording->pauses[heat] > 0) {
            sqlite3_str_appendf(json, ",\"pauses\":%d", recording->pauses[heat]);
        }
        sqlite3_str_appendall(json, "}");
    }
    sqlite3_str_appendall(json, "\n  ],\n  \"commands\": [");
    for (int i = 0; i < recording->command_count; i++) {
        sqlite3_str_appendall(json, i > 0 ? ",\n    " : "\n    ");
        write_command(json, &recording->commands[i]);
    }
    sqlite3_str_appendall(json, "\n  ]\n}\n");
    return written;
}

char *recording_print(const Recording *recording)
{
    sqlite3_str *json = sqlite3_str_new(NULL);
    bool written = write_recording(json, recording);
    char *text = sqlite3_str_finish(json);
    if (!written) {
        sqlite3_free(text);
        return NULL;
    }
    return text;
}

static FILE *create_file(const char *folder, ParlourGame game, char path[PATH_SIZE])
{
    Date today = date_today();
    char suffix[sizeof "-2147483647"] = "";
    for (int copy = 2; path_print(path, "%s/parlour-%s-%04d-%02d-%02d%s.parlour", folder,
                                  game_of(game)->name, today.year, today.month, today.day, suffix);
         copy++) {
        FILE *file = file_create(path);
        if (file || errno != EEXIST) {
            return file;
        }
        snprintf(suffix, sizeof suffix, "-%d", copy);
    }
    return NULL;
}

static bool write_file(const char *text, ParlourGame game, const char *folder, char path[PATH_SIZE],
                       ReplayError *error)
{
    folder_make(folder);
    FILE *file = create_file(folder, game, path);
    if (!file) {
        return replay_refuse(error, REPLAY_FILE_ERROR, "%s", strerror(errno));
    }
    bool written = fputs(text, file) != EOF;
    if (fclose(file) != 0 || !written) {
        replay_refuse(error, REPLAY_FILE_ERROR, "%s", strerror(errno));
        file_remove(path);
        return false;
    }
    return true;
}

bool replay_export(const Recording *recording, const char *folder, char path[REPLAY_PATH_SIZE],
                   ReplayError *error)
{
    char *text = recording_print(recording);
    if (!text) {
        return replay_refuse_memory(error);
    }
    /* Reading it back is the one check that cannot drift from the import's. */
    Recording *read_back = replay_parse(text, strlen(text), error);
    bool written = read_back && write_file(text, recording->setup.game, folder, path, error);
    recording_destroy(read_back);
    sqlite3_free(text);
    return written;
}
