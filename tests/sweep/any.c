#include "sweep/any.h"

#include "base/random.h"
#include "support/test.h"

#include <limits.h>
#include <string.h>

#define ANY_OF(array) ((array)[any_below((int)(sizeof(array) / sizeof *(array)))])

enum { LONG_TEXT = 5000 };

static Random source;

void any_seed(uint64_t seed)
{
    source = random_stream(seed, 0);
}

bool one_in(int chances)
{
    return any_below(chances) == 0;
}

int any_below(int bound)
{
    return random_below(&source, bound);
}

int any_int(void)
{
    static const int limits[] = {
        INT_MIN + 1,
        INT_MAX - 1,
        PARLOUR_MAX_SEATS,
        PARLOUR_MAX_RACE_SIDE,
        PARLOUR_MAX_TARGET,
        PARLOUR_MAX_TUBES,
        PARLOUR_MAX_BOARD_SIDE,
        PARLOUR_FULL_DECK,
        UCHAR_MAX,
        PARLOUR_MAX_GRID_SIDE,
        USHRT_MAX,
        PARLOUR_MAX_TIME_LIMIT,
    };
    if (one_in(8)) {
        return (int)random_next(&source);
    }
    return one_in(2) ? any_below(20) - 2 : ANY_OF(limits) + (any_below(3) - 1);
}

int any_index(int bound)
{
    return one_in(4) ? any_int() : any_below(bound);
}

ParlourTime any_time(ParlourTime now)
{
    const ParlourTime last = (ParlourTime)1 << 48;
    const ParlourTime limits[] = {INT64_MIN, -1,   0,        now - 1,           now + INT_MAX,
                                  last - 1,  last, last + 1, PARLOUR_NEVER - 1, PARLOUR_NEVER};
    if (!one_in(40)) {
        return now + any_below(2000);
    }
    return one_in(8) ? (ParlourTime)random_next(&source) : ANY_OF(limits);
}

void any_bytes(void *value, size_t size)
{
    bool all_alike = one_in(2);
    unsigned char *bytes = value;
    for (size_t i = 0; i < size; i++) {
        bytes[i] = all_alike && i > 0 ? bytes[0] : (unsigned char)any_int();
    }
}

void any_damage(void *value, size_t size)
{
    if (one_in(16)) {
        any_bytes(value, size);
    }
    while (one_in(2)) {
        int word = any_int();
        memcpy((int *)value + any_below((int)(size / sizeof word)), &word, sizeof word);
    }
}

static char any_character(void)
{
    static const char meaningful[] = {',', ' ', '\n', '#', '-', 'x', '%', '9', 'R', 'g', '\xc3'};
    return (char)(one_in(4) ? any_below(UCHAR_MAX) + 1 : ANY_OF(meaningful));
}

const char *any_text(const char *usual)
{
    static const char *const odd[] = {"",
                                      " ",
                                      ",",
                                      ",,,,",
                                      "%s%n%s%n",
                                      "\xff\xfe",
                                      "99999999999999999999x-99999999999999999999",
                                      "×",
                                      "a b,a b"};
    char text[LONG_TEXT + 1] = "";
    strncat(text, one_in(10) ? ANY_OF(odd) : usual, LONG_TEXT);
    int length = (int)strlen(text);
    while (length > 0 && one_in(4)) {
        int place = any_below(length);
        text[place] = (char)(one_in(4) ? '\0' : any_character());
    }
    if (length > 0 && one_in(20)) {
        int period = 1 + any_below(length);
        for (int i = length; i < LONG_TEXT; i++) {
            text[i] = text[i - period];
        }
    }
    /* Of just its size, so that AddressSanitizer sees a read past its end. */
    static char *copy;
    free(copy);
    copy = strdup(text);
    REQUIRE(copy != NULL);
    return copy;
}
