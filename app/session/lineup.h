/* Who plays what: all that it takes to start a match. */
#pragma once

#include "session/choices.h"

#include <saves.h>
#include <seating.h>

typedef struct {
    Name name;
    Device device; /* DEVICE_NONE for a bot */
} Player;

typedef struct {
    ParlourSetup setup;
    Player players[PARLOUR_MAX_SEATS];
    PlayMode mode;
    int level;
    Date date;
    bool is_lesson;
    int guided_heats;  /* a lesson's first, which show the move to make */
    unsigned shuffled; /* a bit for each of options_of(game) that a new seed shuffles anew */
} Lineup;

/* One person on the mouse. An empty `name` is "Player 1". */
Lineup lineup_solo(ParlourSetup setup, Name name);
/* Sets the game and its options, and leaves the seats as they are. `own` has the player's own
 * texts. */
void lineup_choose(Lineup *lineup, ParlourGame game, const Choices *choices,
                   const ParlourSetup *own);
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

Seating lineup_seating(const Lineup *lineup);
/* "Easy bot", in the player's language. */
const char *lineup_bot_name(ParlourPlayer player);

MatchInfo lineup_info(const Lineup *lineup);
Lineup lineup_of_info(const ParlourSetup *setup, const MatchInfo *info);
