#include "replay/setup_json.h"

#include "base/keywords.h"
#include "replay/replay.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEED_SIZE = sizeof "18446744073709551615" };

/* Leaves a zero out. Like all that put, it returns false when out of memory. */
static bool put_number(cJSON *object, const char *key, int number)
{
    return number == 0 || cJSON_AddNumberToObject(object, key, number);
}

static bool put_seats(cJSON *object, const ParlourSetup *setup)
{
    cJSON *seats = cJSON_AddArrayToObject(object, "seats");
    bool put = seats != NULL;
    for (int i = 0; i < setup->seat_count && put; i++) {
        cJSON *seat = cJSON_CreateObject();
        int lead = setup->seats[i].lead;
        put = cJSON_AddItemToArray(seats, seat) &&
              cJSON_AddStringToObject(seat, "player", player_keywords[setup->seats[i].player]) &&
              put_number(seat, "handicap", setup->seats[i].handicap) &&
              put_number(seat, "helping_hand", setup->seats[i].helping_hand) &&
              put_number(seat, "ahead", lead > 0 ? lead : 0) &&
              put_number(seat, "behind", lead < 0 ? -lead : 0) &&
              (!setup->seats[i].is_remote || cJSON_AddTrueToObject(seat, "remote"));
    }
    return put;
}

static bool put_option(cJSON *object, const Option *option, const ParlourSetup *setup)
{
    if (option->since_version > 1 && option_is_usual(option, setup)) {
        return true;
    }
    if (option->kind == OPTION_TEXT) {
        const char *text = option_get_text(option, setup);
        return text[0] == '\0' || cJSON_AddStringToObject(object, option->key, text);
    }
    int value = option_get(option, setup);
    if (value != 0 && option->kind == OPTION_SWITCH) {
        return cJSON_AddTrueToObject(object, option->key);
    }
    if (value != 0 && option->kind == OPTION_WORD) {
        return cJSON_AddStringToObject(object, option->key, option->words[value]);
    }
    return put_number(object, option->key, value);
}

static bool put_options(cJSON *object, const ParlourSetup *setup)
{
    OptionList options = options_of(setup->game);
    bool put = true;
    for (int i = 0; i < options.count && put; i++) {
        put = put_option(object, options.items[i], setup);
    }
    return put;
}

bool setup_print(const ParlourSetup *setup, char text[SETUP_TEXT_SIZE])
{
    char seed[SEED_SIZE]; /* as text, since a JSON number is exact only up to 2^53 */
    snprintf(seed, sizeof seed, "%" PRIu64, setup->seed);
    cJSON *object = cJSON_CreateObject();
    bool printed = cJSON_AddStringToObject(object, "game", game_of(setup->game)->name) &&
                   cJSON_AddStringToObject(object, "seed", seed) && put_seats(object, setup) &&
                   put_options(object, setup) &&
                   cJSON_PrintPreallocated(object, text, SETUP_TEXT_SIZE, false);
    cJSON_Delete(object);
    return printed;
}

static uint64_t read_seed(JsonReader *reader, const cJSON *object)
{
    const char *digits = field_text(reader, object, "seed", SEED_SIZE);
    errno = 0;
    uint64_t seed = strtoull(digits, NULL, 10);
    if (errno != 0 || digits[0] == '\0' || digits[strspn(digits, "0123456789")] != '\0') {
        field_refuse(reader, "seed", "the digits of a number below 2^64");
    }
    return seed;
}

static void read_seats(JsonReader *reader, const cJSON *object, ParlourSetup *setup)
{
    const cJSON *seats = field_list(reader, object, "seats", PARLOUR_MAX_SEATS);
    setup->seat_count = cJSON_GetArraySize(seats);
    if (setup->seat_count == 0) {
        field_refuse(reader, "seats", "a list of at least 1");
    }
    for (int i = 0; i < setup->seat_count; i++) {
        const cJSON *seat = cJSON_GetArrayItem(seats, i);
        reader->optional = false;
        setup->seats[i].player =
            (ParlourPlayer)field_keyword(reader, seat, "player", player_keywords);
        reader->optional = true;
        setup->seats[i].handicap = field_number(reader, seat, "handicap");
        setup->seats[i].helping_hand = field_number(reader, seat, "helping_hand");
        setup->seats[i].lead =
            field_number(reader, seat, "ahead") - field_number(reader, seat, "behind");
        setup->seats[i].is_remote = field_flag(reader, seat, "remote");
    }
}

static void read_option(JsonReader *reader, const cJSON *object, const Option *option,
                        ParlourSetup *setup)
{
    switch (option->kind) {
    case OPTION_SWITCH:
        option_set(option, setup, field_flag(reader, object, option->key));
        break;
    case OPTION_NUMBER:
    case OPTION_TIME:
        option_set(option, setup, field_number(reader, object, option->key));
        break;
    case OPTION_WORD:
        option_set(option, setup, field_keyword(reader, object, option->key, option->words));
        break;
    case OPTION_TEXT:
        snprintf(option_text_field(option, setup), option->text->size, "%s",
                 field_text(reader, object, option->key, option->text->size));
        break;
    }
}

static void read_options(JsonReader *reader, const cJSON *object, ParlourSetup *setup)
{
    OptionList options = options_of_all_games();
    reader->optional = true;
    for (int i = 0; i < options.count; i++) {
        read_option(reader, object, options.items[i], setup);
    }
    reader->optional = false;
}

void setup_read(JsonReader *reader, const cJSON *object, ParlourSetup *setup)
{
    reader->place = "the set-up";
    *setup = (ParlourSetup){
        .game = (ParlourGame)field_keyword(reader, object, "game", game_keywords().words)};
    setup->seed = read_seed(reader, object);
    read_seats(reader, object, setup);
    read_options(reader, object, setup);
    ParlourError reason;
    if (!reader->failed && parlour_setup_complete(setup, &reason) != PARLOUR_OK) {
        replay_refuse(reader->error, REPLAY_MALFORMED, "the set-up: %s", reason.cause);
        reader->failed = true;
    }
}

bool setup_parse(const char *text, ParlourSetup *setup)
{
    cJSON *object = cJSON_Parse(text);
    JsonReader reader = {.error = &(ReplayError){0}};
    setup_read(&reader, object, setup);
    cJSON_Delete(object);
    return !reader.failed;
}
