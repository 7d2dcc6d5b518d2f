#include "base/utf8.h"
#include "database/queue.h"

#include <string.h>

#define SPACES " \t\r\n"

bool name_read(const char *text, Name *name)
{
    text += strspn(text, SPACES);
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1])) {
        length--;
    }
    if (length == 0 || length > PARLOUR_MAX_NAME || utf8_span(text, length) < length) {
        return false;
    }
    Name read = {0};
    memcpy(read.text, text, length);
    *name = read;
    return true;
}

static int read_names(Store *store, Statement statement, Name *names)
{
    int count = 0;
    for (Query query = store_query(store, statement); store_next(store, &query); count++) {
        query_copy(&query, 0, names[count].text, sizeof names[count].text);
    }
    return count;
}

int players_list(Store *store, Name *players, int capacity)
{
    return read_names(store,
                      SQL("SELECT name FROM players ORDER BY name LIMIT ?1", sql_number(capacity)),
                      players);
}

bool players_add(Store *store, const char *text, Name *player)
{
    if (!name_read(text, player)) {
        return false;
    }
    SqlValue name = sql_text(player->text);
    if (read_names(store, SQL("SELECT name FROM players WHERE name = ?1", name), player) == 0) {
        store_write(store, SQL("INSERT OR IGNORE INTO players (name) VALUES (?1)", name));
    }
    return true;
}

bool players_rename(Store *store, const char *player, const char *text)
{
    Name name;
    if (!name_read(text, &name) ||
        store_number(store, SQL("SELECT 1 FROM players WHERE name = ?2 AND name <> ?1",
                                sql_text(player), sql_text(name.text)))) {
        return false;
    }
    store_write(store, SQL("UPDATE OR IGNORE players SET name = ?2 WHERE name = ?1",
                           sql_text(player), sql_text(name.text)));
    return true;
}

void players_delete(Store *store, const char *player)
{
    store_write(store, SQL("DELETE FROM players WHERE name = ?1", sql_text(player)));
}
