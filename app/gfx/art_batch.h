/* Many pictures rasterised side by side, on as many processors as there are. */
#pragma once

#include "gfx/art.h"

enum { BATCH_ROOM = 160, ART_NAME_SIZE = 48 };

typedef struct {
    char name[ART_NAME_SIZE];
    ArtRequest request;
    SDL_Surface *picture;
} ArtJob;

/* Starts zeroed, and must not be moved. */
typedef struct {
    ArtJob jobs[BATCH_ROOM];
    int count;
    const char *resources;
} ArtBatch;

/* What has a pattern, finds no room or cannot be read is left to art_image. */
void art_batch_add(ArtBatch *batch, ArtRequest request);
/* Returns once they are all in the cache. */
void art_batch_draw(ArtBatch *batch, ImageCache *cache, const char *resources);
