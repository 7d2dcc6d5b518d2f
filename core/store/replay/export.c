/* Writes a replay file, with one deal or command on each line. */
#include "base/files.h"
#include "challenge.h"
#include "replay/replay.h"
#include "replay/setup_json.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

_Static_assert((int)REPLAY_PATH_SIZE == (int)PATH_SIZE, "the caller's buffer holds any path");

static bool write_text(FILE *file, const char *text)
{
    cJSON *item = cJSON_CreateStringReference(text);
    char *quoted = cJSON_PrintUnformatted(item);
    bool written = quoted && fputs(quoted, file) != EOF;
    cJSON_free(quoted);
    cJSON_Delete(item);
    return written;
}

static void write_command(FILE *file, const ParlourCommand *command)
{
    const Verb *verb = verb_of(command->verb);
    fprintf(file, "{\"time\":%" PRId64, command->time);
    if (command->verb != PARLOUR_NEXT) {
        fprintf(file, ",\"seat\":%d", command->seat + 1);
    }
    fprintf(file, ",\"verb\":\"%s\"", verb->word);
    for (int i = 0; i < 2 && verb->arguments[i]; i++) {
        fprintf(file, ",\"%s\":%d", verb->arguments[i], command->arguments[i]);
    }
    fputc('}', file);
}

static bool write_recording(FILE *file, const Recording *recording)
{
    char setup[SETUP_TEXT_SIZE] = "";
    bool written = setup_print(&recording->setup, setup);
    fprintf(file, "{\n  \"format\": \"" REPLAY_FORMAT "\",\n  \"version\": %d,\n",
            recording_version(recording));
    fprintf(file, "  \"setup\": %s,\n  \"names\": [", setup);
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        fputs(seat > 0 ? ", " : "", file);
        written &= write_text(file, recording->names[seat].text);
    }
    fprintf(file, "],\n  \"length\": %" PRId64 ",\n  \"deals\": [", recording->length);
    for (int heat = 0; heat < recording->deal_count; heat++) {
        const ParlourDeal *deal = &recording->deals[heat];
        fprintf(file, "%s\n    {\"game\":\"%s\",\"text\":", heat > 0 ? "," : "",
                game_of(deal->game)->name);
        written &= write_text(file, deal->text);
        if (recording->pauses[heat] > 0) {
            fprintf(file, ",\"pauses\":%d", recording->pauses[heat]);
        }
        fputc('}', file);
    }
    fputs("\n  ],\n  \"commands\": [", file);
    for (int i = 0; i < recording->command_count; i++) {
        fputs(i > 0 ? ",\n    " : "\n    ", file);
        write_command(file, &recording->commands[i]);
    }
    fputs("\n  ]\n}\n", file);
    return written && !ferror(file);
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

bool replay_export(const Recording *recording, const char *folder, char path[REPLAY_PATH_SIZE],
                   ReplayError *error)
{
    folder_make(folder);
    FILE *file = create_file(folder, recording->setup.game, path);
    if (!file) {
        return replay_refuse(error, REPLAY_FILE_ERROR, "%s", strerror(errno));
    }
    bool written = write_recording(file, recording);
    if (fclose(file) != 0 || !written) {
        replay_refuse(error, REPLAY_FILE_ERROR, "%s", strerror(errno));
        file_remove(path);
        return false;
    }
    return true;
}
