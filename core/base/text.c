#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool text_is_space(char character)
{
    return character != '\0' && strchr(TEXT_SPACES, character);
}

char text_upper(char character)
{
    return (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
}

char text_lower(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

TextSpan text_trim(const char *start, size_t length)
{
    while (length > 0 && text_is_space(start[0])) {
        start++;
        length--;
    }
    while (length > 0 && text_is_space(start[length - 1])) {
        length--;
    }
    return (TextSpan){start, length};
}

/* Those that editors and chats put in: a byte-order mark, a space that does not break, and one that
 * has no width. */
static size_t wide_blank_length(const char *text)
{
    static const char *const blanks[] = {"\xEF\xBB\xBF", "\xC2\xA0", "\xE2\x80\x8B"};
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++) {
        if (strncmp(text, blanks[i], strlen(blanks[i])) == 0) {
            return strlen(blanks[i]);
        }
    }
    return 0;
}

const char *text_skip_blanks(const char *text, bool lines)
{
    for (size_t length = 1; length > 0; text += length) {
        length = *text & 0x80
                     ? wide_blank_length(text)
                     : *text == ' ' || *text == '\t' || (lines && (*text == '\r' || *text == '\n'));
    }
    return text;
}

bool text_is_word(TextSpan text, const char *word)
{
    size_t same = 0;
    while (same < text.length && text_lower(text.start[same]) == word[same]) {
        same++;
    }
    return same == text.length && word[same] == '\0';
}

TextSpan text_next_field(const char **rest)
{
    const char *start = *rest;
    size_t length = strcspn(start, ",");
    *rest = start[length] == ',' ? start + length + 1 : NULL;
    return text_trim(start, length);
}

TextWriter writer_start(char *buffer, size_t size)
{
    if (!buffer || size == 0) {
        return (TextWriter){0};
    }
    buffer[0] = '\0';
    return (TextWriter){.buffer = buffer, .size = size};
}

void writer_put(TextWriter *writer, char character)
{
    if (writer->length + 1 < writer->size) {
        writer->buffer[writer->length] = character;
        writer->buffer[writer->length + 1] = '\0';
    }
    writer->length++;
}

void writer_print(TextWriter *writer, const char *format, ...)
{
    size_t room = writer->length < writer->size ? writer->size - writer->length : 0;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(room ? writer->buffer + writer->length : NULL, room, format, arguments);
    va_end(arguments);
    writer->length += (size_t)length;
}
