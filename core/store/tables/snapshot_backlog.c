/* A snapshot as a write that can wait: its header, and its match as a replay file has it. */
#include "base/keywords.h"
#include "database/backlog.h"
#include "replay/replay.h"
#include "tables/snapshot.h"
#include "tables/tables.h"

#include <stdio.h>

/* The places of the write's values. The last two are the first of one for each seat. */
enum {
    REPLAY,
    OWNER,
    ID,
    RESUMED_OWNER,
    RESUMED_COMMAND_COUNT,
    RESUMED_LENGTH,
    MODE,
    LEVEL,
    DATE,
    SAVED_AT,
    STARS, /* which would take the solver to work out again */
    PEOPLE,
    DEVICES = PEOPLE + PARLOUR_MAX_SEATS,
    VALUE_COUNT = DEVICES + PARLOUR_MAX_SEATS,
};

_Static_assert((int)VALUE_COUNT <= (int)WRITE_MAX_VALUES, "a write holds a snapshot");

void snapshot_put_off(Backlog *backlog, const WriteJob *job)
{
    const Snapshot *snapshot = (const Snapshot *)job;
    const SaveHeader *header = &snapshot->header;
    char *replay = recording_print(snapshot->recording);
    if (!replay) {
        return; /* the next snapshot holds all that this one does */
    }
    SqlValue values[VALUE_COUNT] = {
        [REPLAY] = sql_text(replay),
        [OWNER] = sql_number(header->owner),
        [ID] = sql_number(header->id),
        [RESUMED_OWNER] = sql_number(header->resumed.owner),
        [RESUMED_COMMAND_COUNT] = sql_number(header->resumed.command_count),
        [RESUMED_LENGTH] = sql_number(header->resumed.length),
        [MODE] = sql_text(mode_keywords[header->info.mode]),
        [LEVEL] = sql_number(header->info.level),
        [DATE] = SQL_DATE(header->info.date),
        [SAVED_AT] = sql_number(snapshot->saved_at),
        [STARS] = sql_number(snapshot->stars),
    };
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        values[PEOPLE + seat] = sql_number(header->info.people[seat]);
        values[DEVICES + seat] = sql_text(header->info.devices[seat]);
    }
    backlog_add(backlog, (Write){&write_match, values, VALUE_COUNT}, header->owner);
    sqlite3_free(replay);
}

static const char *text_of(SqlValue value)
{
    return value.text ? value.text : "";
}

static SaveHeader header_of(const SqlValue *values, const Recording *recording)
{
    int mode = keywords_find(mode_keywords, values[MODE].text);
    SaveHeader header = {
        .owner = values[OWNER].number,
        .id = values[ID].number,
        .resumed = {values[RESUMED_OWNER].number, (int)values[RESUMED_COMMAND_COUNT].number,
                    values[RESUMED_LENGTH].number},
        .info.mode = mode == NO_KEYWORD ? MODE_FREE_PLAY : (PlayMode)mode,
        .info.level = (int)values[LEVEL].number,
        .info.date = sql_parse_date(text_of(values[DATE])),
    };
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        header.info.names[seat] = recording->names[seat];
        header.info.people[seat] = values[PEOPLE + seat].number;
        snprintf(header.info.devices[seat], DEVICE_SIZE, "%s", text_of(values[DEVICES + seat]));
    }
    return header;
}

/* A text that cannot be played is passed over, but lack of memory leaves the write waiting. */
static void run_match(Connection *connection, const SqlValue *values)
{
    ReplayError error = {.fault = REPLAY_TOO_LARGE};
    Recording *recording = recording_parse(text_of(values[REPLAY]), &error);
    ParlourMatch *match = recording ? recording_play(recording, &error) : NULL;
    Snapshot *snapshot = NULL;
    if (match) {
        SaveHeader header = header_of(values, recording);
        snapshot =
            snapshot_describe(&recording->setup, &header) ? snapshot_take(match, &header) : NULL;
    }
    if (snapshot) {
        snapshot->saved_at = values[SAVED_AT].number;
        snapshot->stars = (int)values[STARS].number;
        snapshot_store(connection, snapshot);
    } else if (error.fault == REPLAY_TOO_LARGE) {
        connection->failure = SQLITE_NOMEM;
    }
    snapshot_destroy(snapshot);
    parlour_match_destroy(match);
    recording_destroy(recording);
}

const WriteKind write_match = {"match", run_match};
