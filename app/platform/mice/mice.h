/* Tells several mice apart, which SDL merges into one. Use it from the thread that pumps SDL's
 * events, and leave SDL's relative mouse mode off meanwhile: on Windows it takes the input away.
 *
 * Devices that report a position rather than a movement (tablets, touch screens, the pointer of a
 * virtual machine) are left out. On X11 a remote desktop can pass its positions off as movements,
 * so prefer SDL's pointer for a lone mouse: SDL goes on reporting every device as one. */
#pragma once

#include <SDL.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct Mice Mice;

typedef enum {
    MICE_MOVED,
    MICE_PRESSED,
    MICE_RELEASED,  /* may come without its press */
    MICE_PLUGGED,   /* may or may not come for a mouse that was there from the start */
    MICE_UNPLUGGED, /* its buttons count as released */
} MiceEventKind;

typedef struct {
    MiceEventKind kind;
    uint64_t mouse; /* never 0; the same while it stays plugged in, then free to be reused */
    float dx, dy;   /* of a move, in SDL's window units, with the system's acceleration if known */
    int button;     /* of a press or release: SDL_BUTTON_LEFT or SDL_BUTTON_RIGHT */
    int age;        /* in milliseconds; 0 where that is not known */
} MiceEvent;

/* NULL where mice cannot be told apart. Open one at a time, once the window has its renderer, and
 * close it before the window. */
Mice *mice_open(SDL_Window *window);
/* Ends any capture. Accepts NULL. */
void mice_close(Mice *mice);

/* Takes the oldest event, if there is one, and never waits for it. Call it after SDL has pumped,
 * and on a timer too: these events do not wake SDL_WaitEvent.
 *
 * Moves and presses count while the window has the keyboard focus, captured or not and wherever the
 * system's pointer is. The other kinds always count, so that no button sticks. */
bool mice_poll(Mice *mice, MiceEvent *event);

/* Hides the system's pointer and keeps it in the window, so that no click reaches another program.
 * The pointer is free while the window lacks the focus, and at once when `captured` is false.
 * A left-hander's swap of the buttons is sure to be followed only while it is true. */
void mice_capture(Mice *mice, bool captured);
