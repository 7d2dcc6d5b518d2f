/* Reads stored matches. Inner queries run while the outer one is open, so all see one moment. */
#include "base/keywords.h"
#include "replay/replay.h"
#include "tables/identity.h"
#include "tables/snapshot.h"
#include "tables/tables.h"

#include <string.h>

#define SELECT_MATCHES \
    "SELECT id, saved_at, setup, mode, level, date, round, length, owner, command_count FROM matches"

enum { ID, SAVED_AT, SETUP, MODE, LEVEL, DATE, ROUND, LENGTH, OWNER, COMMAND_COUNT };

static void read_seats(Connection *connection, SavedMatch *saved)
{
    MatchInfo *info = &saved->info;
    Query query = sql_query(connection, SQL("SELECT name, player, device, score FROM seats"
                                            " WHERE match = ?1 ORDER BY seat LIMIT ?2",
                                            sql_number(saved->id), sql_number(PARLOUR_MAX_SEATS)));
    for (int seat = 0; query_next(&query); seat++) {
        query_copy(&query, 0, info->names[seat].text, sizeof info->names[seat].text);
        info->people[seat] = query_int64(&query, 1);
        query_copy(&query, 2, info->devices[seat], sizeof info->devices[seat]);
        saved->scores[seat] = query_int(&query, 3);
    }
}

static bool read_match(const Query *query, SavedMatch *saved)
{
    *saved = (SavedMatch){
        .id = query_int64(query, ID),
        .saved_at = query_int64(query, SAVED_AT),
        .info.mode = (PlayMode)query_keyword(query, MODE, mode_keywords),
        .info.level = query_int(query, LEVEL),
        .info.date = query_date(query, DATE),
        .round = query_int(query, ROUND),
        .length = query_int64(query, LENGTH),
    };
    read_seats(query->connection, saved);
    return query->connection->failure == SQLITE_OK &&
           setup_parse(query_text(query, SETUP), &saved->setup);
}

static bool read_shown_match(const Store *store, const Query *query, SavedMatch *saved)
{
    bool is_read = read_match(query, saved);
    MatchInfo *info = &saved->info;
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        info->names[seat] = people_shown_name(store, info->people[seat], info->names[seat].text);
    }
    return is_read;
}

static int list(Store *store, bool finished, int skip, SavedMatch *matches, int capacity)
{
    int count = 0;
    Query query = store_query(
        store, SQL(SELECT_MATCHES " WHERE finished = ?1 ORDER BY sequence DESC LIMIT ?2 OFFSET ?3",
                   sql_number(finished), sql_number(capacity), sql_number(skip)));
    while (store_next(store, &query)) {
        count += read_shown_match(store, &query, &matches[count]);
    }
    return count;
}

int saves_unfinished(Store *store, int skip, SavedMatch *matches, int capacity)
{
    return list(store, false, skip, matches, capacity);
}

int saves_finished(Store *store, int skip, SavedMatch *matches, int capacity)
{
    return list(store, true, skip, matches, capacity);
}

/* Whether match ?1 is somebody's first try on day ?2 or later. */
#define IS_FIRST_TRY \
    "EXISTS (SELECT 1 FROM seats JOIN first_tries USING (player, match) WHERE match = ?1 AND date >= ?2)"

bool saves_can_discard(Store *store, MatchId id)
{
    return !store_number(store,
                         SQL("SELECT " IS_FIRST_TRY, sql_number(id), SQL_DATE(date_today())));
}

static void run_discard(Connection *connection, const SqlValue *values)
{
    sql_run(connection,
            SQL("DELETE FROM matches WHERE id = ?1 AND NOT finished AND NOT " IS_FIRST_TRY,
                values[0], values[1]));
}

const WriteKind write_discard = {"discard", run_discard};

void saves_discard(Store *store, MatchId id)
{
    store_write(store, WRITE(write_discard, sql_number(id), SQL_DATE(date_today())));
}

/* Both read up to the first that is missing. */
static bool read_deals(Connection *connection, MatchId id, Recording *recording)
{
    int count = 0;
    bool has_memory = true;
    Query query = sql_query(connection, SQL("SELECT number, game, text, pauses FROM deals"
                                            " WHERE match = ?1 ORDER BY number LIMIT ?2",
                                            sql_number(id), sql_number(recording->deal_count)));
    while (query_next(&query)) {
        if (query_int64(&query, 0) == count + 1) {
            ParlourGame game = (ParlourGame)query_keyword(&query, 1, game_keywords().words);
            recording->pauses[count] = query_int(&query, 3);
            has_memory &= recording_set_deal(recording, count++, game, query_text(&query, 2));
        }
    }
    recording->deal_count = count;
    return has_memory;
}

static void read_commands(Connection *connection, MatchId id, Recording *recording)
{
    Keywords verbs = verb_keywords();
    int count = 0;
    Query query =
        sql_query(connection, SQL("SELECT number, time, seat - 1, verb, argument1, argument2, lag"
                                  " FROM commands WHERE match = ?1 ORDER BY number LIMIT ?2",
                                  sql_number(id), sql_number(recording->command_count)));
    while (query_next(&query)) {
        if (query_int64(&query, 0) == count + 1) {
            recording->commands[count++] = (ParlourCommand){
                .time = query_int64(&query, 1),
                .seat = query_int(&query, 2),
                .verb = (ParlourVerb)query_keyword(&query, 3, verbs.words),
                .arguments = {query_int(&query, 4), query_int(&query, 5)},
                .lag = query_int(&query, 6),
            };
        }
    }
    recording->command_count = count;
}

static Recording *read_recording(Connection *connection, const SavedMatch *saved)
{
    SqlValue id = sql_number(saved->id);
    int64_t deals = sql_run(connection, SQL("SELECT count(*) FROM deals WHERE match = ?1", id));
    int64_t commands =
        sql_run(connection, SQL("SELECT count(*) FROM commands WHERE match = ?1", id));
    Recording *recording = recording_create((int)deals, (int)commands);
    if (!recording) {
        return NULL;
    }
    read_commands(connection, saved->id, recording);
    if (!read_deals(connection, saved->id, recording) || connection->failure != SQLITE_OK) {
        recording_destroy(recording);
        return NULL;
    }
    recording->setup = saved->setup;
    recording->length = saved->length;
    memcpy(recording->names, saved->info.names, sizeof recording->names);
    return recording;
}

static Revision read_revision(const Query *query)
{
    return (Revision){query_int64(query, OWNER), query_int(query, COMMAND_COUNT),
                      query_int64(query, LENGTH)};
}

Recording *saves_load(Store *store, MatchId id, SavedMatch *saved, Revision *revision)
{
    Recording *recording = NULL;
    Query query = store_query(store, SQL(SELECT_MATCHES " WHERE id = ?1", sql_number(id)));
    while (store_next(store, &query)) {
        *revision = read_revision(&query);
        if (!recording && read_shown_match(store, &query, saved)) {
            recording = read_recording(query.connection, saved);
        }
    }
    if (recording && recording->command_count != revision->command_count) {
        recording_destroy(recording);
        return NULL;
    }
    return recording;
}

Recording *saves_load_remains(Connection *connection, MatchId id, SavedMatch *saved,
                              Revision *revision)
{
    Recording *recording = NULL;
    saved->id = NO_MATCH;
    Query query = sql_query(connection, SQL(SELECT_MATCHES " WHERE id = ?1", sql_number(id)));
    while (query_next(&query)) {
        *revision = read_revision(&query);
        if (!recording && read_match(&query, saved)) {
            recording = read_recording(connection, saved);
        } else {
            saved->id = NO_MATCH;
        }
    }
    return recording;
}

Recording *saves_recording(Store *store, MatchId id)
{
    return saves_load(store, id, &(SavedMatch){0}, &(Revision){0});
}
