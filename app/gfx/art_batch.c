#include "gfx/art_batch.h"

#include "gfx/thread_pool.h"

void art_batch_add(ArtBatch *batch, ArtRequest request)
{
    request.mirrored = false; /* that is copied from the original in no time */
    if (request.pattern != PATTERN_NONE) {
        return;
    }
    uint64_t key = art_key(request);
    for (int i = 0; i < batch->count; i++) {
        if (art_key(batch->jobs[i].request) == key) {
            return;
        }
    }
    if (batch->count < BATCH_ROOM) {
        ArtJob *job = &batch->jobs[batch->count++];
        SDL_strlcpy(job->name, request.name, sizeof job->name);
        job->request = request;
        job->request.name = job->name;
    }
}

static void rasterise(void *context, int index)
{
    ArtBatch *batch = context;
    batch->jobs[index].picture = art_rasterise(batch->resources, batch->jobs[index].request);
}

void art_batch_draw(ArtBatch *batch, ImageCache *cache, const char *resources)
{
    batch->resources = resources;
    ThreadPool *pool = thread_pool_create();
    thread_pool_run(pool, (Jobs){rasterise, batch, batch->count}, (PollHook){0});
    thread_pool_destroy(pool);
    for (int i = 0; i < batch->count; i++) {
        art_adopt(cache, batch->jobs[i].request, batch->jobs[i].picture);
    }
}
