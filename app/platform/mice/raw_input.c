#include "platform/mice/raw_input.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { USAGE_PAGE_DESKTOP = 1, SCAN_CODES = 256 };

struct RawInput {
    RawDevices devices;
    RawReceiver *receiver;
    void *context;
    SDL_Thread *thread;
    SDL_sem *started;
    HWND listener; /* set before `started`; NULL where listening failed */
};

/* In SDL's ticks. The last index is whether it went down. */
static atomic_uint key_times[SCAN_CODES][2][2];
static atomic_uint button_times[SDL_BUTTON_RIGHT + 1][2];

int raw_input_key_age(BYTE scan_code, bool extended, bool down)
{
    Uint32 time = key_times[scan_code][extended][down];
    return (int)(SDL_GetTicks() - time);
}

int raw_input_button_age(int button, bool down)
{
    Uint32 time = button_times[button][down];
    return (int)(SDL_GetTicks() - time);
}

static void read_key(const RAWKEYBOARD *key)
{
    bool extended = key->Flags & RI_KEY_E0;
    bool down = !(key->Flags & RI_KEY_BREAK);
    key_times[key->MakeCode % SCAN_CODES][extended][down] = SDL_GetTicks();
}

static void read_mouse(const RawInput *input, HANDLE mouse, const RAWMOUSE *raw)
{
    static const struct {
        unsigned flag;
        bool left;
        bool down;
    } changes[] = {
        {RI_MOUSE_LEFT_BUTTON_DOWN, true, true},
        {RI_MOUSE_LEFT_BUTTON_UP, true, false},
        {RI_MOUSE_RIGHT_BUTTON_DOWN, false, true},
        {RI_MOUSE_RIGHT_BUTTON_UP, false, false},
    };
    bool is_relative = !(raw->usFlags & MOUSE_MOVE_ABSOLUTE);
    if (is_relative && (raw->lLastX != 0 || raw->lLastY != 0)) {
        input->receiver(input->context,
                        (RawReport){RAW_MOVED, mouse, .dx = raw->lLastX, .dy = raw->lLastY});
    }
    /* Raw Input comes before a left-hander's swap, except from a touchpad. */
    bool swapped = mouse && GetSystemMetrics(SM_SWAPBUTTON);
    for (size_t index = 0; index < SDL_arraysize(changes); index++) {
        if (!(raw->usButtonFlags & changes[index].flag)) {
            continue;
        }
        bool down = changes[index].down;
        int button = changes[index].left != swapped ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
        button_times[button][down] = SDL_GetTicks();
        if (is_relative) {
            input->receiver(input->context, (RawReport){down ? RAW_PRESSED : RAW_RELEASED, mouse,
                                                        .button = button});
        }
    }
}

static void read_input(const RawInput *input, HRAWINPUT handle)
{
    RAWINPUT raw;
    UINT size = sizeof raw;
    if (GetRawInputData(handle, RID_INPUT, &raw, &size, sizeof raw.header) == (UINT)-1) {
        return;
    }
    if (raw.header.dwType == RIM_TYPEKEYBOARD) {
        read_key(&raw.data.keyboard);
    } else if (raw.header.dwType == RIM_TYPEMOUSE) {
        read_mouse(input, raw.header.hDevice, &raw.data.mouse);
    }
}

static void read_message(const RawInput *input, const MSG *message)
{
    HANDLE handle = (HANDLE)message->lParam; /* NOLINT(performance-no-int-to-ptr) */
    if (message->message == WM_INPUT) {
        read_input(input, handle);
    } else if (message->message == WM_INPUT_DEVICE_CHANGE) {
        bool arrived = message->wParam == GIDC_ARRIVAL;
        input->receiver(input->context, (RawReport){.kind = arrived ? RAW_PLUGGED : RAW_UNPLUGGED,
                                                    .mouse = handle});
    }
}

static bool register_devices(RawDevices devices, DWORD flags, HWND listener)
{
    RAWINPUTDEVICE wanted = {.usUsagePage = USAGE_PAGE_DESKTOP,
                             .usUsage = (USHORT)devices,
                             .dwFlags = flags,
                             .hwndTarget = listener};
    return RegisterRawInputDevices(&wanted, 1, sizeof wanted);
}

static int listen_until_closed(void *context)
{
    RawInput *input = context;
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_HIGH);
    HWND listener = CreateWindowW(L"Message", NULL, 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    DWORD flags = input->devices == RAW_MOUSE ? RIDEV_INPUTSINK | RIDEV_DEVNOTIFY : 0;
    bool listens = listener && register_devices(input->devices, flags, listener);
    input->listener = listens ? listener : NULL;
    SDL_SemPost(input->started);
    if (listens) {
        for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0 && message.message != WM_CLOSE;) {
            read_message(input, &message);
            DispatchMessageW(&message);
        }
        register_devices(input->devices, RIDEV_REMOVE, NULL);
    }
    DestroyWindow(listener);
    return 0;
}

RawInput *raw_input_open(RawDevices devices, RawReceiver *receiver, void *context)
{
    RawInput *input = calloc(1, sizeof *input);
    if (!input) {
        return NULL;
    }
    *input = (RawInput){devices, receiver, context, .started = SDL_CreateSemaphore(0)};
    input->thread = input->started ? SDL_CreateThread(listen_until_closed, "input", input) : NULL;
    if (!input->thread || SDL_SemWait(input->started) != 0 || !input->listener) {
        raw_input_close(input);
        return NULL;
    }
    return input;
}

void raw_input_close(RawInput *input)
{
    if (!input) {
        return;
    }
    if (input->listener) {
        PostMessageW(input->listener, WM_CLOSE, 0, 0);
    }
    SDL_WaitThread(input->thread, NULL);
    SDL_DestroySemaphore(input->started);
    free(input);
}
