/* How each person likes to play, and which games they know. */
#include "tables/profiles.h"

#include "tables/identity.h"
#include "tables/tables.h"
#include "variants.h"

#include <stdio.h>
#include <time.h>

enum { CHARACTER, DEVICE, HELPING_HAND, HANDICAP };

#define MET_KEY "met "

void profile_to_values(Profile profile, char device[DEVICE_TEXT_SIZE],
                       SqlValue values[PROFILE_VALUES])
{
    device_write(profile.device, device);
    values[CHARACTER] = sql_number(profile.character);
    values[DEVICE] = sql_text(device);
    values[HELPING_HAND] = sql_number(profile.helping_hand);
    values[HANDICAP] = sql_number(profile.handicap);
}

static bool read_number(const Query *query, int column, int most, int *number)
{
    SqlValue value = query_value(query, column);
    bool fits = value.is_number && value.number >= 0 && value.number <= most;
    *number = fits ? (int)value.number : *number;
    return fits;
}

bool profile_read(const Query *query, int first, Profile *profile)
{
    *profile = (Profile){.character = NO_CHARACTER};
    const char *device = query_text(query, first + DEVICE);
    bool is_whole = device[0] == '\0' || device_read(device, &profile->device);
    is_whole &= read_number(query, first + CHARACTER, CHARACTERS - 1, &profile->character);
    is_whole &=
        read_number(query, first + HELPING_HAND, PARLOUR_MAX_HELPING_HAND, &profile->helping_hand);
    is_whole &= read_number(query, first + HANDICAP, PARLOUR_MAX_HANDICAP, &profile->handicap);
    return is_whole;
}

int household_members(Store *store, Member *members, int capacity)
{
    int count = 0;
    Query query = store_query(store, SQL("SELECT id, name, " PROFILE_COLUMNS
                                         " FROM players LEFT JOIN profiles ON player = id"
                                         " ORDER BY saved_at DESC, name COLLATE caseless LIMIT ?1",
                                         sql_number(capacity)));
    for (; store_next(store, &query); count++) {
        PersonId id = query_int64(&query, 0);
        members[count].person = (Person){id, people_shown_name(store, id, query_text(&query, 1))};
        profile_read(&query, 2, &members[count].profile);
    }
    return count;
}

Profile household_profile(Store *store, PersonId person)
{
    Profile profile = {.character = NO_CHARACTER};
    Query query =
        store_query(store, SQL("SELECT " PROFILE_COLUMNS " FROM profiles WHERE player = ?1",
                               sql_number(person)));
    while (store_next(store, &query)) {
        profile_read(&query, 0, &profile);
    }
    return profile;
}

static void run_profile(Connection *connection, const SqlValue *values)
{
    PersonId person = identity_enter(connection, values[0].number, NULL);
    sql_run(connection,
            SQL("REPLACE INTO profiles SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE ?1 <> 0",
                sql_number(person), values[1], values[2], values[3], values[4], values[5]));
}

const WriteKind write_profile = {"profile", run_profile};

void household_set_profile(Store *store, PersonId person, Profile profile)
{
    char device[DEVICE_TEXT_SIZE];
    SqlValue values[1 + PROFILE_VALUES + 1] = {sql_number(person)};
    profile_to_values(profile, device, values + 1);
    values[1 + PROFILE_VALUES] = sql_number(time(NULL));
    store_write(store, (Write){&write_profile, values, COUNT_OF(values)});
}

static const char *met_key(const char *name, char key[PARLOUR_MAX_NAME])
{
    snprintf(key, PARLOUR_MAX_NAME, MET_KEY "%s", name);
    return key;
}

unsigned household_games_met(Store *store, PersonId person)
{
    unsigned met = 0;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        /* A party's rounds leave no totals for their games, but right answers are in the weeks. */
        bool has_met = store_number(
            store,
            SQL("SELECT EXISTS (SELECT 1 FROM player_settings WHERE (player, key) = (?1, '" MET_KEY
                "' || ?2))"
                " OR EXISTS (SELECT 1 FROM totals WHERE (player, game) = (?1, ?2))"
                " OR EXISTS (SELECT 1 FROM weeks WHERE (player, game) = (?1, ?2))",
                sql_number(person), sql_text(game_of(game)->name)));
        met |= (unsigned)has_met << game;
    }
    VariantList variants = variants_list();
    for (const Variant *variant = variants.items; variant < variants.items + variants.count;
         variant++) {
        char key[PARLOUR_MAX_NAME];
        char value[sizeof "yes"];
        bool has_met =
            people_setting(store, person, met_key(variant->name, key), value, sizeof value);
        met |= has_met ? variant->bit : 0;
    }
    return met;
}

void household_meet_games(Store *store, PersonId person, unsigned ways)
{
    char key[PARLOUR_MAX_NAME];
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        if (ways >> game & 1) {
            people_set(store, person, met_key(game_of(game)->name, key), "yes");
        }
    }
    VariantList variants = variants_list();
    for (int i = 0; i < variants.count; i++) {
        if (ways & variants.items[i].bit) {
            people_set(store, person, met_key(variants.items[i].name, key), "yes");
        }
    }
}
