/* Puts a list of quads on the window, with a GPU or without. */
#pragma once

#include "gfx/quad.h"

typedef struct Renderer Renderer;
struct Renderer {
    /* The window's size in pixels. */
    SDL_Point (*size)(Renderer *renderer);
    /* `exposed` says that the window has lost what it showed. */
    void (*present)(Renderer *renderer, const QuadList *quads, bool exposed, PollHook poll_hook);
    void (*destroy)(Renderer *renderer);
};

/* Both are NULL, with SDL's error set, on failure. */
Renderer *software_renderer_create(SDL_Window *window);
Renderer *gpu_renderer_create(SDL_Window *window);
