#include "database/backlog.h"

#include "database/schema.h"
#include "tables/tables.h"

#include <string.h>

static const char tables[] =
    "CREATE TABLE IF NOT EXISTS writes (number INTEGER PRIMARY KEY AUTOINCREMENT, id INTEGER,"
    " kind TEXT, subject INTEGER);"
    "CREATE TABLE IF NOT EXISTS arguments (write INTEGER REFERENCES writes ON DELETE CASCADE,"
    " place INTEGER, value, PRIMARY KEY (write, place))";

static const Statement all_writes = {.sql = "SELECT * FROM writes ORDER BY number"};

enum { NUMBER, ID, KIND, SUBJECT };

/* ---- Adding ---- */

/* Returns its number. */
static int64_t add_write(Connection *list, SqlValue id, SqlValue kind, SqlValue subject)
{
    sql_run(list, SQL("DELETE FROM writes WHERE number = (SELECT max(number) FROM writes)"
                      " AND subject = nullif(?1, 0)",
                      subject));
    return sql_run(list, SQL("INSERT INTO writes VALUES (NULL, ifnull(?1, random()), ?2, ?3)"
                             " RETURNING number",
                             id, kind, subject));
}

static void add_argument(Connection *list, int64_t number, int place, SqlValue value)
{
    sql_run(list, SQL("INSERT INTO arguments VALUES (?1, ?2, ?3)", sql_number(number),
                      sql_number(place), value));
}

static Query query_arguments(Connection *list, const Query *write)
{
    return sql_query(list, SQL("SELECT value FROM arguments WHERE write = ?1"
                               " ORDER BY place LIMIT ?2",
                               query_value(write, NUMBER), sql_number(WRITE_MAX_VALUES)));
}

void backlog_add(Backlog *backlog, Write write, int64_t subject)
{
    Connection *held = &backlog->held;
    if (!held->handle) {
        *held = sql_open(NULL);
        sql_script(held, tables);
    }
    int64_t number =
        add_write(held, sql_text(NULL), sql_text(write.kind->name), sql_number(subject));
    for (int place = 0; place < write.value_count; place++) {
        add_argument(held, number, place, write.values[place]);
    }
}

static int copy_to_file(Connection *held, const char *path)
{
    Connection file = sql_open(path);
    sql_script(&file, "PRAGMA fullfsync = ON; PRAGMA auto_vacuum = FULL; BEGIN IMMEDIATE");
    sql_script(&file, tables);
    for (Query write = sql_query(held, all_writes); query_next(&write);) {
        int64_t number = add_write(&file, query_value(&write, ID), query_value(&write, KIND),
                                   query_value(&write, SUBJECT));
        Query argument = query_arguments(held, &write);
        for (int place = 0; query_next(&argument); place++) {
            add_argument(&file, number, place, query_value(&argument, 0));
        }
    }
    sql_script(&file, held->failure == SQLITE_OK ? "COMMIT" : "ROLLBACK");
    int failure = sql_cause(held->failure == SQLITE_OK ? &file : held);
    sql_close(&file);
    return failure;
}

int backlog_save(Backlog *backlog)
{
    if (!backlog->held.handle) {
        return SQLITE_OK;
    }
    int failure = copy_to_file(&backlog->held, backlog->path);
    if ((failure == SQLITE_CORRUPT || failure == SQLITE_NOTADB) &&
        file_set_aside(backlog->path, (char[PATH_SIZE]){0})) {
        failure = copy_to_file(&backlog->held, backlog->path);
    }
    if (failure == SQLITE_OK) {
        sql_close(&backlog->held);
    }
    return failure;
}

/* ---- Carrying out ---- */

static const WriteKind *kind_named(const char *name)
{
    const WriteKind *const *kind = write_kinds;
    while (*kind && strcmp((*kind)->name, name) != 0) {
        kind++;
    }
    return *kind;
}

static void run_write(const Query *write, const WriteKind *kind, Connection *database)
{
    SqlValue values[WRITE_MAX_VALUES] = {0};
    char *texts[WRITE_MAX_VALUES] = {0};
    Query argument = query_arguments(write->connection, write);
    for (int place = 0; query_next(&argument); place++) {
        values[place] = query_value(&argument, 0);
        if (values[place].text) {
            values[place].text = texts[place] = sqlite3_mprintf("%s", values[place].text);
            database->failure = texts[place] ? database->failure : SQLITE_NOMEM;
        }
    }
    if (write->connection->failure == SQLITE_OK) {
        kind->run(database, values);
    }
    for (int place = 0; place < WRITE_MAX_VALUES; place++) {
        sqlite3_free(texts[place]);
    }
}

/* Returns the number of the last write that the database now has, or 0. Each write's id is noted in
 * the same transaction, so that a crash before the backlog is emptied counts none twice. */
static int64_t run_writes(Connection *list, Connection *database)
{
    if (!list->handle || !sql_run(list, (Statement){.sql = "SELECT count(*) FROM writes"})) {
        return 0;
    }
    sql_script(database, "BEGIN IMMEDIATE");
    schema_check(database);
    int64_t last = 0;
    bool goes_on = true;
    for (Query write = sql_query(list, all_writes); query_next(&write);) {
        const WriteKind *kind = kind_named(query_text(&write, KIND));
        goes_on &= kind != NULL; /* the rest is left to the newer version that wrote it */
        last = goes_on ? query_int64(&write, NUMBER) : last;
        if (goes_on && sql_run(database, SQL("INSERT OR IGNORE INTO late_writes VALUES (?1)"
                                             " RETURNING 1",
                                             query_value(&write, ID)))) {
            run_write(&write, kind, database);
        }
    }
    sql_script(database, "COMMIT");
    return database->failure == SQLITE_OK ? last : 0;
}

static Connection open_file(const Backlog *backlog)
{
    return file_exists(backlog->path) ? sql_open(backlog->path) : (Connection){0};
}

void backlog_show(Backlog *backlog, Connection *database)
{
    Connection file = open_file(backlog);
    run_writes(&file, database);
    sql_close(&file);
    run_writes(&backlog->held, database);
}

void backlog_take_in(Backlog *backlog, Connection *database)
{
    if (database->failure != SQLITE_OK) {
        return;
    }
    Connection file = open_file(backlog);
    int64_t last = run_writes(&file, database);
    if (sql_means_locked(file.failure)) {
        database->failure = file.failure; /* or later writes would overtake those in it */
    } else if (last > 0) {
        sql_run(&file, SQL("DELETE FROM writes WHERE number <= ?1", sql_number(last)));
    }
    sql_close(&file);
    if (run_writes(&backlog->held, database) > 0) {
        sql_close(&backlog->held);
    }
}
