/* Saved data: one SQLite database, and its settings. Not part of the installed API.
 *
 * One thread uses a store. A write returns at once and reaches the disk from another thread. A read
 * first waits for the writes before it, so read when a screen opens rather than in every frame.
 * Nothing here fails: where the disk does, the store goes on in memory and leaves a notice. Nor
 * does anything wait for another program's lock: reads stay true, and writes reach the file later.
 *
 * Text and paths are UTF-8. A function that fills an array returns how many items it filled. */
#pragma once

#include <parlour/match.h>

#define STORE_FILE "parlour.db"

typedef struct Store Store;

typedef enum {
    STORE_NO_FOLDER,     /* nothing is saved */
    STORE_CANNOT_WRITE,  /* nothing is saved while it lasts; the detail is the cause, in English */
    STORE_DISK_FULL,     /* nothing is saved while it lasts */
    STORE_NEWER_VERSION, /* nothing is saved, and the database is left as it is */
    STORE_DAMAGED,       /* saving goes on; the detail is the damaged file's new name */
    STORE_LOCKED,        /* what is played is kept, and stored when the other program lets go */
} StoreTrouble;

typedef struct {
    StoreTrouble trouble;
    char detail[128];
    /* What came through damage: matches that can be watched or continued, and people. */
    int matches_kept;
    int people_kept;
} StoreNotice;

/* Makes the folder, which may be NULL. Returns NULL only when out of memory or threads. */
Store *store_open(const char *folder);
/* Waits for every write. */
void store_close(Store *store);
/* Waits until the writes so far are on disk, or have left a notice. */
void store_flush(Store *store);
/* Hands out each notice once. Never waits, so it may be called in every frame. */
bool store_take_notice(Store *store, StoreNotice *notice);
/* Whether time alone may bring a notice, as a lock does by lasting. Never waits either. */
bool store_expects_notice(Store *store);

/* ---- Settings ---- */

/* A NULL value removes the key. */
void settings_set(Store *store, const char *key, const char *value);
/* False, with `value` as it was, where the key is not set or its value does not fit. */
bool settings_get(Store *store, const char *key, char *value, size_t size);
