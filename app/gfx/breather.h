#pragma once

/* Called every millisecond or so while a frame is made, so that presses are timed truly. */
typedef struct {
    void (*call)(void *context); /* may be NULL */
    void *context;
} Breather;

static inline void breathe(Breather breather)
{
    if (breather.call) {
        breather.call(breather.context);
    }
}
