/* The protocol on one WebSocket, from the page's hello to the game's bye. */
#pragma once

#include "platform/phones/site.h"

#include <libwebsockets.h>

enum {
    MAX_MESSAGES_PER_SECOND = 1500, /* ten fingers at 120 Hz, and the rest */
    MAX_SILENCE = 1500,             /* milliseconds */
};

typedef struct Talk Talk;

/* NULL when out of memory. */
Talk *talk_create(struct lws *wsi, Site *site, GateAnswer gate);
/* Accepts NULL. */
void talk_destroy(Talk *talk);

/* Whether it is a visitor's, and has not been told to go. */
bool talk_is_welcome(const Talk *talk);

/* A message may come in any number of parts. */
void talk_receive(Talk *talk, const char *part, size_t length);

/* These return false where the connection is to be closed. */

/* Only when lws says that the socket is writable. */
bool talk_write(Talk *talk);
/* When the timer that it set on the socket fires. */
bool talk_tick(Talk *talk);
