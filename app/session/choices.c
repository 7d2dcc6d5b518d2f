#include "session/choices.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_SIZE = 96, NUMBER_SIZE = 24, SECOND = 1000 };

static int index_of(const Option *option)
{
    OptionList all = options_of_all_games();
    int index = 0;
    while (all.items[index] != option) {
        index++;
    }
    return index;
}

const OptionOffer *choices_offer(const Choices *choices, const Option *option)
{
    return choices->is_race ? &option->race : &option->solo;
}

int choices_most(const Choices *choices, const Option *option)
{
    int most = choices_offer(choices, option)->most;
    return most > 0 ? most : option_most(option);
}

int choices_get(const Choices *choices, const Option *option, ParlourGame game)
{
    return option == option_target ? choices->targets[game] : choices->values[index_of(option)];
}

void choices_set(Choices *choices, const Option *option, ParlourGame game, int value)
{
    *(option == option_target ? &choices->targets[game] : &choices->values[index_of(option)]) =
        value;
}

bool choices_take_turns(const Choices *choices)
{
    return choices->values[index_of(option_turns)];
}

void choices_set_turns(Choices *choices, bool turns)
{
    choices->values[index_of(option_turns)] = turns;
}

Difficulty choices_difficulty(const Choices *choices, ParlourGame game)
{
    Difficulty difficulty = DIFFICULTY_EASY;
    for (; difficulty < DIFFICULTIES; difficulty++) {
        Choices graded = *choices;
        choices_set_difficulty(&graded, game, difficulty);
        if (memcmp(graded.values, choices->values, sizeof graded.values) == 0) {
            break;
        }
    }
    return difficulty;
}

void choices_set_difficulty(Choices *choices, ParlourGame game, Difficulty difficulty)
{
    const Game *described = game_of(game);
    for (int i = 0; i < described->option_count; i++) {
        const Option *option = &described->options[i];
        if (option->is_graded) {
            choices_set(choices, option, game, option->grades[difficulty]);
        }
    }
}

/* One stored choice. */
typedef struct {
    const Option *option;
    ParlourGame game;
    char key[KEY_SIZE]; /* "solo.rows", "race.target.eureka" */
    int unit;           /* times are stored in seconds */
} Setting;

/* Returns how many there are. */
static int list_settings(const Choices *choices, Setting settings[MAX_OPTIONS + GAME_SLOTS])
{
    OptionList all = options_of_all_games();
    int count = 0;
    for (int i = 0; i < all.count; i++) {
        const Option *option = all.items[i];
        bool is_per_game = option == option_target;
        int copies = !choices_offer(choices, option)->is_offered ? 0 : is_per_game ? GAME_SLOTS : 1;
        for (int game = 0; game < copies; game++) {
            Setting *setting = &settings[count++];
            *setting = (Setting){option, (ParlourGame)game,
                                 .unit = option->kind == OPTION_TIME ? SECOND : 1};
            snprintf(setting->key, sizeof setting->key, "%s.%s%s%s",
                     choices->is_race ? "race" : "solo",
                     option->setting ? option->setting : option->key, is_per_game ? "." : "",
                     is_per_game ? game_of(setting->game)->name : "");
        }
    }
    return count;
}

static int load_value(Store *store, const Choices *choices, const Setting *setting)
{
    const Option *option = setting->option;
    char text[NUMBER_SIZE];
    long stored =
        settings_get(store, setting->key, text, sizeof text) ? strtol(text, NULL, 10) : -1;
    if (stored >= 0 && stored <= choices_most(choices, option) / setting->unit &&
        option_allows(option, (int)stored * setting->unit)) {
        return (int)stored * setting->unit;
    }
    return option == option_target ? game_of(setting->game)->race_target
                                   : choices_offer(choices, option)->first;
}

Choices choices_load(Store *store, bool is_race)
{
    Choices choices = {.is_race = is_race};
    Setting settings[MAX_OPTIONS + GAME_SLOTS];
    int count = list_settings(&choices, settings);
    for (const Setting *setting = settings; setting < settings + count; setting++) {
        choices_set(&choices, setting->option, setting->game, load_value(store, &choices, setting));
    }
    return choices;
}

void choices_save(Store *store, const Choices *choices, const Choices *saved)
{
    if (memcmp(choices->values, saved->values, sizeof saved->values) == 0 &&
        memcmp(choices->targets, saved->targets, sizeof saved->targets) == 0) {
        return; /* it is asked after every frame */
    }
    Setting settings[MAX_OPTIONS + GAME_SLOTS];
    int count = list_settings(choices, settings);
    for (const Setting *setting = settings; setting < settings + count; setting++) {
        int value = choices_get(choices, setting->option, setting->game);
        if (value != choices_get(saved, setting->option, setting->game)) {
            char text[NUMBER_SIZE];
            snprintf(text, sizeof text, "%d", value / setting->unit);
            settings_set(store, setting->key, text);
        }
    }
}
