#include "database/sql.h"

#include "base/keywords.h"

#include <stdio.h>
#include <stdlib.h>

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

Query sql_query(Connection *connection, Statement statement)
{
    Query query = {.connection = connection};
    if (connection->failure == SQLITE_OK) {
        connection->failure =
            sqlite3_prepare_v2(connection->handle, statement.sql, -1, &query.row, NULL);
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
            return true;
        }
        connection->failure = result == SQLITE_DONE ? SQLITE_OK : result;
    }
    sqlite3_finalize(query->row);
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
    const char *rest = query_text(query, column);
    int parts[3];
    for (int i = 0; i < 3; i++) {
        char *end;
        parts[i] = (int)strtol(rest, &end, 10);
        rest = end + (*end == '-');
    }
    return (Date){parts[0], parts[1], parts[2]};
}
