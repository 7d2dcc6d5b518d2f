/* Gamepads, each with a number that it gets back when it is plugged in again. */
#pragma once

#include "platform/input/event.h"

#include <stdatomic.h>

typedef struct {
    SDL_GameController *controller; /* NULL while unplugged */
    uint64_t identity;              /* of the pad that last had this number; 0 if none has */
    int stick[2];                   /* each axis's lean: -1, 0 or 1 */
    uint32_t held;                  /* a bit for each of SDL's buttons whose press was passed on */
} Pad;

typedef struct {
    bool started;
    bool ignored;        /* while another program has the focus */
    SDL_Thread *watcher; /* NULL unless they are being watched */
    atomic_bool watching;
    Pad pads[MAX_PADS];
} Pads;

/* Looking for pads is slow, so this is left until the first frame is on the screen. */
void pads_start(Pads *pads);
void pads_stop(Pads *pads);
/* Has SDL read the pads, and look for new ones. */
void pads_update(const Pads *pads);
/* Pads tell no time, and cannot wake the program. While they are watched, a thread reads them every
 * millisecond, so that SDL's events do both. Returns whether they are. */
bool pads_watch(Pads *pads, bool watching);
/* Ignoring them lets go of their buttons. Plugs still count. */
void pads_ignore(Pads *pads, bool ignored, EventQueue *queue);
void pads_translate(Pads *pads, const SDL_Event *event, EventQueue *queue);
bool pads_any(const Pads *pads);
bool pads_has(const Pads *pads, int number);
void pads_rumble(const Pads *pads, int number);
