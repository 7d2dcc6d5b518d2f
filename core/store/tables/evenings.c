#include "evening.h"

#include "helping.h"
#include "tables/participants.h"
#include "tables/tables.h"

#include <time.h>

/* Whether an evening is the one that is on at time ?1. A clock that is set back ends it too. */
#define IS_TONIGHT \
    "(id = (SELECT max(id) FROM evenings) AND NOT ended AND abs(?1 - played_at) < ?2)"

#define SCORE_COLUMNS PARTICIPANT_COLUMNS("evening_scores") ", character, points, lead"

enum { GAP_SECONDS = EVENING_GAP * 60 * 60 };
enum { CHARACTER = PARTICIPANT_VALUES, POINTS, LEAD, VALUE_COUNT };

/* ---- Reads ---- */

static int within(int64_t value, int least, int most)
{
    return value < least ? least : value > most ? most : (int)value;
}

static void read_scores(const Store *store, Connection *connection, Evening *evening)
{
    Query query =
        sql_query(connection, SQL("SELECT " SCORE_COLUMNS " FROM evening_scores"
                                  " LEFT JOIN players ON players.id = player WHERE evening = ?1"
                                  " ORDER BY points DESC, evening_scores.rowid LIMIT ?2",
                                  sql_number(evening->id), sql_number(MAX_EVENING_SCORES)));
    while (query_next(&query)) {
        EveningScore *score = &evening->scores[evening->count];
        score->character = within(query_int64(&query, CHARACTER), 0, CHARACTERS - 1);
        score->points = within(query_int64(&query, POINTS), 0, evening->matches);
        score->lead = within(query_int64(&query, LEAD), -PARLOUR_MAX_LEAD, PARLOUR_MAX_LEAD);
        evening->count += participant_read(store, &query, &score->who);
    }
}

static int read_evenings(Store *store, bool tonight, int skip, Evening *evenings, int capacity)
{
    int count = 0;
    Query query =
        store_query(store, SQL("SELECT id, date, matches FROM evenings WHERE " IS_TONIGHT " = ?3"
                               " AND id >= iif(?3, (SELECT max(id) FROM evenings), 0)"
                               " AND EXISTS (SELECT 1 FROM evening_scores WHERE evening = id)"
                               " ORDER BY id DESC LIMIT ?4 OFFSET ?5",
                               sql_number(time(NULL)), sql_number(GAP_SECONDS), sql_number(tonight),
                               sql_number(capacity), sql_number(skip)));
    while (store_next(store, &query)) {
        Evening *evening = &evenings[count];
        *evening = (Evening){query_int64(&query, 0), query_date(&query, 1),
                             .matches = query_int(&query, 2)};
        read_scores(store, query.connection, evening);
        count += query.connection->failure == SQLITE_OK && evening->count > 0;
    }
    return count;
}

Evening evening_tonight(Store *store)
{
    Evening evening;
    return read_evenings(store, true, 0, &evening, 1) ? evening : (Evening){0};
}

int evenings_past(Store *store, int skip, Evening *evenings, int capacity)
{
    return read_evenings(store, false, skip, evenings, capacity);
}

/* ---- Writes ---- */

/* Its values are the time, the gap and the date. */
static void run_match(Connection *connection, const SqlValue *values)
{
    if (!sql_run(connection,
                 SQL("UPDATE evenings SET matches = matches + 1, played_at = ?1 WHERE " IS_TONIGHT
                     " RETURNING 1",
                     values[0], values[1]))) {
        sql_run(connection,
                SQL("INSERT INTO evenings VALUES (NULL, ?2, ?1, 1, 0)", values[0], values[2]));
    }
}

const WriteKind write_evening_match = {"evening match", run_match};

static void run_score(Connection *connection, const SqlValue *values)
{
    SqlValue player = participant_enter(connection, values);
    sql_run(
        connection,
        SQL("INSERT INTO evening_scores SELECT id, ?1, ?2, ?3, ?4, ?5, ?6, ?7 FROM evenings"
            " WHERE id = (SELECT max(id) FROM evenings)"
            " ON CONFLICT DO UPDATE SET name = ?4, character = ?5, points = points + ?6, lead = ?7",
            values[PARTICIPANT_KIND], player, values[PARTICIPANT_NUMBER], values[PARTICIPANT_NAME],
            values[CHARACTER], values[POINTS], values[LEAD]));
}

const WriteKind write_evening_score = {"evening score", run_score};

void evening_add_match(Store *store, const ParlourMatch *match, const EveningScore *entries)
{
    ParlourSetup setup = *parlour_match_setup(match);
    for (int seat = 0; seat < setup.seat_count; seat++) {
        setup.seats[seat].lead = entries[seat].lead;
    }
    leads_follow_match(setup.seats, match);
    store_write(store, WRITE(write_evening_match, sql_number(time(NULL)), sql_number(GAP_SECONDS),
                             SQL_DATE(date_today())));
    for (int seat = 0; seat < setup.seat_count; seat++) {
        SqlValue values[VALUE_COUNT] = {
            [CHARACTER] = sql_number(entries[seat].character),
            [POINTS] = sql_number(parlour_match_state(match)->winners >> seat & 1),
            [LEAD] = sql_number(setup.seats[seat].lead),
        };
        participant_to_values(&entries[seat].who, values);
        store_write(store, (Write){&write_evening_score, values, VALUE_COUNT});
    }
}

static void run_ending(Connection *connection, const SqlValue *values)
{
    sql_run(connection, SQL("UPDATE evenings SET ended = ?2 WHERE id = ?1", values[0], values[1]));
}

const WriteKind write_evening_end = {"evening end", run_ending};

void evening_set_ended(Store *store, int64_t id, bool ended)
{
    store_write(store, WRITE(write_evening_end, sql_number(id), sql_number(ended)));
}

/* ---- Sums ---- */

int evening_find(const Evening *evening, const Participant *who)
{
    int place = evening->count - 1;
    while (place >= 0 && !participant_is(&evening->scores[place].who, who)) {
        place--;
    }
    return place;
}

int evening_count_champions(const Evening *evening)
{
    int count = 0;
    while (count < evening->count && evening->scores[count].points == evening->scores[0].points) {
        count++;
    }
    return count;
}

int evening_chooser(const Evening *evening, const ParlourMatch *match, const EveningScore *entries)
{
    const ParlourState *state = parlour_match_state(match);
    int chooser = PARLOUR_NO_SEAT;
    int64_t lowest = INT64_MAX;
    for (int seat = 0; seat < parlour_match_setup(match)->seat_count; seat++) {
        int place = evening_find(evening, &entries[seat].who);
        int64_t standing = (int64_t)state->standings[seat].score * (evening->matches + 1) +
                           (place == NO_SCORE ? 0 : evening->scores[place].points);
        if (entries[seat].who.kind == PARLOUR_HUMAN && !(state->winners >> seat & 1) &&
            standing < lowest) {
            chooser = seat;
            lowest = standing;
        }
    }
    return chooser;
}
