#include "base/keywords.h"

#include "game.h"

#include <string.h>

const char *const player_keywords[] = {"human", "easy", "sharp", "master", NULL};
const char *const mode_keywords[] = {"free", "ladder", "daily", NULL};

Keywords game_keywords(void)
{
    Keywords keywords = {0};
    for (int game = 0; game < GAME_SLOTS; game++) {
        keywords.words[game] = game_of((ParlourGame)game)->name;
    }
    return keywords;
}

Keywords verb_keywords(void)
{
    Keywords keywords = {0};
    for (int verb = 0; verb < MAX_KEYWORDS && verb_of((ParlourVerb)verb); verb++) {
        keywords.words[verb] = verb_of((ParlourVerb)verb)->word;
    }
    return keywords;
}

int keywords_find(const char *const *words, const char *word)
{
    for (int place = 0; word && words[place]; place++) {
        if (strcmp(words[place], word) == 0) {
            return place;
        }
    }
    return NO_KEYWORD;
}
