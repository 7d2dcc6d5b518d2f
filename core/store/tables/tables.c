#include "tables/tables.h"

#include "tables/identity.h"

const WriteKind *const write_kinds[] = {
    &write_setting,       &write_person,      &write_person_setting,
    &write_rename,        &write_merge,       &write_deletion,
    &write_match,         &write_discard,     &write_preview,
    &write_profile,       &write_last_seat,   &write_evening_match,
    &write_evening_score, &write_evening_end, NULL,
};

/* The first stored match for each person, day and game. */
#define DAILY_MATCHES(condition)                                                 \
    "SELECT player, date, game, min(id) AS match FROM matches"                   \
    " CROSS JOIN seats ON seats.match = id CROSS JOIN deals ON deals.match = id" \
    " WHERE mode = 'daily' AND player NOTNULL AND " condition " GROUP BY player, date, game"

void tables_settle(Connection *connection)
{
    /* Results come first, so that none is lost to a try that was left under another spelling. */
    sql_script(
        connection,
        "INSERT OR IGNORE INTO first_tries SELECT player, date, game, ifnull(match, 0)"
        " FROM dailies LEFT JOIN (" DAILY_MATCHES("finished") ") USING (player, date, game)");
    identity_join_spellings(connection);
    sql_script(connection, "INSERT OR IGNORE INTO first_tries " DAILY_MATCHES("true"));
}
