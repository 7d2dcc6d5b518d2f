#include "tables/snapshot.h"

#include "base/keywords.h"
#include "coach.h"

#include <stdlib.h>

/* Ids follow the clock, so that a discarded match's is not given out again. */
static MatchId add_match(Connection *connection, const SaveHeader *header)
{
    const MatchInfo *info = &header->info;
    sql_run(connection,
            SQL("INSERT INTO matches (id, owner, setup, mode, level, date) VALUES ("
                " max((SELECT ifnull(max(id), 0) + 1 FROM matches),"
                " CAST((julianday('now') - julianday('2000-01-01')) * 86400000 AS INTEGER)),"
                " ?1, ?2, ?3, ?4, ?5)",
                sql_number(header->owner), sql_text(header->setup),
                sql_text(mode_keywords[info->mode]), sql_number(info->level),
                SQL_DATE(info->date)));
    return sqlite3_last_insert_rowid(connection->handle);
}

static void add_seat(Connection *connection, MatchId id, const MatchInfo *info, int seat)
{
    SqlValue name = sql_text(info->names[seat].text);
    SqlValue player = info->is_player[seat] ? name : sql_text(NULL);
    /* It ignores NULL as it does a name that is taken. */
    sql_run(connection, SQL("INSERT OR IGNORE INTO players (name) VALUES (?1)", player));
    sql_run(connection,
            SQL("INSERT INTO seats VALUES"
                " (?1, ?2, ?3, (SELECT id FROM players WHERE name = ?4), ?5, 0)",
                sql_number(id), sql_number(seat + 1), name, player, sql_text(info->devices[seat])));
}

static MatchId own_match(Connection *connection, const Snapshot *snapshot)
{
    const SaveHeader *header = &snapshot->header;
    SqlValue owner = sql_number(header->owner);
    sql_run(connection, SQL("UPDATE OR IGNORE matches SET owner = ?1"
                            " WHERE owner = ?2 AND command_count = ?3 AND NOT finished",
                            owner, sql_number(header->resumed.owner),
                            sql_number(header->resumed.command_count)));
    MatchId id = sql_run(connection, SQL("SELECT id FROM matches WHERE owner = ?1", owner));
    if (id == NO_MATCH) {
        id = add_match(connection, header);
        for (int seat = 0; seat < snapshot->recording->setup.seat_count; seat++) {
            add_seat(connection, id, &header->info, seat);
        }
    }
    return id;
}

static void append_deals(Connection *connection, MatchId id, const Recording *recording)
{
    int64_t stored =
        sql_run(connection, SQL("SELECT max(number) FROM deals WHERE match = ?1", sql_number(id)));
    for (int64_t i = stored > 0 ? stored : 0; i < recording->deal_count; i++) {
        const ParlourDeal *deal = &recording->deals[i];
        sql_run(connection,
                SQL("INSERT INTO deals VALUES (?1, ?2, ?3, ?4)", sql_number(id), sql_number(i + 1),
                    sql_text(game_of(deal->game)->name), sql_text(deal->text)));
    }
}

static void append_commands(Connection *connection, MatchId id, const Recording *recording)
{
    int64_t stored = sql_run(
        connection, SQL("SELECT max(number) FROM commands WHERE match = ?1", sql_number(id)));
    for (int64_t i = stored > 0 ? stored : 0; i < recording->command_count; i++) {
        const ParlourCommand *command = &recording->commands[i];
        sql_run(connection,
                SQL("INSERT INTO commands VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)", sql_number(id),
                    sql_number(i + 1), sql_number(command->time), sql_number(command->seat + 1),
                    sql_text(verb_of(command->verb)->word), sql_number(command->arguments[0]),
                    sql_number(command->arguments[1])));
    }
}

static void store_snapshot(Connection *connection, const WriteJob *job)
{
    const Snapshot *snapshot = (const Snapshot *)job;
    const Recording *recording = snapshot->recording;
    const ParlourState *state = &snapshot->state;
    MatchId id = own_match(connection, snapshot);
    append_deals(connection, id, recording);
    append_commands(connection, id, recording);
    sql_run(connection,
            SQL("UPDATE matches SET finished = ?2, round = ?3, length = ?4, command_count = ?5,"
                " saved_at = strftime('%s', 'now'),"
                " sequence = (SELECT ifnull(max(sequence), 0) + 1 FROM matches WHERE finished = ?2)"
                " WHERE id = ?1",
                sql_number(id), sql_number(state->decided), sql_number(state->round),
                sql_number(recording->length), sql_number(recording->command_count)));
    for (int seat = 0; seat < recording->setup.seat_count; seat++) {
        sql_run(connection,
                SQL("UPDATE seats SET score = ?3 WHERE match = ?1 AND seat = ?2", sql_number(id),
                    sql_number(seat + 1), sql_number(state->standings[seat].score)));
    }
    if (state->decided) {
        results_add(connection, snapshot, id);
    }
}

static void destroy_snapshot(WriteJob *job)
{
    recording_destroy(((Snapshot *)job)->recording);
    free(job);
}

static void take_results(const ParlourMatch *match, Snapshot *snapshot)
{
    int seat_count = parlour_match_setup(match)->seat_count;
    snapshot->stars = seat_count == 1 ? coach_match_stars(match) : 0;
    for (int seat = 0; seat < seat_count; seat++) {
        snapshot->summaries[seat] = match_summary(match, seat);
    }
    for (int heat = 0; heat < snapshot->state.heat_count; heat++) {
        snapshot->heats[heat] = *parlour_match_heat(match, heat);
    }
}

WriteJob *snapshot_take(const ParlourMatch *match, const SaveHeader *header)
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
        .job = {.run = store_snapshot, .destroy = destroy_snapshot},
        .header = *header,
        .recording = recording,
        .state = *state,
    };
    if (state->decided) {
        take_results(match, snapshot);
    }
    return &snapshot->job;
}
