/* Acts as one mouse among several, which xdotool cannot. A plain Xvfb has two: device 4, which
 * xdotool also uses, and device 6. Movement is exact, without acceleration.
 *
 * When 6 lets go of a button, the server lets go of it for 4 too. So 4 should release first. */
#include <X11/Xlib.h>
#include <X11/extensions/XInput.h>
#include <X11/extensions/XTest.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Display *display;
    XDevice *device;
} Mouse;

static int usage(void)
{
    fputs("usage: fake-mouse DEVICE [move DX DY | down | up | click | right]...\n", stderr);
    return 2;
}

static bool read_number(const char *word, int *number)
{
    if (!word) {
        return false;
    }
    char *end;
    long value = strtol(word, &end, 10);
    *number = (int)value;
    return end != word && *end == '\0' && value >= INT16_MIN && value <= INT16_MAX;
}

static void set_button(Mouse mouse, unsigned button, bool down)
{
    XTestFakeDeviceButtonEvent(mouse.display, mouse.device, button, down, NULL, 0, CurrentTime);
}

static void click(Mouse mouse, unsigned button)
{
    set_button(mouse, button, true);
    set_button(mouse, button, false);
}

/* Acts out a list that ends in NULL, and stops at the first word that makes no sense. */
static bool act(Mouse mouse, char **words)
{
    while (*words) {
        const char *action = *words++;
        int delta[2];
        if (strcmp(action, "move") == 0 && read_number(*words++, &delta[0]) &&
            read_number(*words++, &delta[1])) {
            XTestFakeDeviceMotionEvent(mouse.display, mouse.device, True, 0, delta, 2, CurrentTime);
        } else if (strcmp(action, "down") == 0) {
            set_button(mouse, Button1, true);
        } else if (strcmp(action, "up") == 0) {
            set_button(mouse, Button1, false);
        } else if (strcmp(action, "click") == 0) {
            click(mouse, Button1);
        } else if (strcmp(action, "right") == 0) {
            click(mouse, Button3);
        } else {
            return false;
        }
    }
    return true;
}

int main(int count, char **arguments)
{
    int device;
    if (count < 3 || !read_number(arguments[1], &device)) {
        return usage();
    }
    Mouse mouse = {.display = XOpenDisplay(NULL)};
    if (!mouse.display) {
        fputs("fake-mouse: cannot open the display\n", stderr);
        return EXIT_FAILURE;
    }
    /* If there is no such device, Xlib says so and exits. */
    mouse.device = XOpenDevice(mouse.display, (XID)device);
    bool understood = mouse.device && act(mouse, arguments + 2);
    if (mouse.device) {
        XCloseDevice(mouse.display, mouse.device);
    }
    XCloseDisplay(mouse.display); /* waits until the server has done it all */
    return understood ? EXIT_SUCCESS : usage();
}
