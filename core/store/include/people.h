/* The people whose records the store keeps.
 *
 * A person is an id, which outlasts any change of name or language. No two have the same name,
 * whatever its letter case. Those who never gave one are numbered, as "Player 1" is: they are there
 * without being added, and are shown in the language of the moment. */
#pragma once

#include "store.h"

typedef int64_t PersonId;

enum { NO_PERSON = 0 };

typedef struct {
    char text[PARLOUR_MAX_NAME + 1];
} Name;

typedef struct {
    PersonId id;
    Name name;
} Person;

/* Trims `text`. False where that leaves nothing, too much, or anything but UTF-8. */
bool name_read(const char *text, Name *name);

/* Somebody who has not been added yet has NO_PERSON for an id, and is told by name. */
bool person_is(Person person, Person other);

/* The id of "Player `number`", from 1. */
PersonId person_unnamed(int number);
/* The other way: 0 for a person with a name. */
int person_number(PersonId person);
typedef Name (*UnnamedWords)(int number);
/* Gives the store the words for the unnamed, which are otherwise English. */
void people_call_unnamed(Store *store, UnnamedWords name_of);

/* Those who were added or have played, in alphabetical order. */
int people_list(Store *store, Person *people, int capacity);
/* False where the person has been deleted, or merged into another. */
bool people_get(Store *store, PersonId id, Person *person);
/* By name. "Player 2" finds that unnamed person, in any of the game's languages. */
bool people_find(Store *store, const char *text, Person *person);
/* Finds or adds a person. False as for name_read. */
bool people_add(Store *store, const char *text, Person *person);
/* Updates `person`. One who had no name gets an id of their own, and leaves the number free. False
 * as for name_read, and where people_find gives somebody else. */
bool people_rename(Store *store, Person *person, const char *text);
/* Gives all of one person's matches and records to another, and deletes the first. Sums are added,
 * the better of two bests stays, and of two first tries at a daily the one that began first. */
void people_merge(Store *store, PersonId from, PersonId into);
/* Deletes the person's records too. Their matches stay, under the name. */
void people_delete(Store *store, PersonId person);

/* As settings_set and settings_get, for one person. In a merge, `into` keeps their own values. */
void people_set(Store *store, PersonId person, const char *key, const char *value);
bool people_setting(Store *store, PersonId person, const char *key, char *value, size_t size);
