/* Mice: all as the system's one pointer, or, while separated, each with a cursor of its own. A
 * mouse gets its number when it is first used. */
#pragma once

#include "platform/input/stamps.h"
#include "platform/mice/mice.h"

typedef struct {
    uint64_t mouse; /* 0 where this number is free */
    bool unplugged; /* it had a mouse, and the next new one takes its place */
    float x, y;     /* from 0 to 1 across the window */
} Cursor;

typedef struct {
    SDL_Window *window;
    Mice *mice; /* open only while it is polled, or its events would pile up */
    bool tried;
    bool available; /* whether mice can be told apart here, once tried */
    bool separated;
    int last_pressed;   /* the number of the mouse behind the system pointer's latest click */
    SDL_FPoint pointer; /* where that was last seen, from 0 to 1 across the window */
    Cursor cursors[MAX_MICE];
} Cursors;

/* Whether to learn which mouse each click comes from. */
void cursors_watch(Cursors *cursors, bool watching);
/* While separated, the system's pointer is hidden and held in the window. */
void cursors_separate(Cursors *cursors, bool separated);
void cursors_poll(Cursors *cursors, const Stamps *stamps, EventQueue *queue);
void cursors_translate(Cursors *cursors, const SDL_Event *event, EventQueue *queue);
