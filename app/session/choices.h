/* The options that the player has chosen in the menus, for solo play or for races. */
#pragma once

#include <game.h>
#include <store.h>

typedef struct {
    bool is_race;
    int values[MAX_OPTIONS]; /* in the order of options_of_all_games */
    int targets[GAME_SLOTS];
} Choices;

const OptionOffer *choices_offer(const Choices *choices, const Option *option);
/* The largest value that may be chosen. */
int choices_most(const Choices *choices, const Option *option);
/* A text's value is its TextSource. Only the target differs from `game` to game. */
int choices_get(const Choices *choices, const Option *option, ParlourGame game);
void choices_set(Choices *choices, const Option *option, ParlourGame game, int value);
bool choices_take_turns(const Choices *choices);
void choices_set_turns(Choices *choices, bool turns);

/* DIFFICULTIES where the game's options are set to none of them. */
Difficulty choices_difficulty(const Choices *choices, ParlourGame game);
void choices_set_difficulty(Choices *choices, ParlourGame game, Difficulty difficulty);

/* A stored value that is out of range gives way to the first one. */
Choices choices_load(Store *store, bool is_race);
/* Stores what differs from `saved`. */
void choices_save(Store *store, const Choices *choices, const Choices *saved);
