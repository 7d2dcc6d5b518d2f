#include "tables/previews.h"

#include "records.h"
#include "tables/identity.h"
#include "tables/tables.h"

void previews_add(Connection *connection, SqlValue person, SqlValue date, SqlValue game)
{
    sql_run(connection,
            SQL("INSERT OR IGNORE INTO player_settings SELECT id, " PREVIEW_KEY ", 'seen'"
                " FROM players WHERE id = ?1 AND NOT EXISTS"
                " (SELECT 1 FROM dailies WHERE (player, date, game) = (?1, ?2, ?3))",
                person, date, game));
}

static void run_preview(Connection *connection, const SqlValue *values)
{
    PersonId person = identity_enter(connection, values[0].number, NULL);
    previews_add(connection, sql_number(person), values[1], values[2]);
}

const WriteKind write_preview = {"preview", run_preview};

bool records_note_replay(Store *store, PersonId viewer, const ParlourSetup *setup)
{
    Date day;
    if (!daily_find_day(setup, date_today(), &day)) {
        return false;
    }
    DailyState state = records_daily(store, viewer, setup->game, day).state;
    bool spoils = state == DAILY_NEW || state == DAILY_BEGUN;
    if (spoils) {
        store_write(store, WRITE(write_preview, sql_number(viewer), SQL_DATE(day),
                                 sql_text(game_of(setup->game)->name)));
    }
    return spoils;
}
