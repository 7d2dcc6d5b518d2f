/* The words that stand for enums in the database and in replay files. None may ever change. */
#pragma once

/* Each list is in its enum's order, and ends with NULL. */
extern const char *const game_keywords[];
extern const char *const player_keywords[];
extern const char *const tube_set_words[];
extern const char *const deck_words[];
extern const char *const mode_keywords[];
extern const char *const verb_keywords[];

/* For each verb, the names of its arguments; NULL for one that it does not take. */
extern const char *const argument_words[][2];

enum { NO_KEYWORD = -1 };

/* The word's place in the list, or NO_KEYWORD. `word` may be NULL. */
int keywords_find(const char *const *words, const char *word);
