/* Finds a code among the words of a message. One check symbol lets a chance text through now and
 * then, so only what looks like a code is tried. */
#include "challenge/code.h"

#include <string.h>

static bool is_code_character(char character)
{
    return character != '\0' && strchr(CODE_CHARACTERS, character);
}

/* Part of a mistyped code must not pass for a shorter one. */
static bool is_hyphenated_on(const char *word_end)
{
    size_t hyphens = strspn(word_end, "-");
    return hyphens > 0 && is_code_character(word_end[hyphens]);
}

/* Words alone have no digit, and nothing but spaces between them. */
static bool looks_like_code(const char *start, const char *end)
{
    for (; start < end; start++) {
        if ((*start >= '0' && *start <= '9') || (*start != ' ' && !is_code_character(*start))) {
            return true;
        }
    }
    return false;
}

/* A code that begins here: in one word, or in groups as it is written. */
static bool read_from(const char *start, ParlourSetup *setup)
{
    const char *word = start;
    for (int groups = 0; groups < CODE_SIZE / CODE_GROUP_SIZE; groups++) {
        size_t length = strspn(word, CODE_CHARACTERS);
        const char *end = word + length;
        if (length == 0 || (groups > 0 && length > CODE_GROUP_SIZE)) {
            return false;
        }
        if (!is_hyphenated_on(end) && looks_like_code(start, end) &&
            code_read_exactly(start, (size_t)(end - start), setup)) {
            return true;
        }
        if (length != CODE_GROUP_SIZE) {
            return false;
        }
        word = end + strcspn(end, CODE_CHARACTERS);
    }
    return false;
}

bool code_read(const char *text, ParlourSetup *setup)
{
    bool found = code_read_exactly(text, strlen(text), setup);
    for (bool is_joined = false; !found && *text != '\0';) {
        text += strcspn(text, CODE_CHARACTERS);
        found = !is_joined && read_from(text, setup);
        text += strspn(text, CODE_CHARACTERS);
        is_joined = is_hyphenated_on(text);
    }
    return found;
}
