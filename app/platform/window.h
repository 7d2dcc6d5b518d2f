#pragma once

#include "base/window_size.h"

#include <SDL.h>

#include <stdbool.h>

typedef enum { RENDERER_AUTOMATIC, RENDERER_GPU, RENDERER_SOFTWARE } RendererChoice;

/* Starts SDL's video. False, with SDL's error set, where there is no display. */
bool window_connect(void);
/* Whether to draw with the GPU, found out without loading its slow drivers. */
bool window_prefers_gpu(RendererChoice choice);
/* It is hidden, until it has its renderer and is shown. A size of 0 by 0 is the usual one. */
SDL_Window *window_open(SDL_Point size, bool gpu);
/* Puts it, title bar and all, in the part of the screen that panels and docks leave free. */
void window_show(SDL_Window *window, bool fullscreen, bool may_shrink);
/* True also where there is no desktop, and so no other program to have it. */
bool window_has_focus(SDL_Window *window);
/* Keeps the mouse's moves coming while a button is held outside the window. SDL would do that at
 * the press, but on X11 it takes two round trips, so there it is left until after the frame. */
void window_follow_drag(void);
bool window_is_fullscreen(SDL_Window *window);
void window_set_fullscreen(SDL_Window *window, bool fullscreen);
/* Milliseconds from one frame of the window's screen to the next. */
int window_frame_time(SDL_Window *window);
/* Starts text input, with any input method's list beside `field`. That is in pixels, of which the
 * window has `pixels`. */
void window_start_typing(SDL_Rect field, SDL_Point pixels);
