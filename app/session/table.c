#include "session/table.h"

static Profile profile_of(const Lineup *table, int seat)
{
    const ParlourSeatSetup *setup = &table->setup.seats[seat];
    Device device = table->players[seat].device;
    /* Mice are numbered as they are first used, so a lone one's number means nothing tomorrow. */
    if (device.kind == DEVICE_MOUSE && lineup_count(table, DEVICE_MOUSE) == 1) {
        device.number = 0;
    }
    return (Profile){table->players[seat].character, device, setup->helping_hand, setup->handicap};
}

Lineup table_load(Store *store)
{
    LastTable last = household_last_table(store);
    Lineup table = {.setup.game = last.game};
    for (int seat = 0; seat < last.count; seat++) {
        const Participant *who = &last.seats[seat].who;
        Profile profile = last.seats[seat].profile;
        lineup_add(&table, who->kind, profile.device);
        lineup_wish_character(&table, seat, profile.character);
        if (who->person != NO_PERSON) {
            profile = household_profile(store, who->person);
        }
        if (who->kind == PARLOUR_HUMAN) {
            lineup_set_person(&table, seat, (Person){who->person, who->name});
            table.players[seat].guest = who->number;
            table.players[seat].games_met = last.seats[seat].games_met;
            table.setup.seats[seat].helping_hand = profile.helping_hand;
            table.setup.seats[seat].handicap = profile.handicap;
        }
    }
    lineup_dress(&table, store);
    return table;
}

void table_save_profiles(Store *store, const Lineup *table)
{
    for (int seat = 0; seat < table->setup.seat_count; seat++) {
        const Player *player = &table->players[seat];
        if (player->person != NO_PERSON && !player->is_new) {
            Profile profile = profile_of(table, seat);
            int own = player->is_stand_in ? household_profile(store, player->person).character
                                          : NO_CHARACTER;
            profile.character = own == NO_CHARACTER ? profile.character : own;
            household_set_profile(store, player->person, profile);
        }
    }
}

void table_save(Store *store, Lineup *table, ParlourGame game)
{
    lineup_look_up_people(table, store);
    table_save_profiles(store, table);
    LastTable last = {.game = game, .count = table->setup.seat_count};
    for (int seat = 0; seat < last.count; seat++) {
        const Player *player = &table->players[seat];
        last.seats[seat] = (LastSeat){lineup_participant(table, seat), profile_of(table, seat),
                                      player->guest ? player->games_met : 0};
    }
    household_set_last_table(store, &last);
}

bool table_seats_same(const Lineup *table, const Lineup *lineup)
{
    bool same = table->setup.seat_count == lineup->setup.seat_count;
    for (int seat = 0; same && seat < table->setup.seat_count; seat++) {
        ParlourPlayer kind = table->setup.seats[seat].player;
        same = kind == lineup->setup.seats[seat].player &&
               (kind != PARLOUR_HUMAN ||
                person_is(lineup_person(table, seat), lineup_person(lineup, seat)));
    }
    return same;
}
