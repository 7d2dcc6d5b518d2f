/* Finds rows page by page, without the schema or the trees that lead to them. */
#pragma once

#include "salvage/image.h"

enum { ROW_MAX_COLUMNS = 16 };

typedef struct {
    int64_t id; /* in a table that has row ids; its column is then NULL */
    bool has_id;
    SqlValue values[ROW_MAX_COLUMNS];
    int value_count;
} Row;

typedef void RowVisitor(void *context, const Row *row);

/* Visits each whole row of integers, NULLs and UTF-8 texts, those of indexes too. Where the list of
 * free pages is lost, old rows may be among them, and come after those in use. Any bytes are safe.
 * False when out of memory. */
bool pages_visit_rows(const Image *image, RowVisitor *visit, void *context);
