/* Who is who, inside a read or a write. */
#pragma once

#include "database/queue.h"
#include "people.h"

/* Makes sure that a person is stored, and returns the id: another where that one is gone, and
 * somebody else has the name. Without a name, only the unnamed are added. */
PersonId identity_enter(Connection *connection, PersonId person, const char *name);
/* Merges the people whose names stand for the same one. */
void identity_join_spellings(Connection *connection);

/* The number in "Player 2" or "Spieler 2"; 0 for any other name. */
int identity_number_in(const char *name);
/* What an unnamed person is called in the database. */
Name identity_stored_name(int number);

/* merge.c, as people_merge. Nothing happens unless both are stored. */
void merge_people(Connection *connection, PersonId from, PersonId into);

/* people.c: the name to show for a person who is stored under `stored`. */
Name people_shown_name(const Store *store, PersonId person, const char *stored);
