/* Plain writes as jobs for the queue. */
#include "database/queue.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    WriteJob job;
    Write write;
    SqlValue values[WRITE_MAX_VALUES];
    char texts[];
} PlainJob;

static void run(Connection *connection, const WriteJob *job)
{
    const Write *write = &((const PlainJob *)job)->write;
    write->kind->run(connection, write->values);
}

static void put_off(Backlog *backlog, const WriteJob *job)
{
    backlog_add(backlog, ((const PlainJob *)job)->write, 0);
}

static void destroy(WriteJob *job)
{
    free(job);
}

static size_t text_size(const SqlValue *value)
{
    return value->text ? strlen(value->text) + 1 : 0;
}

void store_write(Store *store, Write write)
{
    size_t size = sizeof(PlainJob);
    for (int i = 0; i < write.value_count; i++) {
        size += text_size(&write.values[i]);
    }
    PlainJob *plain = calloc(1, size);
    if (!plain) {
        return;
    }
    plain->job = (WriteJob){.run = run, .put_off = put_off, .destroy = destroy};
    plain->write = (Write){write.kind, plain->values, write.value_count};
    char *texts = plain->texts;
    for (int i = 0; i < write.value_count; i++) {
        const SqlValue *value = &write.values[i];
        plain->values[i] = *value;
        if (value->text) {
            plain->values[i].text = memcpy(texts, value->text, text_size(value));
            texts += text_size(value);
        }
    }
    store_post(store, &plain->job);
}
