/* How the store's own files reach the database: writes through the writer's queue, and reads once
 * that is empty. The caller's thread alone fills the queue, so the two never overlap. */
#pragma once

#include "database/backlog.h"
#include "people.h"

/* The first member of a struct that holds all that the write needs. */
typedef struct WriteJob WriteJob;
struct WriteJob {
    /* Inside a transaction. Where that fails, it runs again in the database that takes over. */
    void (*run)(Connection *connection, const WriteJob *job);
    /* Adds a write that does the same to the backlog. */
    void (*put_off)(Backlog *backlog, const WriteJob *job);
    void (*destroy)(WriteJob *job);
    WriteJob *next;
};

/* Takes the job over. */
void store_post(Store *store, WriteJob *job);
/* Posts a write, with a copy of its values. */
void store_write(Store *store, Write write);

/* As sql_query, query_next and sql_run. Where a read fails, the store recovers and the query goes
 * on in the database that takes over. A row during which an inner query failed then comes again. */
Query store_query(Store *store, Statement statement);
bool store_next(Store *store, Query *query);
int64_t store_number(Store *store, Statement statement);

/* What people_call_unnamed was given, or NULL. */
UnnamedWords store_unnamed_words(const Store *store);
