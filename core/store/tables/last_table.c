/* The seats of the last race that the lobby started. */
#include "game.h"
#include "tables/participants.h"
#include "tables/profiles.h"
#include "tables/tables.h"

#define SEAT_COLUMNS PARTICIPANT_COLUMNS("last_seats") ", " PROFILE_COLUMNS ", games_met, game"

/* The places of a write's values. The query's columns have the same, up to the game. */
enum {
    PROFILE = PARTICIPANT_VALUES,
    GAMES_MET = PROFILE + PROFILE_VALUES,
    GAME,
    SEAT,
    VALUE_COUNT
};

static bool read_seat(const Store *store, const Query *query, LastTable *table)
{
    if (table->count == PARLOUR_MAX_SEATS) {
        return false;
    }
    LastSeat *seat = &table->seats[table->count];
    seat->games_met = (unsigned)query_int(query, GAMES_MET);
    bool is_read = participant_read(store, query, &seat->who) &&
                   profile_read(query, PROFILE, &seat->profile) &&
                   game_find(query_text(query, GAME), &table->game) &&
                   (seat->who.kind == PARLOUR_HUMAN) == (seat->profile.device.kind != DEVICE_NONE);
    /* Two people who have been merged since have one seat. */
    bool is_new = true;
    for (int other = 0; other < table->count; other++) {
        is_new &= !participant_is(&table->seats[other].who, &seat->who);
    }
    table->count += is_new;
    return is_read;
}

LastTable household_last_table(Store *store)
{
    LastTable table = {.count = 0};
    bool is_read = true;
    Query query =
        store_query(store, SQL("SELECT " SEAT_COLUMNS " FROM last_seats"
                               " LEFT JOIN players ON players.id = player ORDER BY seat LIMIT ?1",
                               sql_number(PARLOUR_MAX_SEATS + 1)));
    while (store_next(store, &query)) {
        is_read &= read_seat(store, &query, &table);
    }
    return is_read ? table : (LastTable){.count = 0};
}

/* Each seat replaces those from its own on, so a table is whole after any of its writes. */
static void run_seat(Connection *connection, const SqlValue *values)
{
    SqlValue player = participant_enter(connection, values);
    sql_run(connection, SQL("DELETE FROM last_seats WHERE seat >= ?1 OR ?1 = 1", values[SEAT]));
    sql_run(connection,
            SQL("INSERT INTO last_seats VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)",
                values[SEAT], values[GAME], values[PARTICIPANT_KIND], player,
                values[PARTICIPANT_NUMBER], values[PARTICIPANT_NAME], values[PROFILE],
                values[PROFILE + 1], values[PROFILE + 2], values[PROFILE + 3], values[GAMES_MET]));
}

const WriteKind write_last_seat = {"last seat", run_seat};

void household_set_last_table(Store *store, const LastTable *table)
{
    for (int seat = 0; seat < table->count; seat++) {
        const LastSeat *last = &table->seats[seat];
        char device[DEVICE_TEXT_SIZE];
        SqlValue values[VALUE_COUNT] = {[GAMES_MET] = sql_number(last->games_met),
                                        [GAME] = sql_text(game_of(table->game)->name),
                                        [SEAT] = sql_number(seat + 1)};
        participant_to_values(&last->who, values);
        profile_to_values(last->profile, device, values + PROFILE);
        store_write(store, (Write){&write_last_seat, values, VALUE_COUNT});
    }
}
