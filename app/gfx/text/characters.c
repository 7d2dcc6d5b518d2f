#include "gfx/text/characters.h"

#include <utf8proc.h>

enum { REPLACEMENT = 0xFFFD };

uint32_t take_character(const char **text)
{
    utf8proc_int32_t character;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? (uint32_t)character : REPLACEMENT;
}

void take_grapheme(const char **text)
{
    utf8proc_int32_t state = 0;
    utf8proc_int32_t last = (utf8proc_int32_t)take_character(text);
    for (const char *ahead = *text; *ahead != '\0'; *text = ahead) {
        utf8proc_int32_t next = (utf8proc_int32_t)take_character(&ahead);
        if (utf8proc_grapheme_break_stateful(last, next, &state)) {
            return;
        }
        last = next;
    }
}

size_t before_last_grapheme(const char *text)
{
    const char *last = text;
    for (const char *rest = text; *rest != '\0'; take_grapheme(&rest)) {
        last = rest;
    }
    return (size_t)(last - text);
}

static const utf8proc_property_t *property_of(uint32_t character)
{
    return utf8proc_get_property((utf8proc_int32_t)character);
}

bool is_invisible(uint32_t character)
{
    return property_of(character)->ignorable;
}

bool is_pictograph(uint32_t character)
{
    unsigned class = property_of(character)->boundclass;
    return class == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC ||
           class == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR;
}

bool runs_right_to_left(const char *text)
{
    bool found = false;
    while (*text != '\0') {
        int class = property_of(take_character(&text))->bidi_class;
        if (class == UTF8PROC_BIDI_CLASS_L) {
            return false;
        }
        found |= class == UTF8PROC_BIDI_CLASS_R || class == UTF8PROC_BIDI_CLASS_AL;
    }
    return found;
}
