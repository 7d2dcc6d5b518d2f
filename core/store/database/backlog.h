/* Writes that wait until the database can be written. They are held in memory, and moved from there
 * to a small database beside the main one, which all copies of the game share. Once they are in
 * that, quitting or a crash loses none. */
#pragma once

#include "base/files.h"
#include "database/writes.h"

typedef struct {
    char path[PATH_SIZE];
    Connection held; /* zero while none are held */
} Backlog;

/* The write takes the place of the one before it if both have the same subject, other than 0. */
void backlog_add(Backlog *backlog, Write write, int64_t subject);
/* Moves the writes that are held to the file. Returns SQLite's result code. */
int backlog_save(Backlog *backlog);

/* Commits to `database`, in order, the writes that it has not had yet. */
void backlog_show(Backlog *backlog, Connection *database);
/* The same for the database's own file, after which they leave the backlog. */
void backlog_take_in(Backlog *backlog, Connection *database);
