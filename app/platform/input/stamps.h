/* When each event happened. A pump can be late by a whole frame, as where the driver forces vsync,
 * so in a race an event's time is worked back from what the system knows of its age. */
#pragma once

#include "platform/input/event.h"
#include "platform/messages/messages.h"

typedef struct {
    Message message;
    int64_t time;
} TimedMessage;

typedef struct {
    Clock clock;
    bool looks_back; /* without it, all events of a pump get the time of the pump */
    int64_t pumped_at;

    Messages *messages; /* may be NULL */
    Uint32 marker_type; /* of the events that keep each message's place in SDL's queue */
    TimedMessage marked[EVENT_QUEUE_SIZE];
    int next_marked;
    const TimedMessage *announced; /* for SDL's next event of its kind; may be NULL */
    uint64_t last_click;           /* that was let through */
} Stamps;

/* `stamps` must not move until it is closed. */
void stamps_open(Stamps *stamps, SDL_Window *window, Clock clock);
void stamps_close(Stamps *stamps);
/* Has SDL pump its events. */
void stamps_pump(Stamps *stamps);
/* The time of something that is now `age` milliseconds old. */
int64_t stamps_ago(const Stamps *stamps, int age);
/* Call it for each of SDL's events in turn. Sets the queue's time for it, and moves a click that
 * was delivered late back to where it was made. False for an event that is to be dropped. */
bool stamps_apply(Stamps *stamps, SDL_Event *event, EventQueue *queue);
