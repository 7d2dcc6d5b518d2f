#pragma once

#include "database/sql.h"

enum { SCHEMA_VERSION = 3 };

/* A failure of our own, beside SQLite's result codes. */
enum { SCHEMA_TOO_NEW = -1 };

typedef struct {
    const char *name;
    /* What tells its rows from those of every other table and index, on a page that has lost its
     * place. A letter for each column: `#` the row's id, `i` an integer, `I` an integer or NULL,
     * `t` any text, `g` a game, `d` a date and `j` a JSON object. Older versions lack the columns
     * after a `+`, which are then 0. */
    const char *shape;
} SchemaTable;

/* Every table, each after those that it refers to, and then one without a name. */
extern const SchemaTable schema_tables[];

/* Returns the database's version. Fails with SCHEMA_TOO_NEW. */
int schema_check(Connection *connection);
/* Brings an empty or older database up to date, wholly or not at all. */
void schema_migrate(Connection *connection);
