/* Texts by key: the household's, and each person's own. */
#include "tables/identity.h"
#include "tables/tables.h"

#include <string.h>

static bool read_setting(Store *store, Statement statement, char *value, size_t size)
{
    bool found = false;
    for (Query query = store_query(store, statement); store_next(store, &query);) {
        found = strlen(query_text(&query, 0)) < size;
        if (found) {
            query_copy(&query, 0, value, size);
        }
    }
    return found;
}

static void run_setting(Connection *connection, const SqlValue *values)
{
    sql_run(connection, SQL("DELETE FROM settings WHERE key = ?1", values[0]));
    /* A NULL value is ignored. */
    sql_run(connection,
            SQL("INSERT OR IGNORE INTO settings VALUES (?1, ?2)", values[0], values[1]));
}

const WriteKind write_setting = {"setting", run_setting};

void settings_set(Store *store, const char *key, const char *value)
{
    store_write(store, WRITE(write_setting, sql_text(key), sql_text(value)));
}

bool settings_get(Store *store, const char *key, char *value, size_t size)
{
    return read_setting(store, SQL("SELECT value FROM settings WHERE key = ?1", sql_text(key)),
                        value, size);
}

static void run_person_setting(Connection *connection, const SqlValue *values)
{
    SqlValue player = sql_number(identity_enter(connection, values[0].number, NULL));
    sql_run(connection,
            SQL("DELETE FROM player_settings WHERE player = ?1 AND key = ?2", player, values[1]));
    sql_run(connection, SQL("INSERT OR IGNORE INTO player_settings VALUES (nullif(?1, 0), ?2, ?3)",
                            player, values[1], values[2]));
}

const WriteKind write_person_setting = {"person's setting", run_person_setting};

void people_set(Store *store, PersonId person, const char *key, const char *value)
{
    store_write(store,
                WRITE(write_person_setting, sql_number(person), sql_text(key), sql_text(value)));
}

bool people_setting(Store *store, PersonId person, const char *key, char *value, size_t size)
{
    return read_setting(store,
                        SQL("SELECT value FROM player_settings WHERE player = ?1 AND key = ?2",
                            sql_number(person), sql_text(key)),
                        value, size);
}
