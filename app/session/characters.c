/* Which character each seat of a line-up has. */
#include "session/lineup.h"

_Static_assert((int)CHARACTERS >= (int)PARLOUR_MAX_SEATS, "every seat has a character of its own");

int lineup_seat_of_character(const Lineup *lineup, int character)
{
    int seat = lineup->setup.seat_count - 1;
    while (seat >= 0 && lineup->players[seat].character != character) {
        seat--;
    }
    return seat;
}

int lineup_free_character(const Lineup *lineup, int first, unsigned shunned)
{
    for (int i = 0; i < 2 * CHARACTERS; i++) {
        int character = (first + i) % CHARACTERS;
        if (lineup_seat_of_character(lineup, character) == PARLOUR_NO_SEAT &&
            (i >= CHARACTERS || !(shunned >> character & 1))) {
            return character;
        }
    }
    return NO_CHARACTER;
}

static void swap_characters(Lineup *lineup, int seat, int character)
{
    int holder = lineup_seat_of_character(lineup, character);
    if (holder != PARLOUR_NO_SEAT) {
        lineup->players[holder].character = lineup->players[seat].character;
    }
    lineup->players[seat].character = character;
}

void lineup_wish_character(Lineup *lineup, int seat, int character)
{
    int holder = lineup_seat_of_character(lineup, character);
    bool is_free = holder == PARLOUR_NO_SEAT || holder == seat ||
                   lineup->setup.seats[holder].player != PARLOUR_HUMAN;
    if (is_free) {
        swap_characters(lineup, seat, character);
    }
    lineup->players[seat].is_stand_in = !is_free;
}

void lineup_dress(Lineup *lineup, Store *store)
{
    unsigned claimed = 0;
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        Player *player = &lineup->players[seat];
        int own = player->person == NO_PERSON ? NO_CHARACTER
                                              : household_profile(store, player->person).character;
        player->is_stand_in = own != NO_CHARACTER && claimed >> own & 1;
        if (own != NO_CHARACTER && !player->is_stand_in) {
            swap_characters(lineup, seat, own);
            claimed |= 1U << own;
        }
    }
}
