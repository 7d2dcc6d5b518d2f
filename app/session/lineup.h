/* Who plays what: all that it takes to start a match. */
#pragma once

#include "session/preferences.h"

#include <saves.h>

typedef struct {
    ParlourSetup setup;
    Player players[PARLOUR_MAX_SEATS];
    PlayMode mode;
    int level;
    Date date;
    bool is_lesson;
    bool shuffles_table; /* for each rematch */
} Lineup;

/* One person on the mouse. An empty `name` is "Player 1". */
Lineup lineup_solo(ParlourSetup setup, Name name);
/* Sets the game and its options, and leaves the seats as they are. */
void lineup_choose(Lineup *lineup, ParlourGame game, const Choices *choices,
                   const StockItem *own_table);
void lineup_reseed(Lineup *lineup, uint64_t seed);

/* Gives the seat a name that no other has. False where all seats are taken. */
bool lineup_add(Lineup *lineup, ParlourPlayer player, Device device);
void lineup_remove(Lineup *lineup, int seat);
/* Names each bot after its level, and its seat where that level plays twice. */
void lineup_name_bots(Lineup *lineup);
/* Both are PARLOUR_NO_SEAT where there is none. */
int lineup_seat_of(const Lineup *lineup, Device device);
int lineup_seat_named(const Lineup *lineup, const char *name);
int lineup_count(const Lineup *lineup, DeviceKind kind);

MatchInfo lineup_info(const Lineup *lineup);
Lineup lineup_of_info(const ParlourSetup *setup, const MatchInfo *info);
