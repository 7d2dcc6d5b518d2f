#include "database/database.h"

#include "database/schema.h"
#include "salvage/salvage.h"

#include <inttypes.h>
#include <string.h>

/* Our statements are fixed, so a plain error says that a table or a column has gone. */
static bool means_damaged(int failure)
{
    return failure == SQLITE_CORRUPT || failure == SQLITE_NOTADB || failure == SQLITE_ERROR;
}

static bool has_moved(const Connection *connection)
{
    int moved = 0;
    if (connection->handle) {
        sqlite3_file_control(connection->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    }
    return moved;
}

/* ---- The file ---- */

/* SQLite notices a missing page, but fills half a page up with zeros. */
static void check_whole_pages(Connection *connection, const char *path)
{
    int64_t page_size = sql_run(connection, (Statement){.sql = "PRAGMA page_size"});
    if (page_size > 0 && file_size(path) % (size_t)page_size != 0) {
        connection->failure = SQLITE_CORRUPT;
    }
}

static Connection connect_to_file(Database *database)
{
    folder_make(database->folder);
    Connection connection = sql_open(database->path);
    sql_set_patient(&connection, database->place == DATABASE_IN_FILE);
    schema_check(&connection); /* before anything is written */
    if (connection.failure == SQLITE_OK && sqlite3_db_readonly(connection.handle, "main")) {
        connection.failure = SQLITE_READONLY;
    }
    check_whole_pages(&connection, database->path);
    /* A write-ahead log makes a commit safe with one sync, and lets two copies read while one
     * writes. Wiping what is deleted keeps a salvage from finding it again. */
    sql_script(&connection, "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                            "PRAGMA secure_delete = ON; PRAGMA journal_mode = WAL");
    schema_migrate(&connection);
    backlog_take_in(&database->backlog, &connection);
    return connection;
}

static void use_file(Database *database, Connection connection)
{
    sql_close(&database->connection);
    database->connection = connection;
    database->place = DATABASE_IN_FILE;
    sql_set_patient(&connection, true);
}

static bool write_file(const Connection *source, const char *path)
{
    Connection file = sql_open(path);
    sql_script(&file, "PRAGMA fullfsync = ON");
    bool written = false;
    if (source->failure == SQLITE_OK && file.failure == SQLITE_OK) {
        sqlite3_backup *backup = sqlite3_backup_init(file.handle, "main", source->handle, "main");
        written = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
        sqlite3_backup_finish(backup);
    }
    sql_close(&file);
    return written;
}

/* Its log goes with it, and must not be taken for the new file's. */
static bool set_aside(const char *path, char new_path[PATH_SIZE])
{
    if (!file_set_aside(path, new_path)) {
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

static bool salvage_to(Database *database, const char *path, StoreNotice *notice)
{
    Image image = image_of_file(database->path);
    bool written = false;
    if (image_version(&image) > SCHEMA_VERSION) {
        database->connection.failure = SCHEMA_TOO_NEW;
    } else if (image.bytes) {
        Connection salvaged = salvage(&image, notice);
        written = write_file(&salvaged, path);
        sql_close(&salvaged);
    }
    sqlite3_free(image.bytes);
    return written;
}

/* The new file is whole before the old one moves, so a crash or a full disk costs nothing more. */
static bool replace_file(Database *database)
{
    database->file_was_salvaged = true;
    uint32_t draw;
    sqlite3_randomness(sizeof draw, &draw);
    char sound[PATH_SIZE];
    char damaged[PATH_SIZE];
    StoreNotice notice = {.trouble = STORE_DAMAGED};
    if (!path_print(sound, "%s.new-%" PRIx32, database->path, draw)) {
        return false;
    }
    bool is_replaced = salvage_to(database, sound, &notice);
    /* Another copy of the game may have replaced it meanwhile. */
    if (is_replaced && !has_moved(&database->connection)) {
        sql_close(&database->connection);
        is_replaced = set_aside(database->path, damaged) && file_rename(sound, database->path);
        if (is_replaced) {
            snprintf(notice.detail, sizeof notice.detail, "%s", strrchr(damaged, '/') + 1);
            database->tell(database->listener, notice);
        }
    }
    file_remove(sound);
    if (is_replaced) {
        use_file(database, connect_to_file(database));
    }
    return is_replaced;
}

/* ---- The copy in memory ---- */

/* A newer version's table, as far as it still has this version's columns. */
static void copy_table(sqlite3 *handle, const char *table)
{
    char *copy = NULL;
    Statement columns =
        SQL("SELECT group_concat(name) FROM pragma_table_info(?1, 'main')", sql_text(table));
    Connection connection = {.handle = handle};
    for (Query query = sql_query(&connection, columns); query_next(&query);) {
        copy = sqlite3_mprintf("INSERT OR IGNORE INTO main.%s SELECT %s FROM newer.%s", table,
                               query_text(&query, 0), table);
    }
    sql_script(&connection, copy);
    sqlite3_free(copy);
}

static Connection load_copy(Image image)
{
    Connection copy = sql_open(NULL);
    if (image_version(&image) <= SCHEMA_VERSION) {
        image_load(image, &copy, "main");
        schema_migrate(&copy);
        return copy;
    }
    schema_migrate(&copy);
    sql_script(&copy, "ATTACH ':memory:' AS newer");
    image_load(image, &copy, "newer");
    for (const SchemaTable *table = schema_tables; table->name && copy.handle; table++) {
        copy_table(copy.handle, table->name);
    }
    sql_script(&copy, "DETACH newer");
    return copy;
}

static void use_copy(Database *database, Connection copy)
{
    sql_close(&database->connection);
    database->connection = copy;
    if (!database->copy_has_backlog) {
        backlog_show(&database->backlog, &database->connection);
        database->copy_has_backlog = database->connection.failure == SQLITE_OK;
    }
}

static void move_to_copy(Database *database, DatabasePlace place)
{
    Image image = image_of_connection(&database->connection);
    sql_close(&database->connection);
    if (!image.bytes && database->path[0] != '\0') {
        image = image_of_file(database->path);
    }
    database->place = place;
    database->copy_was_salvaged = database->copy_has_backlog = false;
    use_copy(database, load_copy(image));
}

static void salvage_copy(Database *database)
{
    Image image = image_of_connection(&database->connection);
    use_copy(database, salvage(&image, &(StoreNotice){0}));
    sqlite3_free(image.bytes);
    database->copy_was_salvaged = true;
}

/* ---- Moving between them ---- */

static void tell_why_not_saved(const Database *database, int cause)
{
    StoreNotice notice = {.trouble = STORE_CANNOT_WRITE};
    if (database->path[0] == '\0') {
        notice.trouble = STORE_NO_FOLDER;
    } else if (cause == SCHEMA_TOO_NEW) {
        notice.trouble = STORE_NEWER_VERSION;
    } else if (cause == SQLITE_FULL) {
        notice.trouble = STORE_DISK_FULL;
    } else {
        snprintf(notice.detail, sizeof notice.detail, "%s", sqlite3_errstr(cause));
    }
    database->tell(database->listener, notice);
}

/* Anything but damage and a newer version may pass: a lock, a full disk, a drive that is pulled. */
static bool may_pass(int failure)
{
    return failure != SQLITE_OK && failure != SCHEMA_TOO_NEW && !means_damaged(failure);
}

/* A lock is told of only if it lasts. */
static void note_why_waiting(Database *database, int cause)
{
    database->is_locked = sql_means_locked(cause);
    if (!database->is_locked) {
        tell_why_not_saved(database, cause);
    }
}

static bool move_on(Database *database)
{
    int cause = sql_cause(&database->connection);
    if (database->place != DATABASE_IN_FILE) {
        if (!means_damaged(cause) || database->copy_was_salvaged) {
            return false;
        }
        salvage_copy(database);
    } else if (may_pass(cause) && database->path[0] != '\0') {
        note_why_waiting(database, cause);
        move_to_copy(database, DATABASE_WAITING);
    } else if (!means_damaged(cause) || database->file_was_salvaged || !replace_file(database)) {
        tell_why_not_saved(database, database->connection.failure);
        move_to_copy(database, DATABASE_IN_MEMORY);
    }
    return true;
}

bool database_recover(Database *database)
{
    Connection *connection = &database->connection;
    bool has_recovered = false;
    while (connection->failure != SQLITE_OK) {
        sqlite3_exec(connection->handle, "ROLLBACK", NULL, NULL, NULL);
        if (!move_on(database)) {
            connection->failure = SQLITE_OK;
            return false;
        }
        has_recovered = true;
    }
    return has_recovered;
}

void database_open(Database *database, const char *folder)
{
    database->connection.failure = SQLITE_CANTOPEN;
    if (folder && *folder &&
        path_print(database->backlog.path, "%s/" STORE_FILE "-backlog", folder)) {
        path_print(database->folder, "%s", folder);
        path_print(database->path, "%s/" STORE_FILE, folder);
        database->connection = connect_to_file(database);
    } else {
        database->backlog.path[0] = '\0';
    }
    database_recover(database);
}

/* Also opens it anew where another copy of the game has set it aside as damaged. */
static void return_to_file(Database *database)
{
    if (database->place == DATABASE_WAITING) {
        Connection file = connect_to_file(database);
        if (may_pass(file.failure)) {
            note_why_waiting(database, sql_cause(&file));
            sql_close(&file);
        } else {
            use_file(database, file);
        }
    } else if (database->place == DATABASE_IN_FILE && has_moved(&database->connection)) {
        sql_close(&database->connection);
        use_file(database, connect_to_file(database));
    }
    database_recover(database);
}

static void put_off(Database *database, const WriteJob *jobs)
{
    for (const WriteJob *job = jobs; job; job = job->next) {
        job->put_off(&database->backlog, job);
    }
    int cause = backlog_save(&database->backlog);
    if (cause != SQLITE_OK && database->is_locked) {
        note_why_waiting(database, cause);
    }
}

static void run_jobs(Database *database, const WriteJob *jobs)
{
    Connection *connection = &database->connection;
    do {
        sql_script(connection, "BEGIN IMMEDIATE");
        schema_check(connection); /* a newer copy of the game may have started since */
        for (const WriteJob *job = jobs; job; job = job->next) {
            job->run(connection, job);
        }
        sql_script(connection, "COMMIT");
    } while (database_recover(database));
}

void database_commit(Database *database, const WriteJob *jobs)
{
    return_to_file(database);
    if (jobs) {
        run_jobs(database, jobs);
    }
    if (database->place == DATABASE_WAITING) {
        put_off(database, jobs);
    }
}

void database_close(Database *database)
{
    enum { LAST_TRIES = 30 };
    for (int tries = 0; tries < LAST_TRIES && database->is_locked && database->backlog.held.handle;
         tries++) {
        database_commit(database, NULL);
    }
    sql_close(&database->backlog.held);
    sql_close(&database->connection);
}
