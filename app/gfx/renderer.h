/* Puts a list of quads on the window, with a GPU or without. */
#pragma once

#include "gfx/quad.h"

/* Called every millisecond or so while a frame is painted, so that presses are timed truly. */
typedef struct {
    void (*call)(void *context);
    void *context;
} Breather;

typedef struct Renderer Renderer;
struct Renderer {
    /* The window's size in pixels. */
    SDL_Point (*size)(Renderer *renderer);
    /* `exposed` says that the window has lost what it showed. */
    void (*present)(Renderer *renderer, const QuadList *quads, bool exposed, Breather breather);
    void (*destroy)(Renderer *renderer);
};

/* Both are NULL, with SDL's error set, on failure. */
Renderer *software_renderer_create(SDL_Window *window);
Renderer *gpu_renderer_create(SDL_Window *window);
