/* A write as data, so that it can wait in a file and be carried out by a later run of the game. */
#pragma once

#include "database/sql.h"

enum { WRITE_MAX_VALUES = 40 };

typedef struct {
    const char *name; /* it is stored, so it never changes, and values are only added at the end */
    /* Inside a transaction, and in a database that others may have changed since the write was
     * made. It gets WRITE_MAX_VALUES values, of which those not given are NULL. */
    void (*run)(Connection *connection, const SqlValue *values);
} WriteKind;

typedef struct {
    const WriteKind *kind;
    const SqlValue *values;
    int value_count;
} Write;

#define WRITE(kind, ...) ((Write){&(kind), SQL_VALUES(__VA_ARGS__)})
