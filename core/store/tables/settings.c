#include "database/queue.h"

#include <string.h>

void settings_set(Store *store, const char *key, const char *value)
{
    if (value) {
        store_write(store,
                    SQL("REPLACE INTO settings VALUES (?1, ?2)", sql_text(key), sql_text(value)));
    } else {
        store_write(store, SQL("DELETE FROM settings WHERE key = ?1", sql_text(key)));
    }
}

bool settings_get(Store *store, const char *key, char *value, size_t size)
{
    bool found = false;
    Query query =
        store_query(store, SQL("SELECT value FROM settings WHERE key = ?1", sql_text(key)));
    while (store_next(store, &query)) {
        found = strlen(query_text(&query, 0)) < size;
        if (found) {
            query_copy(&query, 0, value, size);
        }
    }
    return found;
}
