/* The tables, which docs/data.md explains. */
#include "database/schema.h"

#include "tables/tables.h"

#include <stdio.h>

#define OF_MATCH "match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE"
#define OF_PLAYER "player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE"

static const char version_1[] =
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE);"

    "CREATE TABLE matches (id INTEGER PRIMARY KEY, owner INTEGER NOT NULL UNIQUE,"
    " finished INTEGER, sequence INTEGER, saved_at INTEGER, setup TEXT, mode TEXT, level INTEGER,"
    " date TEXT, round INTEGER, length INTEGER, command_count INTEGER);"
    "CREATE INDEX matches_in_order ON matches (finished, sequence);"
    "CREATE TABLE seats (" OF_MATCH ", seat INTEGER, name TEXT,"
    " player INTEGER REFERENCES players ON DELETE SET NULL, device TEXT, score INTEGER,"
    " PRIMARY KEY (match, seat)) WITHOUT ROWID;"
    "CREATE TRIGGER seats_follow_names AFTER UPDATE OF name ON players BEGIN"
    " UPDATE seats SET name = new.name WHERE player = new.id; END;"
    "CREATE TABLE deals (" OF_MATCH ", number INTEGER, game TEXT, text TEXT,"
    " PRIMARY KEY (match, number)) WITHOUT ROWID;"
    "CREATE TABLE commands (" OF_MATCH ", number INTEGER, time INTEGER, seat INTEGER, verb TEXT,"
    " argument1 INTEGER, argument2 INTEGER, PRIMARY KEY (match, number)) WITHOUT ROWID;"

    "CREATE TABLE totals (" OF_PLAYER ", game TEXT, matches INTEGER, wins INTEGER, stars INTEGER,"
    " PRIMARY KEY (player, game)) WITHOUT ROWID;"
    "CREATE TABLE bests (" OF_PLAYER ", game TEXT, variant TEXT, rows INTEGER, columns INTEGER,"
    " cards INTEGER, time INTEGER, time_match INTEGER, moves INTEGER, moves_match INTEGER,"
    " PRIMARY KEY (player, game, variant, rows, columns, cards)) WITHOUT ROWID;"
    "CREATE TABLE runs (" OF_PLAYER ", setup TEXT, score INTEGER, time INTEGER, match INTEGER,"
    " PRIMARY KEY (player, setup)) WITHOUT ROWID;"
    "CREATE TABLE ladder (" OF_PLAYER ", game TEXT, level INTEGER, stars INTEGER,"
    " PRIMARY KEY (player, game, level)) WITHOUT ROWID;"
    "CREATE TABLE dailies (" OF_PLAYER ", date TEXT, game TEXT, helped INTEGER, score INTEGER,"
    " moves INTEGER, stars INTEGER, time INTEGER, PRIMARY KEY (player, date, game)) WITHOUT ROWID;"
    "CREATE TABLE weeks (" OF_PLAYER ", game TEXT, monday TEXT, answers INTEGER, time INTEGER,"
    " PRIMARY KEY (player, game, monday)) WITHOUT ROWID;"
    "CREATE TABLE rivals (" OF_PLAYER ", kind TEXT,"
    " rival INTEGER REFERENCES players ON DELETE CASCADE, wins INTEGER, losses INTEGER,"
    " draws INTEGER);"
    "CREATE UNIQUE INDEX rivals_once ON rivals (player, kind, ifnull(rival, 0));";

static const char version_2[] =
    "ALTER TABLE deals ADD COLUMN pauses INTEGER DEFAULT 0;"
    "CREATE TABLE player_settings (" OF_PLAYER ", key TEXT, value TEXT NOT NULL,"
    " PRIMARY KEY (player, key)) WITHOUT ROWID;"
    "CREATE TABLE first_tries (" OF_PLAYER ", date TEXT, game TEXT, match INTEGER,"
    " PRIMARY KEY (player, date, game)) WITHOUT ROWID;"
    "CREATE TABLE late_writes (id INTEGER PRIMARY KEY);";

#define PARTICIPANT \
    "kind TEXT, player INTEGER REFERENCES players ON DELETE CASCADE, number INTEGER, name TEXT"
#define PROFILE "character INTEGER, device TEXT, helping_hand INTEGER, handicap INTEGER"

static const char version_3[] =
    "ALTER TABLE commands ADD COLUMN lag INTEGER DEFAULT 0;"

    "CREATE TABLE profiles (" OF_PLAYER " PRIMARY KEY, " PROFILE
    ", saved_at INTEGER) WITHOUT ROWID;"

    "CREATE TABLE last_seats (seat INTEGER PRIMARY KEY, game TEXT, " PARTICIPANT ", " PROFILE
    ", games_met INTEGER) WITHOUT ROWID;"

    "CREATE TABLE evenings (id INTEGER PRIMARY KEY, date TEXT, played_at INTEGER, matches INTEGER,"
    " ended INTEGER);"

    "CREATE TABLE evening_scores (evening INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE, " PARTICIPANT
    ", character INTEGER, points INTEGER, lead INTEGER);"
    "CREATE UNIQUE INDEX evening_scores_once ON evening_scores"
    " (evening, kind, ifnull(player, 0), number);";

/* Entry N takes a database from version N to the next. Add to the end, and never edit one. */
static const char *const migrations[] = {version_1, version_2, version_3};

_Static_assert(sizeof migrations / sizeof *migrations == SCHEMA_VERSION, "a script a version");

const SchemaTable schema_tables[] = {
    {"settings", "tt"},
    {"players", "#t"},
    {"player_settings", "itt"},
    {"matches", "#iiiijtidiii"},
    {"seats", "iitIti"},
    {"deals", "iigt+i"},
    {"commands", "iiiitii+i"},
    {"totals", "igiii"},
    {"bests", "igtiiiiiii"},
    {"runs", "ijiii"},
    {"ladder", "igii"},
    {"first_tries", "idgi"},
    {"dailies", "idgiiiiI"},
    {"weeks", "igdii"},
    {"rivals", "itIiii"},
    {"late_writes", "#"},
    {"profiles", "iitiii"},
    {"last_seats", "igtIititiii"},
    {"evenings", "#diii"},
    {"evening_scores", "itIitiii"},
    {0},
};

int schema_check(Connection *connection)
{
    int64_t version = sql_run(connection, (Statement){.sql = "PRAGMA user_version"});
    if (version < 0 || version > SCHEMA_VERSION) {
        connection->failure = version < 0 ? SQLITE_CORRUPT : SCHEMA_TOO_NEW;
        return SCHEMA_VERSION;
    }
    return (int)version;
}

void schema_migrate(Connection *connection)
{
    if (schema_check(connection) == SCHEMA_VERSION) {
        return;
    }
    sql_script(connection, "BEGIN IMMEDIATE");
    /* Asked again, since another copy of the game may have got there first. */
    for (int version = schema_check(connection); version < SCHEMA_VERSION; version++) {
        sql_script(connection, migrations[version]);
    }
    tables_settle(connection);
    char ending[64];
    snprintf(ending, sizeof ending, "PRAGMA user_version = %d; COMMIT", SCHEMA_VERSION);
    sql_script(connection, ending);
}
