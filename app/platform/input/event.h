/* What any device did, timed on one clock. */
#pragma once

#include <device.h>

#include <SDL.h>

typedef int64_t (*Clock)(void); /* milliseconds */

typedef enum {
    /* A mouse or a finger. */
    EVENT_MOVE,
    EVENT_PRESS,
    EVENT_RELEASE,
    EVENT_RIGHT_CLICK,
    /* A key or a pad's button. Its device is DEVICE_NONE unless it is one of the five. */
    EVENT_BUTTON_DOWN,
    EVENT_BUTTON_UP,
    EVENT_TEXT,
    EVENT_PLUGGED,
    EVENT_UNPLUGGED,
    EVENT_FOCUS_LOST,
    EVENT_EXPOSED,
    EVENT_FILE_DROPPED,
    EVENT_QUIT,
    EVENT_WHEEL, /* at the place of the system's pointer */
} EventKind;

/* What a key or button means outside a seat's board. */
typedef enum {
    INTENT_NONE,
    INTENT_LEFT,
    INTENT_UP,
    INTENT_DOWN,
    INTENT_RIGHT,
    INTENT_ACCEPT,
    INTENT_NEXT_CONTROL,
    INTENT_PREVIOUS_CONTROL,
    INTENT_BACK,
    INTENT_PAUSE,
    INTENT_UNDO,
    INTENT_REDO,
    INTENT_HINT,
    INTENT_RULES,
    INTENT_FULLSCREEN,
    INTENT_ZOOM_IN,
    INTENT_ZOOM_OUT,
} Intent;

typedef struct {
    EventKind kind;
    int64_t time;
    int lag; /* from a phone: how long before `time` the finger really did it */
    Device device;

    int64_t pointer; /* tells apart the fingers and cursors that move at once */
    float x, y;      /* from 0 to 1 across the window */
    float notches;   /* that a wheel turned away from the player */

    Button button;
    Intent intent;
    SDL_Keysym key; /* with Ctrl or Command, a letter's `sym` is Latin on any layout */
    bool repeat;

    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    char *path; /* of a dropped file; whoever takes the event frees it with SDL_free */
} Event;

static inline bool event_is_pointer(const Event *event)
{
    return event->kind == EVENT_MOVE || event->kind == EVENT_PRESS ||
           event->kind == EVENT_RELEASE || event->kind == EVENT_RIGHT_CLICK;
}

static inline bool event_is_button(const Event *event)
{
    return event->kind == EVENT_BUTTON_DOWN || event->kind == EVENT_BUTTON_UP;
}

static inline bool intent_is_direction(Intent intent)
{
    return intent == INTENT_LEFT || intent == INTENT_UP || intent == INTENT_DOWN ||
           intent == INTENT_RIGHT;
}

static inline bool intent_zooms(Intent intent)
{
    return intent == INTENT_ZOOM_IN || intent == INTENT_ZOOM_OUT;
}

/* Tab, or a pad's shoulder button. */
static inline bool intent_steps_focus(Intent intent)
{
    return intent == INTENT_NEXT_CONTROL || intent == INTENT_PREVIOUS_CONTROL;
}

enum { EVENT_QUEUE_SIZE = 512 };

typedef struct {
    Event items[EVENT_QUEUE_SIZE];
    int first;
    int count;
    int64_t now; /* stamps whatever is pushed */
    int64_t last_taken;
} EventQueue;

/* Whether there is room for all that one event of the system's can turn into. */
bool event_queue_has_room(const EventQueue *queue);
/* Keeps the queue in order of time, and each device's events in the order in which they came. */
void event_queue_push(EventQueue *queue, Event event);
/* Brings any events of a device that are stamped later than `now` forward to it. */
void event_queue_backdate(EventQueue *queue, Device device);
/* An event is never stamped earlier than the one taken before it. */
bool event_queue_take(EventQueue *queue, Event *event);
