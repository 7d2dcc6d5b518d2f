/* Items, collections and tables, read from text. */
#include "blitz/items.h"

#include "base/status.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* Copies a trimmed name in lower case, with one space between its words. */
static ParlourStatus read_name(TextSpan text, char *name, ParlourError *error)
{
    TextWriter writer = writer_start(name, PARLOUR_MAX_NAME + 1);
    for (size_t i = 0; i < text.length && writer.length <= PARLOUR_MAX_NAME; i++) {
        if (!text_is_space(text.start[i])) {
            writer_put(&writer, text_lower(text.start[i]));
        } else if (!text_is_space(text.start[i - 1])) {
            writer_put(&writer, ' ');
        }
    }
    if (writer.length > PARLOUR_MAX_NAME) {
        return REFUSE(error, PARLOUR_PAST_LIMIT, "a colour's or shape's name is at most %d bytes",
                      PARLOUR_MAX_NAME);
    }
    return PARLOUR_OK;
}

static ParlourStatus read_item(TextSpan text, ParlourStatus refusal, ParlourItem *item,
                               ParlourError *error)
{
    TextSpan colour = {text.start, 0};
    while (colour.length < text.length && !text_is_space(text.start[colour.length])) {
        colour.length++;
    }
    TextSpan shape = text_trim(text.start + colour.length, text.length - colour.length);
    if (shape.length == 0) {
        return REFUSE(error, refusal, "\"%.*s\" is not a colour and a shape, such as \"red chair\"",
                      SPAN_ARGUMENTS(text));
    }
    ParlourStatus status = read_name(colour, item->colour, error);
    return status != PARLOUR_OK ? status : read_name(shape, item->shape, error);
}

static size_t count_items(const char *text)
{
    size_t count = text[strspn(text, TEXT_SPACES)] != '\0';
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ',')) {
        count++;
    }
    return count;
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

/* Sorts the names, so that even a very long collection is checked at once. */
static const char *find_repeat(const char **names, size_t count)
{
    qsort(names, count, sizeof *names, compare_names);
    for (size_t i = 1; i < count; i++) {
        if (strcmp(names[i - 1], names[i]) == 0) {
            return names[i];
        }
    }
    return NULL;
}

static ParlourStatus check_unique(const ParlourItem *items, size_t count, ParlourStatus refusal,
                                  ParlourError *error)
{
    /* A match reads its checked table again and again, and counts on that never failing. */
    const char *few[2 * PARLOUR_TABLE_ITEMS];
    const char **names = count <= PARLOUR_TABLE_ITEMS ? few : malloc(2 * count * sizeof *names);
    if (!names) {
        return REFUSE_MEMORY(error);
    }
    for (size_t i = 0; i < count; i++) {
        names[i] = items[i].colour;
        names[count + i] = items[i].shape;
    }
    const char *colour = find_repeat(names, count);
    const char *shape = find_repeat(names + count, count);
    if (names != few) {
        free(names);
    }
    if (colour || shape) {
        return REFUSE(error, refusal, "two items have the %s \"%s\"", colour ? "colour" : "shape",
                      colour ? colour : shape);
    }
    return PARLOUR_OK;
}

/* A name past the limit is refused as such, whatever else is wrong with the text. */
static ParlourStatus check_name_lengths(const char *text, ParlourError *error)
{
    while (text) {
        TextSpan field = text_next_field(&text);
        ParlourItem item;
        if (read_item(field, PARLOUR_INVALID_ITEM, &item, NULL) == PARLOUR_PAST_LIMIT) {
            return read_item(field, PARLOUR_INVALID_ITEM, &item, error);
        }
    }
    return PARLOUR_OK;
}

ParlourStatus items_read(const char *text, size_t count, ParlourStatus refusal, ParlourItem *items,
                         ParlourError *error)
{
    ParlourStatus status = check_name_lengths(text, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    if (count_items(text) != count) {
        return REFUSE(error, refusal, "it takes %d item%s, not %d", (int)count,
                      count == 1 ? "" : "s", (int)count_items(text));
    }
    for (size_t i = 0; i < count; i++) {
        status = read_item(text_next_field(&text), refusal, &items[i], error);
        if (status != PARLOUR_OK) {
            return status;
        }
    }
    return check_unique(items, count, refusal, error);
}

ParlourStatus parlour_item_read(const char *text, ParlourItem *item, ParlourError *error)
{
    RETURN_IF_NULL(text, error);
    RETURN_IF_NULL(item, error);
    ParlourItem read = {0};
    ParlourStatus status = items_read(text, 1, PARLOUR_INVALID_ITEM, &read, error);
    if (status == PARLOUR_OK) {
        *item = read;
    }
    return status;
}

ParlourStatus parlour_collection_check(const char *text, ParlourError *error)
{
    RETURN_IF_NULL(text, error);
    size_t count = count_items(text);
    if (count == 0) {
        return PARLOUR_OK;
    }
    ParlourItem *items = calloc(count, sizeof *items);
    if (!items) {
        return REFUSE_MEMORY(error);
    }
    ParlourStatus status = items_read(text, count, PARLOUR_INVALID_COLLECTION, items, error);
    free(items);
    return status;
}

ParlourStatus parlour_table_read(const char *text, ParlourTable *table, ParlourError *error)
{
    RETURN_IF_NULL(text, error);
    RETURN_IF_NULL(table, error);
    ParlourTable read = {0};
    ParlourStatus status =
        items_read(text, PARLOUR_TABLE_ITEMS, PARLOUR_INVALID_TABLE, read.items, error);
    if (status == PARLOUR_OK) {
        *table = read;
    }
    return status;
}
