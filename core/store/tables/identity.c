#include "tables/identity.h"

#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NUMBER = 99 };

/* The unnamed have the ids below zero. */
PersonId person_unnamed(int number)
{
    return -number;
}

int person_number(PersonId person)
{
    return person < 0 && person >= -MAX_NUMBER ? (int)-person : 0;
}

static Name numbered(const char *word, int number)
{
    Name name;
    snprintf(name.text, sizeof name.text, "%s %d", word, number);
    return name;
}

Name identity_stored_name(int number)
{
    return numbered("Player", number);
}

int identity_number_in(const char *name)
{
    /* Version 1 of the schema stored these as names, so none may be taken out. */
    static const char *const words[] = {"Player", "Speler", "Spieler", "Joueur", "Jugador"};
    const char *space = strrchr(name, ' ');
    long number = space ? strtol(space, NULL, 10) : 0;
    for (size_t i = 0; i < sizeof words / sizeof *words && number > 0 && number <= MAX_NUMBER;
         i++) {
        Name spelling = numbered(words[i], (int)number);
        if (utf8_compare_caseless(name, strlen(name), spelling.text, strlen(spelling.text)) == 0) {
            return (int)number;
        }
    }
    return 0;
}

/* The person that a name stands for, or NO_PERSON. */
static PersonId person_named(Connection *connection, const char *name)
{
    int number = identity_number_in(name);
    return number > 0 ? person_unnamed(number)
                      : sql_run(connection,
                                SQL("SELECT min(id) FROM players WHERE name = ?1 COLLATE caseless",
                                    sql_text(name)));
}

static bool is_stored(Connection *connection, PersonId person)
{
    return sql_run(connection, SQL("SELECT 1 FROM players WHERE id = ?1", sql_number(person)));
}

PersonId identity_enter(Connection *connection, PersonId person, const char *name)
{
    if (person == NO_PERSON || is_stored(connection, person)) {
        return person;
    }
    if (person_number(person) == 0 && name) {
        PersonId namesake = person_named(connection, name);
        person = namesake != NO_PERSON ? namesake : person;
    }
    Name unnamed = identity_stored_name(person_number(person));
    sql_run(connection, SQL("INSERT OR IGNORE INTO players VALUES (?1, ?2)", sql_number(person),
                            sql_text(person_number(person) > 0 ? unnamed.text : name)));
    return is_stored(connection, person) ? person : NO_PERSON;
}

/* The first person after `*person` and their name; false where there is none. */
static bool next_named(Connection *connection, Person *person)
{
    bool found = false;
    Query query = sql_query(connection, SQL("SELECT id, name FROM players WHERE id > ?1"
                                            " ORDER BY id LIMIT 1",
                                            sql_number(person->id)));
    for (; query_next(&query); found = true) {
        person->id = query_int64(&query, 0);
        query_copy(&query, 1, person->name.text, sizeof person->name.text);
    }
    return found;
}

void identity_join_spellings(Connection *connection)
{
    for (Person person = {0}; next_named(connection, &person);) {
        PersonId same = person_named(connection, person.name.text);
        if (same == person.id || same == NO_PERSON) {
            continue;
        }
        /* A stand-in first, since this or a later row may hold the unnamed person's own name. */
        sql_run(connection,
                SQL("INSERT OR IGNORE INTO players VALUES (?1, ' ' || ?1)", sql_number(same)));
        merge_people(connection, person.id, same);
    }
    sql_script(connection, "UPDATE OR IGNORE players SET name = 'Player ' || -id"
                           " WHERE id < 0 AND name <> 'Player ' || -id");
}
