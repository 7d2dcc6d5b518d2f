/* Reads the fields of JSON objects. The first fault is kept and later reads give zeros, so that a
 * caller reads on and checks once. */
#pragma once

#include "recording.h"

#include <cJSON.h>

typedef struct {
    ReplayError *error;
    bool failed;
    const char *place; /* "command" */
    int place_number;  /* from 1, or 0 for none */
    bool optional;     /* whether a missing field reads as zero */
} JsonReader;

/* Refuses with "command 3: "key" must be <expected>". */
void field_refuse(JsonReader *reader, const char *key, const char *expected);

ParlourTime field_time(JsonReader *reader, const cJSON *object, const char *key);
/* Not negative. */
int field_number(JsonReader *reader, const cJSON *object, const char *key);
bool field_flag(JsonReader *reader, const cJSON *object, const char *key);
/* Never NULL, and with its NUL at most `size` bytes. */
const char *field_text(JsonReader *reader, const cJSON *object, const char *key, size_t size);
/* Its place in `words`. */
int field_keyword(JsonReader *reader, const cJSON *object, const char *key,
                  const char *const *words);
/* NULL on a fault. */
const cJSON *field_list(JsonReader *reader, const cJSON *object, const char *key, int max_items);
