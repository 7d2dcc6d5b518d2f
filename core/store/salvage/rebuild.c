#include "salvage/rebuild.h"

#include "replay/replay.h"
#include "tables/snapshot.h"
#include "tables/tables.h"

/* The sums that results.c keeps. */
static const char *const record_tables[] = {"totals", "bests",  "runs",    "ladder",
                                            "weeks",  "rivals", "dailies", NULL};
static const char *const other_player_tables[] = {"player_settings", "first_tries", "profiles",
                                                  NULL};
/* A row without a player is a guest's or a bot's. */
static const char *const participant_tables[] = {"last_seats", "evening_scores", NULL};
static const char *const match_tables[] = {"seats", "deals", "commands", NULL};

/* Runs the script once for each table, whose name stands in it as `%s`, up to three times. */
static void for_tables(Connection *connection, const char *const *tables, const char *script)
{
    for (const char *const *table = tables; *table; table++) {
        char sql[512];
        sql_script(connection, sqlite3_snprintf(sizeof sql, sql, script, *table, *table, *table));
    }
}

void rebuild_references(Connection *connection)
{
    /* A seat has its player's name. One who is left with records alone needs to be given one. */
    const char *add_nameless =
        "INSERT OR IGNORE INTO players SELECT DISTINCT player, '? ' || (player %% 1000) FROM %s;"
        "DELETE FROM %s WHERE player NOT IN (SELECT id FROM players)";
    sql_script(connection, "INSERT OR IGNORE INTO players SELECT player, name FROM seats"
                           " WHERE player NOTNULL GROUP BY player");
    for_tables(connection, participant_tables,
               "INSERT OR IGNORE INTO players SELECT player, name FROM %s WHERE player NOTNULL;"
               "DELETE FROM %s WHERE player NOT IN (SELECT id FROM players) AND player NOTNULL");
    for_tables(connection, record_tables, add_nameless);
    for_tables(connection, other_player_tables, add_nameless);
    sql_script(connection,
               "DELETE FROM rivals WHERE rival NOT IN (SELECT id FROM players) AND rival NOTNULL;"
               "DELETE FROM evening_scores WHERE evening NOT IN (SELECT id FROM evenings);"
               "UPDATE seats SET player = NULL"
               " WHERE player NOT IN (SELECT id FROM players)");
    for_tables(connection, match_tables,
               "DELETE FROM %s WHERE match NOT IN (SELECT id FROM matches)");
}

/* Who sat alone is known from a record that the match set. */
static void add_lost_seats(Connection *connection, const SavedMatch *saved)
{
    SqlValue id = sql_number(saved->id);
    int seat_count = saved->setup.seat_count;
    if (sql_run(connection, SQL("SELECT count(*) FROM seats WHERE match = ?1", id)) == seat_count) {
        return;
    }
    if (seat_count == 1) {
        sql_run(
            connection,
            SQL("INSERT OR IGNORE INTO seats SELECT ?1, 1, name, id, '', 0 FROM players WHERE id IN"
                " (SELECT player FROM kept_runs WHERE match = ?1"
                " UNION SELECT player FROM first_tries WHERE match = ?1"
                " UNION SELECT player FROM kept_bests WHERE ?1 IN (time_match, moves_match))",
                id));
    }
    for (int seat = 1; seat <= seat_count; seat++) {
        sql_run(connection, SQL("INSERT OR IGNORE INTO seats VALUES (?1, ?2, '?', NULL, '', 0)", id,
                                sql_number(seat)));
    }
}

static void restore_scores(Connection *connection, MatchId id, const ParlourMatch *match)
{
    for (int seat = 0; seat < parlour_match_setup(match)->seat_count; seat++) {
        sql_run(connection,
                SQL("UPDATE seats SET score = ?3 WHERE match = ?1 AND seat = ?2 AND score <> ?3",
                    sql_number(id), sql_number(seat + 1),
                    sql_number(parlour_match_state(match)->standings[seat].score)));
    }
}

/* Stars take the solver, so they are worked out only for a record that was lost. */
static bool needs_stars(Connection *connection, const SavedMatch *saved)
{
    const MatchInfo *info = &saved->info;
    return saved->setup.seat_count == 1 &&
           sql_run(
               connection,
               SQL("SELECT NOT EXISTS (SELECT 1 FROM kept_totals WHERE (player, game) = (s.player, ?2))"
                   " OR ?3 AND NOT EXISTS"
                   " (SELECT 1 FROM kept_ladder WHERE (player, game, level) = (s.player, ?2, ?4))"
                   " OR ?5 AND NOT EXISTS"
                   " (SELECT 1 FROM kept_dailies WHERE (player, game, date) = (s.player, ?2, ?6))"
                   " FROM seats AS s WHERE match = ?1 AND player NOTNULL",
                   sql_number(saved->id), sql_text(game_of(saved->setup.game)->name),
                   sql_number(info->mode == MODE_LADDER), sql_number(info->level),
                   sql_number(info->mode == MODE_DAILY), SQL_DATE(info->date)));
}

static void add_results(Connection *connection, const SavedMatch *saved, ParlourMatch *match)
{
    for (bool solves = needs_stars(connection, saved); solves;) {
        solves = parlour_match_work(match);
    }
    SaveHeader header = {.info = saved->info};
    Snapshot *snapshot =
        snapshot_describe(&saved->setup, &header) ? snapshot_take(match, &header) : NULL;
    if (snapshot) {
        results_add(connection, snapshot, saved->id);
    }
    snapshot_destroy(snapshot);
}

/* An unfinished match goes back to its last command that can be played. NULL where none can. */
static ParlourMatch *cut_back(Connection *connection, MatchId id, Recording *recording)
{
    ParlourMatch *match = NULL;
    int playable = 0;
    for (int most = recording->command_count; playable < most;) {
        recording->command_count = most - (most - playable) / 2;
        recording->length = recording->commands[recording->command_count - 1].time;
        ParlourMatch *tried = recording_play(recording, &(ReplayError){0});
        if (tried) {
            parlour_match_destroy(match);
            match = tried;
            playable = recording->command_count;
        } else {
            most = recording->command_count - 1;
        }
    }
    if (match) {
        const ParlourState *state = parlour_match_state(match);
        SqlValue kept = sql_number(playable);
        sql_run(connection,
                SQL("DELETE FROM commands WHERE match = ?1 AND number > ?2", sql_number(id), kept));
        sql_run(connection,
                SQL("DELETE FROM deals WHERE match = ?1 AND number > ?2", sql_number(id),
                    sql_number(state->heat_count - phase_is_before_race(state->phase))));
        sql_run(connection,
                SQL("UPDATE matches SET command_count = ?2, length = ?3, round = ?4 WHERE id = ?1",
                    sql_number(id), kept, sql_number(state->clock), sql_number(state->round)));
    }
    return match;
}

/* A finished match that cannot be played stays in the list, for its names and scores. */
static bool rebuild_match(Connection *connection, MatchId id, bool finished)
{
    SavedMatch saved;
    Revision revision;
    Recording *recording = saves_load_remains(connection, id, &saved, &revision);
    bool is_whole = recording && recording->command_count == revision.command_count;
    ParlourMatch *match = is_whole ? recording_play(recording, &(ReplayError){0}) : NULL;
    if (recording && !match && !finished) {
        match = cut_back(connection, id, recording);
    }
    bool is_kept = match && parlour_match_state(match)->decided == finished;
    if (saved.id == NO_MATCH || (!is_kept && !finished)) {
        sql_run(connection, SQL("DELETE FROM matches WHERE id = ?1", sql_number(id)));
    } else {
        add_lost_seats(connection, &saved);
    }
    if (is_kept) {
        restore_scores(connection, id, match);
    }
    if (is_kept && finished) {
        add_results(connection, &saved, match);
    }
    parlour_match_destroy(match);
    recording_destroy(recording);
    return is_kept;
}

/* A record that survived is whole, lost matches included. So all are summed anew from the matches,
 * and those that survived are then put back over the new ones. */
int rebuild_matches_and_records(Connection *connection)
{
    tables_settle(connection);
    for_tables(connection, record_tables,
               "CREATE TEMP TABLE kept_%s AS SELECT * FROM %s; DELETE FROM %s");
    sql_script(connection, "CREATE INDEX temp.kept_days ON kept_dailies (player, date);"
                           "CREATE TEMP TABLE found AS SELECT id, finished FROM matches");
    int kept = 0;
    Query query = sql_query(connection, (Statement){.sql = "SELECT * FROM found ORDER BY id"});
    while (query_next(&query)) {
        kept += rebuild_match(connection, query_int64(&query, 0), query_int(&query, 1));
    }
    for_tables(connection, record_tables, "REPLACE INTO %s SELECT * FROM kept_%s");
    return kept;
}
