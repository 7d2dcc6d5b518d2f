/* What every game's description must hold to, so that the code that loops over them is right. */
#include "game.h"
#include "seating.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

TEST(every_game_is_found_by_its_name_and_has_all_its_parts)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const Game *described = game_of(game);
        ParlourGame found = PARLOUR_PARTY;
        CHECK(game_find(described->name, &found) && found == game);
        REQUIRE(described->title && described->rules && described->course);
        CHECK(described->since_version >= 1 && described->verb_count > 0);
        CHECK(described->race_target > 0 && described->solo_rounds > 0);
        CHECK(described->course->lesson_deal_count > 0);
        CHECK(described->course->level_count > 0);
        CHECK(described->course->level_count <= LADDER_MAX_LEVELS);
        for (int i = 0; i < described->verb_count; i++) {
            CHECK(verb_of(described->verbs[i].verb) == &described->verbs[i]);
            CHECK(described->verbs[i].since_version >= 1);
        }
    }
    CHECK(!game_find("Eureka!", &(ParlourGame){PARLOUR_PARTY}));
}

TEST(bests_are_kept_apart_by_a_games_own_number_options)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const Game *described = game_of(game);
        const BestKinds *kinds = &described->best_kinds;
        const char *const keys[] = {kinds->rows, kinds->columns, kinds->cards};
        for (int i = 0; i < COUNT_OF(keys); i++) {
            bool is_known = keys[i] == NULL;
            for (int row = 0; row < described->option_count && !is_known; row++) {
                const Option *option = &described->options[row];
                is_known = option->kind == OPTION_NUMBER && strcmp(option->key, keys[i]) == 0;
            }
            CHECK(is_known);
        }
    }
}

TEST(every_option_has_its_own_key_and_offers_values_that_it_allows)
{
    OptionList all = options_of_all_games();
    for (int i = 0; i < all.count; i++) {
        const Option *option = all.items[i];
        CHECK(option_find(option->key) == option);
        CHECK(option->since_version >= (i > 0 ? all.items[i - 1]->since_version : 1));
        CHECK(option->noun || option->kind == OPTION_SWITCH || option->kind == OPTION_TEXT);
        CHECK(option->usual == 0 || option_allows(option, option->usual));
        CHECK(option->usual == 0 || option->kind == OPTION_NUMBER || option->kind == OPTION_TIME);
        CHECK(option->step == 0 || option->least % option->step == 0);
        if (option != option_target) {
            CHECK(!option->solo.is_offered || option_allows(option, option->solo.first));
            CHECK(!option->race.is_offered || option_allows(option, option->race.first));
        }
    }
}

/* Codes, and the texts that best runs are kept under, rest on it. */
TEST(the_first_versions_options_keep_their_order)
{
    char keys[256] = "";
    OptionList options = options_of(PARLOUR_PARTY);
    for (int i = 0; i < options.count && options.items[i]->since_version == 1; i++) {
        snprintf(keys + strlen(keys), sizeof keys - strlen(keys), "%s ", options.items[i]->key);
    }
    CHECK_TEXT(keys, "turns target par puzzle_time_limit tube_set strict rows columns scrambled "
                     "deck deck_size card_time_limit table ");
}

TEST(an_option_is_read_as_its_kind_says)
{
    ParlourSetup setup = {0};
    ParlourError error;
    CHECK_INT(option_read(option_find("tube_set"), " Expert\r", &setup, NULL), PARLOUR_OK);
    CHECK_INT(option_read(option_find("strict"), "", &setup, NULL), PARLOUR_OK);
    CHECK_INT(option_read(option_find("deck_size"), "25", &setup, NULL), PARLOUR_OK);
    CHECK_INT(option_read(option_find("rows"), "7X2", &setup, NULL), PARLOUR_OK);
    CHECK_INT(option_read(option_find("table"), " red chair ", &setup, NULL), PARLOUR_OK);
    const char *const refused[][2] = {{"tube_set", "exper"}, {"deck_size", "26"}, {"par", ""},
                                      {"target", "31"},      {"par", "-1"},       {"par", "2x"}};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        CHECK_INT(option_read(option_find(refused[i][0]), refused[i][1], &setup, &error),
                  PARLOUR_INVALID_SETUP);
        CHECK(strstr(error.cause, refused[i][0]));
    }
    option_read(option_target, "0", &setup, &error);
    CHECK_TEXT(error.cause, "\"0\" is not a value of target, which runs from 1 to a limit of 30");
    CHECK(setup.tube_set == PARLOUR_EXPERT_SET && setup.strict && setup.deck_size == 25);
    CHECK(setup.rows == 7 && setup.columns == 2 && setup.target == 0 && setup.par == 0);
    CHECK_TEXT(setup.table, "red chair");
}

TEST(only_turns_bots_and_fingers_share_a_device)
{
    const Device pointer = {DEVICE_MOUSE, 0};
    const Device mouse = {DEVICE_MOUSE, 2};
    const Device keys = {DEVICE_KEYS, 1};
    const Device touch = {DEVICE_TOUCH, 0};
    int seat;
    Seating seating = {.count = 6, .devices = {touch, touch, mouse, keys}};
    CHECK_INT(seating_check(&seating, &seat), SEATING_OK);
    CHECK(device_equal(seating_device(&seating, 2), pointer));
    CHECK(seating_admits(&seating, touch) && seating_admits(&seating, (Device){DEVICE_MOUSE, 1}));
    CHECK(!seating_admits(&seating, pointer) && !seating_admits(&seating, keys));
    seating.devices[4] = keys;
    CHECK(seating_check(&seating, &seat) == SEATING_SHARED_DEVICE && seat == 3);
    seating.devices[4] = pointer;
    CHECK(seating_check(&seating, &seat) == SEATING_SHARED_POINTER && seat == 4);
    seating.turns = true;
    CHECK_INT(seating_check(&seating, &seat), SEATING_OK);
    CHECK(device_equal(seating_device(&seating, 3), pointer));
    CHECK_INT(seating_device(&seating, 5).kind, DEVICE_NONE);
}
