/* One visitor's events that the game has not taken yet. Each has its own, so that none can crowd
 * out another's. */
#pragma once

#include "platform/phones/server.h"

enum { MAX_WAITING_EVENTS = 64 };

typedef struct {
    PhoneEvent event;
    uint64_t order; /* among all visitors' events */
} InboxItem;

typedef struct {
    InboxItem items[MAX_WAITING_EVENTS]; /* the oldest first */
    int count;
} Inbox;

/* A move, a size or a text takes the place of one that it makes stale. False where there is no
 * room, but the last place is kept for PHONE_LOST. */
bool inbox_push(Inbox *inbox, const PhoneEvent *event, uint64_t order);
/* From an inbox that is not empty. */
PhoneEvent inbox_take(Inbox *inbox);
