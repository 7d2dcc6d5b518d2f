#include "switch.h"

#include <SDL.h>
#include <X11/Xlib.h>
#include <X11/extensions/XInput.h>
#include <X11/extensions/XTest.h>

#include <stdlib.h>

enum { FIRST_MOUSE = 4, SECOND_MOUSE = 6, KEY_F = 41 }; /* as Xvfb numbers them */

struct Switch {
    Display *display;
    XDevice *mouse;
    SDL_Joystick *pad;
};

Switch *switch_open(Device device)
{
    Switch *self = calloc(1, sizeof *self);
    if (!self || !(self->display = XOpenDisplay(NULL))) {
        free(self);
        return NULL;
    }
    if (device.kind == DEVICE_PAD) {
        self->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                               SDL_CONTROLLER_AXIS_MAX,
                                                               SDL_CONTROLLER_BUTTON_MAX, 0));
    } else if (device.kind == DEVICE_MOUSE) {
        self->mouse = XOpenDevice(self->display, device.number == 2 ? SECOND_MOUSE : FIRST_MOUSE);
    }
    return self;
}

void switch_close(Switch *self)
{
    if (self->pad) {
        SDL_JoystickClose(self->pad);
    } else if (self->mouse) {
        XCloseDevice(self->display, self->mouse);
    }
    XCloseDisplay(self->display);
    free(self);
}

void switch_set(Switch *self, bool down)
{
    if (self->pad) {
        SDL_JoystickSetVirtualButton(self->pad, SDL_CONTROLLER_BUTTON_A, down);
    } else if (self->mouse) {
        XTestFakeDeviceButtonEvent(self->display, self->mouse, Button1, down, NULL, 0, CurrentTime);
    } else {
        XTestFakeKeyEvent(self->display, KEY_F, down, CurrentTime);
    }
    XFlush(self->display);
}

void switch_nudge(Switch *self)
{
    if (self->mouse) {
        XTestFakeDeviceMotionEvent(self->display, self->mouse, True, 0, (int[]){1, 1}, 2,
                                   CurrentTime);
        XSync(self->display, False);
    }
}
