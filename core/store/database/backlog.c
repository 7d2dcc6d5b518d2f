#include "database/backlog.h"

#include "base/files.h"
#include "database/schema.h"
#include "tables/tables.h"

#include <string.h>

/* In milliseconds. Only copies of the game use the file, each for a moment. */
enum { PATIENCE = 5000 };

static Connection open_backlog(const char *database_path, bool may_create)
{
    char path[PATH_SIZE];
    if (!path_print(path, "%s-backlog", database_path) || !(may_create || file_exists(path))) {
        return (Connection){.failure = SQLITE_CANTOPEN};
    }
    return sql_open(path, PATIENCE);
}

static Connection begin(const char *database_path)
{
    Connection backlog = open_backlog(database_path, true);
    sql_script(&backlog,
               "PRAGMA fullfsync = ON; PRAGMA auto_vacuum = FULL; BEGIN IMMEDIATE;"
               "CREATE TABLE IF NOT EXISTS writes (number INTEGER PRIMARY KEY AUTOINCREMENT,"
               " id INTEGER, kind TEXT, subject INTEGER);"
               "CREATE TABLE IF NOT EXISTS arguments (write INTEGER REFERENCES writes"
               " ON DELETE CASCADE, place INTEGER, value, PRIMARY KEY (write, place))");
    return backlog;
}

Connection backlog_begin(const char *database_path)
{
    Connection backlog = begin(database_path);
    char path[PATH_SIZE];
    char new_path[PATH_SIZE];
    if ((backlog.failure == SQLITE_CORRUPT || backlog.failure == SQLITE_NOTADB) &&
        path_print(path, "%s-backlog", database_path)) {
        sql_close(&backlog);
        file_set_aside(path, new_path);
        return begin(database_path);
    }
    return backlog;
}

void backlog_add(Connection *backlog, Write write, int64_t subject)
{
    sql_run(backlog, SQL("DELETE FROM writes WHERE number = (SELECT max(number) FROM writes)"
                         " AND subject = nullif(?1, 0)",
                         sql_number(subject)));
    int64_t number = sql_run(backlog, SQL("INSERT INTO writes (id, kind, subject)"
                                          " VALUES (random(), ?1, ?2) RETURNING number",
                                          sql_text(write.kind->name), sql_number(subject)));
    for (int place = 0; place < write.value_count; place++) {
        sql_run(backlog, SQL("INSERT INTO arguments VALUES (?1, ?2, ?3)", sql_number(number),
                             sql_number(place), write.values[place]));
    }
}

static const WriteKind *kind_named(const char *name)
{
    const WriteKind *const *kind = write_kinds;
    while (*kind && strcmp((*kind)->name, name) != 0) {
        kind++;
    }
    return *kind;
}

static void run_write(Connection *backlog, int64_t number, const WriteKind *kind,
                      Connection *database)
{
    SqlValue values[WRITE_MAX_VALUES] = {0};
    char *texts[WRITE_MAX_VALUES] = {0};
    Query query = sql_query(backlog, SQL("SELECT value FROM arguments WHERE write = ?1"
                                         " ORDER BY place LIMIT ?2",
                                         sql_number(number), sql_number(WRITE_MAX_VALUES)));
    for (int place = 0; query_next(&query); place++) {
        values[place] = query_value(&query, 0);
        if (values[place].text) {
            values[place].text = texts[place] = sqlite3_mprintf("%s", values[place].text);
            database->failure = texts[place] ? database->failure : SQLITE_NOMEM;
        }
    }
    if (backlog->failure == SQLITE_OK) {
        kind->run(database, values);
    }
    for (int place = 0; place < WRITE_MAX_VALUES; place++) {
        sqlite3_free(texts[place]);
    }
}

/* Returns the number of the last write that the database now has, or 0. Each write's id is noted in
 * the same transaction, so that a crash before the backlog is emptied counts none twice. */
static int64_t run_writes(Connection *backlog, Connection *database)
{
    if (!sql_run(backlog, (Statement){.sql = "SELECT count(*) FROM writes"})) {
        return 0;
    }
    sql_script(database, "BEGIN IMMEDIATE");
    schema_check(database);
    int64_t last = 0;
    bool goes_on = true;
    Query query =
        sql_query(backlog, (Statement){.sql = "SELECT number, id, kind FROM writes ORDER BY 1"});
    while (query_next(&query)) {
        const WriteKind *kind = kind_named(query_text(&query, 2));
        goes_on &= kind != NULL; /* the rest is left to the newer version that wrote it */
        last = goes_on ? query_int64(&query, 0) : last;
        if (goes_on && sql_run(database, SQL("INSERT OR IGNORE INTO late_writes VALUES (?1)"
                                             " RETURNING 1",
                                             sql_number(query_int64(&query, 1))))) {
            run_write(backlog, last, kind, database);
        }
    }
    sql_script(database, "COMMIT");
    return database->failure == SQLITE_OK ? last : 0;
}

void backlog_show(const char *database_path, Connection *database)
{
    Connection backlog = open_backlog(database_path, false);
    run_writes(&backlog, database);
    sql_close(&backlog);
}

void backlog_take_in(const char *database_path, Connection *database)
{
    Connection backlog = open_backlog(database_path, false);
    int64_t last = run_writes(&backlog, database);
    if (last > 0) {
        sql_run(&backlog, SQL("DELETE FROM writes WHERE number <= ?1", sql_number(last)));
    }
    sql_close(&backlog);
}
