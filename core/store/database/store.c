/* The store's lifetime, its writer thread and its notices. */
#include "database/database.h"
#include "database/queue.h"
#include "database/schema.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct Store {
    Database database; /* the writer's while `is_writing`, and otherwise the caller's */
    pthread_t writer;

    pthread_mutex_t lock; /* for all below */
    pthread_cond_t changed;
    WriteJob *queue;
    WriteJob **queue_end;
    bool is_writing; /* from a post until the queue is empty and committed */
    bool is_closing;
    StoreNotice notices[DATABASE_MAX_RECOVERIES];
    int notice_count;
    int notices_taken;
};

/* Returns whether another database has taken over. */
static bool recover(Store *store)
{
    bool recovered = false;
    for (StoreNotice notice; database_recover(&store->database, &notice); recovered = true) {
        pthread_mutex_lock(&store->lock);
        store->notices[store->notice_count++] = notice;
        pthread_mutex_unlock(&store->lock);
    }
    return recovered;
}

/* All in one transaction, so that a slow disk gets fewer syncs and the queue never falls behind. */
static void commit(Store *store, WriteJob *jobs)
{
    Connection *connection = &store->database.connection;
    do {
        sql_script(connection, "BEGIN IMMEDIATE");
        schema_check(connection); /* a newer copy of the game may have started since */
        for (const WriteJob *job = jobs; job; job = job->next) {
            job->run(connection, job);
        }
        sql_script(connection, "COMMIT");
    } while (recover(store));
    while (jobs) {
        WriteJob *done = jobs;
        jobs = jobs->next;
        done->destroy(done);
    }
}

static void *write_until_closed(void *argument)
{
    Store *store = argument;
    pthread_mutex_lock(&store->lock);
    while (store->queue || !store->is_closing) {
        WriteJob *jobs = store->queue;
        if (!jobs) {
            pthread_cond_wait(&store->changed, &store->lock);
            continue;
        }
        store->queue = NULL;
        store->queue_end = &store->queue;
        pthread_mutex_unlock(&store->lock);
        commit(store, jobs);
        pthread_mutex_lock(&store->lock);
        store->is_writing = store->queue != NULL;
        pthread_cond_broadcast(&store->changed);
    }
    pthread_mutex_unlock(&store->lock);
    return NULL;
}

static void destroy(Store *store)
{
    database_close(&store->database);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
    free(store);
}

Store *store_open(const char *folder)
{
    Store *store = calloc(1, sizeof *store);
    if (!store) {
        return NULL;
    }
    pthread_mutex_init(&store->lock, NULL);
    pthread_cond_init(&store->changed, NULL);
    store->queue_end = &store->queue;
    database_open(&store->database, folder);
    recover(store);
    if (pthread_create(&store->writer, NULL, write_until_closed, store) != 0) {
        destroy(store);
        return NULL;
    }
    return store;
}

void store_close(Store *store)
{
    if (!store) {
        return;
    }
    pthread_mutex_lock(&store->lock);
    store->is_closing = true;
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->lock);
    pthread_join(store->writer, NULL);
    destroy(store);
}

void store_flush(Store *store)
{
    pthread_mutex_lock(&store->lock);
    while (store->is_writing) {
        pthread_cond_wait(&store->changed, &store->lock);
    }
    pthread_mutex_unlock(&store->lock);
}

bool store_take_notice(Store *store, StoreNotice *notice)
{
    pthread_mutex_lock(&store->lock);
    bool has_notice = store->notices_taken < store->notice_count;
    if (has_notice) {
        *notice = store->notices[store->notices_taken++];
    }
    pthread_mutex_unlock(&store->lock);
    return has_notice;
}

void store_post(Store *store, WriteJob *job)
{
    job->next = NULL;
    pthread_mutex_lock(&store->lock);
    *store->queue_end = job;
    store->queue_end = &job->next;
    store->is_writing = true;
    pthread_mutex_unlock(&store->lock);
    pthread_cond_broadcast(&store->changed);
}

typedef struct {
    WriteJob job;
    Statement statement;
    SqlValue values[]; /* and after them their texts */
} Write;

static void run_write(Connection *connection, const WriteJob *job)
{
    sql_run(connection, ((const Write *)job)->statement);
}

static void destroy_write(WriteJob *job)
{
    free(job);
}

static size_t text_size(const SqlValue *value)
{
    return value->text ? strlen(value->text) + 1 : 0;
}

void store_write(Store *store, Statement statement)
{
    size_t size = sizeof(Write);
    for (int i = 0; i < statement.value_count; i++) {
        size += sizeof(SqlValue) + text_size(&statement.values[i]);
    }
    Write *write = malloc(size);
    if (!write) {
        return;
    }
    write->job = (WriteJob){.run = run_write, .destroy = destroy_write};
    write->statement = (Statement){statement.sql, write->values, statement.value_count};
    char *texts = (char *)&write->values[statement.value_count];
    for (int i = 0; i < statement.value_count; i++) {
        const SqlValue *value = &statement.values[i];
        write->values[i] = *value;
        if (value->text) {
            write->values[i].text = memcpy(texts, value->text, text_size(value));
            texts += text_size(value);
        }
    }
    store_post(store, &write->job);
}

Query store_query(Store *store, Statement statement)
{
    store_flush(store);
    return sql_query(&store->database.connection, statement);
}

bool store_next(Store *store, Query *query)
{
    if (query_next(query)) {
        return true;
    }
    recover(store);
    return false;
}

int64_t store_number(Store *store, Statement statement)
{
    store_flush(store);
    int64_t number = sql_run(&store->database.connection, statement);
    recover(store);
    return number;
}
