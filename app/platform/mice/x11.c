/* XInput 2.2 raw events, read on a connection of our own so that SDL's is left as SDL set it up. */
#include "platform/mice/mice.h"

#include "platform/x11.h"

#include <SDL_syswm.h>
#include <X11/extensions/XInput.h>
#include <X11/extensions/XInput2.h>

#include <stdlib.h>
#include <string.h>

enum { DEVICE_LIMIT = 256, BUTTON_LIMIT = 255 }; /* the X server's own */
enum { AXIS_X, AXIS_Y };

struct Mice {
    SDL_Window *window;
    Display *display;
    int xinput_opcode;
    bool captured;
    bool focused;
    bool plugged[DEVICE_LIMIT];   /* by device id */
    bool announced[DEVICE_LIMIT]; /* `plugged`, as far as the caller has been told */
};

static bool find_xinput(Display *display, int *opcode)
{
    int unused;
    int major = 2;
    int minor = 2;
    return XQueryExtension(display, "XInputExtension", opcode, &unused, &unused) &&
           XIQueryVersion(display, &major, &minor) == Success && (major > 2 || minor >= 2);
}

/* XWayland hands on the compositor's one merged pointer. Old versions say so only in its name. */
static bool is_xwayland(Display *display)
{
    static const char prefix[] = "xwayland-";
    int unused;
    bool found = XQueryExtension(display, "XWAYLAND", &unused, &unused, &unused);
    int count = 0;
    XIDeviceInfo *devices = XIQueryDevice(display, XIAllDevices, &count);
    for (int index = 0; index < count && !found; index++) {
        found = strncmp(devices[index].name, prefix, strlen(prefix)) == 0;
    }
    XIFreeDeviceInfo(devices);
    return found;
}

/* A master pointer is no mouse: it repeats the events of all the devices attached to it. */
static bool is_mouse(const XIDeviceInfo *device)
{
    if (device->use != XISlavePointer || !device->enabled) {
        return false;
    }
    for (int index = 0; index < device->num_classes; index++) {
        const XIValuatorClassInfo *axis = (const XIValuatorClassInfo *)device->classes[index];
        if (device->classes[index]->type == XIValuatorClass && axis->number == AXIS_X) {
            return axis->mode == XIModeRelative;
        }
    }
    return false;
}

/* Asks about all devices at once, as asking about one that has just gone is a fatal X error. */
static void find_mice(Mice *mice)
{
    memset(mice->plugged, 0, sizeof mice->plugged);
    int count = 0;
    XIDeviceInfo *devices = XIQueryDevice(mice->display, XIAllDevices, &count);
    for (int index = 0; index < count; index++) {
        if (devices[index].deviceid < DEVICE_LIMIT) {
            mice->plugged[devices[index].deviceid] = is_mouse(&devices[index]);
        }
    }
    XIFreeDeviceInfo(devices);
}

static void watch_devices(Mice *mice)
{
    unsigned char bits[XIMaskLen(XI_LASTEVENT)] = {0};
    XISetMask(bits, XI_RawMotion);
    XISetMask(bits, XI_RawButtonPress);
    XISetMask(bits, XI_RawButtonRelease);
    XISetMask(bits, XI_HierarchyChanged);
    XIEventMask mask = {.deviceid = XIAllDevices, .mask_len = sizeof bits, .mask = bits};
    XISelectEvents(mice->display, DefaultRootWindow(mice->display), &mask, 1);
    find_mice(mice);
    memcpy(mice->announced, mice->plugged, sizeof mice->announced);
}

/* SDL knows only where the focus is now. Its changes must come in order with the clicks, or those
 * made in another program while ours slept would count once the focus came back. */
static void watch_focus(Mice *mice, Window window)
{
    XSelectInput(mice->display, window, FocusChangeMask);
    Window focus;
    int unused;
    XGetInputFocus(mice->display, &focus, &unused);
    mice->focused = focus == window;
}

Mice *mice_open(SDL_Window *window)
{
    SDL_SysWMinfo native;
    SDL_VERSION(&native.version);
    if (!SDL_GetWindowWMInfo(window, &native) || native.subsystem != SDL_SYSWM_X11) {
        return NULL;
    }
    Mice *mice = calloc(1, sizeof *mice);
    if (!mice) {
        return NULL;
    }
    mice->window = window;
    mice->display = XOpenDisplay(DisplayString(native.info.x11.display));
    if (!mice->display || !find_xinput(mice->display, &mice->xinput_opcode) ||
        is_xwayland(mice->display)) {
        mice_close(mice);
        return NULL;
    }
    watch_focus(mice, native.info.x11.window);
    watch_devices(mice);
    return mice;
}

void mice_close(Mice *mice)
{
    if (!mice) {
        return;
    }
    mice_capture(mice, false);
    if (mice->display) {
        XCloseDisplay(mice->display);
    }
    free(mice);
}

/* Only the axes that changed have a value, and a wheel is a further axis. */
static bool read_motion(const XIValuatorState *axes, MiceEvent *event)
{
    if (axes->mask_len == 0) {
        return false;
    }
    const double *value = axes->values;
    event->kind = MICE_MOVED;
    event->dx = XIMaskIsSet(axes->mask, AXIS_X) ? (float)*value++ : 0;
    event->dy = XIMaskIsSet(axes->mask, AXIS_Y) ? (float)*value : 0;
    return event->dx != 0 || event->dy != 0;
}

static int map_button(const unsigned char *map, int length, int button)
{
    return button >= Button1 && button <= length ? map[button - Button1] : button;
}

/* A raw event comes before a left-hander's swap, which may be the mouse's own or that of all mice.
 * Both are asked for at each click, since a desktop sets them some time after a plug goes in. */
static int logical_button(Display *display, const XIRawEvent *raw)
{
    unsigned char map[BUTTON_LIMIT];
    int button = raw->detail;
    XErrorHandler handler = x11_begin_risk();
    XDevice *device = XOpenDevice(display, (XID)raw->deviceid);
    if (device) {
        button = map_button(map, XGetDeviceButtonMapping(display, device, map, sizeof map), button);
        XCloseDevice(display, device);
    }
    x11_end_risk(display, handler);
    return map_button(map, XGetPointerMapping(display, map, sizeof map), button);
}

static bool read_button(const Mice *mice, const XIRawEvent *raw, MiceEventKind kind,
                        MiceEvent *event)
{
    /* Asking takes four round trips, which would hold up every click of a lone mouse. */
    int button = mice->captured ? logical_button(mice->display, raw) : raw->detail;
    event->kind = kind;
    event->button = button == Button1 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
    return button == Button1 || button == Button3;
}

static bool read_raw(const Mice *mice, const XIRawEvent *raw, MiceEvent *event)
{
    if (raw->deviceid >= DEVICE_LIMIT || !mice->plugged[raw->deviceid] ||
        (raw->flags & XIPointerEmulated)) {
        return false;
    }
    *event = (MiceEvent){.mouse = (uint64_t)raw->deviceid};
    switch (raw->evtype) {
    case XI_RawMotion:
        return mice->focused && read_motion(&raw->valuators, event);
    case XI_RawButtonPress:
        return mice->focused && read_button(mice, raw, MICE_PRESSED, event);
    case XI_RawButtonRelease:
        return read_button(mice, raw, MICE_RELEASED, event);
    default:
        return false;
    }
}

/* As in SDL, a shortcut's passing grab of the keyboard does not move the focus. */
static void follow_focus(Mice *mice, const XFocusChangeEvent *change)
{
    if (change->mode != NotifyGrab && change->mode != NotifyUngrab &&
        change->detail != NotifyInferior && change->detail != NotifyPointer) {
        mice->focused = change->type == FocusIn;
    }
}

/* Takes one event from the server, and says whether it is one for the caller. */
static bool read_next(Mice *mice, MiceEvent *event)
{
    XEvent next;
    XNextEvent(mice->display, &next);
    if (next.type == FocusIn || next.type == FocusOut) {
        follow_focus(mice, &next.xfocus);
        return false;
    }
    XGenericEventCookie *cookie = &next.xcookie;
    if (next.type != GenericEvent || cookie->extension != mice->xinput_opcode) {
        return false;
    }
    if (cookie->evtype == XI_HierarchyChanged) {
        find_mice(mice);
        return false;
    }
    if (!XGetEventData(mice->display, cookie)) {
        return false;
    }
    const XIRawEvent *raw = cookie->data;
    bool wanted = read_raw(mice, raw, event);
    event->age = x11_age(raw->time);
    XFreeEventData(mice->display, cookie);
    return wanted;
}

static bool announce_plugging(Mice *mice, MiceEvent *event)
{
    for (int device = 0; device < DEVICE_LIMIT; device++) {
        if (mice->announced[device] != mice->plugged[device]) {
            mice->announced[device] = mice->plugged[device];
            *event = (MiceEvent){.kind = mice->plugged[device] ? MICE_PLUGGED : MICE_UNPLUGGED,
                                 .mouse = (uint64_t)device};
            return true;
        }
    }
    return false;
}

bool mice_poll(Mice *mice, MiceEvent *event)
{
    while (!announce_plugging(mice, event)) {
        if (!XPending(mice->display)) {
            return false;
        }
        if (read_next(mice, event)) {
            break;
        }
    }
    return true;
}

/* The grab has to be SDL's: ours would be refused while the click that asked for it is held. */
void mice_capture(Mice *mice, bool captured)
{
    if (mice->captured != captured) {
        mice->captured = captured;
        SDL_SetWindowMouseGrab(mice->window, captured ? SDL_TRUE : SDL_FALSE);
        SDL_ShowCursor(captured ? SDL_DISABLE : SDL_ENABLE);
    }
}
