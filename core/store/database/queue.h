/* How the store's own files reach the database: writes through the writer's queue, and reads once
 * that is empty. The caller's thread alone fills the queue, so the two never overlap. */
#pragma once

#include "database/sql.h"
#include "store.h"

/* The first member of a struct that holds all that the write needs. */
typedef struct WriteJob WriteJob;
struct WriteJob {
    /* Inside a transaction. Where that fails, it runs again in the database that takes over. */
    void (*run)(Connection *connection, const WriteJob *job);
    void (*destroy)(WriteJob *job);
    WriteJob *next;
};

/* Takes the job over. */
void store_post(Store *store, WriteJob *job);
/* Posts one statement. It copies the values, and keeps a pointer to the SQL. */
void store_write(Store *store, Statement statement);

/* As sql_query, query_next and sql_run. A read that fails ends early, and the store recovers. */
Query store_query(Store *store, Statement statement);
bool store_next(Store *store, Query *query);
int64_t store_number(Store *store, Statement statement);
