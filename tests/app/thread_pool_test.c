#include "gfx/thread_pool.h"

#include "support/test.h"

#include <SDL.h>

enum { MAX_JOBS = 40, ROUNDS = 500 };

static void count_run(void *runs, int index)
{
    ((int *)runs)[index]++;
}

static SDL_threadID caller;

static void count_foreign_poll(void *polls)
{
    *(int *)polls += SDL_ThreadID() != caller;
}

TEST(each_job_is_done_once_and_only_the_caller_polls)
{
    ThreadPool *pool = thread_pool_create();
    REQUIRE(pool);
    caller = SDL_ThreadID();
    int foreign_polls = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int runs[MAX_JOBS] = {0};
        int count = round % MAX_JOBS;
        thread_pool_run(round % 7 ? pool : NULL, (Jobs){count_run, runs, count},
                        (PollHook){count_foreign_poll, &foreign_polls});
        for (int i = 0; i < MAX_JOBS; i++) {
            CHECK_INT(runs[i], i < count);
        }
    }
    CHECK_INT(foreign_polls, 0);
    thread_pool_destroy(pool);
}
