/* No seat, device or order of polling may be favoured. */
#include "player.h"

enum { LEAD = 15 };

/* Each kind of device sits before and after each other kind, and beside its own. */
static const char *const tables[] = {"keys1,pad1,touch,mouse,touch,pad2,keys2",
                                     "mouse1,keys1,pad1,touch,mouse2"};

static Device device_at(int seat)
{
    return running_app()->session->lineup.players[seat - 1].device;
}

static void check_duel(int first, int second, int lead)
{
    go_on(MOUSE);
    Press presses[] = {approach_answer(first, device_at(first)),
                       approach_answer(second, device_at(second))};
    begin_moment();
    hold(presses[0]);
    if (lead > 0) {
        end_moment();
        skip_time(lead);
    }
    hold(presses[1]);
    end_moment();
    let_go(presses[0]);
    let_go(presses[1]);
    await("phase", "result");
    const ParlourHeat *heat =
        parlour_match_heat(running_app()->session->match, match_state()->heat_count - 1);
    unsigned expected = 1U << (first - 1) | (lead > 0 ? 0 : 1U << (second - 1));
    test_check_int(heat->winners, expected,
                   text_of("seat %d, %d ms before seat %d", first, lead, second), __FILE__,
                   __LINE__);
    go_on(MOUSE);
    if (is("screen", "results")) {
        click("next");
    }
}

static void check_every_pair(const char *game, int lead)
{
    for (size_t table = 0; table < SDL_arraysize(tables); table++) {
        App *app = start_race(text_of("--game %s --size 3 --seed 1 --window 800x600 --seats %s",
                                      game, tables[table]));
        int seats = app->session->lineup.setup.seat_count;
        for (int pair = 0; pair < seats * seats; pair++) {
            if (pair / seats != pair % seats) {
                check_duel(pair / seats + 1, pair % seats + 1, lead);
            }
        }
    }
}

TEST(presses_at_the_same_moment_tie)
{
    check_every_pair("blitz", 0);
    check_every_pair("eureka", 0);
    check_every_pair("dressage", 0);
}

TEST(a_press_15_ms_earlier_wins)
{
    check_every_pair("blitz", LEAD);
    check_every_pair("eureka", LEAD);
    check_every_pair("dressage", LEAD);
}
