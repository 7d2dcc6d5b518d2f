/* The verbs that all games share, and the way to each game's own. */
#include "game.h"

static const Verb shared_verbs[] = {
    {PARLOUR_NEXT, "next", .since_version = 1},
    {PARLOUR_PAUSE, "pause", .since_version = 1},
    {PARLOUR_RESUME, "resume", .since_version = 1},
    {PARLOUR_PASS, "pass", .since_version = 1},
    {PARLOUR_HELP, "help", .since_version = 1},
    {PARLOUR_UNDO, "undo", .since_version = 1},
    {PARLOUR_REDO, "redo", .since_version = 1},
    {PARLOUR_RESTART, "restart", .since_version = 1},
    {PARLOUR_FORFEIT, "forfeit", .since_version = 2},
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
