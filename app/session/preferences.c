#include "session/preferences.h"

#include "platform/language.h"
#include "platform/window.h"

#include <stdio.h>
#include <string.h>

enum { VALUE_SIZE = 160, LONGEST_SECONDS = PARLOUR_MAX_TIME_LIMIT / 1000 };

#define AT(field) offsetof(Preferences, field)

/* The keys are stored, so they never change. */
static const struct {
    const char *key;
    size_t offset;
    int usual, least, most;
} numbers[] = {
    {"volume", AT(volume), 70, 0, 100},
    {"muted", AT(muted), 0, 0, 1},
    {"reduced-motion", AT(reduced_motion), 0, 0, 1},
    {"patterns", AT(patterns), 0, 0, 1},
    {"large-text", AT(large_text), 0, 0, 1},
    {"card-numbers", AT(card_numbers), 0, 0, 1},
    {"language", AT(language), LANGUAGE_OF_SYSTEM, LANGUAGE_OF_SYSTEM, LANGUAGE_COUNT - 1},
    {"window.width", AT(window_width), 0, WINDOW_MIN_WIDTH, WINDOW_MAX_SIDE},
    {"window.height", AT(window_height), 0, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE},
    {"window.fullscreen", AT(fullscreen), 0, 0, 1},
    {"offered.eureka", AT(lessons_offered[PARLOUR_EUREKA]), 0, 0, 1},
    {"offered.dressage", AT(lessons_offered[PARLOUR_DRESSAGE]), 0, 0, 1},
    {"offered.blitz", AT(lessons_offered[PARLOUR_BLITZ]), 0, 0, 1},
    {"solo.tube-set", AT(solo.tube_set), PARLOUR_CLASSIC_SET, 0, PARLOUR_EXPERT_SET},
    {"solo.rows", AT(solo.rows), 3, 1, PARLOUR_MAX_BOARD_SIDE},
    {"solo.columns", AT(solo.columns), 3, 1, PARLOUR_MAX_BOARD_SIDE},
    {"solo.scrambled", AT(solo.scrambled), 0, 0, 1},
    {"solo.deck", AT(solo.deck), PARLOUR_MIXED_DECK, 0, PARLOUR_LEFT_OUT_DECK},
    {"solo.deck-size", AT(solo.deck_size), 20, 5, PARLOUR_FULL_DECK},
    {"solo.card-seconds", AT(solo.card_seconds), 10, 1, LONGEST_SECONDS},
    {"solo.table", AT(solo.table_kind), TABLE_CLASSIC, 0, TABLE_SHUFFLED},
    {"race.tube-set", AT(race.tube_set), PARLOUR_CLASSIC_SET, 0, PARLOUR_EXPERT_SET},
    {"race.strict", AT(race.strict), 0, 0, 1},
    {"race.rows", AT(race.rows), 3, 1, PARLOUR_MAX_RACE_SIDE},
    {"race.columns", AT(race.columns), 4, 1, PARLOUR_MAX_RACE_SIDE},
    {"race.scrambled", AT(race.scrambled), 1, 0, 1},
    {"race.puzzle-seconds", AT(race.puzzle_seconds), 0, 0, LONGEST_SECONDS},
    {"race.deck", AT(race.deck), PARLOUR_MIXED_DECK, 0, PARLOUR_LEFT_OUT_DECK},
    {"race.deck-size", AT(race.deck_size), 30, 5, PARLOUR_FULL_DECK},
    {"race.card-seconds", AT(race.card_seconds), 10, 1, LONGEST_SECONDS},
    {"race.table", AT(race.table_kind), TABLE_CLASSIC, 0, TABLE_SHUFFLED},
    {"race.turns", AT(race.turns), 0, 0, 1},
    {"race.target.party", AT(race.targets[PARLOUR_PARTY]), 3, 1, PARLOUR_MAX_TARGET},
    {"race.target.eureka", AT(race.targets[PARLOUR_EUREKA]), 5, 1, PARLOUR_MAX_TARGET},
    {"race.target.dressage", AT(race.targets[PARLOUR_DRESSAGE]), 3, 1, PARLOUR_MAX_TARGET},
    {"race.target.blitz", AT(race.targets[PARLOUR_BLITZ]), 3, 1, PARLOUR_MAX_TARGET},
};

Preferences preferences_load(Store *store)
{
    Preferences preferences = {0};
    for (size_t i = 0; i < SDL_arraysize(numbers); i++) {
        char text[VALUE_SIZE];
        long value = settings_get(store, numbers[i].key, text, sizeof text)
                         ? SDL_strtol(text, NULL, 10)
                         : numbers[i].usual;
        bool fits = value >= numbers[i].least && value <= numbers[i].most;
        *(int *)((char *)&preferences + numbers[i].offset) = fits ? (int)value : numbers[i].usual;
    }
    char text[PARLOUR_TABLE_TEXT_SIZE];
    if (!settings_get(store, "own-table", text, sizeof text) ||
        !stock_read_table(text, preferences.own_table)) {
        stock_read_table(PARLOUR_CLASSIC_TABLE, preferences.own_table);
    }
    if (settings_get(store, "player", text, sizeof text)) {
        name_read(text, &preferences.player);
    }
    return preferences;
}

void preferences_save(Store *store, const Preferences *preferences, Preferences *saved)
{
    char text[PARLOUR_TABLE_TEXT_SIZE];
    for (size_t i = 0; i < SDL_arraysize(numbers); i++) {
        int value = *(const int *)((const char *)preferences + numbers[i].offset);
        if (value != *(const int *)((const char *)saved + numbers[i].offset)) {
            settings_set(store, numbers[i].key, SDL_itoa(value, text, 10));
        }
    }
    if (memcmp(preferences->own_table, saved->own_table, sizeof saved->own_table) != 0) {
        stock_write_table(preferences->own_table, text);
        settings_set(store, "own-table", text);
    }
    if (strcmp(preferences->player.text, saved->player.text) != 0) {
        settings_set(store, "player", preferences->player.text);
    }
    *saved = *preferences;
}

static const char *key_setting(int index, char text[VALUE_SIZE])
{
    snprintf(text, VALUE_SIZE, "keys%d.%d", index / BUTTON_COUNT + 1, index % BUTTON_COUNT);
    return text;
}

/* Keys are stored as scancodes, which are USB's numbers and so never change. */
void preferences_load_keys(Store *store, Keys *keys)
{
    for (int i = 0; i < KEY_CLUSTERS * BUTTON_COUNT; i++) {
        char key[VALUE_SIZE];
        char text[VALUE_SIZE];
        long code = settings_get(store, key_setting(i, key), text, sizeof text)
                        ? SDL_strtol(text, NULL, 10)
                        : 0;
        if (code > 0 && code < SDL_NUM_SCANCODES) {
            keys_bind(keys, i / BUTTON_COUNT + 1, (Button)(i % BUTTON_COUNT), (SDL_Scancode)code);
        }
    }
}

void preferences_save_keys(Store *store, const Keys *keys)
{
    for (int i = 0; i < KEY_CLUSTERS * BUTTON_COUNT; i++) {
        char key[VALUE_SIZE];
        char text[VALUE_SIZE];
        settings_set(store, key_setting(i, key),
                     SDL_itoa((int)keys->bound[i / BUTTON_COUNT][i % BUTTON_COUNT], text, 10));
    }
}
