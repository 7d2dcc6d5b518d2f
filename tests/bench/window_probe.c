/* Times any X11 program from outside, by watching the screen. Prints milliseconds. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PATCH = 48, PATIENCE = 20000, STILL_TIME = 300, POLL_MICROSECONDS = 250 };

typedef struct {
    Display *display;
    int x, y; /* the corner of the patch that is watched */
} Probe;

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static XImage *look(Probe probe)
{
    return XGetImage(probe.display, DefaultRootWindow(probe.display), probe.x, probe.y, PATCH,
                     PATCH, AllPlanes, ZPixmap);
}

/* Whether the patch stops looking like `before` within `limit` milliseconds. Frees `before`. */
static bool changes(Probe probe, XImage *before, double limit)
{
    bool changed = false;
    for (double end = milliseconds() + limit; !changed && milliseconds() < end;) {
        usleep(POLL_MICROSECONDS);
        XImage *now = look(probe);
        changed = memcmp(now->data, before->data, (size_t)now->bytes_per_line * PATCH) != 0;
        XDestroyImage(now);
    }
    XDestroyImage(before);
    return changed;
}

/* Until the program's window appears, and until its lower right corner is no longer black. */
static bool time_start(Display *display, char **command)
{
    XImage *black = look((Probe){display, 0, 0});
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);
    XSync(display, False);
    double start = milliseconds();
    pid_t program = fork();
    if (program <= 0) {
        execvp(command[0], command);
        _exit(EXIT_FAILURE);
    }
    alarm(PATIENCE / 1000);
    XEvent event;
    do {
        XNextEvent(display, &event);
    } while (event.type != MapNotify);
    double mapped = milliseconds();
    XWindowAttributes window;
    XGetWindowAttributes(display, event.xmap.window, &window);
    Probe corner = {display, window.x + window.width - PATCH, window.y + window.height - PATCH};
    bool drawn = changes(corner, black, PATIENCE);
    printf("%.1f %.1f\n", mapped - start, milliseconds() - start);
    kill(program, SIGTERM);
    waitpid(program, NULL, 0);
    return drawn;
}

/* From a press of the left button until something changes around the pointer. */
static bool time_press(Display *display)
{
    Probe probe = {.display = display};
    Window window;
    int inside;
    unsigned buttons;
    XQueryPointer(display, DefaultRootWindow(display), &window, &window, &probe.x, &probe.y,
                  &inside, &inside, &buttons);
    probe.x -= PATCH / 2;
    probe.y -= PATCH / 2;
    while (changes(probe, look(probe), STILL_TIME)) {
    }
    XImage *before = look(probe);
    double start = milliseconds();
    XTestFakeButtonEvent(display, Button1, True, CurrentTime);
    XTestFakeButtonEvent(display, Button1, False, CurrentTime);
    XFlush(display);
    bool changed = changes(probe, before, PATIENCE);
    printf("%.1f\n", milliseconds() - start);
    return changed;
}

int main(int count, char **arguments)
{
    bool starts = count > 2 && strcmp(arguments[1], "start") == 0;
    bool presses = count == 2 && strcmp(arguments[1], "press") == 0;
    Display *display = starts || presses ? XOpenDisplay(NULL) : NULL;
    if (!display) {
        fputs("usage, under X11: window-probe start COMMAND... | press\n", stderr);
        return 2;
    }
    bool timed = starts ? time_start(display, arguments + 2) : time_press(display);
    XCloseDisplay(display);
    return timed ? EXIT_SUCCESS : EXIT_FAILURE;
}
