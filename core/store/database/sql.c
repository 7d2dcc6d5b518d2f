#include "database/sql.h"

#include "base/keywords.h"
#include "base/utf8.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In milliseconds: long enough for another copy's commit, and too short for a player to notice. */
enum { PATIENCE = 30 };

SqlValue sql_number(int64_t number)
{
    return (SqlValue){.is_number = true, .number = number};
}

SqlValue sql_time(ParlourTime time)
{
    return time == PARLOUR_NEVER ? sql_text(NULL) : sql_number(time);
}

SqlValue sql_text(const char *text)
{
    return (SqlValue){.text = text};
}

SqlValue sql_date(Date date, char text[DATE_TEXT_SIZE])
{
    snprintf(text, DATE_TEXT_SIZE, "%04d-%02d-%02d", date.year, date.month, date.day);
    return sql_text(text);
}

/* Escapes every byte, so that none can be taken for an option. The caller calls sqlite3_free. */
static char *uri_of(const char *path)
{
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, "file:");
    for (const char *byte = path; *byte != '\0'; byte++) {
        sqlite3_str_appendf(uri, "%%%02X", (unsigned char)*byte);
    }
    return sqlite3_str_finish(uri);
}

static int compare_caseless(void *unused, int first_length, const void *first, int second_length,
                            const void *second)
{
    (void)unused;
    return utf8_compare_caseless(first, (size_t)first_length, second, (size_t)second_length);
}

static sqlite3_vfs hasty_system;
static int (*system_sleep)(sqlite3_vfs *system, int microseconds);

static int sleep_briefly(sqlite3_vfs *system, int microseconds)
{
    enum { LONGEST = 200 };
    return system_sleep(system, microseconds < LONGEST ? microseconds : LONGEST);
}

/* Where the log's index is locked, SQLite asks no busy handler, but tries a hundred times with
 * sleeps that add up to 10 s. */
static void register_hasty_system(void)
{
    hasty_system = *sqlite3_vfs_find(NULL);
    system_sleep = hasty_system.xSleep;
    hasty_system.xSleep = sleep_briefly;
    hasty_system.zName = "hasty";
    sqlite3_vfs_register(&hasty_system, false);
}

static int wait_for_lock(void *unused, int waits)
{
    (void)unused;
    return waits < PATIENCE && sqlite3_sleep(1);
}

void sql_set_patient(const Connection *connection, bool is_patient)
{
    if (connection->handle) {
        sqlite3_busy_handler(connection->handle, is_patient ? wait_for_lock : NULL, NULL);
    }
}

Connection sql_open(const char *path)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, register_hasty_system);
    char *uri = uri_of(path ? path : ":memory:");
    Connection connection = {.failure = SQLITE_NOMEM};
    if (uri) {
        int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI;
        connection.failure = sqlite3_open_v2(uri, &connection.handle, flags, hasty_system.zName);
    }
    if (connection.failure == SQLITE_OK) {
        sql_set_patient(&connection, true);
        connection.failure = sqlite3_create_collation(connection.handle, "caseless", SQLITE_UTF8,
                                                      NULL, compare_caseless);
    }
    sqlite3_free(uri);
    sql_script(&connection, "PRAGMA foreign_keys = ON; PRAGMA cell_size_check = ON");
    return connection;
}

void sql_close(Connection *connection)
{
    for (sqlite3_stmt *prepared;
         connection->handle && (prepared = sqlite3_next_stmt(connection->handle, NULL));) {
        sqlite3_finalize(prepared);
    }
    sqlite3_close(connection->handle);
    connection->handle = NULL;
}

int sql_cause(const Connection *connection)
{
    bool is_system_call =
        connection->failure == SQLITE_IOERR || connection->failure == SQLITE_CANTOPEN;
    return is_system_call && sqlite3_system_errno(connection->handle) == ENOSPC
               ? SQLITE_FULL
               : connection->failure;
}

bool sql_means_locked(int failure)
{
    return failure == SQLITE_BUSY || failure == SQLITE_PROTOCOL;
}

void sql_script(Connection *connection, const char *sql)
{
    if (connection->failure == SQLITE_OK) {
        connection->failure = sqlite3_exec(connection->handle, sql, NULL, NULL, NULL);
    }
}

int64_t sql_run(Connection *connection, Statement statement)
{
    int64_t result = 0;
    for (Query query = sql_query(connection, statement); query_next(&query);) {
        result = query_int64(&query, 0);
    }
    return result;
}

/* Statements stay prepared until the connection closes, since preparing costs more than running. */
static sqlite3_stmt *prepare(Connection *connection, const char *sql)
{
    sqlite3_stmt *prepared = NULL;
    while ((prepared = sqlite3_next_stmt(connection->handle, prepared))) {
        if (!sqlite3_stmt_busy(prepared) && strcmp(sqlite3_sql(prepared), sql) == 0) {
            return prepared;
        }
    }
    connection->failure = sqlite3_prepare_v2(connection->handle, sql, -1, &prepared, NULL);
    return prepared;
}

Query sql_query(Connection *connection, Statement statement)
{
    Query query = {.connection = connection, .statement = statement};
    if (connection->failure == SQLITE_OK) {
        query.row = prepare(connection, statement.sql);
    }
    for (int i = 0; i < statement.value_count && connection->failure == SQLITE_OK; i++) {
        const SqlValue *value = &statement.values[i];
        connection->failure = value->is_number ? sqlite3_bind_int64(query.row, i + 1, value->number)
                                               : sqlite3_bind_text(query.row, i + 1, value->text,
                                                                   -1, SQLITE_TRANSIENT);
    }
    return query;
}

bool query_next(Query *query)
{
    Connection *connection = query->connection;
    if (connection->failure == SQLITE_OK) {
        int result = sqlite3_step(query->row);
        if (result == SQLITE_ROW) {
            query->rows_read++;
            return true;
        }
        connection->failure = result == SQLITE_DONE ? SQLITE_OK : result;
    }
    sqlite3_reset(query->row);
    return false;
}

int query_int(const Query *query, int column)
{
    return sqlite3_column_int(query->row, column);
}

int64_t query_int64(const Query *query, int column)
{
    return sqlite3_column_int64(query->row, column);
}

SqlValue query_value(const Query *query, int column)
{
    return sqlite3_column_type(query->row, column) == SQLITE_INTEGER
               ? sql_number(query_int64(query, column))
               : sql_text((const char *)sqlite3_column_text(query->row, column));
}

ParlourTime query_time(const Query *query, int column)
{
    bool is_null = sqlite3_column_type(query->row, column) == SQLITE_NULL;
    return is_null ? PARLOUR_NEVER : query_int64(query, column);
}

const char *query_text(const Query *query, int column)
{
    const unsigned char *text = sqlite3_column_text(query->row, column);
    return text ? (const char *)text : "";
}

void query_copy(const Query *query, int column, char *text, size_t size)
{
    snprintf(text, size, "%s", query_text(query, column));
}

int query_keyword(const Query *query, int column, const char *const *words)
{
    int place = keywords_find(words, query_text(query, column));
    return place == NO_KEYWORD ? 0 : place;
}

Date query_date(const Query *query, int column)
{
    return sql_parse_date(query_text(query, column));
}

Date sql_parse_date(const char *text)
{
    const char *rest = text;
    int parts[3];
    for (int i = 0; i < 3; i++) {
        char *end;
        parts[i] = (int)strtol(rest, &end, 10);
        rest = end + (*end == '-');
    }
    return (Date){parts[0], parts[1], parts[2]};
}
