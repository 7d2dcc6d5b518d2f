/* The list of games. */
#include "game.h"

#include <string.h>

extern const Game eureka_game;
extern const Game dressage_game;
extern const Game blitz_game;

static const Option party_options[] = {
    {
        .key = "left_out",
        .noun = "the sum of the games left out",
        .kind = OPTION_NUMBER,
        .offset = offsetof(ParlourSetup, left_out),
        .since_version = 3,
        .most = 6, /* all three would be 7 */
        .race = {.is_offered = true},
        .setting = "left-out",
    },
};

const Option *const option_left_out = &party_options[0];

static const Game party = {
    .name = "party",
    .title = "Party",
    .since_version = 1,
    .options = party_options,
    .option_count = COUNT_OF(party_options),
    .race_target = 3,
    .solo_rounds = 3,
    .is_party = true,
};

static const Game *const games[GAME_SLOTS] = {
    [PARLOUR_PARTY] = &party,
    [PARLOUR_EUREKA] = &eureka_game,
    [PARLOUR_DRESSAGE] = &dressage_game,
    [PARLOUR_BLITZ] = &blitz_game,
};

const Game *game_of(ParlourGame game)
{
    return games[game];
}

bool game_find(const char *name, ParlourGame *game)
{
    for (int slot = 0; slot < GAME_SLOTS; slot++) {
        if (strcmp(name, games[slot]->name) == 0) {
            *game = (ParlourGame)slot;
            return true;
        }
    }
    return false;
}

bool game_includes(ParlourGame chosen, ParlourGame game)
{
    return games[chosen]->is_party ? games[game]->in_party : chosen == game;
}

int game_bit(ParlourGame game)
{
    return 1 << (game - FIRST_GAME);
}

bool setup_plays(const ParlourSetup *setup, ParlourGame game)
{
    return game_includes(setup->game, game) &&
           !(games[setup->game]->is_party && setup->left_out & game_bit(game));
}

int setup_count_games(const ParlourSetup *setup)
{
    int count = 0;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        count += setup_plays(setup, game);
    }
    return count;
}

bool game_plays_deck_out(const ParlourSetup *setup)
{
    return games[setup->game]->plays_deck && !setup->turns;
}

bool game_takes_bids(ParlourGame game, const ParlourSetup *setup)
{
    return games[game]->takes_bids && games[game]->takes_bids(setup);
}

bool setup_takes_bids(const ParlourSetup *setup)
{
    bool takes_bids = false;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        takes_bids |= setup_plays(setup, game) && game_takes_bids(game, setup);
    }
    return takes_bids;
}

bool setup_needs_pointer(const ParlourSetup *setup)
{
    bool needs = false;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const Game *own = game_of(game);
        needs |= setup_plays(setup, game) && own->needs_pointer && own->needs_pointer(setup);
    }
    return needs;
}
