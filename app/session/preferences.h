/* Everything that the player has set, and its place in the store. */
#pragma once

#include "session/choices.h"

#include <people.h>

/* Switches are ints like the numbers, so that one table reads, checks and writes them. */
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
    ParlourSetup own; /* only its texts: the player's own for each such option */
    Person player;    /* who plays solo; zero for "Player 1" */
} Preferences;

/* A stored value that is out of range gives way to the default. */
Preferences preferences_load(Store *store);
/* Stores what differs from `saved`, and brings `saved` up to date. */
void preferences_save(Store *store, const Preferences *preferences, Preferences *saved);
