#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: required: %s\n", file, line, condition);
    abort();
}

char *fuzz_text(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    REQUIRE(text);
    return memcpy(text, data, size);
}

const char *fuzz_split(char *text)
{
    char *end = strchr(text, '\n');
    if (!end) {
        return "";
    }
    *end = '\0';
    return end + 1;
}
