/* What the parts that talk to an X server share. */
#pragma once

#include <X11/Xlib.h>

#include <stdint.h>
#include <time.h>

/* Milliseconds since the server's `time`. A server on this machine tells time by CLOCK_MONOTONIC;
 * one elsewhere makes no sense by it, and gives 0. */
static inline int x11_age(Time time)
{
    enum { MAX_AGE = 5000 };
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    uint32_t age = (uint32_t)((int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000) - (uint32_t)time;
    return age <= MAX_AGE ? (int)age : 0;
}

static inline int x11_ignore_error(Display *display, XErrorEvent *error)
{
    (void)display;
    (void)error;
    return 0;
}

/* Naming a device that has just been unplugged is a fatal error, except between these two. */
static inline XErrorHandler x11_begin_risk(void)
{
    return XSetErrorHandler(x11_ignore_error);
}

static inline void x11_end_risk(Display *display, XErrorHandler previous)
{
    XSync(display, False);
    XSetErrorHandler(previous);
}
