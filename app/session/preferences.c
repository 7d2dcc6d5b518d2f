#include "session/preferences.h"

#include "base/translate.h"
#include "base/window_size.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VALUE_SIZE = 160 };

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
};

static int load_number(Store *store, const char *key, int usual, int least, int most)
{
    char text[VALUE_SIZE];
    long value = settings_get(store, key, text, sizeof text) ? strtol(text, NULL, 10) : usual;
    return value >= least && value <= most ? (int)value : usual;
}

static void save_number(Store *store, const char *key, int value)
{
    char text[VALUE_SIZE];
    snprintf(text, sizeof text, "%d", value);
    settings_set(store, key, text);
}

static const char *join_key(char key[VALUE_SIZE], const char *start, const char *end)
{
    snprintf(key, VALUE_SIZE, "%s%s", start, end);
    return key;
}

static void load_own_texts(Store *store, ParlourSetup *own)
{
    OptionList all = options_of_all_games();
    for (int i = 0; i < all.count; i++) {
        const Option *option = all.items[i];
        char key[VALUE_SIZE];
        char *text = option_text_field(option, own);
        if (option->kind == OPTION_TEXT &&
            !(settings_get(store, join_key(key, "own-", option->key), text, option->text->size) &&
              option->text->pack(text, &(uint64_t){0}))) {
            snprintf(text, option->text->size, "%s", option->text->usual);
        }
    }
}

static void save_own_texts(Store *store, const ParlourSetup *own, const ParlourSetup *saved)
{
    OptionList all = options_of_all_games();
    for (int i = 0; i < all.count; i++) {
        const Option *option = all.items[i];
        char key[VALUE_SIZE];
        const char *text = option_get_text(option, own);
        if (option->kind == OPTION_TEXT && strcmp(text, option_get_text(option, saved)) != 0) {
            settings_set(store, join_key(key, "own-", option->key), text);
        }
    }
}

static void save_player(Store *store, PersonId person)
{
    char text[VALUE_SIZE];
    snprintf(text, sizeof text, "%lld", (long long)person);
    settings_set(store, "person", text);
}

static Person load_player(Store *store)
{
    char text[VALUE_SIZE];
    Person person = {0};
    if (settings_get(store, "person", text, sizeof text)) {
        people_get(store, strtoll(text, NULL, 10), &person);
    } else if (settings_get(store, "player", text, sizeof text) &&
               people_add(store, text, &person)) {
        save_player(store, person.id); /* the first release stored the name */
    }
    return person;
}

Preferences preferences_load(Store *store)
{
    Preferences preferences = {.solo = choices_load(store, false),
                               .race = choices_load(store, true)};
    char text[VALUE_SIZE];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        *(int *)((char *)&preferences + numbers[i].offset) =
            load_number(store, numbers[i].key, numbers[i].usual, numbers[i].least, numbers[i].most);
    }
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        preferences.lessons_offered[game] =
            load_number(store, join_key(text, "offered.", game_of(game)->name), false, false, true);
    }
    load_own_texts(store, &preferences.own);
    preferences.player = load_player(store);
    return preferences;
}

void preferences_save(Store *store, const Preferences *preferences, Preferences *saved)
{
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        int value = *(const int *)((const char *)preferences + numbers[i].offset);
        if (value != *(const int *)((const char *)saved + numbers[i].offset)) {
            save_number(store, numbers[i].key, value);
        }
    }
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        char key[VALUE_SIZE];
        if (preferences->lessons_offered[game] != saved->lessons_offered[game]) {
            save_number(store, join_key(key, "offered.", game_of(game)->name),
                        preferences->lessons_offered[game]);
        }
    }
    choices_save(store, &preferences->solo, &saved->solo);
    choices_save(store, &preferences->race, &saved->race);
    save_own_texts(store, &preferences->own, &saved->own);
    if (preferences->player.id != saved->player.id) {
        save_player(store, preferences->player.id);
    }
    *saved = *preferences;
}
