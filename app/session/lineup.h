/* Who plays what: all that it takes to start a match. */
#pragma once

#include "session/choices.h"

#include <evening.h>
#include <saves.h>
#include <seating.h>
#include <variants.h>

typedef struct {
    Name name;
    PersonId
        person;    /* NO_PERSON for a bot or a guest, and for a newcomer until their first match */
    int guest;     /* a guest's number, from 1; otherwise 0 */
    Device device; /* DEVICE_NONE for a bot */
    int character; /* no two seats have the same */
    bool is_stand_in; /* their own character is somebody else's at this table */
    bool is_new; /* neither stored nor named yet, so choosing a character names them after it */
    unsigned games_met; /* and variants, as a set of ways */
} Player;

typedef struct {
    ParlourSetup setup;
    Player players[PARLOUR_MAX_SEATS];
    PlayMode mode;
    int level;
    Date date;
    bool shows_title_cards; /* for the games that somebody has not met */
    bool is_lesson;
    int guided_heats; /* a lesson's first, which show the move to make */
    bool is_exercise; /* the lesson is one of the method's exercises, and not the tutorial */
    int exercise;
    unsigned shuffled; /* a bit for each of options_of(game) that a new seed shuffles anew */
} Lineup;

/* One person on the mouse: "Player 1", where `person` is zero. */
Lineup lineup_solo(ParlourSetup setup, Person person);
/* Sets the game and its options, and leaves the seats as they are. `own` has the player's own
 * texts. */
void lineup_choose(Lineup *lineup, ParlourGame game, const Choices *choices,
                   const ParlourSetup *own);
void lineup_reseed(Lineup *lineup, uint64_t seed);

/* Seats an unnamed person who has no other seat, or a bot. False where all seats are taken. */
bool lineup_add(Lineup *lineup, ParlourPlayer player, Device device);
void lineup_remove(Lineup *lineup, int seat);
/* Names each bot after its level, and its seat where that level plays twice. */
void lineup_name_bots(Lineup *lineup);
/* Names the bots and the unnamed in the language of the moment. */
void lineup_translate(Lineup *lineup);
void lineup_set_person(Lineup *lineup, int seat, Person person);
Person lineup_person(const Lineup *lineup, int seat);
/* Gives each person the id and the name that the store has for them, and adds the newcomers. */
void lineup_look_up_people(Lineup *lineup, Store *store);
/* Gives each person their own character, as far as no two have the same. */
void lineup_dress(Lineup *lineup, Store *store);
/* Gives a seat the character that it wishes for, unless another person has it. A bot makes way. */
void lineup_wish_character(Lineup *lineup, int seat, int character);
/* The first from `first` on that no seat has, or NO_CHARACTER. `shunned` has a bit for each that is
 * taken only where there is no other. */
int lineup_free_character(const Lineup *lineup, int first, unsigned shunned);

Participant lineup_participant(const Lineup *lineup, int seat);
/* Each seat, as the evening counts it. */
void lineup_entries(const Lineup *lineup, EveningScore entries[PARLOUR_MAX_SEATS]);
/* Starts each seat from the lead that it has tonight. */
void lineup_take_leads(Lineup *lineup, const Evening *tonight);
/* The people who have not met all of a set of ways, a bit a seat. */
unsigned lineup_newcomers(const Lineup *lineup, unsigned ways);
/* What a title card has yet to show of a game: first the game, then its variants, and then 0. */
unsigned lineup_unmet_ways(const Lineup *lineup, ParlourGame game);

/* These three are PARLOUR_NO_SEAT where there is none. */
int lineup_seat_of_character(const Lineup *lineup, int character);
int lineup_seat_of(const Lineup *lineup, Device device);
int lineup_seat_of_person(const Lineup *lineup, Person person);
int lineup_count(const Lineup *lineup, DeviceKind kind);

Seating lineup_seating(const Lineup *lineup);
/* "Easy bot", in the player's language. */
const char *lineup_bot_name(ParlourPlayer player);
/* "Player 1" and "Guest 1", likewise. */
Name lineup_unnamed_name(int number);
Name lineup_guest_name(int number);

MatchInfo lineup_info(const Lineup *lineup);
/* Sets the mode, and the level or date that goes with it. */
void lineup_take_mode(Lineup *lineup, const MatchInfo *info);
Lineup lineup_of_info(const ParlourSetup *setup, const MatchInfo *info);
