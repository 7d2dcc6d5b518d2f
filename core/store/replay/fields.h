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
} Reader;

/* Refuses with "command 3: "key" must be <expected>". */
void field_refuse(Reader *reader, const char *key, const char *expected);

ParlourTime field_time(Reader *reader, const cJSON *object, const char *key);
/* Not negative. */
int field_number(Reader *reader, const cJSON *object, const char *key);
bool field_flag(Reader *reader, const cJSON *object, const char *key);
/* Never NULL, and with its NUL at most `size` bytes. */
const char *field_text(Reader *reader, const cJSON *object, const char *key, size_t size);
/* Its place in `words`. */
int field_word(Reader *reader, const cJSON *object, const char *key, const char *const *words);
/* NULL on a fault. */
const cJSON *field_list(Reader *reader, const cJSON *object, const char *key, int most_items);
