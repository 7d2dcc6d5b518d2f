#include "sweep/calls.h"

#include "game.h"

#include <string.h>

enum { STEPS = 40 };

static ParlourSetup any_setup(void)
{
    ParlourSetup setup = {
        .game = (ParlourGame)any_below(GAME_SLOTS),
        .seat_count = any_below(4),
        .turns = one_in(4),
        .target = any_below(3),
        .strict = one_in(2),
    };
    any_bytes(&setup.seed, sizeof setup.seed);
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        setup.seats[seat].player = (ParlourPlayer)(one_in(2) ? PARLOUR_HUMAN : any_below(4));
        setup.seats[seat].is_remote = one_in(2);
    }
    strncat(setup.table, any_text(PARLOUR_CLASSIC_TABLE), sizeof setup.table - 1);
    any_damage(&setup, offsetof(ParlourSetup, table));
    any_damage(&setup, sizeof setup);
    return setup;
}

static void complete(ParlourSetup setup)
{
    unsigned char before[sizeof setup];
    memcpy(before, &setup, sizeof setup);
    if (!TRY(parlour_setup_complete, OR_NULL(&setup))) {
        CHECK(memcmp(before, (const unsigned char *)&setup, sizeof setup) == 0);
    }
    bool is_game = setup.game >= FIRST_GAME && setup.game <= LAST_GAME;
    CHECK((CALL(parlour_handicap_step, setup.game) > 0) == is_game);
}

/* The first deal of a match that is like the one asked for, or an empty one. */
static ParlourDeal any_deal(const ParlourSetup *setup)
{
    ParlourSetup solo = {.game = setup->game};
    ParlourMatch *match = NULL;
    parlour_match_create(&solo, NULL, 0, &match, NULL);
    parlour_match_advance(match, parlour_match_deadline(match));
    char text[PARLOUR_DEAL_TEXT_SIZE];
    parlour_match_deal(match, 0, text, sizeof text);
    ParlourGame game =
        match && !one_in(8) ? parlour_match_heat(match, 0)->game : (ParlourGame)any_int();
    parlour_match_destroy(match);
    return (ParlourDeal){game, any_text(text)};
}

static ParlourMatch *any_match(void)
{
    ParlourSetup setup = any_setup();
    complete(setup);
    ParlourDeal deal = any_deal(&setup);
    int count = one_in(2) ? 0 : any_index(2);
    const ParlourDeal *deals = count > 1 || count == 0 ? NULL : &deal;
    ParlourMatch *match = NULL;
    bool created = TRY(parlour_match_create, OR_NULL(&setup), count > 0 ? OR_NULL(deals) : deals,
                       count, OR_NULL(&match));
    CHECK(created == (match != NULL));
    return match;
}

static void submit(ParlourMatch *match, ParlourTime time)
{
    int verb_count = 0;
    while (verb_of((ParlourVerb)verb_count)) {
        verb_count++;
    }
    ParlourCommand made = {time,
                           any_index(2),
                           (ParlourVerb)any_index(verb_count),
                           {any_index(5), any_index(3)},
                           one_in(2) ? any_below(2 * PARLOUR_MAX_LAG) : any_int()};
    if (one_in(20)) {
        any_bytes(&made, sizeof made);
    }
    TRY(parlour_match_submit, OR_NULL(match), OR_NULL(&made));
}

static void look_at_heats(const ParlourMatch *match, int heat_count)
{
    int heat = any_index(heat_count + 1);
    bool exists = heat >= 0 && heat < heat_count;
    CHECK((CALL(parlour_match_heat, match, heat) != NULL) == exists);
    CHECK(WRITE(parlour_match_deal, OR_NULL(match), heat) < (exists ? PARLOUR_DEAL_TEXT_SIZE : 1));
    int count = 0;
    const ParlourCommand *journal = CALL(parlour_match_journal, match, OR_NULL(&count));
    CHECK(count == 0 || journal[count - 1].time <= parlour_match_state(match)->clock);
    if (count > 0) {
        const ParlourCommand *last = &journal[count - 1];
        bool is_remote = parlour_match_setup(match)->seats[last->seat].is_remote;
        int most = is_remote ? PARLOUR_MAX_LAG : 0;
        bool may_hold = parlour_match_setup(match)->say &&
                        game_includes(parlour_match_setup(match)->game, PARLOUR_BLITZ);
        CHECK(last->lag >= 0 && last->lag <= (may_hold ? PARLOUR_HOLD_TIME : most));
    }
}

static void look(const ParlourMatch *match)
{
    const ParlourSetup *setup = CALL(parlour_match_setup, match);
    const ParlourState *state = CALL(parlour_match_state, match);
    int heat_count = state ? state->heat_count : 0;
    look_at_heats(match, heat_count);
    CHECK(CALL(parlour_match_deadline, match) >= (state ? state->clock : PARLOUR_NEVER));

    int seat = any_index(3);
    bool is_seated = setup && seat >= 0 && seat < setup->seat_count;
    ParlourGame game = (ParlourGame)any_index(GAME_SLOTS);
    ParlourSummary summary = CALL(parlour_match_summary, match, seat, game);
    CHECK(summary.heats <= (is_seated && (unsigned)game <= LAST_GAME ? heat_count : 0));
    CHECK(!CALL(parlour_match_tubes, match, seat) || is_seated);
    CHECK(!CALL(parlour_match_grid, match, seat) || is_seated);
    bool is_shown = state && state->challenge_shown;
    CHECK(!CALL(parlour_match_goal, match) || is_shown);
    CHECK(!CALL(parlour_match_card, match) || is_shown);
}

void sweep_match(void)
{
    ParlourMatch *match = any_match();
    ParlourTime now = 0;
    for (int step = 0; step < (match ? STEPS : 4); step++) {
        ParlourTime time = any_time(now);
        now += 2000;
        if (one_in(16)) {
            CALL(parlour_match_set_autopilot, match, !one_in(3));
        } else if (one_in(8)) {
            CALL(parlour_match_work, match);
        } else if (one_in(4)) {
            CALL(parlour_match_advance, match, time);
        } else {
            submit(match, time);
        }
        look(match);
    }
    CALL(parlour_match_advance, match, PARLOUR_NEVER);
    CHECK_INT(parlour_match_deadline(match), PARLOUR_NEVER);
    look(match);
    CALL(parlour_match_destroy, match);
}
