/* What the game has for one connection, and the frames that its page has yet to acknowledge. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_OPEN_FRAMES = 10,     /* 33 a second, where the round trip is 300 ms */
    MAX_OPEN_BYTES = 1 << 20, /* before deflating. One frame may go past it */
};

typedef struct {
    uint8_t *bytes;
    size_t size;
} Frame;

/* All zeros is empty. It owns what it points to. */
typedef struct {
    Frame frames[MAX_OPEN_FRAMES]; /* the oldest first */
    int frame_count;
    int taken_count; /* of those; only their sizes are left */
    char *field;     /* the newest such message */
    char *bye;
} Outbox;

bool outbox_has_room(const Outbox *outbox);
/* False, leaving the frame with the caller, where MAX_OPEN_FRAMES are open. */
bool outbox_add_frame(Outbox *outbox, Frame frame);
/* For the caller to free. Its bytes are NULL where none is waiting. */
Frame outbox_take_frame(Outbox *outbox);
/* The oldest frame, which must have been taken. */
void outbox_acknowledge(Outbox *outbox);
void outbox_clear(Outbox *outbox);
