#include "database/database.h"

#include "database/schema.h"

#include <errno.h>
#include <string.h>

/* In milliseconds: how long another copy of the game may hold the file. */
enum { PATIENCE = 10 * 1000, RETRY_PAUSE = 5 };

/* Escapes every byte, so that none can be taken for an option. The caller calls sqlite3_free. */
static char *uri_of(const char *path, const char *options)
{
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, "file:");
    for (const char *byte = path; *byte != '\0'; byte++) {
        sqlite3_str_appendf(uri, "%%%02X", (unsigned char)*byte);
    }
    sqlite3_str_appendf(uri, "?%s", options);
    return sqlite3_str_finish(uri);
}

static Connection connect_to(const char *path, const char *options)
{
    char *uri = uri_of(path, options);
    Connection connection = {.failure = SQLITE_NOMEM};
    if (uri) {
        int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI;
        connection.failure = sqlite3_open_v2(uri, &connection.handle, flags, NULL);
        sqlite3_busy_timeout(connection.handle, PATIENCE);
    }
    sqlite3_free(uri);
    sql_script(&connection, "PRAGMA foreign_keys = ON");
    return connection;
}

/* A write-ahead log makes a commit safe with one sync, and lets two copies read while one writes.
 * Switching to it is the one step for which SQLite will not wait by itself. */
static void use_log(Connection *connection)
{
    for (int waited = 0; connection->failure == SQLITE_OK; waited += sqlite3_sleep(RETRY_PAUSE)) {
        sql_script(connection, "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                               "PRAGMA journal_mode = WAL");
        if (connection->failure != SQLITE_BUSY || waited >= PATIENCE) {
            return;
        }
        connection->failure = SQLITE_OK;
    }
}

static Connection connect_to_file(const char *path)
{
    Connection connection = connect_to(path, "mode=rwc");
    schema_check(&connection); /* before anything is written */
    if (connection.failure == SQLITE_OK && sqlite3_db_readonly(connection.handle, "main")) {
        connection.failure = SQLITE_READONLY;
    }
    use_log(&connection);
    schema_migrate(&connection);
    return connection;
}

void database_open(Database *database, const char *folder)
{
    *database = (Database){.connection.failure = SQLITE_CANTOPEN};
    if (folder && *folder && path_print(database->path, "%s/" STORE_FILE, folder)) {
        folder_make(folder);
        database->connection = connect_to_file(database->path);
    } else {
        database->path[0] = '\0';
    }
}

void database_close(Database *database)
{
    sqlite3_close(database->connection.handle);
}

static void copy_table(sqlite3 *handle, const char *table)
{
    char *copy = NULL;
    Statement columns =
        SQL("SELECT group_concat(name) FROM pragma_table_info(?1, 'main')", sql_text(table));
    Connection connection = {.handle = handle};
    for (Query query = sql_query(&connection, columns); query_next(&query);) {
        copy = sqlite3_mprintf("INSERT OR IGNORE INTO main.%s SELECT %s FROM old.%s", table,
                               query_text(&query, 0), table);
    }
    sql_script(&connection, copy);
    sqlite3_free(copy);
}

/* Copies each table that can be read. False where the file cannot even be opened. */
static bool salvage(sqlite3 *handle, const char *path, const char *options)
{
    char *uri = uri_of(path, options);
    Connection connection = {.handle = handle};
    sql_run(&connection, SQL("ATTACH ?1 AS old", sql_text(uri)));
    sqlite3_free(uri);
    if (connection.failure != SQLITE_OK) {
        return false;
    }
    for (const char *const *table = schema_tables; *table; table++) {
        copy_table(handle, *table);
    }
    sql_script(&connection, "DETACH old");
    return true;
}

/* Its log goes with it, and must not be taken for the new file's. */
static bool set_aside(const char *path, char new_path[PATH_SIZE])
{
    int number = 0;
    do {
        if (!path_print(new_path, "%s.damaged-%d", path, ++number)) {
            return false;
        }
    } while (file_exists(new_path));
    if (!file_rename(path, new_path)) {
        return false;
    }
    for (const char *const *suffix = (const char *const[]){"-wal", "-shm", NULL}; *suffix;
         suffix++) {
        char from[PATH_SIZE];
        char to[PATH_SIZE];
        if (path_print(from, "%s%s", path, *suffix) && path_print(to, "%s%s", new_path, *suffix)) {
            file_rename(from, to);
        }
    }
    return true;
}

static bool replace_file(Database *database, StoreNotice *notice)
{
    Connection *connection = &database->connection;
    /* Another copy of the game may have replaced it already, with a sound one. */
    int has_moved = 0;
    sqlite3_file_control(connection->handle, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    database_close(database);
    connection->handle = NULL;
    database->was_replaced = true;
    char new_path[PATH_SIZE] = "";
    if (!has_moved && !set_aside(database->path, new_path)) {
        return false;
    }
    *connection = connect_to_file(database->path);
    *notice = (StoreNotice){.trouble = STORE_DAMAGED};
    if (!has_moved) {
        salvage(connection->handle, new_path, "mode=rw");
        snprintf(notice->detail, sizeof notice->detail, "%s", strrchr(new_path, '/') + 1);
    }
    return true;
}

static StoreNotice explain(const Database *database)
{
    const Connection *connection = &database->connection;
    if (database->path[0] == '\0') {
        return (StoreNotice){.trouble = STORE_NO_FOLDER};
    }
    if (connection->failure == SCHEMA_TOO_NEW) {
        return (StoreNotice){.trouble = STORE_NEWER_VERSION};
    }
    if (connection->failure == SQLITE_FULL || sqlite3_system_errno(connection->handle) == ENOSPC) {
        return (StoreNotice){.trouble = STORE_DISK_FULL};
    }
    StoreNotice notice = {.trouble = STORE_CANNOT_WRITE};
    snprintf(notice.detail, sizeof notice.detail, "%s", sqlite3_errstr(connection->failure));
    return notice;
}

static void move_to_memory(Database *database)
{
    Connection memory = connect_to(":memory:", "");
    schema_migrate(&memory);
    /* Without room or leave to make the log's index, a file opens only as immutable. */
    if (database->path[0] != '\0' && !salvage(memory.handle, database->path, "mode=rw")) {
        salvage(memory.handle, database->path, "mode=ro&immutable=1");
    }
    database_close(database);
    database->connection = memory;
    database->is_in_memory = true;
}

bool database_recover(Database *database, StoreNotice *notice)
{
    Connection *connection = &database->connection;
    if (connection->failure == SQLITE_OK) {
        return false;
    }
    sqlite3_exec(connection->handle, "ROLLBACK", NULL, NULL, NULL);
    if (database->is_in_memory) {
        connection->failure = SQLITE_OK;
        return false;
    }
    bool is_damaged = connection->failure == SQLITE_CORRUPT || connection->failure == SQLITE_NOTADB;
    if (!is_damaged || database->was_replaced || !replace_file(database, notice)) {
        *notice = explain(database);
        move_to_memory(database);
    }
    return true;
}
