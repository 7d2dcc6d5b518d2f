#include "replay/fields.h"

#include "base/keywords.h"
#include "replay/replay.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

/* Thousands of years, and exact as a double. */
#define LAST_TIME ((ParlourTime)1 << 47)

enum { PHRASE_SIZE = 192 };

static void refuse(JsonReader *reader, ReplayFault fault, const char *key, const char *expected)
{
    char number[PHRASE_SIZE] = "";
    if (reader->place_number > 0) {
        snprintf(number, sizeof number, " %d", reader->place_number);
    }
    if (!reader->failed) {
        replay_refuse(reader->error, fault, "%s%s: \"%s\" must be %s", reader->place, number, key,
                      expected);
    }
    reader->failed = true;
}

void field_refuse(JsonReader *reader, const char *key, const char *expected)
{
    refuse(reader, REPLAY_MALFORMED, key, expected);
}

/* False where there is nothing to read. Otherwise `*field` is NULL for one that is missing. */
static bool find(const JsonReader *reader, const cJSON *object, const char *key,
                 const cJSON **field)
{
    *field = cJSON_GetObjectItemCaseSensitive(object, key);
    return !reader->failed && (*field || !reader->optional);
}

static int64_t read_whole(JsonReader *reader, const cJSON *object, const char *key, int64_t most)
{
    const cJSON *field;
    if (!find(reader, object, key, &field)) {
        return 0;
    }
    double value = cJSON_GetNumberValue(field);
    if (value >= 0 && value <= (double)most && value == (double)(int64_t)value) {
        return (int64_t)value;
    }
    field_refuse(reader, key, value > (double)most ? "a smaller number" : "a whole number from 0");
    return 0;
}

ParlourTime field_time(JsonReader *reader, const cJSON *object, const char *key)
{
    return read_whole(reader, object, key, LAST_TIME);
}

int field_number(JsonReader *reader, const cJSON *object, const char *key)
{
    return (int)read_whole(reader, object, key, INT_MAX);
}

bool field_flag(JsonReader *reader, const cJSON *object, const char *key)
{
    const cJSON *field;
    if (find(reader, object, key, &field) && !cJSON_IsBool(field)) {
        field_refuse(reader, key, "true or false");
    }
    return !reader->failed && cJSON_IsTrue(field);
}

const char *field_text(JsonReader *reader, const cJSON *object, const char *key, size_t size)
{
    const cJSON *field;
    if (!find(reader, object, key, &field)) {
        return "";
    }
    const char *text = cJSON_GetStringValue(field);
    if (text && strlen(text) < size) {
        return text;
    }
    char expected[PHRASE_SIZE];
    snprintf(expected, sizeof expected, "a text of at most %d bytes", (int)size - 1);
    field_refuse(reader, key, expected);
    return "";
}

int field_keyword(JsonReader *reader, const cJSON *object, const char *key,
                  const char *const *words)
{
    const cJSON *field;
    if (!find(reader, object, key, &field)) {
        return 0;
    }
    int place = keywords_find(words, cJSON_GetStringValue(field));
    if (place != NO_KEYWORD) {
        return place;
    }
    char expected[PHRASE_SIZE] = "one of";
    for (int i = 0; words[i]; i++) {
        size_t length = strlen(expected);
        snprintf(expected + length, sizeof expected - length, "%s %s", i > 0 ? "," : "", words[i]);
    }
    field_refuse(reader, key, expected);
    return 0;
}

const cJSON *field_list(JsonReader *reader, const cJSON *object, const char *key, int max_items)
{
    const cJSON *field;
    if (find(reader, object, key, &field) &&
        (!cJSON_IsArray(field) || cJSON_GetArraySize(field) > max_items)) {
        char expected[PHRASE_SIZE];
        snprintf(expected, sizeof expected, "a list of at most %d", max_items);
        refuse(reader, cJSON_IsArray(field) ? REPLAY_TOO_LARGE : REPLAY_MALFORMED, key, expected);
    }
    return reader->failed ? NULL : field;
}
