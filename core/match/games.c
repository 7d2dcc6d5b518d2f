/* The list of games. */
#include "game.h"

#include <string.h>

extern const Game eureka_game;
extern const Game dressage_game;
extern const Game blitz_game;

static const Game party = {
    .name = "party",
    .title = "Party",
    .since_version = 1,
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

int game_count_included(ParlourGame chosen)
{
    int count = 0;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        count += game_includes(chosen, game);
    }
    return count;
}

bool game_plays_deck_out(const ParlourSetup *setup)
{
    return games[setup->game]->plays_deck && !setup->turns;
}
