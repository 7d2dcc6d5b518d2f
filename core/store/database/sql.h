/* Statements with bound values. A connection keeps its first failure and runs nothing after it, so
 * that a caller runs on and checks once. */
#pragma once

#include "challenge.h"

#include <sqlite3.h>

typedef struct {
    sqlite3 *handle;
    int failure; /* an SQLite result code */
} Connection;

typedef struct {
    bool is_number;
    int64_t number;
    const char *text; /* or NULL, for SQL's NULL */
} SqlValue;

typedef struct {
    const char *sql;
    const SqlValue *values; /* for ?1, ?2 and so on */
    int value_count;
} Statement;

typedef struct {
    Connection *connection;
    Statement statement;
    sqlite3_stmt *row;
    int rows_read;
} Query;

enum { DATE_TEXT_SIZE = 40 };

/* An array of values, and their count. */
#define SQL_VALUES(...) \
    (SqlValue[]){__VA_ARGS__}, sizeof((SqlValue[]){__VA_ARGS__}) / sizeof(SqlValue)
#define SQL(text, ...) ((Statement){text, SQL_VALUES(__VA_ARGS__)})
#define SQL_DATE(date) sql_date(date, (char[DATE_TEXT_SIZE]){0})

SqlValue sql_number(int64_t number);
/* NULL for PARLOUR_NEVER. */
SqlValue sql_time(ParlourTime time);
SqlValue sql_text(const char *text);
SqlValue sql_date(Date date, char text[DATE_TEXT_SIZE]);
Date sql_parse_date(const char *text);

/* Opens a file, making it where there is none; or for NULL, a database in memory. Queries may
 * `COLLATE caseless`. */
Connection sql_open(const char *path);
/* Whether a statement waits a moment for another program's lock, as it does at first. */
void sql_set_patient(const Connection *connection, bool is_patient);
/* Rolls back what is not committed. It may be closed already. */
void sql_close(Connection *connection);

/* The connection's failure, or SQLITE_FULL where a full disk is behind it. */
int sql_cause(const Connection *connection);
bool sql_means_locked(int failure);

/* Any number of statements, without values. */
void sql_script(Connection *connection, const char *sql);
/* Returns the first column of the last row, or 0 where there is none. */
int64_t sql_run(Connection *connection, Statement statement);

/* The caller goes on until query_next returns false, which ends the query. */
Query sql_query(Connection *connection, Statement statement);
bool query_next(Query *query);
int query_int(const Query *query, int column);
int64_t query_int64(const Query *query, int column);
/* A number, or a text that is valid until the next row. */
SqlValue query_value(const Query *query, int column);
ParlourTime query_time(const Query *query, int column);
/* Never NULL, and valid until the next row. */
const char *query_text(const Query *query, int column);
void query_copy(const Query *query, int column, char *text, size_t size);
/* Its place in `words`; the first where it is none of them. */
int query_keyword(const Query *query, int column, const char *const *words);
Date query_date(const Query *query, int column);
