/* The store's lifetime, its writer thread and its notices. */
#include "database/database.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum {
    RETRY_SECONDS = 1,        /* between tries at a file that cannot be written */
    SECONDS_UNTIL_NOTICE = 2, /* of a lock */
    TROUBLE_COUNT = STORE_LOCKED + 1,
};

struct Store {
    Database database; /* the writer's while `is_writing`, and otherwise the caller's */
    UnnamedWords name_of_unnamed;
    pthread_t writer;
    time_t locked_since; /* the writer's; 0 while the file is not locked */

    pthread_mutex_t lock; /* for all below */
    pthread_cond_t changed;
    WriteJob *queue;
    WriteJob **queue_end;
    bool is_writing; /* from a post until the queue is empty and committed, and during a retry */
    bool is_reading;
    bool is_waiting; /* for the file */
    bool is_closing;
    StoreNotice notices[TROUBLE_COUNT];
    int notice_count;
    int notices_taken;
};

/* Each kind of trouble is told once. */
static void add_notice(void *listener, StoreNotice notice)
{
    Store *store = listener;
    pthread_mutex_lock(&store->lock);
    bool is_new = true;
    for (int i = 0; i < store->notice_count; i++) {
        is_new &= store->notices[i].trouble != notice.trouble;
    }
    if (is_new) {
        store->notices[store->notice_count++] = notice;
    }
    pthread_mutex_unlock(&store->lock);
}

/* All in one transaction, so that a slow disk gets fewer syncs and the queue never falls behind. */
static void commit(Store *store, WriteJob *jobs)
{
    database_commit(&store->database, jobs);
    while (jobs) {
        WriteJob *done = jobs;
        jobs = jobs->next;
        done->destroy(done);
    }
    if (store->database.place != DATABASE_WAITING || !store->database.is_locked) {
        store->locked_since = 0;
    } else if (store->locked_since == 0) {
        store->locked_since = time(NULL);
    } else if (time(NULL) - store->locked_since >= SECONDS_UNTIL_NOTICE) {
        add_notice(store, (StoreNotice){.trouble = STORE_LOCKED});
    }
}

/* With the lock held: until there is something to write, or the file is due another try. */
static void await_work(Store *store)
{
    while (!store->queue && !store->is_closing) {
        if (!store->is_waiting) {
            pthread_cond_wait(&store->changed, &store->lock);
            continue;
        }
        struct timespec due;
        clock_gettime(CLOCK_REALTIME, &due);
        due.tv_sec += RETRY_SECONDS;
        if (pthread_cond_timedwait(&store->changed, &store->lock, &due) != 0 &&
            !store->is_reading) {
            return;
        }
    }
}

static void *write_until_closed(void *argument)
{
    Store *store = argument;
    pthread_mutex_lock(&store->lock);
    for (bool is_last = false; !is_last;) {
        await_work(store);
        is_last = store->is_closing;
        WriteJob *jobs = store->queue;
        store->queue = NULL;
        store->queue_end = &store->queue;
        store->is_writing = true;
        pthread_mutex_unlock(&store->lock);
        commit(store, jobs);
        pthread_mutex_lock(&store->lock);
        store->is_waiting = store->database.place == DATABASE_WAITING;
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
    store->database = (Database){.tell = add_notice, .listener = store};
    database_open(&store->database, folder);
    store->is_waiting = store->database.place == DATABASE_WAITING;
    if (!store->database.connection.handle ||
        pthread_create(&store->writer, NULL, write_until_closed, store) != 0) {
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

static void await_writer(Store *store, bool then_reads)
{
    pthread_mutex_lock(&store->lock);
    while (store->is_writing) {
        pthread_cond_wait(&store->changed, &store->lock);
    }
    store->is_reading = then_reads;
    pthread_mutex_unlock(&store->lock);
}

void store_flush(Store *store)
{
    await_writer(store, false);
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

bool store_expects_notice(Store *store)
{
    pthread_mutex_lock(&store->lock);
    bool expects = store->is_waiting;
    for (int i = 0; i < store->notices_taken; i++) {
        expects &= store->notices[i].trouble == STORE_DAMAGED; /* any other says why it waits */
    }
    pthread_mutex_unlock(&store->lock);
    return expects;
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

void people_call_unnamed(Store *store, UnnamedWords name_of)
{
    store->name_of_unnamed = name_of;
}

UnnamedWords store_unnamed_words(const Store *store)
{
    return store->name_of_unnamed;
}

Query store_query(Store *store, Statement statement)
{
    await_writer(store, true);
    return sql_query(&store->database.connection, statement);
}

static void end_read(Store *store)
{
    pthread_mutex_lock(&store->lock);
    store->is_reading = false;
    if (!store->is_waiting && store->database.place == DATABASE_WAITING) {
        store->is_waiting = true;
        pthread_cond_broadcast(&store->changed);
    }
    pthread_mutex_unlock(&store->lock);
}

bool store_next(Store *store, Query *query)
{
    Connection *connection = &store->database.connection;
    bool last_row_failed = connection->failure != SQLITE_OK && query->rows_read > 0;
    int rows_done = query->rows_read - last_row_failed;
    for (;;) {
        while (query_next(query)) {
            if (query->rows_read > rows_done) {
                return true;
            }
        }
        if (!database_recover(&store->database)) {
            end_read(store);
            return false;
        }
        *query = sql_query(connection, query->statement);
    }
}

int64_t store_number(Store *store, Statement statement)
{
    int64_t number = 0;
    for (Query query = store_query(store, statement); store_next(store, &query);) {
        number = query_int64(&query, 0);
    }
    return number;
}
