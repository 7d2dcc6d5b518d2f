/* Raw Input, sent to a hidden window of our own. SDL's pump serves every window of its thread, so
 * this needs neither SDL's one message hook nor its relative mode. */
#include "platform/mice/mice.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdlib.h>

#define CLASS_NAME L"ParlourMice"
#define TOUCHPAD UINT64_MAX /* precision touchpads come without a device handle */

enum { USAGE_PAGE_DESKTOP = 1, USAGE_MOUSE = 2 };
enum { QUEUE_CAPACITY = 1024, QUEUE_RESERVE = 64 };

struct Mice {
    SDL_Window *window;
    HWND listener;
    bool captured;
    float speed;
    MiceEvent queue[QUEUE_CAPACITY]; /* a ring */
    int oldest;
    int count;
};

/* Moves and presses give way first, so that no button sticks when the focus or the room is gone. */
static void enqueue(Mice *mice, MiceEvent event)
{
    bool dispensable = event.kind == MICE_MOVED || event.kind == MICE_PRESSED;
    if (dispensable &&
        (SDL_GetKeyboardFocus() != mice->window || mice->count >= QUEUE_CAPACITY - QUEUE_RESERVE)) {
        return;
    }
    if (mice->count < QUEUE_CAPACITY) {
        mice->queue[(mice->oldest + mice->count) % QUEUE_CAPACITY] = event;
        mice->count++;
    }
}

static void read_buttons(Mice *mice, uint64_t mouse, unsigned flags)
{
    static const struct {
        unsigned flag;
        MiceEventKind kind;
        bool left;
    } changes[] = {
        {RI_MOUSE_LEFT_BUTTON_DOWN, MICE_PRESSED, true},
        {RI_MOUSE_LEFT_BUTTON_UP, MICE_RELEASED, true},
        {RI_MOUSE_RIGHT_BUTTON_DOWN, MICE_PRESSED, false},
        {RI_MOUSE_RIGHT_BUTTON_UP, MICE_RELEASED, false},
    };
    /* Raw Input comes before a left-hander's swap, except from a touchpad. */
    bool swapped = mouse != TOUCHPAD && GetSystemMetrics(SM_SWAPBUTTON);
    for (size_t index = 0; index < SDL_arraysize(changes); index++) {
        if (flags & changes[index].flag) {
            int button = changes[index].left != swapped ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
            enqueue(mice,
                    (MiceEvent){.kind = changes[index].kind, .mouse = mouse, .button = button});
        }
    }
}

static void read_input(Mice *mice, HRAWINPUT handle)
{
    RAWINPUT input;
    UINT size = sizeof input;
    if (GetRawInputData(handle, RID_INPUT, &input, &size, sizeof input.header) == (UINT)-1 ||
        input.header.dwType != RIM_TYPEMOUSE || (input.data.mouse.usFlags & MOUSE_MOVE_ABSOLUTE)) {
        return;
    }
    const RAWMOUSE *raw = &input.data.mouse;
    uint64_t mouse = input.header.hDevice ? (uintptr_t)input.header.hDevice : TOUCHPAD;
    if (raw->lLastX != 0 || raw->lLastY != 0) {
        enqueue(mice, (MiceEvent){.kind = MICE_MOVED,
                                  .mouse = mouse,
                                  .dx = (float)raw->lLastX * mice->speed,
                                  .dy = (float)raw->lLastY * mice->speed});
    }
    read_buttons(mice, mouse, raw->usButtonFlags);
}

static LRESULT CALLBACK receive(HWND listener, UINT message, WPARAM detail, LPARAM handle)
{
    /* NOLINTBEGIN(performance-no-int-to-ptr): Windows passes pointers as integers */
    Mice *mice = (Mice *)GetWindowLongPtrW(listener, GWLP_USERDATA);
    if (message == WM_INPUT) {
        read_input(mice, (HRAWINPUT)handle);
    } else if (message == WM_INPUT_DEVICE_CHANGE) {
        enqueue(mice, (MiceEvent){.kind = detail == GIDC_ARRIVAL ? MICE_PLUGGED : MICE_UNPLUGGED,
                                  .mouse = (uintptr_t)handle});
    }
    /* NOLINTEND(performance-no-int-to-ptr) */
    return DefWindowProcW(listener, message, detail, handle);
}

/* Raw Input ignores the pointer speed that the user chose: 1 to 20, of which 10 changes nothing. */
static float pointer_speed(void)
{
    int setting = 10;
    SystemParametersInfoW(SPI_GETMOUSESPEED, 0, &setting, 0);
    if (setting <= 2) {
        return (float)setting / 32;
    }
    return setting <= 10 ? (float)(setting - 2) / 8 : (float)(setting - 6) / 4;
}

static bool register_mice(DWORD flags, HWND listener)
{
    RAWINPUTDEVICE devices = {.usUsagePage = USAGE_PAGE_DESKTOP,
                              .usUsage = USAGE_MOUSE,
                              .dwFlags = flags,
                              .hwndTarget = listener};
    return RegisterRawInputDevices(&devices, 1, sizeof devices);
}

static bool start_listening(Mice *mice)
{
    WNDCLASSW window_class = {
        .lpfnWndProc = receive, .hInstance = GetModuleHandleW(NULL), .lpszClassName = CLASS_NAME};
    if (!RegisterClassW(&window_class)) {
        return false;
    }
    mice->listener = CreateWindowW(CLASS_NAME, NULL, 0, 0, 0, 0, 0, HWND_MESSAGE, NULL,
                                   window_class.hInstance, NULL);
    if (!mice->listener) {
        return false;
    }
    SetWindowLongPtrW(mice->listener, GWLP_USERDATA, (LONG_PTR)mice);
    /* A sink also hears the releases that come after the focus has left. */
    return register_mice(RIDEV_INPUTSINK | RIDEV_DEVNOTIFY, mice->listener);
}

Mice *mice_open(SDL_Window *window)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!driver || SDL_strcmp(driver, "windows") != 0) {
        return NULL;
    }
    Mice *mice = calloc(1, sizeof *mice);
    if (!mice) {
        return NULL;
    }
    mice->window = window;
    mice->speed = pointer_speed();
    if (!start_listening(mice)) {
        mice_close(mice);
        return NULL;
    }
    return mice;
}

void mice_close(Mice *mice)
{
    if (!mice) {
        return;
    }
    mice_capture(mice, false);
    if (mice->listener) {
        register_mice(RIDEV_REMOVE, NULL);
        DestroyWindow(mice->listener);
    }
    UnregisterClassW(CLASS_NAME, GetModuleHandleW(NULL));
    free(mice);
}

bool mice_poll(Mice *mice, MiceEvent *event)
{
    if (mice->count == 0) {
        return false;
    }
    *event = mice->queue[mice->oldest];
    mice->oldest = (mice->oldest + 1) % QUEUE_CAPACITY;
    mice->count--;
    return true;
}

void mice_capture(Mice *mice, bool captured)
{
    if (mice->captured != captured) {
        mice->captured = captured;
        SDL_SetWindowMouseGrab(mice->window, captured ? SDL_TRUE : SDL_FALSE);
        SDL_ShowCursor(captured ? SDL_DISABLE : SDL_ENABLE);
    }
}
