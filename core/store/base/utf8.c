#include "base/utf8.h"

#include <stdbool.h>
#include <stdint.h>

/* The bytes of the first character, or 0 where it is malformed. */
static size_t character_size(const unsigned char *bytes, size_t length)
{
    static const uint32_t least_of_size[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    if (bytes[0] < 0x80) {
        return bytes[0] != '\0';
    }
    size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8 || size > length) {
        return 0;
    }
    uint32_t code = bytes[0] & 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least_of_size[size] && code <= 0x10FFFF && !is_surrogate ? size : 0;
}

size_t utf8_span(const char *text, size_t length)
{
    size_t span = 0;
    for (size_t size = 1; span < length && size > 0; span += size) {
        size = character_size((const unsigned char *)text + span, length - span);
    }
    return span;
}
