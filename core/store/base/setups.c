#include "base/setups.h"

bool setup_plays(const ParlourSetup *setup, ParlourGame game)
{
    return setup->game == game || setup->game == PARLOUR_PARTY;
}

ParlourSetup setup_trimmed(const ParlourSetup *setup)
{
    ParlourSetup trimmed = *setup;
    if (!setup_plays(setup, PARLOUR_EUREKA)) {
        trimmed.tube_set = PARLOUR_CLASSIC_SET;
        trimmed.strict = false;
    }
    if (!setup_plays(setup, PARLOUR_DRESSAGE)) {
        trimmed.rows = trimmed.columns = 0;
        trimmed.scrambled = false;
    }
    if (!setup_plays(setup, PARLOUR_BLITZ)) {
        trimmed.deck = PARLOUR_MIXED_DECK;
        trimmed.deck_size = trimmed.card_time_limit = 0;
        trimmed.table[0] = '\0';
    }
    if (setup->game == PARLOUR_BLITZ) {
        trimmed.par = trimmed.puzzle_time_limit = 0;
    }
    return trimmed;
}
