#include "session/faces.h"

#include "base/translate.h"

#include <stdio.h>

static unsigned owned_characters(const Household *household)
{
    unsigned owned = 0;
    for (int i = 0; i < household->count; i++) {
        int character = household->members[i].profile.character;
        owned |= character == NO_CHARACTER ? 0 : 1U << character;
    }
    for (int i = 0; i < household->tonight.count; i++) {
        owned |= 1U << household->tonight.scores[i].character;
    }
    return owned;
}

void household_load(Household *household, Store *store)
{
    household->store = store;
    household->count = household_members(store, household->members, MAX_MEMBERS);
    household->tonight = evening_tonight(store);
    for (int i = 0; i < household->count; i++) {
        int *character = &household->members[i].profile.character;
        if (*character == NO_CHARACTER) {
            *character = lineup_free_character(&(Lineup){0}, i, owned_characters(household));
        }
    }
}

int faces_unowned_character(const Household *household, const Lineup *table, int seat)
{
    Lineup others = *table;
    others.players[seat].character = NO_CHARACTER;
    return lineup_free_character(&others, seat, owned_characters(household));
}

const char *faces_character_name(int character)
{
    /* TRANSLATORS: A character, and the name of a new person who chooses it. */
    static const char *const names[CHARACTERS] = {N_("Fox"),  N_("Bear"),     N_("Cat"),
                                                  N_("Frog"), N_("Elephant"), N_("Axolotl"),
                                                  N_("Lion"), N_("Rabbit")};
    return _(names[character]);
}

const Member *household_find(const Household *household, Person person)
{
    for (const Member *member = household->members; member < household->members + household->count;
         member++) {
        if (person_is(member->person, person)) {
            return member;
        }
    }
    return NULL;
}

static void add_face(Faces *faces, Face face, bool is_current)
{
    faces->current = is_current ? faces->count : faces->current;
    faces->items[faces->count++] = face;
}

Faces faces_for(const Household *household, const Lineup *table, int seat)
{
    Faces faces = {.current = -1};
    for (const Member *member = household->members; member < household->members + household->count;
         member++) {
        int seated = lineup_seat_of_person(table, member->person);
        if (seated == PARLOUR_NO_SEAT || seated == seat) {
            int character = seated == PARLOUR_NO_SEAT ? member->profile.character
                                                      : table->players[seat].character;
            add_face(&faces, (Face){FACE_MEMBER, character, member}, seated != PARLOUR_NO_SEAT);
        }
    }
    if (seat == PARLOUR_NO_SEAT) {
        return faces;
    }
    const Player *player = &table->players[seat];
    for (int character = 0; character < CHARACTERS; character++) {
        int holder = lineup_seat_of_character(table, character);
        if (holder == PARLOUR_NO_SEAT || holder == seat ||
            table->setup.seats[holder].player != PARLOUR_HUMAN) {
            add_face(&faces, (Face){FACE_NEW, .character = character},
                     holder == seat && player->is_new);
        }
    }
    add_face(&faces,
             (Face){FACE_GUEST, .character = faces_unowned_character(household, table, seat)},
             player->guest > 0);
    return faces;
}

/* Leaves the seat its device and its character, and nothing else of who had it. */
static void vacate(Lineup *table, int seat)
{
    Player *player = &table->players[seat];
    *player = (Player){.device = player->device, .character = player->character};
    table->setup.seats[seat] = (ParlourSeatSetup){.player = PARLOUR_HUMAN};
}

static void seat_member(Lineup *table, int seat, const Member *member)
{
    vacate(table, seat);
    lineup_set_person(table, seat, member->person);
    lineup_wish_character(table, seat, member->profile.character);
    table->setup.seats[seat].helping_hand = member->profile.helping_hand;
    table->setup.seats[seat].handicap = member->profile.handicap;
}

/* "Fox", or "Fox 2" where there is one. */
static void name_after_character(const Household *household, Lineup *table, int seat)
{
    const char *animal = faces_character_name(table->players[seat].character);
    table->players[seat].name = (Name){0};
    Person person = {.id = NO_PERSON};
    for (int number = 1;
         number == 1 || people_find(household->store, person.name.text, &(Person){0}) ||
         lineup_seat_of_person(table, person) != PARLOUR_NO_SEAT;
         number++) {
        snprintf(person.name.text, sizeof person.name.text, number > 1 ? "%s %d" : "%s", animal,
                 number);
    }
    lineup_set_person(table, seat, person);
}

void faces_choose_character(const Household *household, Lineup *table, int seat, int character)
{
    lineup_wish_character(table, seat, character);
    if (table->players[seat].is_new) {
        name_after_character(household, table, seat);
    }
}

/* A guest who has left keeps their number, and so their score, for the rest of the evening. */
static bool is_guest_number_taken(const Household *household, const Lineup *table, int number)
{
    bool is_taken = evening_find(&household->tonight,
                                 &(Participant){PARLOUR_HUMAN, .number = number}) != NO_SCORE;
    for (int seat = 0; seat < table->setup.seat_count; seat++) {
        is_taken |= table->players[seat].guest == number;
    }
    return is_taken;
}

void faces_seat(const Household *household, Lineup *table, int seat, Face face)
{
    Player *player = &table->players[seat];
    if (face.kind == FACE_MEMBER) {
        seat_member(table, seat, face.member);
        return;
    }
    vacate(table, seat);
    if (face.kind == FACE_NEW) {
        player->is_new = true;
        faces_choose_character(household, table, seat, face.character);
        return;
    }
    int number = 1;
    while (is_guest_number_taken(household, table, number)) {
        number++;
    }
    player->guest = number;
    lineup_wish_character(table, seat, face.character);
    player->name = lineup_guest_name(number);
}

void faces_seat_person(const Household *household, Lineup *table, int seat, Person person)
{
    const Member *member = household_find(household, person);
    Player *player = &table->players[seat];
    if (member) {
        seat_member(table, seat, member);
        return;
    }
    lineup_set_person(table, seat, person);
    player->is_new = person_number(person.id) > 0;
    player->games_met = 0;
}

static bool usually_plays_with(const Member *member, Device device)
{
    Device usual = member->profile.device;
    return device_equal(usual, device) ||
           (usual.kind == DEVICE_MOUSE && device.kind == DEVICE_MOUSE);
}

void faces_seat_usual(const Household *household, Lineup *table, int seat)
{
    vacate(table, seat);
    Faces absent = faces_for(household, table, PARLOUR_NO_SEAT);
    for (const Face *face = absent.items; face < absent.items + absent.count; face++) {
        if (usually_plays_with(face->member, table->players[seat].device)) {
            seat_member(table, seat, face->member);
            return;
        }
    }
    /* The first "Player" from the seat's number on that is not somebody's with another device. */
    Person unnamed;
    const Member *member;
    int number = seat;
    do {
        number++;
        unnamed = (Person){person_unnamed(number), lineup_unnamed_name(number)};
        member = household_find(household, unnamed);
    } while (lineup_seat_of_person(table, unnamed) != PARLOUR_NO_SEAT ||
             (member && member->profile.device.kind != DEVICE_NONE));
    table->players[seat].character = faces_unowned_character(household, table, seat);
    faces_seat_person(household, table, seat, unnamed);
}
