/* What the window system's own messages tell of a press, and SDL leaves out. */
#pragma once

#include <SDL.h>

#include <stdbool.h>

typedef struct Messages Messages;

typedef enum {
    MESSAGE_KEY,    /* comes before SDL's event */
    MESSAGE_BUTTON, /* of a mouse; comes before SDL's event */
    MESSAGE_FINGER, /* comes after SDL's event */
} MessageKind;

/* Of something that went down or up. */
typedef struct {
    MessageKind kind;
    int age; /* in milliseconds; 0 where that is not known */
    /* Counts a mouse's presses and releases from 1, and is the same in two messages about one. 0
     * where that is not known, and then neither is the place. */
    uint64_t click;
    SDL_Point place; /* in SDL's window units */
} Message;

/* NULL where the system has nothing to add. Open it once the window has its renderer. */
Messages *messages_open(SDL_Window *window);
/* Accepts NULL. */
void messages_close(Messages *messages);
/* Call it for each SDL_SYSWMEVENT, from an event watch. False for one that is about no press. */
bool messages_read(Messages *messages, const SDL_SysWMmsg *native, Message *message);
