/* Where the data lives: in its file, in a new file after damage, and at worst in memory. */
#pragma once

#include "base/files.h"
#include "database/sql.h"
#include "store.h"

/* The file is replaced at most once, and given up at most once. */
enum { DATABASE_MAX_RECOVERIES = 2 };

typedef struct {
    Connection connection;
    char path[PATH_SIZE]; /* empty where there is no folder */
    bool was_replaced;
    bool is_in_memory;
} Database;

/* Where it cannot, it leaves a failure on the connection to recover from. */
void database_open(Database *database, const char *folder);
void database_close(Database *database);
/* Answers a failure by moving what can be read to the next best place, where a new failure may
 * arise. Returns false, with no notice, where there was no failure or there is no such place. */
bool database_recover(Database *database, StoreNotice *notice);
