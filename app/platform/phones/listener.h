/* The port, and the thread on which libwebsockets serves it. */
#pragma once

#include "platform/phones/site.h"

enum { MAX_PORTS_TRIED = 10 };

typedef struct Listener Listener;

/* Sets the site's port. From then on the site is the thread's, but for its visitors and what never
 * changes. NULL, with SDL's error naming the cause. */
Listener *listener_open(Site *site, const PhoneServerOptions *options);
/* Accepts NULL. */
void listener_close(Listener *listener);
/* Has the thread look for errands. */
void listener_wake(Listener *listener);
