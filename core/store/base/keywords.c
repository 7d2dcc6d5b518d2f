#include "base/keywords.h"

#include <parlour/match.h>

#include <string.h>

const char *const game_keywords[] = {"party", "eureka", "dressage", "blitz", NULL};
const char *const player_keywords[] = {"human", "easy", "sharp", "master", NULL};
const char *const tube_set_words[] = {"classic", "advanced", "expert", NULL};
const char *const deck_words[] = {"mixed", "shown", "left-out", NULL};
const char *const mode_keywords[] = {"free", "ladder", "daily", NULL};
const char *const verb_keywords[] = {"next", "pause",   "resume", "pass", "help",    "undo",
                                     "redo", "restart", "pour",   "flip", "reorder", "touch",
                                     "call", "turn",    "grab",   NULL};

const char *const argument_words[sizeof verb_keywords / sizeof *verb_keywords][2] = {
    [PARLOUR_POUR] = {"from", "to"},
    [PARLOUR_FLIP] = {"tube"},
    [PARLOUR_REORDER] = {"tube", "place"},
    [PARLOUR_TURN] = {"card"},
    [PARLOUR_GRAB] = {"item"},
};

int keywords_find(const char *const *words, const char *word)
{
    for (int place = 0; word && words[place]; place++) {
        if (strcmp(words[place], word) == 0) {
            return place;
        }
    }
    return NO_KEYWORD;
}
