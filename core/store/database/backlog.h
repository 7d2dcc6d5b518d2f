/* Writes that wait for another program to let go of the database. They lie in a small database
 * beside it, which all copies of the game share, so that quitting or a crash loses none. */
#pragma once

#include "database/writes.h"

/* Makes it where there is none, and begins a transaction for the caller to commit. */
Connection backlog_begin(const char *database_path);
/* The write takes the place of the one before it if both have the same subject, other than 0. */
void backlog_add(Connection *backlog, Write write, int64_t subject);

/* Commits to `database`, in order, the writes that it has not had yet. */
void backlog_show(const char *database_path, Connection *database);
/* The same for the database's own file, after which they leave the backlog. */
void backlog_take_in(const char *database_path, Connection *database);
