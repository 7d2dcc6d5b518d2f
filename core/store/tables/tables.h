/* What the database needs to know of the tables that it holds. */
#pragma once

#include "database/writes.h"

/* Every kind of write, and then NULL. */
extern const WriteKind *const write_kinds[];

extern const WriteKind write_setting;
extern const WriteKind write_person;
extern const WriteKind write_person_setting;
extern const WriteKind write_rename;
extern const WriteKind write_merge;
extern const WriteKind write_deletion;
extern const WriteKind write_match;
extern const WriteKind write_discard;
extern const WriteKind write_preview;
extern const WriteKind write_profile;
extern const WriteKind write_last_seat;
extern const WriteKind write_evening_match;
extern const WriteKind write_evening_score;
extern const WriteKind write_evening_end;

/* After a migration or a salvage: makes one person of each set of spellings, and finds the first
 * try at each daily. Doing it again changes nothing. */
void tables_settle(Connection *connection);
