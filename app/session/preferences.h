/* Everything that the player has set, and its place in the store. */
#pragma once

#include "platform/input/keys.h"
#include "views/stage.h"

#include <stock.h>

typedef enum { TABLE_CLASSIC, TABLE_OWN, TABLE_SHUFFLED } TableKind;

/* The options that a match is set up from. Like the rest, all are ints, so that one table can read,
 * check and write them. */
typedef struct {
    int tube_set;
    int strict;
    int rows;
    int columns;
    int scrambled;
    int puzzle_seconds;
    int deck;
    int deck_size;
    int card_seconds;
    int table_kind;
    int turns;
    int targets[GAME_SLOTS];
} Choices;

typedef struct {
    int volume;
    int muted;
    int reduced_motion;
    int patterns;
    int large_text;
    int card_numbers;
    int language;
    int window_width; /* 0 until the window is resized */
    int window_height;
    int fullscreen;
    int lessons_offered[GAME_SLOTS];
    Choices solo;
    Choices race;
    StockItem own_table[PARLOUR_TABLE_ITEMS];
    Name player; /* who plays solo; empty until somebody gives a name */
} Preferences;

/* A stored value that is out of range gives way to the default. */
Preferences preferences_load(Store *store);
/* Stores what differs from `saved`, and brings `saved` up to date. */
void preferences_save(Store *store, const Preferences *preferences, Preferences *saved);
void preferences_load_keys(Store *store, Keys *keys);
void preferences_save_keys(Store *store, const Keys *keys);
