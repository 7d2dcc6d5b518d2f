/* A line-up as the evening sees it. */
#include "session/lineup.h"

Participant lineup_participant(const Lineup *lineup, int seat)
{
    const Player *player = &lineup->players[seat];
    Participant who = {lineup->setup.seats[seat].player, player->person, player->guest,
                       player->name};
    for (int other = 0; other <= seat && who.kind != PARLOUR_HUMAN; other++) {
        who.number += lineup->setup.seats[other].player == who.kind;
    }
    return who;
}

void lineup_entries(const Lineup *lineup, EveningScore entries[PARLOUR_MAX_SEATS])
{
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        entries[seat] =
            (EveningScore){lineup_participant(lineup, seat), lineup->players[seat].character,
                           .lead = lineup->setup.seats[seat].lead};
    }
}

void lineup_take_leads(Lineup *lineup, const Evening *tonight)
{
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        Participant who = lineup_participant(lineup, seat);
        int place = evening_find(tonight, &who);
        lineup->setup.seats[seat].lead = place == NO_SCORE ? 0 : tonight->scores[place].lead;
    }
}

unsigned lineup_newcomers(const Lineup *lineup, unsigned ways)
{
    unsigned newcomers = 0;
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        if (lineup->setup.seats[seat].player == PARLOUR_HUMAN &&
            ways & ~lineup->players[seat].games_met) {
            newcomers |= 1U << seat;
        }
    }
    return newcomers;
}

unsigned lineup_unmet_ways(const Lineup *lineup, ParlourGame game)
{
    VariantList played = variants_played(&lineup->setup, game);
    unsigned ways = lineup_newcomers(lineup, 1U << game) ? 1U << game : variants_bits(&played);
    return lineup_newcomers(lineup, ways) ? ways : 0;
}
