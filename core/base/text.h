/* Reading and writing the games' text forms, whatever the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define TEXT_SPACES " \t\r\n"

typedef struct {
    const char *start;
    size_t length;
} TextSpan;

/* For a "%.*s" in a cause: at most the start of a long text. */
#define SPAN_ARGUMENTS(span) (int)((span).length < 80 ? (span).length : 80), (span).start

bool text_is_space(char character);
char text_upper(char character);
char text_lower(char character);
TextSpan text_trim(const char *start, size_t length);
/* Steps over spaces, byte-order marks and the like, and with `lines` over line breaks too. */
const char *text_skip_blanks(const char *text, bool lines);
/* Compares with a word in lower case, whatever the case of `text`. */
bool text_is_word(TextSpan text, const char *word);
/* Takes the next comma-separated field, trimmed, off `*rest`, which is NULL after the last. */
TextSpan text_next_field(const char **rest);

/* Collects text as snprintf does: `length` counts on where the buffer is too small. */
typedef struct {
    char *buffer;
    size_t size;
    size_t length;
} TextWriter;

TextWriter writer_start(char *buffer, size_t size);
void writer_put(TextWriter *writer, char character);
__attribute__((format(printf, 2, 3))) void writer_print(TextWriter *writer, const char *format,
                                                        ...);
