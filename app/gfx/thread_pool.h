/* Shares independent jobs between the processor's cores. Its threads sleep while there are none. */
#pragma once

#include "gfx/poll_hook.h"

typedef struct ThreadPool ThreadPool;

typedef struct {
    void (*run)(void *context, int index);
    void *context;
    int count;
} Jobs;

/* NULL when out of memory. */
ThreadPool *thread_pool_create(void);
void thread_pool_destroy(ThreadPool *pool);
/* Returns once all are done. The caller does its share, or all of them where `pool` is NULL, and
 * calls `poll_hook` between them. */
void thread_pool_run(ThreadPool *pool, Jobs jobs, PollHook poll_hook);
