#pragma once

/* Called every millisecond or so while a frame is made, so that presses are timed truly. */
typedef struct {
    void (*call)(void *context); /* may be NULL */
    void *context;
} PollHook;

static inline void poll_hook_call(PollHook poll_hook)
{
    if (poll_hook.call) {
        poll_hook.call(poll_hook.context);
    }
}
