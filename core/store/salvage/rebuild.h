/* Works out from the rows that came through damage what the lost ones held. */
#pragma once

#include "database/sql.h"

/* With foreign keys off: leaves no row that refers to one that is missing. */
void rebuild_references(Connection *connection);
/* Plays each match back. Returns how many can still be watched or continued. */
int rebuild_matches_and_records(Connection *connection);
