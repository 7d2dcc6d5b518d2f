#include "bot_evening.h"

#include <helping.h>

#include <stdlib.h>

ParlourSetup evening_setup(ParlourGame game, Difficulty difficulty)
{
    ParlourSetup setup = {.game = game, .seat_count = 2};
    OptionList options = options_of(game);
    for (int i = 0; i < options.count; i++) {
        const Option *option = options.items[i];
        if (option->kind != OPTION_TEXT) {
            option_set(option, &setup,
                       option->is_graded ? option->grades[difficulty] : option->race.first);
        }
    }
    return setup;
}

static ParlourMatch *play(const ParlourSetup *setup)
{
    ParlourMatch *match;
    if (parlour_match_create(setup, NULL, 0, &match, NULL) != PARLOUR_OK) {
        abort();
    }
    while (parlour_match_state(match)->phase != PARLOUR_OVER) {
        parlour_match_advance(match, parlour_match_deadline(match));
    }
    return match;
}

int evening_rounds_taken(ParlourSetup setup, int rounds)
{
    int taken = 0;
    for (; rounds > 0; setup.seed++) {
        ParlourMatch *match = play(&setup);
        const ParlourHeat *heat;
        for (int i = 0; rounds > 0 && (heat = parlour_match_heat(match, i)); i++) {
            rounds -= heat->winners != 0;
            taken += heat->winners == 1;
        }
        leads_follow_match(setup.seats, match);
        parlour_match_destroy(match);
    }
    return taken;
}

ParlourTime evening_match_time(ParlourSetup setup)
{
    ParlourMatch *match = play(&setup);
    ParlourTime time = parlour_match_state(match)->clock;
    parlour_match_destroy(match);
    return time;
}
