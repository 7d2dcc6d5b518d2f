/* Saved data: one SQLite database, its settings and its players. Not part of the installed API.
 *
 * One thread uses a store. A write returns at once and reaches the disk from another thread. A read
 * first waits for the writes before it, so read when a screen opens rather than in every frame.
 * Nothing here fails: where the disk does, the store goes on in memory and leaves a notice.
 *
 * Text and paths are UTF-8. A function that fills an array returns how many items it filled. */
#pragma once

#include <parlour/match.h>

#define STORE_FILE "parlour.db"

typedef struct Store Store;

typedef enum {
    STORE_NO_FOLDER,     /* nothing is saved */
    STORE_CANNOT_WRITE,  /* nothing more is saved; the detail is the cause, in English */
    STORE_DISK_FULL,     /* nothing more is saved */
    STORE_NEWER_VERSION, /* nothing is saved, and the database is left as it is */
    STORE_DAMAGED,       /* saving goes on; the detail is the damaged file's new name */
} StoreTrouble;

typedef struct {
    StoreTrouble trouble;
    char detail[128];
} StoreNotice;

/* Makes the folder, which may be NULL. Returns NULL only when out of memory or threads. */
Store *store_open(const char *folder);
/* Waits for every write. */
void store_close(Store *store);
/* Waits until the writes so far are on disk, or have left a notice. */
void store_flush(Store *store);
/* Hands out each notice once. Never waits, so it may be called in every frame. */
bool store_take_notice(Store *store, StoreNotice *notice);

/* ---- Settings ---- */

/* A NULL value removes the key. */
void settings_set(Store *store, const char *key, const char *value);
/* False, with `value` as it was, where the key is not set or its value does not fit. */
bool settings_get(Store *store, const char *key, char *value, size_t size);

/* ---- Players ----
 *
 * A player is known by name, whatever the case of its ASCII letters. */

typedef struct {
    char text[PARLOUR_MAX_NAME + 1];
} Name;

/* Trims `text`. False where that leaves nothing, too much, or anything but UTF-8. */
bool name_read(const char *text, Name *name);

/* In alphabetical order. */
int players_list(Store *store, Name *players, int capacity);
/* Finds or adds a player, and gives the name as it was first spelled. False as for name_read. */
bool players_add(Store *store, const char *text, Name *player);
/* False as for name_read, and where the new name is another player's. */
bool players_rename(Store *store, const char *player, const char *text);
/* Deletes the player's records too. Their matches stay, under the name. */
void players_delete(Store *store, const char *player);
