/* For systems on which SDL's own timestamps are all there is. */
#include "platform/messages/messages.h"

Messages *messages_open(SDL_Window *window)
{
    (void)window;
    return NULL;
}

void messages_close(Messages *messages)
{
    (void)messages;
}

bool messages_read(Messages *messages, const SDL_SysWMmsg *native, Message *message)
{
    (void)messages;
    (void)native;
    (void)message;
    return false;
}
