/* The verbs that all games share, and the way to each game's own. */
#include "game.h"

static const Verb shared_verbs[] = {
    {PARLOUR_NEXT, .since_version = 1, "next"},
    {PARLOUR_PAUSE, .since_version = 1, "pause"},
    {PARLOUR_RESUME, .since_version = 1, "resume"},
    {PARLOUR_PASS, .since_version = 1, "pass"},
    {PARLOUR_HELP, .since_version = 1, "help"},
    {PARLOUR_UNDO, .since_version = 1, "undo"},
    {PARLOUR_REDO, .since_version = 1, "redo"},
    {PARLOUR_RESTART, .since_version = 1, "restart"},
    {PARLOUR_FORFEIT, .since_version = 2, "forfeit"},
};

static const Verb *find(const Verb *verbs, int count, ParlourVerb verb)
{
    for (int i = 0; i < count; i++) {
        if (verbs[i].verb == verb) {
            return &verbs[i];
        }
    }
    return NULL;
}

const Verb *verb_of(ParlourVerb verb)
{
    const Verb *found = find(shared_verbs, COUNT_OF(shared_verbs), verb);
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME && !found; game++) {
        found = find(game_of(game)->verbs, game_of(game)->verb_count, verb);
    }
    return found;
}

bool game_has_verb(ParlourGame game, ParlourVerb verb)
{
    return find(game_of(game)->verbs, game_of(game)->verb_count, verb) != NULL;
}
