/* For systems that show a program only one mouse. Nothing opens, so the rest has nothing to do. */
#include "platform/mice/mice.h"

Mice *mice_open(SDL_Window *window)
{
    (void)window;
    return NULL;
}

void mice_close(Mice *mice)
{
    (void)mice;
}

bool mice_poll(Mice *mice, MiceEvent *event)
{
    (void)mice;
    (void)event;
    return false;
}

void mice_capture(Mice *mice, bool captured)
{
    (void)mice;
    (void)captured;
}
