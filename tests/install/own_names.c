/* Defines names that the library uses inside, and checks that each side keeps its own. */
#include <parlour/match.h>

#include <string.h>

int random_next(void);

const char *const eureka_game = "mine";
static int calls;

int random_next(void)
{
    return ++calls;
}

int main(void)
{
    ParlourSetup setup = {.game = PARLOUR_EUREKA};
    ParlourMatch *match;
    if (parlour_match_create(&setup, NULL, 0, &match, NULL) != PARLOUR_OK) {
        return 1;
    }
    bool was_dealt = parlour_match_goal(match) != NULL;
    parlour_match_destroy(match);
    return !(was_dealt && random_next() == 1 && strcmp(eureka_game, "mine") == 0);
}
