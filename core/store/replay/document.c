#include "replay/document.h"

#include "base/utf8.h"
#include "replay/replay.h"

#include <string.h>

/* Each value costs cJSON about 100 bytes, and two bytes of a file can make one. An export spends
 * more than nine on each, so it meets the limit on bytes first. */
enum { MAX_VALUES = 1800 * 1000 };

static size_t count_marks(const char *text, size_t length, char mark)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += text[i] == mark;
    }
    return count;
}

static bool refuse_at(ReplayError *error, ReplayFault fault, const char *text, size_t offset,
                      const char *cause)
{
    int line = 1 + (int)count_marks(text, offset, '\n');
    int column = 1;
    for (; offset > 0 && text[offset - 1] != '\n'; offset--) {
        column += (text[offset - 1] & 0xC0) != 0x80;
    }
    return replay_refuse(error, fault, "line %d, column %d: %s", line, column, cause);
}

static bool check_size(const char *text, size_t length, ReplayError *error)
{
    if (length > REPLAY_MAX_BYTES) {
        return replay_refuse(error, REPLAY_TOO_LARGE, "the limit is %d MiB",
                             REPLAY_MAX_BYTES >> 20);
    }
    size_t values = count_marks(text, length, ',') + count_marks(text, length, '[') +
                    count_marks(text, length, '{');
    return values <= MAX_VALUES ||
           replay_refuse(error, REPLAY_TOO_LARGE, "the limit is %d JSON values", MAX_VALUES);
}

/* Whether the text ends inside the object that it opens. cJSON does not tell. */
static bool is_left_open(const char *text, size_t length)
{
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < length; i++) {
        if (quoted) {
            quoted = text[i] != '"' && text[i] != '\n';
            i += text[i] == '\\';
        } else {
            quoted = text[i] == '"';
            depth += (text[i] == '{') - (text[i] == '}');
        }
    }
    return depth > 0;
}

cJSON *document_parse(const char *text, size_t length, ReplayError *error)
{
    if (!check_size(text, length, error)) {
        return NULL;
    }
    while (length > 0 && strchr(" \t\r\n", text[length - 1])) {
        length--;
    }
    size_t valid = utf8_span(text, length);
    const char *end = text;
    cJSON *document = cJSON_ParseWithLengthOpts(text, valid, &end, false);
    if (document && end == text + length) {
        return document;
    }
    enum { LONGEST_CHARACTER = 4 };
    if (length - valid >= LONGEST_CHARACTER) {
        refuse_at(error, REPLAY_MALFORMED, text, valid, "this is not UTF-8 text");
    } else if (length == 0 || (!document && is_left_open(text, length))) {
        refuse_at(error, REPLAY_CUT_SHORT, text, length, "the file ends too soon");
    } else {
        refuse_at(error, REPLAY_MALFORMED, text, (size_t)(end - text), "this is not JSON");
    }
    cJSON_Delete(document);
    return NULL;
}
