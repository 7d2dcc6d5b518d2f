/* Who can take a seat: the people whom the house remembers, somebody new, or a guest. */
#pragma once

#include "session/lineup.h"

enum { MAX_MEMBERS = 48, MAX_FACES = MAX_MEMBERS + CHARACTERS + 1 };

typedef struct {
    Store *store;
    Member members[MAX_MEMBERS]; /* each with a character, though they may never have chosen one */
    int count;
    Evening tonight;
} Household;

typedef enum { FACE_MEMBER, FACE_NEW, FACE_GUEST } FaceKind;

typedef struct {
    FaceKind kind;
    int character;
    const Member *member; /* for FACE_MEMBER */
} Face;

typedef struct {
    Face items[MAX_FACES];
    int count;
    int current; /* who has the seat; -1 for somebody new who has been given a name */
} Faces;

void household_load(Household *household, Store *store);
/* NULL for somebody who is no member. */
const Member *household_find(const Household *household, Person person);

/* Those that a seat may change to, or for PARLOUR_NO_SEAT the members who have none. */
Faces faces_for(const Household *household, const Lineup *table, int seat);
void faces_seat(const Household *household, Lineup *table, int seat, Face face);
/* For a seat that has just been added: whoever usually plays with its device, and else somebody
 * new. */
void faces_seat_usual(const Household *household, Lineup *table, int seat);
/* For a person who may be a member or not. They bring their profile along. */
void faces_seat_person(const Household *household, Lineup *table, int seat, Person person);
/* One that no other seat has, and if possible no member either. */
int faces_unowned_character(const Household *household, const Lineup *table, int seat);
/* Somebody new is named after it. */
void faces_choose_character(const Household *household, Lineup *table, int seat, int character);
/* "Fox", in the player's language. */
const char *faces_character_name(int character);
