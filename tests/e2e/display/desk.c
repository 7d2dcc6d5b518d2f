#include "desk.h"

#include "platform/clock.h"
#include "platform/window.h"

#include <stdarg.h>
#include <stdio.h>

enum { PATIENCE = 30000, COMMAND_SIZE = 256 };

static struct {
    SDL_Window *window;
    SDL_Joystick *pad;
    Input input;
} desk;

void run(const char *format, ...)
{
    char command[COMMAND_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    if (system(command) != 0) {
        test_stop(command, __FILE__, __LINE__);
    }
}

static Event await_any(unsigned kinds)
{
    Event event;
    for (int64_t end = clock_now() + PATIENCE; clock_now() < end; SDL_Delay(1)) {
        input_pump(&desk.input);
        while (event_queue_take(&desk.input.queue, &event)) {
            if (kinds & 1U << event.kind) {
                return event;
            }
        }
    }
    test_stop("the event comes", __FILE__, __LINE__);
}

Event await_event(EventKind kind)
{
    return await_any(1U << kind);
}

Event await_press(void)
{
    return await_any(1U << EVENT_PRESS | 1U << EVENT_RIGHT_CLICK | 1U << EVENT_BUTTON_DOWN);
}

int count_events(EventKind kind)
{
    int count = 0;
    input_pump(&desk.input);
    for (Event event; event_queue_take(&desk.input.queue, &event);) {
        count += event.kind == kind;
    }
    return count;
}

static void close_desk(void)
{
    if (desk.window) {
        SDL_JoystickClose(desk.pad);
        input_close(&desk.input);
        SDL_DestroyWindow(desk.window);
        SDL_Quit();
    }
}

static void plug_pad(void)
{
    /* Only the tests' own pad may take part. */
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x1209/0x0001");
    pads_start(&desk.input.pads);
    desk.pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                   .vendor_id = 0x1209,
                                   .product_id = 0x0001}));
    REQUIRE(desk.pad);
    await_event(EVENT_PLUGGED);
}

Input *open_desk(void)
{
    if (desk.window) {
        close_desk();
    } else {
        atexit(close_desk);
    }
    REQUIRE(window_connect());
    desk.window = window_open((SDL_Point){WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT}, false);
    REQUIRE(desk.window);
    window_show(desk.window, false, false);
    input_open(&desk.input, desk.window, clock_now);
    run("xdotool search --sync --onlyvisible --name '^Parlour$' windowfocus --sync "
        "mousemove --window %%1 10 10 mousemove --window %%1 400 300");
    await_event(EVENT_MOVE);
    plug_pad();
    return &desk.input;
}

SDL_Window *desk_window(void)
{
    return desk.window;
}

void set_pad_button(SDL_GameControllerButton button, bool down)
{
    SDL_JoystickSetVirtualButton(desk.pad, button, down);
}

void set_pad_axis(SDL_GameControllerAxis axis, Sint16 value)
{
    SDL_JoystickSetVirtualAxis(desk.pad, axis, value);
}
