#include "salvage/pages.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

/* The first byte of a tree's page. A table without row ids is stored as an index is. */
enum { INDEX_INTERIOR = 2, TABLE_INTERIOR = 5, INDEX_LEAF = 10, TABLE_LEAF = 13 };
enum { CELL_COUNT_AT = 3, LAST_CHILD_AT = 8, LEAF_HEADER = 8, INTERIOR_HEADER = 12 };
enum { PAGE_NUMBER_SIZE = 4, MAX_RECORD_SIZE = 1 << 16 };
/* The types of a record's values. Those between 1 and 6 are integers of growing size. */
enum { TYPE_NULL = 0, TYPE_INT64 = 6, TYPE_ZERO = 8, TYPE_ONE = 9, TYPE_EMPTY_TEXT = 13 };

typedef enum { USE_UNKNOWN, USE_CHILD, USE_FREE } PageUse;

/* Bytes that are read from the front. Reading past the end fails it for good. */
typedef struct {
    const unsigned char *bytes;
    size_t size;
    bool failed;
} Span;

typedef struct {
    const Image *image;
    size_t page_size;
    size_t page_count;
    unsigned char record[MAX_RECORD_SIZE];
    char texts[MAX_RECORD_SIZE + ROW_MAX_COLUMNS];
    unsigned char uses[]; /* a PageUse for each page, from 1 */
} Scan;

static Span take(Span *span, uint64_t size)
{
    span->failed |= size > span->size;
    if (span->failed) {
        return (Span){.failed = true};
    }
    Span front = {span->bytes, size, false};
    span->bytes += size;
    span->size -= size;
    return front;
}

static uint64_t take_number(Span *span, int size)
{
    Span front = take(span, (uint64_t)size);
    return front.failed ? 0 : image_number(front.bytes, size);
}

static uint64_t take_varint(Span *span)
{
    uint64_t number = 0;
    for (int i = 0; i < 8; i++) {
        uint64_t byte = take_number(span, 1);
        number = number << 7 | (byte & 0x7F);
        if (byte < 0x80) {
            return number;
        }
    }
    return number << 8 | take_number(span, 1);
}

static Span from(Span span, uint64_t place)
{
    take(&span, place);
    return span;
}

static uint64_t number_at(Span span, uint64_t place, int size)
{
    span = from(span, place);
    return take_number(&span, size);
}

/* The last page may be short. */
static Span page_of(const Scan *scan, uint64_t number)
{
    if (number < 1 || number > scan->page_count) {
        return (Span){.failed = true};
    }
    size_t start = (number - 1) * scan->page_size;
    size_t rest = scan->image->size - start;
    return (Span){scan->image->bytes + start, rest < scan->page_size ? rest : scan->page_size,
                  false};
}

static bool is_interior(uint64_t kind)
{
    return kind == INDEX_INTERIOR || kind == TABLE_INTERIOR;
}

static Span cell_of(Span page, uint64_t cell)
{
    uint64_t header = is_interior(number_at(page, 0, 1)) ? INTERIOR_HEADER : LEAF_HEADER;
    uint64_t place = number_at(page, header + 2 * cell, 2);
    return place < header ? (Span){.failed = true} : from(page, place);
}

/* ---- Which pages are in use ---- */

/* False where there is no such page, or its use is known. */
static bool mark(Scan *scan, uint64_t number, PageUse use)
{
    bool is_new = number >= 1 && number <= scan->page_count && scan->uses[number] == USE_UNKNOWN;
    if (is_new) {
        scan->uses[number] = (unsigned char)use;
    }
    return is_new;
}

/* Each trunk holds the next trunk's number, a count, and that many free pages' numbers. */
static void mark_free_pages(Scan *scan)
{
    for (uint64_t number = image_first_free_page(scan->image); mark(scan, number, USE_FREE);) {
        Span trunk = page_of(scan, number);
        number = take_number(&trunk, PAGE_NUMBER_SIZE);
        uint64_t count = take_number(&trunk, PAGE_NUMBER_SIZE);
        Span leaves = take(&trunk, count * PAGE_NUMBER_SIZE);
        while (leaves.size > 0) {
            mark(scan, take_number(&leaves, PAGE_NUMBER_SIZE), USE_FREE);
        }
    }
}

static void mark_children(Scan *scan, Span page)
{
    mark(scan, number_at(page, LAST_CHILD_AT, PAGE_NUMBER_SIZE), USE_CHILD);
    for (uint64_t cell = number_at(page, CELL_COUNT_AT, 2); cell-- > 0;) {
        mark(scan, number_at(cell_of(page, cell), 0, PAGE_NUMBER_SIZE), USE_CHILD);
    }
}

/* ---- Rows ---- */

/* How much of a record lies in its cell. The rest is on a chain of overflow pages. */
static size_t local_size(size_t page_size, size_t size, bool has_id)
{
    size_t most = has_id ? page_size - 35 : (page_size - 12) * 64 / 255 - 23;
    size_t least = (page_size - 12) * 32 / 255 - 23;
    if (size <= most) {
        return size;
    }
    size_t filling = least + (size - least) % (page_size - PAGE_NUMBER_SIZE);
    return filling <= most ? filling : least;
}

static Span gather_record(Scan *scan, Span cell, uint64_t size, bool has_id)
{
    if (size > MAX_RECORD_SIZE) {
        return (Span){.failed = true};
    }
    Span part = take(&cell, local_size(scan->page_size, size, has_id));
    uint64_t next = take_number(&cell, PAGE_NUMBER_SIZE);
    for (size_t gathered = 0; !part.failed;) {
        memcpy(scan->record + gathered, part.bytes, part.size);
        gathered += part.size;
        if (gathered == size) {
            return (Span){scan->record, size, false};
        }
        Span page = page_of(scan, next);
        next = take_number(&page, PAGE_NUMBER_SIZE);
        size_t room = scan->page_size - PAGE_NUMBER_SIZE;
        part = take(&page, size - gathered < room ? size - gathered : room);
    }
    return part;
}

static SqlValue take_integer(Span *body, uint64_t type)
{
    static const int sizes[] = {0, 1, 2, 3, 4, 6, 8};
    uint64_t sign = UINT64_C(1) << (8 * sizes[type] - 1);
    return sql_number((int64_t)((take_number(body, sizes[type]) ^ sign) - sign));
}

/* A text is copied to `*texts`, which moves on past it. */
static SqlValue take_value(Span *body, uint64_t type, char **texts)
{
    if (type == TYPE_NULL) {
        return sql_text(NULL);
    }
    if (type <= TYPE_INT64) {
        return take_integer(body, type);
    }
    if (type == TYPE_ZERO || type == TYPE_ONE) {
        return sql_number(type == TYPE_ONE);
    }
    body->failed |= type < TYPE_EMPTY_TEXT || type % 2 == 0;
    Span text = take(body, (type - TYPE_EMPTY_TEXT) / 2);
    if (text.failed || utf8_span((const char *)text.bytes, text.size) < text.size) {
        body->failed = true;
        return sql_text(NULL);
    }
    char *copy = memcpy(*texts, text.bytes, text.size);
    copy[text.size] = '\0';
    *texts += text.size + 1;
    return sql_text(copy);
}

/* A record holds the size of its header, then a type for each value, and then the values. */
static bool read_row(Scan *scan, Span cell, uint64_t kind, Row *row)
{
    take(&cell, kind == INDEX_INTERIOR ? PAGE_NUMBER_SIZE : 0);
    uint64_t size = take_varint(&cell);
    row->has_id = kind == TABLE_LEAF;
    row->id = row->has_id ? (int64_t)take_varint(&cell) : 0;
    Span body = gather_record(scan, cell, size, row->has_id);
    Span start = body;
    Span types = take(&body, take_varint(&start));
    take_varint(&types);
    char *texts = scan->texts;
    for (row->value_count = 0; types.size > 0 && row->value_count < ROW_MAX_COLUMNS;) {
        row->values[row->value_count++] = take_value(&body, take_varint(&types), &texts);
    }
    return !types.failed && !body.failed && types.size == 0 && body.size == 0;
}

static void visit_page(Scan *scan, Span page, RowVisitor *visit, void *context)
{
    uint64_t kind = number_at(page, 0, 1);
    if (kind != INDEX_INTERIOR && kind != INDEX_LEAF && kind != TABLE_LEAF) {
        return;
    }
    uint64_t cell_count = number_at(page, CELL_COUNT_AT, 2);
    for (uint64_t cell = 0; cell < cell_count; cell++) {
        Row row;
        if (read_row(scan, cell_of(page, cell), kind, &row)) {
            visit(context, &row);
        }
    }
}

bool pages_visit_rows(const Image *image, RowVisitor *visit, void *context)
{
    size_t page_size = image_page_size(image);
    size_t page_count = (image->size + page_size - 1) / page_size;
    Scan *scan = calloc(1, sizeof *scan + page_count + 1);
    if (!scan) {
        return false;
    }
    scan->image = image;
    scan->page_size = page_size;
    scan->page_count = page_count;
    mark_free_pages(scan);
    for (size_t number = 2; number <= page_count; number++) {
        Span page = page_of(scan, number);
        if (scan->uses[number] != USE_FREE && is_interior(number_at(page, 0, 1))) {
            mark_children(scan, page);
        }
    }
    /* Pages that another points to are surely in use. Of the rest, roots lie first in the file. */
    const PageUse order[] = {USE_CHILD, USE_UNKNOWN};
    for (size_t i = 0; i < sizeof order / sizeof *order; i++) {
        for (size_t number = 2; number <= page_count; number++) {
            if (scan->uses[number] == order[i]) {
                visit_page(scan, page_of(scan, number), visit, context);
            }
        }
    }
    free(scan);
    return true;
}
