/* The lobby's line-up from one evening to the next. */
#pragma once

#include "session/lineup.h"

/* Last time's game and seats. It has none where there was no last time. */
Lineup table_load(Store *store);
/* Adds the newcomers to the store, and keeps the seats and everybody's profile. */
void table_save(Store *store, Lineup *table, ParlourGame game);
/* Only the profiles, and only of those who are stored already. */
void table_save_profiles(Store *store, const Lineup *table);
/* Whether both have the same people and bots, seat for seat. */
bool table_seats_same(const Lineup *table, const Lineup *lineup);
