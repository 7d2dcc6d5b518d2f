/* The X server times every press itself.
 *
 * A window manager such as openbox holds the pointer at each click, and the server then delivers
 * the clicks that waited wherever the pointer has got to. Only the pointer is held, and not the
 * mice behind it, so their own events tell where each click was made. */
#include "platform/messages/messages.h"

#include "platform/x11.h"

#include <SDL_syswm.h>
#include <X11/extensions/XInput2.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_WAITING = 64 };
/* The server may time a click that has to wait a little later than the mouse's own event. */
enum { MAX_DRIFT = 100 };

typedef struct {
    Time time;
    bool down;
    uint64_t number;
    SDL_Point place;
} Click;

struct Messages {
    Display *display; /* SDL's */
    Window window;
    int xinput_opcode;
    Click waiting[MAX_WAITING]; /* made by a mouse, and not yet by the pointer; the oldest first */
    int waiting_count;
    uint64_t click_count;
};

static void hear_mice(const Messages *messages)
{
    unsigned char bits[XIMaskLen(XI_LASTEVENT)] = {0};
    XISetMask(bits, XI_ButtonPress);
    XISetMask(bits, XI_ButtonRelease);
    XErrorHandler handler = x11_begin_risk();
    int count = 0;
    XIDeviceInfo *devices = XIQueryDevice(messages->display, XIAllDevices, &count);
    for (int index = 0; index < count; index++) {
        if (devices[index].use == XISlavePointer) {
            XIEventMask mask = {devices[index].deviceid, sizeof bits, bits};
            XISelectEvents(messages->display, messages->window, &mask, 1);
        }
    }
    XIFreeDeviceInfo(devices);
    x11_end_risk(messages->display, handler);
}

Messages *messages_open(SDL_Window *window)
{
    SDL_SysWMinfo native;
    SDL_VERSION(&native.version);
    if (!SDL_GetWindowWMInfo(window, &native) || native.subsystem != SDL_SYSWM_X11) {
        return NULL;
    }
    Messages *messages = calloc(1, sizeof *messages);
    if (!messages) {
        return NULL;
    }
    messages->display = native.info.x11.display;
    messages->window = native.info.x11.window;
    int unused;
    if (XQueryExtension(messages->display, "XInputExtension", &messages->xinput_opcode, &unused,
                        &unused)) {
        hear_mice(messages);
    }
    return messages;
}

void messages_close(Messages *messages)
{
    free(messages);
}

static void forget_oldest(Messages *messages, int count)
{
    messages->waiting_count -= count;
    memmove(messages->waiting, messages->waiting + count,
            (size_t)messages->waiting_count * sizeof(Click));
}

static Message of_click(Click click)
{
    return (Message){MESSAGE_BUTTON, x11_age(click.time), click.number, click.place};
}

static Message of_mouse(Messages *messages, const XIDeviceEvent *event)
{
    if (messages->waiting_count == MAX_WAITING) {
        forget_oldest(messages, 1);
    }
    Click click = {.time = event->time,
                   .down = event->evtype == XI_ButtonPress,
                   .number = ++messages->click_count,
                   .place = {(int)event->event_x, (int)event->event_y}};
    messages->waiting[messages->waiting_count++] = click;
    return of_click(click);
}

/* Any clicks that waited before this one went to the window manager. */
static Message of_pointer(Messages *messages, Time time, bool down)
{
    for (int index = 0; index < messages->waiting_count; index++) {
        Click click = messages->waiting[index];
        if (click.down == down && (uint32_t)(time - click.time) <= MAX_DRIFT) {
            forget_oldest(messages, index + 1);
            return of_click(click);
        }
    }
    return of_click((Click){.time = time});
}

/* sdl2-compat reads keys and buttons from these, where SDL 2 has the core events. */
static bool read_xinput(Messages *messages, const XGenericEventCookie *cookie, Message *message)
{
    const XIDeviceEvent *event = cookie->data;
    switch (cookie->evtype) {
    case XI_HierarchyChanged:
        hear_mice(messages);
        return false;
    case XI_KeyPress:
    case XI_KeyRelease:
        *message = (Message){.kind = MESSAGE_KEY, .age = x11_age(event->time)};
        return true;
    case XI_ButtonPress:
    case XI_ButtonRelease:
        *message = event->deviceid == event->sourceid
                       ? of_mouse(messages, event)
                       : of_pointer(messages, event->time, event->evtype == XI_ButtonPress);
        return true;
    case XI_TouchBegin:
    case XI_TouchEnd:
        *message = (Message){.kind = MESSAGE_FINGER, .age = x11_age(event->time)};
        return true;
    default:
        return false;
    }
}

bool messages_read(Messages *messages, const SDL_SysWMmsg *native, Message *message)
{
    const XEvent *event = &native->msg.x11.event;
    switch (event->type) {
    case KeyPress:
    case KeyRelease:
        *message = (Message){.kind = MESSAGE_KEY, .age = x11_age(event->xkey.time)};
        return true;
    case ButtonPress:
    case ButtonRelease:
        *message = of_pointer(messages, event->xbutton.time, event->type == ButtonPress);
        return true;
    case GenericEvent:
        return event->xcookie.extension == messages->xinput_opcode && event->xcookie.data &&
               read_xinput(messages, &event->xcookie, message);
    default:
        return false;
    }
}
