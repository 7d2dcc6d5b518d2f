#include "gfx/art_batch.h"

enum { MAX_THREADS = 3 }; /* beside the caller's */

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

static int work(void *context)
{
    ArtBatch *batch = context;
    for (int i; (i = SDL_AtomicAdd(&batch->taken, 1)) < batch->count;) {
        batch->jobs[i].picture = art_rasterise(batch->resources, batch->jobs[i].request);
    }
    return 0;
}

void art_batch_draw(ArtBatch *batch, ImageCache *cache, const char *resources)
{
    batch->resources = resources;
    SDL_Thread *threads[MAX_THREADS] = {0};
    for (int i = 0; i < SDL_min(SDL_GetCPUCount() - 1, MAX_THREADS); i++) {
        threads[i] =
            SDL_CreateThread(work, "art", batch); /* the others make up for one that fails */
    }
    work(batch);
    for (int i = 0; i < MAX_THREADS; i++) {
        SDL_WaitThread(threads[i], NULL);
    }
    for (int i = 0; i < batch->count; i++) {
        art_adopt(cache, batch->jobs[i].request, batch->jobs[i].picture);
    }
}
