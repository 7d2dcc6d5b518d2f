#pragma once

#include "database/sql.h"

/* A failure of our own, beside SQLite's result codes. */
enum { SCHEMA_TOO_NEW = -1 };

/* Every table, each after those that it refers to, and then NULL. */
extern const char *const schema_tables[];

/* Returns the database's version. Fails with SCHEMA_TOO_NEW. */
int schema_check(Connection *connection);
/* Brings an empty or older database up to date, wholly or not at all. */
void schema_migrate(Connection *connection);
