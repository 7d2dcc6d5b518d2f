#include "replay/setup_json.h"

#include "base/keywords.h"
#include "base/setups.h"
#include "replay/replay.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEED_SIZE = sizeof "18446744073709551615" };

/* These three leave a zero out, and return false when out of memory. */
static bool put_number(cJSON *object, const char *key, int number)
{
    return number == 0 || cJSON_AddNumberToObject(object, key, number);
}

static bool put_flag(cJSON *object, const char *key, bool flag)
{
    return !flag || cJSON_AddTrueToObject(object, key);
}

static bool put_text(cJSON *object, const char *key, bool is_set, const char *text)
{
    return !is_set || cJSON_AddStringToObject(object, key, text);
}

static bool put_seats(cJSON *object, const ParlourSetup *setup)
{
    cJSON *seats = cJSON_AddArrayToObject(object, "seats");
    bool put = seats != NULL;
    for (int i = 0; i < setup->seat_count && put; i++) {
        cJSON *seat = cJSON_CreateObject();
        put = cJSON_AddItemToArray(seats, seat) &&
              cJSON_AddStringToObject(seat, "player", player_keywords[setup->seats[i].player]) &&
              put_number(seat, "handicap", setup->seats[i].handicap);
    }
    return put;
}

static bool put_options(cJSON *object, const ParlourSetup *setup)
{
    return put_flag(object, "turns", setup->turns) && put_number(object, "target", setup->target) &&
           put_number(object, "par", setup->par) &&
           put_number(object, "puzzle_time_limit", setup->puzzle_time_limit) &&
           put_text(object, "tube_set", setup->tube_set, tube_set_words[setup->tube_set]) &&
           put_flag(object, "strict", setup->strict) && put_number(object, "rows", setup->rows) &&
           put_number(object, "columns", setup->columns) &&
           put_flag(object, "scrambled", setup->scrambled) &&
           put_text(object, "deck", setup->deck, deck_words[setup->deck]) &&
           put_number(object, "deck_size", setup->deck_size) &&
           put_number(object, "card_time_limit", setup->card_time_limit) &&
           put_text(object, "table", setup->table[0], setup->table);
}

bool setup_print(const ParlourSetup *setup, char text[SETUP_TEXT_SIZE])
{
    ParlourSetup trimmed = setup_trimmed(setup);
    char seed[SEED_SIZE]; /* as text, since a JSON number is exact only up to 2^53 */
    snprintf(seed, sizeof seed, "%" PRIu64, setup->seed);
    cJSON *object = cJSON_CreateObject();
    bool printed = cJSON_AddStringToObject(object, "game", game_keywords[setup->game]) &&
                   cJSON_AddStringToObject(object, "seed", seed) && put_seats(object, setup) &&
                   put_options(object, &trimmed) &&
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
    }
}

static void read_options(JsonReader *reader, const cJSON *object, ParlourSetup *setup)
{
    reader->optional = true;
    setup->turns = field_flag(reader, object, "turns");
    setup->target = field_number(reader, object, "target");
    setup->par = field_number(reader, object, "par");
    setup->puzzle_time_limit = field_number(reader, object, "puzzle_time_limit");
    setup->tube_set = (ParlourTubeSet)field_keyword(reader, object, "tube_set", tube_set_words);
    setup->strict = field_flag(reader, object, "strict");
    setup->rows = field_number(reader, object, "rows");
    setup->columns = field_number(reader, object, "columns");
    setup->scrambled = field_flag(reader, object, "scrambled");
    setup->deck = (ParlourDeck)field_keyword(reader, object, "deck", deck_words);
    setup->deck_size = field_number(reader, object, "deck_size");
    setup->card_time_limit = field_number(reader, object, "card_time_limit");
    snprintf(setup->table, sizeof setup->table, "%s",
             field_text(reader, object, "table", sizeof setup->table));
    reader->optional = false;
}

void setup_read(JsonReader *reader, const cJSON *object, ParlourSetup *setup)
{
    reader->place = "the set-up";
    *setup =
        (ParlourSetup){.game = (ParlourGame)field_keyword(reader, object, "game", game_keywords)};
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
