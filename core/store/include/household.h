/* What the house remembers of its people, and who sat at the table last time. */
#pragma once

#include "device.h"
#include "people.h"

enum { CHARACTERS = 8, NO_CHARACTER = -1 };

/* How somebody likes to play. */
typedef struct {
    int character; /* from 0, or NO_CHARACTER */
    Device device; /* DEVICE_NONE until they have raced */
    int helping_hand;
    int handicap;
} Profile;

typedef struct {
    Person person;
    Profile profile;
} Member;

/* Those who raced last come first. */
int household_members(Store *store, Member *members, int capacity);
/* A stored value that is out of range gives way to none. */
Profile household_profile(Store *store, PersonId person);
void household_set_profile(Store *store, PersonId person, Profile profile);

/* The games and variants that a person has played, or been shown, as a set of ways (variants.h). */
unsigned household_games_met(Store *store, PersonId person);
void household_meet_games(Store *store, PersonId person, unsigned ways);

/* Anybody who can have a seat. */
typedef struct {
    ParlourPlayer kind;
    PersonId person; /* NO_PERSON for a guest or a bot */
    int number;      /* tells those apart: from 1 among the guests, or the bots of one level */
    Name name;
} Participant;

bool participant_is(const Participant *first, const Participant *second);

typedef struct {
    Participant who;
    Profile profile;
    unsigned games_met; /* a guest's, who has no other place for them */
} LastSeat;

typedef struct {
    ParlourGame game;
    int count;
    LastSeat seats[PARLOUR_MAX_SEATS];
} LastTable;

/* Without those who have been deleted since. It has no seats where any of it is unreadable. */
LastTable household_last_table(Store *store);
void household_set_last_table(Store *store, const LastTable *table);
