#include "gfx/thread_pool.h"

#include <SDL.h>

#include <stdbool.h>
#include <stdlib.h>

enum { MAX_THREADS = 3 }; /* beside the caller's */

struct ThreadPool {
    SDL_Thread *threads[MAX_THREADS];
    SDL_mutex *lock; /* of all that follows */
    SDL_cond *has_work;
    SDL_cond *has_finished;
    Jobs jobs;
    int taken;
    int done;
    bool is_closing;
};

/* With the lock held, which it lets go of meanwhile. */
static void run_next(ThreadPool *pool, PollHook after)
{
    Jobs jobs = pool->jobs;
    int index = pool->taken++;
    SDL_UnlockMutex(pool->lock);
    jobs.run(jobs.context, index);
    poll_hook_call(after);
    SDL_LockMutex(pool->lock);
    if (++pool->done == jobs.count) {
        SDL_CondSignal(pool->has_finished);
    }
}

static int work(void *context)
{
    ThreadPool *pool = context;
    SDL_LockMutex(pool->lock);
    while (!pool->is_closing) {
        if (pool->taken < pool->jobs.count) {
            run_next(pool, (PollHook){0});
        } else {
            SDL_CondWait(pool->has_work, pool->lock);
        }
    }
    SDL_UnlockMutex(pool->lock);
    return 0;
}

ThreadPool *thread_pool_create(void)
{
    ThreadPool *pool = calloc(1, sizeof *pool);
    if (!pool) {
        return NULL;
    }
    pool->lock = SDL_CreateMutex();
    pool->has_work = SDL_CreateCond();
    pool->has_finished = SDL_CreateCond();
    if (!pool->lock || !pool->has_work || !pool->has_finished) {
        thread_pool_destroy(pool);
        return NULL;
    }
    for (int i = 0; i < SDL_min(SDL_GetCPUCount() - 1, MAX_THREADS); i++) {
        pool->threads[i] = SDL_CreateThread(work, "pool", pool); /* the rest make up for a NULL */
    }
    return pool;
}

void thread_pool_destroy(ThreadPool *pool)
{
    if (!pool) {
        return;
    }
    SDL_LockMutex(pool->lock);
    pool->is_closing = true;
    SDL_CondBroadcast(pool->has_work);
    SDL_UnlockMutex(pool->lock);
    for (int i = 0; i < MAX_THREADS; i++) {
        SDL_WaitThread(pool->threads[i], NULL);
    }
    SDL_DestroyCond(pool->has_finished);
    SDL_DestroyCond(pool->has_work);
    SDL_DestroyMutex(pool->lock);
    free(pool);
}

void thread_pool_run(ThreadPool *pool, Jobs jobs, PollHook poll_hook)
{
    if (!pool) {
        for (int i = 0; i < jobs.count; i++) {
            jobs.run(jobs.context, i);
            poll_hook_call(poll_hook);
        }
        return;
    }
    SDL_LockMutex(pool->lock);
    pool->jobs = jobs;
    pool->taken = pool->done = 0;
    SDL_CondBroadcast(pool->has_work);
    while (pool->taken < jobs.count) {
        run_next(pool, poll_hook);
    }
    while (pool->done < jobs.count) {
        SDL_CondWait(pool->has_finished, pool->lock);
    }
    SDL_UnlockMutex(pool->lock);
}
