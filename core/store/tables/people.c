#include "people.h"

#include "base/utf8.h"
#include "tables/identity.h"
#include "tables/tables.h"

#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

bool name_read(const char *text, Name *name)
{
    text += strspn(text, SPACES);
    size_t length = strlen(text);
    while (length > 0 && strchr(SPACES, text[length - 1])) {
        length--;
    }
    if (length == 0 || length > PARLOUR_MAX_NAME || utf8_span(text, length) < length) {
        return false;
    }
    Name read = {0};
    memcpy(read.text, text, length);
    *name = read;
    return true;
}

Name people_shown_name(const Store *store, PersonId person, const char *stored)
{
    int number = person_number(person);
    if (number > 0) {
        UnnamedWords name_of = store_unnamed_words(store);
        return name_of ? name_of(number) : identity_stored_name(number);
    }
    Name name = {0};
    memcpy(name.text, stored, utf8_span(stored, PARLOUR_MAX_NAME));
    return name;
}

/* ---- Reads ---- */

static int read_people(Store *store, Statement statement, Person *people)
{
    int count = 0;
    for (Query query = store_query(store, statement); store_next(store, &query); count++) {
        PersonId id = query_int64(&query, 0);
        people[count] = (Person){id, people_shown_name(store, id, query_text(&query, 1))};
    }
    return count;
}

static int compare_names(const void *first, const void *second)
{
    const char *left = ((const Person *)first)->name.text;
    const char *right = ((const Person *)second)->name.text;
    return utf8_compare_caseless(left, strlen(left), right, strlen(right));
}

bool person_is(Person person, Person other)
{
    bool have_ids = person.id != NO_PERSON && other.id != NO_PERSON;
    return have_ids ? person.id == other.id : compare_names(&person, &other) == 0;
}

int people_list(Store *store, Person *people, int capacity)
{
    int count =
        read_people(store,
                    SQL("SELECT id, name FROM players ORDER BY name COLLATE caseless LIMIT ?1",
                        sql_number(capacity)),
                    people);
    /* Again, as the unnamed are shown. */
    qsort(people, (size_t)count, sizeof *people, compare_names);
    return count;
}

bool people_get(Store *store, PersonId id, Person *person)
{
    if (person_number(id) > 0) {
        *person = (Person){id, people_shown_name(store, id, "")};
        return true;
    }
    return read_people(store, SQL("SELECT id, name FROM players WHERE id = ?1", sql_number(id)),
                       person);
}

bool people_find(Store *store, const char *text, Person *person)
{
    Name name;
    if (!name_read(text, &name)) {
        return false;
    }
    int number = identity_number_in(name.text);
    return number > 0 ? people_get(store, person_unnamed(number), person)
                      : read_people(store,
                                    SQL("SELECT id, name FROM players"
                                        " WHERE name = ?1 COLLATE caseless LIMIT 1",
                                        sql_text(name.text)),
                                    person);
}

/* ---- Writes ---- */

/* Drawn rather than counted, so that it holds however late the write reaches the file. */
static PersonId draw_id(void)
{
    uint64_t draw;
    sqlite3_randomness(sizeof draw, &draw);
    return (PersonId)(draw >> 17) + 1;
}

static void run_add(Connection *connection, const SqlValue *values)
{
    identity_enter(connection, values[0].number, values[1].text);
}

const WriteKind write_person = {"person", run_add};

bool people_add(Store *store, const char *text, Person *person)
{
    Name name;
    if (!name_read(text, &name)) {
        return false;
    }
    if (!people_find(store, name.text, person)) {
        *person = (Person){draw_id(), name};
    }
    store_write(store, WRITE(write_person, sql_number(person->id), sql_text(person->name.text)));
    return true;
}

static void run_rename(Connection *connection, const SqlValue *values)
{
    sql_run(connection,
            SQL("UPDATE players SET name = ?2 WHERE id = ?1 AND ?2 NOTNULL AND NOT EXISTS"
                " (SELECT 1 FROM players WHERE name = ?2 COLLATE caseless AND id <> ?1)",
                values[0], values[1]));
}

const WriteKind write_rename = {"rename", run_rename};

bool people_rename(Store *store, Person *person, const char *text)
{
    Name name;
    Person holder = *person;
    if (!name_read(text, &name) ||
        (people_find(store, name.text, &holder) && holder.id != person->id)) {
        return false;
    }
    if (person_number(person->id) == 0) {
        store_write(store, WRITE(write_rename, sql_number(person->id), sql_text(name.text)));
        person->name = name;
    } else {
        PersonId unnamed = person->id;
        people_add(store, name.text, person);
        people_merge(store, unnamed, person->id);
    }
    return true;
}

static void run_merge(Connection *connection, const SqlValue *values)
{
    merge_people(connection, values[0].number, identity_enter(connection, values[1].number, NULL));
}

const WriteKind write_merge = {"merge", run_merge};

void people_merge(Store *store, PersonId from, PersonId into)
{
    store_write(store, WRITE(write_merge, sql_number(from), sql_number(into)));
}

static void run_deletion(Connection *connection, const SqlValue *values)
{
    sql_run(connection, SQL("DELETE FROM players WHERE id = ?1", values[0]));
}

const WriteKind write_deletion = {"delete person", run_deletion};

void people_delete(Store *store, PersonId person)
{
    store_write(store, WRITE(write_deletion, sql_number(person)));
}
