/* Reads the sums that results.c keeps. */
#include "records.h"

#include "base/keywords.h"
#include "tables/identity.h"
#include "tables/previews.h"
#include "tables/snapshot.h"

#include <string.h>

Totals records_totals(Store *store, PersonId player, ParlourGame game)
{
    Totals totals = {0};
    Query query = store_query(
        store, SQL("SELECT matches, wins, stars FROM totals WHERE player = ?1 AND game = ?2",
                   sql_number(player), sql_text(game_of(game)->name)));
    while (store_next(store, &query)) {
        totals = (Totals){query_int(&query, 0), query_int(&query, 1), query_int(&query, 2)};
    }
    return totals;
}

void records_ladder(Store *store, PersonId player, ParlourGame game, int stars[LADDER_MAX_LEVELS])
{
    memset(stars, 0, LADDER_MAX_LEVELS * sizeof *stars);
    Query query =
        store_query(store, SQL("SELECT level, stars FROM ladder WHERE player = ?1 AND game = ?2",
                               sql_number(player), sql_text(game_of(game)->name)));
    while (store_next(store, &query)) {
        int level = query_int(&query, 0);
        if (level >= 1 && level <= LADDER_MAX_LEVELS) {
            stars[level - 1] = query_int(&query, 1);
        }
    }
}

int records_rivals(Store *store, PersonId player, Rival *rivals, int capacity)
{
    int count = 0;
    Query query = store_query(
        store,
        SQL("SELECT kind, name, wins, losses, draws, rival FROM rivals"
            " LEFT JOIN players ON id = rival WHERE player = ?1 ORDER BY wins + losses + draws DESC, name, kind LIMIT ?2",
            sql_number(player), sql_number(capacity)));
    while (store_next(store, &query)) {
        Rival *rival = &rivals[count++];
        *rival = (Rival){
            .kind = (ParlourPlayer)query_keyword(&query, 0, player_keywords),
            .wins = query_int(&query, 2),
            .losses = query_int(&query, 3),
            .draws = query_int(&query, 4),
        };
        rival->name = people_shown_name(store, query_int64(&query, 5), query_text(&query, 1));
    }
    return count;
}

int records_head_to_head(Store *store, HeadToHead *pairs, int capacity)
{
    int count = 0;
    /* Each pair has two rows. That of whoever is ahead is taken. */
    Query query = store_query(
        store,
        SQL("SELECT player, own.name, rival, other.name, wins, losses, draws FROM rivals"
            " JOIN players AS own ON own.id = player JOIN players AS other ON other.id = rival"
            " WHERE (wins, player) > (losses, rival)"
            " ORDER BY wins + losses DESC, own.name, other.name LIMIT ?1",
            sql_number(capacity)));
    while (store_next(store, &query)) {
        PersonId first = query_int64(&query, 0);
        PersonId second = query_int64(&query, 2);
        pairs[count++] = (HeadToHead){
            .first = {first, people_shown_name(store, first, query_text(&query, 1))},
            .second = {second, people_shown_name(store, second, query_text(&query, 3))},
            .wins = query_int(&query, 4),
            .losses = query_int(&query, 5),
            .draws = query_int(&query, 6),
        };
    }
    return count;
}

int records_weeks(Store *store, PersonId player, ParlourGame game, Date today, Week *weeks,
                  int capacity)
{
    int count = 0;
    Query query = store_query(
        store, SQL("SELECT monday, (julianday(?3) - julianday(monday)) / 7, answers, time / answers"
                   " FROM weeks WHERE player = ?1 AND game = ?2"
                   " AND monday > date(?3, (-7 * ?4) || ' days') AND monday <= ?3"
                   " ORDER BY monday LIMIT ?4",
                   sql_number(player), sql_text(game_of(game)->name), SQL_DATE(today),
                   sql_number(capacity)));
    while (store_next(store, &query)) {
        weeks[count++] = (Week){query_date(&query, 0), query_int(&query, 1), query_int(&query, 2),
                                query_int64(&query, 3)};
    }
    return count;
}

MatchId records_best_run(Store *store, PersonId player, const ParlourSetup *setup)
{
    char key[SETUP_TEXT_SIZE];
    if (setup->seat_count > 1 || !results_run_key(setup, key)) {
        return NO_MATCH;
    }
    return store_number(store, SQL("SELECT match FROM runs JOIN matches ON id = match"
                                   " WHERE player = ?1 AND runs.setup = ?2",
                                   sql_number(player), sql_text(key)));
}

MatchId records_run_to_race(Store *store, const ParlourSetup *setup, const MatchInfo *info)
{
    return info->mode == MODE_FREE_PLAY ? records_best_run(store, info->people[0], setup)
                                        : NO_MATCH;
}

DailyResult records_daily(Store *store, PersonId player, ParlourGame game, Date date)
{
    DailyResult result = {.time = PARLOUR_NEVER};
    Query query = store_query(
        store, SQL("SELECT score NOTNULL, id, helped, score, moves, stars, time FROM first_tries"
                   " LEFT JOIN dailies USING (player, date, game)"
                   " LEFT JOIN matches ON id = match AND NOT finished AND mode = 'daily'"
                   " WHERE player = ?1 AND first_tries.date = ?2 AND game = ?3",
                   sql_number(player), SQL_DATE(date), sql_text(game_of(game)->name)));
    while (store_next(store, &query)) {
        MatchId match = query_int64(&query, 1);
        result = (DailyResult){
            .state = query_int(&query, 0) ? DAILY_FINISHED
                     : match != NO_MATCH  ? DAILY_BEGUN
                                          : DAILY_SPENT,
            .match = match,
            .helped = query_int(&query, 2),
            .score = query_int(&query, 3),
            .moves = query_int(&query, 4),
            .stars = query_int(&query, 5),
            .time = query_time(&query, 6),
        };
    }
    return result;
}

bool records_daily_is_previewed(Store *store, PersonId player, ParlourGame game, Date date)
{
    return store_number(store, SQL("SELECT " HAS_PREVIEW, sql_number(player), SQL_DATE(date),
                                   sql_text(game_of(game)->name)));
}

int records_streak(Store *store, PersonId player, Date today)
{
    /* Walks back from today while the day before was played, and counts today only if it was. */
    return (int)store_number(
        store, SQL("WITH RECURSIVE days (day) AS (SELECT ?2 UNION ALL"
                   " SELECT date(day, '-1 day') FROM days WHERE EXISTS"
                   " (SELECT 1 FROM dailies WHERE player = ?1 AND date = date(day, '-1 day')))"
                   " SELECT count(*) - 1 +"
                   " EXISTS (SELECT 1 FROM dailies WHERE player = ?1 AND date = ?2) FROM days",
                   sql_number(player), SQL_DATE(today)));
}
