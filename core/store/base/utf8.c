#include "base/utf8.h"

#include <utf8proc.h>

enum { MAX_FOLDED = 256, DOTLESS_I = 0x131, DOT_ABOVE = 0x307 };

size_t utf8_span(const char *text, size_t length)
{
    size_t span = 0;
    while (span < length && text[span] != '\0') {
        utf8proc_int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text + span,
                                                 (utf8proc_ssize_t)(length - span), &character);
        if (size < 0) {
            break;
        }
        span += (size_t)size;
    }
    return span;
}

/* Into an array of zeros, of which the last is left. */
static void fold(const char *text, size_t length, utf8proc_int32_t folded[MAX_FOLDED + 1])
{
    utf8proc_decompose((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)utf8_span(text, length),
                       folded, MAX_FOLDED, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    /* Turkish pairs I with ı, and İ with i, which the usual folding leaves apart. */
    int kept = 0;
    for (int place = 0; folded[place] != 0; place++) {
        if (folded[place] != DOT_ABOVE || kept == 0 || folded[kept - 1] != 'i') {
            folded[kept++] = folded[place] == DOTLESS_I ? 'i' : folded[place];
        }
    }
    folded[kept] = 0;
}

int utf8_compare_caseless(const char *first, size_t first_length, const char *second,
                          size_t second_length)
{
    utf8proc_int32_t left[MAX_FOLDED + 1] = {0};
    utf8proc_int32_t right[MAX_FOLDED + 1] = {0};
    fold(first, first_length, left);
    fold(second, second_length, right);
    int place = 0;
    while (left[place] != 0 && left[place] == right[place]) {
        place++;
    }
    return left[place] - right[place];
}
