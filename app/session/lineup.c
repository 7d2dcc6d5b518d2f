#include "session/lineup.h"

#include "base/translate.h"

#include <stdio.h>
#include <string.h>

Lineup lineup_solo(ParlourSetup setup, Person person)
{
    Lineup lineup = {.setup = setup};
    lineup.setup.seat_count = 0;
    lineup_add(&lineup, PARLOUR_HUMAN, (Device){DEVICE_MOUSE, 0});
    if (person.name.text[0] != '\0') {
        lineup_set_person(&lineup, 0, person);
    }
    return lineup;
}

void lineup_choose(Lineup *lineup, ParlourGame game, const Choices *choices,
                   const ParlourSetup *own)
{
    ParlourSetup setup = {.game = game, .seat_count = lineup->setup.seat_count};
    memcpy(setup.seats, lineup->setup.seats, sizeof setup.seats);
    lineup->shuffled = 0;
    OptionList options = options_of(game);
    for (int i = 0; i < options.count; i++) {
        const Option *option = options.items[i];
        int value = choices_get(choices, option, game);
        if (option->kind != OPTION_TEXT) {
            option_set(option, &setup, value);
        } else if (value == TEXT_OWN) {
            memcpy(option_text_field(option, &setup), option_get_text(option, own),
                   option->text->size);
        } else if (value == TEXT_SHUFFLED) {
            lineup->shuffled |= 1U << i;
        }
    }
    lineup->setup = setup;
}

void lineup_reseed(Lineup *lineup, uint64_t seed)
{
    lineup->setup.seed = seed;
    OptionList options = options_of(lineup->setup.game);
    for (int i = 0; i < options.count; i++) {
        if (lineup->shuffled >> i & 1) {
            options.items[i]->text->shuffle(seed,
                                            option_text_field(options.items[i], &lineup->setup));
        }
    }
}

int lineup_seat_of(const Lineup *lineup, Device device)
{
    int seat = lineup->setup.seat_count - 1;
    while (seat >= 0 && !device_equal(lineup->players[seat].device, device)) {
        seat--;
    }
    return seat;
}

Person lineup_person(const Lineup *lineup, int seat)
{
    return (Person){lineup->players[seat].person, lineup->players[seat].name};
}

void lineup_set_person(Lineup *lineup, int seat, Person person)
{
    int number = person_number(person.id);
    lineup->players[seat].person = person.id;
    lineup->players[seat].name = number > 0 ? lineup_unnamed_name(number) : person.name;
}

void lineup_look_up_people(Lineup *lineup, Store *store)
{
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        const Player *player = &lineup->players[seat];
        Person person;
        if (lineup->setup.seats[seat].player == PARLOUR_HUMAN && player->guest == 0 &&
            (people_get(store, player->person, &person) ||
             people_add(store, player->name.text, &person))) {
            lineup_set_person(lineup, seat, person);
            lineup->players[seat].is_new = false;
        }
    }
}

int lineup_seat_of_person(const Lineup *lineup, Person person)
{
    int seat = lineup->setup.seat_count - 1;
    while (seat >= 0 && !person_is(lineup_person(lineup, seat), person)) {
        seat--;
    }
    return seat;
}

int lineup_count(const Lineup *lineup, DeviceKind kind)
{
    int count = 0;
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        count += lineup->players[seat].device.kind == kind;
    }
    return count;
}

Seating lineup_seating(const Lineup *lineup)
{
    Seating seating = {.count = lineup->setup.seat_count,
                       .turns = lineup->setup.turns,
                       .needs_pointers = setup_needs_pointer(&lineup->setup)};
    for (int seat = 0; seat < seating.count; seat++) {
        seating.devices[seat] = lineup->players[seat].device;
    }
    return seating;
}

const char *lineup_bot_name(ParlourPlayer player)
{
    static const char *const names[] = {N_("Easy bot"), N_("Sharp bot"), N_("Master bot")};
    return _(names[player - PARLOUR_EASY_BOT]);
}

Name lineup_unnamed_name(int number)
{
    Name name;
    snprintf(name.text, sizeof name.text, _("Player %d"), number);
    return name;
}

Name lineup_guest_name(int number)
{
    Name name;
    snprintf(name.text, sizeof name.text, _("Guest %d"), number);
    return name;
}

void lineup_name_bots(Lineup *lineup)
{
    const ParlourSetup *setup = &lineup->setup;
    int of_level[PARLOUR_MASTER_BOT + 1] = {0};
    for (int seat = 0; seat < setup->seat_count; seat++) {
        of_level[setup->seats[seat].player]++;
    }
    for (int seat = 0; seat < setup->seat_count; seat++) {
        ParlourPlayer player = setup->seats[seat].player;
        Name *name = &lineup->players[seat].name;
        if (player != PARLOUR_HUMAN) {
            snprintf(name->text, sizeof name->text, of_level[player] > 1 ? "%s %d" : "%s",
                     lineup_bot_name(player), seat + 1);
        }
    }
}

void lineup_translate(Lineup *lineup)
{
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        lineup_set_person(lineup, seat, lineup_person(lineup, seat));
    }
    lineup_name_bots(lineup);
}

/* The seat's own number, or the next that is free. */
static Person free_unnamed(const Lineup *lineup, int seat)
{
    for (int number = seat + 1;; number++) {
        Person person = {person_unnamed(number), lineup_unnamed_name(number)};
        if (lineup_seat_of_person(lineup, person) == PARLOUR_NO_SEAT) {
            return person;
        }
    }
}

bool lineup_add(Lineup *lineup, ParlourPlayer player, Device device)
{
    int seat = lineup->setup.seat_count;
    if (seat == PARLOUR_MAX_SEATS) {
        return false;
    }
    lineup->players[seat] =
        (Player){.device = device, .character = lineup_free_character(lineup, seat, 0)};
    if (player == PARLOUR_HUMAN) {
        lineup_set_person(lineup, seat, free_unnamed(lineup, seat));
    }
    lineup->setup.seats[seat] = (ParlourSeatSetup){.player = player};
    lineup->setup.seat_count++;
    lineup_name_bots(lineup);
    return true;
}

void lineup_remove(Lineup *lineup, int seat)
{
    for (lineup->setup.seat_count--; seat < lineup->setup.seat_count; seat++) {
        lineup->players[seat] = lineup->players[seat + 1];
        lineup->setup.seats[seat] = lineup->setup.seats[seat + 1];
    }
    lineup_name_bots(lineup);
}

MatchInfo lineup_info(const Lineup *lineup)
{
    MatchInfo info = {.mode = lineup->mode, .level = lineup->level, .date = lineup->date};
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        info.names[seat] = lineup->players[seat].name;
        info.people[seat] = lineup->players[seat].person;
        device_write(lineup->players[seat].device, info.devices[seat]);
    }
    return info;
}

void lineup_take_mode(Lineup *lineup, const MatchInfo *info)
{
    lineup->mode = info->mode;
    lineup->level = info->level;
    lineup->date = info->mode == MODE_DAILY ? info->date : (Date){0};
}

Lineup lineup_of_info(const ParlourSetup *setup, const MatchInfo *info)
{
    Lineup lineup = {.setup = *setup};
    lineup_take_mode(&lineup, info);
    int guests = 0;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        bool is_guest =
            setup->seats[seat].player == PARLOUR_HUMAN && info->people[seat] == NO_PERSON;
        lineup.players[seat] = (Player){.guest = is_guest ? ++guests : 0, .character = seat};
        lineup_set_person(&lineup, seat, (Person){info->people[seat], info->names[seat]});
        device_read(info->devices[seat], &lineup.players[seat].device);
    }
    return lineup;
}
