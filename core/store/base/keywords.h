/* The words that stand for enums in the database and in replay files. None may ever change. */
#pragma once

enum { NO_KEYWORD = -1, MAX_KEYWORDS = 63 };

/* Each list is in its enum's order, and ends with NULL. */
extern const char *const player_keywords[];
extern const char *const mode_keywords[];

/* Such a list, gathered from the games' descriptions. */
typedef struct {
    const char *words[MAX_KEYWORDS + 1];
} Keywords;

Keywords game_keywords(void);
Keywords verb_keywords(void);

/* The word's place in the list, or NO_KEYWORD. `word` may be NULL. */
int keywords_find(const char *const *words, const char *word);
