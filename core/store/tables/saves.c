/* Reads stored matches. Inner queries run while the outer one is open, so all see one moment. */
#include "base/keywords.h"
#include "replay/replay.h"
#include "tables/snapshot.h"

#include <string.h>

#define SELECT_MATCHES \
    "SELECT id, saved_at, setup, mode, level, date, round, length, owner, command_count FROM matches"

enum { ID, SAVED_AT, SETUP, MODE, LEVEL, DATE, ROUND, LENGTH, OWNER, COMMAND_COUNT };

static void read_seats(Connection *connection, SavedMatch *saved)
{
    MatchInfo *info = &saved->info;
    Query query = sql_query(connection, SQL("SELECT name, player NOTNULL, device, score FROM seats"
                                            " WHERE match = ?1 ORDER BY seat LIMIT ?2",
                                            sql_number(saved->id), sql_number(PARLOUR_MAX_SEATS)));
    for (int seat = 0; query_next(&query); seat++) {
        query_copy(&query, 0, info->names[seat].text, sizeof info->names[seat].text);
        info->is_player[seat] = query_int(&query, 1);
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
    return setup_parse(query_text(query, SETUP), &saved->setup);
}

static int list(Store *store, bool finished, int skip, SavedMatch *matches, int capacity)
{
    int count = 0;
    Query query = store_query(
        store, SQL(SELECT_MATCHES " WHERE finished = ?1 ORDER BY sequence DESC LIMIT ?2 OFFSET ?3",
                   sql_number(finished), sql_number(capacity), sql_number(skip)));
    while (store_next(store, &query)) {
        count += read_match(&query, &matches[count]);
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

void saves_discard(Store *store, MatchId id)
{
    store_write(store, SQL("DELETE FROM matches WHERE id = ?1 AND NOT finished", sql_number(id)));
}

static bool read_deals(Connection *connection, MatchId id, Recording *recording)
{
    int count = 0;
    Query query = sql_query(
        connection, SQL("SELECT game, text FROM deals WHERE match = ?1 ORDER BY number LIMIT ?2",
                        sql_number(id), sql_number(recording->deal_count)));
    while (query_next(&query)) {
        ParlourGame game = (ParlourGame)query_keyword(&query, 0, game_keywords().words);
        count += recording_set_deal(recording, count, game, query_text(&query, 1));
    }
    return count == recording->deal_count;
}

static bool read_commands(Connection *connection, MatchId id, Recording *recording)
{
    Keywords verbs = verb_keywords();
    int count = 0;
    Query query =
        sql_query(connection, SQL("SELECT time, seat - 1, verb, argument1, argument2"
                                  " FROM commands WHERE match = ?1 ORDER BY number LIMIT ?2",
                                  sql_number(id), sql_number(recording->command_count)));
    while (query_next(&query)) {
        recording->commands[count++] = (ParlourCommand){
            .time = query_int64(&query, 0),
            .seat = query_int(&query, 1),
            .verb = (ParlourVerb)query_keyword(&query, 2, verbs.words),
            .arguments = {query_int(&query, 3), query_int(&query, 4)},
        };
    }
    return count == recording->command_count;
}

static Recording *read_recording(Connection *connection, const SavedMatch *saved, int command_count)
{
    SqlValue id = sql_number(saved->id);
    int64_t deals = sql_run(connection, SQL("SELECT count(*) FROM deals WHERE match = ?1", id));
    int64_t commands =
        sql_run(connection, SQL("SELECT count(*) FROM commands WHERE match = ?1", id));
    Recording *recording =
        commands == command_count ? recording_create((int)deals, command_count) : NULL;
    if (!recording || !read_deals(connection, saved->id, recording) ||
        !read_commands(connection, saved->id, recording)) {
        recording_destroy(recording);
        return NULL;
    }
    recording->setup = saved->setup;
    recording->length = saved->length;
    memcpy(recording->names, saved->info.names, sizeof recording->names);
    return recording;
}

Recording *saves_load(Store *store, MatchId id, SavedMatch *saved, Revision *revision)
{
    Recording *recording = NULL;
    Query query = store_query(store, SQL(SELECT_MATCHES " WHERE id = ?1", sql_number(id)));
    while (store_next(store, &query)) {
        *revision = (Revision){query_int64(&query, OWNER), query_int(&query, COMMAND_COUNT)};
        if (!recording && read_match(&query, saved)) {
            recording = read_recording(query.connection, saved, revision->command_count);
        }
    }
    return recording;
}

Recording *saves_recording(Store *store, MatchId id)
{
    return saves_load(store, id, &(SavedMatch){0}, &(Revision){0});
}
