/* Where the data lives: in its file, in a new file after damage, and otherwise in a copy. */
#pragma once

#include "database/queue.h"

typedef enum {
    DATABASE_IN_FILE,
    DATABASE_WAITING,   /* for the file: reads go to a copy, writes to that and the backlog */
    DATABASE_IN_MEMORY, /* for good */
} DatabasePlace;

typedef struct {
    Connection connection;
    char folder[PATH_SIZE];
    char path[PATH_SIZE]; /* empty where there is no folder */
    Backlog backlog;
    bool is_locked; /* which is why it is waiting */
    DatabasePlace place;
    /* Each is salvaged at most once, so that a fault that is no damage cannot go round for ever. */
    bool file_was_salvaged;
    bool copy_was_salvaged;
    bool copy_has_backlog;
    /* Told of trouble, on the thread that meets it. */
    void (*tell)(void *listener, StoreNotice notice);
    void *listener;
} Database;

/* Takes a database that is zero but for the last two fields. It always ends up in some place. */
void database_open(Database *database, const char *folder);
/* Writes that a lock has kept from the disk altogether get a second or two more. */
void database_close(Database *database);
/* Goes back to the file if that can be written again, and runs the jobs in one transaction. */
void database_commit(Database *database, const WriteJob *jobs);
/* Answers a failure by moving to the next best place, and clears it. Returns whether it moved. */
bool database_recover(Database *database);
