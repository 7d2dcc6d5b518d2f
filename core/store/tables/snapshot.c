#include "tables/snapshot.h"

#include "base/keywords.h"
#include "tables/identity.h"
#include "tables/previews.h"

#include <stdlib.h>
#include <time.h>

bool snapshot_shows_daily(const ParlourSetup *setup, const MatchInfo *info, Date *day)
{
    *day = info->date;
    return info->mode == MODE_DAILY || daily_find_day(setup, info->date, day);
}

/* The one that was drawn, unless it is taken. A daily's comes after every first try's, even where
 * the clock was set back. */
static MatchId free_id(Connection *connection, const SaveHeader *header)
{
    MatchId id = header->id;
    if (header->info.mode == MODE_DAILY) {
        id = sql_run(connection, SQL("SELECT max(?1, ifnull(max(match), 0) + 1) FROM first_tries",
                                     sql_number(id)));
    }
    while (sql_run(connection, SQL("SELECT 1 FROM matches WHERE id = ?1", sql_number(id)))) {
        id++;
    }
    return id;
}

static MatchId add_match(Connection *connection, const SaveHeader *header)
{
    const MatchInfo *info = &header->info;
    MatchId id = free_id(connection, header);
    sql_run(
        connection,
        SQL("INSERT INTO matches (id, owner, setup, mode, level, date) VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
            sql_number(id), sql_number(header->owner), sql_text(header->setup),
            sql_text(mode_keywords[info->mode]), sql_number(info->level), SQL_DATE(info->date)));
    return id;
}

static void add_seat(Connection *connection, MatchId id, const MatchInfo *info, int seat)
{
    const char *name = info->names[seat].text;
    sql_run(
        connection,
        SQL("INSERT INTO seats VALUES (?1, ?2, ifnull((SELECT name FROM players WHERE id = ?4), ?3),"
            " (SELECT nullif(?4, 0) WHERE ?4 NOT IN"
            " (SELECT player FROM seats WHERE match = ?1 AND player NOTNULL)), ?5, 0)",
            sql_number(id), sql_number(seat + 1), sql_text(name),
            sql_number(identity_enter(connection, info->people[seat], name)),
            sql_text(info->devices[seat])));
}

/* Whether it is anybody's first. For those who have one under way, it is a preview. */
static bool add_try(Connection *connection, MatchId id, const ParlourSetup *setup, Date day)
{
    SqlValue date = SQL_DATE(day);
    SqlValue game = sql_text(game_of(setup->game)->name);
    Query query =
        sql_query(connection, SQL("SELECT player FROM seats JOIN first_tries USING (player)"
                                  " WHERE seats.match = ?1 AND date = ?2 AND game = ?3",
                                  sql_number(id), date, game));
    while (query_next(&query)) {
        previews_add(connection, sql_number(query_int64(&query, 0)), date, game);
    }
    return sql_run(connection,
                   SQL("INSERT OR IGNORE INTO first_tries SELECT player, ?2, ?3, match FROM seats"
                       " WHERE match = ?1 AND player NOTNULL RETURNING 1",
                       sql_number(id), date, game));
}

/* NO_MATCH for a later try at a daily that has only been looked at. */
static MatchId own_match(Connection *connection, const Snapshot *snapshot)
{
    const SaveHeader *header = &snapshot->header;
    const Revision *resumed = &header->resumed;
    SqlValue owner = sql_number(header->owner);
    sql_run(connection, SQL("UPDATE OR IGNORE matches SET owner = ?1"
                            " WHERE (owner, command_count, length) = (?2, ?3, ?4) AND NOT finished",
                            owner, sql_number(resumed->owner), sql_number(resumed->command_count),
                            sql_number(resumed->length)));
    MatchId id = sql_run(connection, SQL("SELECT id FROM matches WHERE owner = ?1", owner));
    if (id != NO_MATCH) {
        return id;
    }
    id = add_match(connection, header);
    for (int seat = 0; seat < snapshot->recording->setup.seat_count; seat++) {
        add_seat(connection, id, &header->info, seat);
    }
    Date day;
    if (snapshot_shows_daily(&snapshot->recording->setup, &header->info, &day) &&
        !add_try(connection, id, &snapshot->recording->setup, day) &&
        snapshot->recording->command_count == 0) {
        sql_run(connection, SQL("DELETE FROM matches WHERE id = ?1", sql_number(id)));
        return NO_MATCH;
    }
    return id;
}

/* From the last that is stored, which may have been paused since. */
static void append_deals(Connection *connection, MatchId id, const Recording *recording)
{
    int64_t stored =
        sql_run(connection, SQL("SELECT max(number) FROM deals WHERE match = ?1", sql_number(id)));
    for (int64_t i = stored > 0 ? stored - 1 : 0; i < recording->deal_count; i++) {
        const ParlourDeal *deal = &recording->deals[i];
        sql_run(connection,
                SQL("INSERT INTO deals VALUES (?1, ?2, ?3, ?4, ?5)"
                    " ON CONFLICT DO UPDATE SET pauses = ?5 WHERE pauses <> ?5",
                    sql_number(id), sql_number(i + 1), sql_text(game_of(deal->game)->name),
                    sql_text(deal->text), sql_number(recording->pauses[i])));
    }
}

static void append_commands(Connection *connection, MatchId id, const Recording *recording)
{
    int64_t stored = sql_run(
        connection, SQL("SELECT max(number) FROM commands WHERE match = ?1", sql_number(id)));
    for (int64_t i = stored > 0 ? stored : 0; i < recording->command_count; i++) {
        const ParlourCommand *command = &recording->commands[i];
        sql_run(connection,
                SQL("INSERT INTO commands VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)", sql_number(id),
                    sql_number(i + 1), sql_number(command->time), sql_number(command->seat + 1),
                    sql_text(verb_of(command->verb)->word), sql_number(command->arguments[0]),
                    sql_number(command->arguments[1]), sql_number(command->lag)));
    }
}

void snapshot_store(Connection *connection, const Snapshot *snapshot)
{
    const Recording *recording = snapshot->recording;
    const ParlourState *state = &snapshot->state;
    MatchId id = own_match(connection, snapshot);
    if (id == NO_MATCH) {
        return;
    }
    append_deals(connection, id, recording);
    append_commands(connection, id, recording);
    sql_run(connection,
            SQL("UPDATE matches SET finished = ?2, round = ?3, length = ?4, command_count = ?5,"
                " saved_at = ?6,"
                " sequence = (SELECT ifnull(max(sequence), 0) + 1 FROM matches WHERE finished = ?2)"
                " WHERE id = ?1",
                sql_number(id), sql_number(state->decided), sql_number(state->round),
                sql_number(recording->length), sql_number(recording->command_count),
                sql_number(snapshot->saved_at)));
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        sql_run(connection,
                SQL("UPDATE seats SET score = ?3 WHERE match = ?1 AND seat = ?2", sql_number(id),
                    sql_number(seat + 1), sql_number(state->standings[seat].score)));
    }
    if (state->decided) {
        results_add(connection, snapshot, id);
    }
}

void snapshot_destroy(Snapshot *snapshot)
{
    if (snapshot) {
        recording_destroy(snapshot->recording);
        free(snapshot);
    }
}

static void run_job(Connection *connection, const WriteJob *job)
{
    snapshot_store(connection, (const Snapshot *)job);
}

static void destroy_job(WriteJob *job)
{
    snapshot_destroy((Snapshot *)job);
}

bool snapshot_describe(const ParlourSetup *setup, SaveHeader *header)
{
    return setup_print(setup, header->setup) && results_run_key(setup, header->run);
}

Snapshot *snapshot_take(const ParlourMatch *match, const SaveHeader *header)
{
    const ParlourState *state = parlour_match_state(match);
    size_t heat_count = state->decided ? (size_t)state->heat_count : 0;
    Snapshot *snapshot = malloc(sizeof *snapshot + heat_count * sizeof *snapshot->heats);
    Recording *recording = recording_capture(match, header->info.names);
    if (!snapshot || !recording) {
        recording_destroy(recording);
        free(snapshot);
        return NULL;
    }
    *snapshot = (Snapshot){
        .job = {.run = run_job, .put_off = snapshot_put_off, .destroy = destroy_job},
        .header = *header,
        .recording = recording,
        .state = *state,
        .saved_at = time(NULL),
    };
    if (state->decided) {
        results_take(match, snapshot);
    }
    return snapshot;
}
