/* Raw Input names the mouse behind each report. It comes on another thread, through a queue. */
#include "platform/mice/mice.h"

#include "platform/mice/raw_input.h"

#include <SDL_syswm.h>

#include <stdlib.h>

#define TOUCHPAD UINT64_MAX /* precision touchpads come without a device handle */

enum { QUEUE_CAPACITY = 1024, QUEUE_RESERVE = 64 };

typedef struct {
    MiceEvent event;
    Uint32 ticks;
} Queued;

struct Mice {
    SDL_Window *window;
    HWND native_window;
    RawInput *raw_input;
    bool captured;
    float speed;

    SDL_mutex *lock;              /* of the rest */
    Queued queue[QUEUE_CAPACITY]; /* a ring */
    int oldest;
    int count;
};

/* Moves and presses give way first, so that no button sticks when the focus or the room is gone. */
static void enqueue(Mice *mice, MiceEvent event)
{
    bool dispensable = event.kind == MICE_MOVED || event.kind == MICE_PRESSED;
    if (dispensable && GetForegroundWindow() != mice->native_window) {
        return;
    }
    SDL_LockMutex(mice->lock);
    if (mice->count < QUEUE_CAPACITY - (dispensable ? QUEUE_RESERVE : 0)) {
        mice->queue[(mice->oldest + mice->count) % QUEUE_CAPACITY] =
            (Queued){event, SDL_GetTicks()};
        mice->count++;
    }
    SDL_UnlockMutex(mice->lock);
}

static void receive(void *context, RawReport report)
{
    static const MiceEventKind kinds[] = {
        [RAW_MOVED] = MICE_MOVED,         [RAW_PRESSED] = MICE_PRESSED,
        [RAW_RELEASED] = MICE_RELEASED,   [RAW_PLUGGED] = MICE_PLUGGED,
        [RAW_UNPLUGGED] = MICE_UNPLUGGED,
    };
    Mice *mice = context;
    enqueue(mice, (MiceEvent){.kind = kinds[report.kind],
                              .mouse = report.mouse ? (uintptr_t)report.mouse : TOUCHPAD,
                              .dx = (float)report.dx * mice->speed,
                              .dy = (float)report.dy * mice->speed,
                              .button = report.button});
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

Mice *mice_open(SDL_Window *window)
{
    SDL_SysWMinfo native;
    SDL_VERSION(&native.version);
    if (!SDL_GetWindowWMInfo(window, &native) || native.subsystem != SDL_SYSWM_WINDOWS) {
        return NULL;
    }
    Mice *mice = calloc(1, sizeof *mice);
    if (!mice) {
        return NULL;
    }
    mice->window = window;
    mice->native_window = native.info.win.window;
    mice->speed = pointer_speed();
    mice->lock = SDL_CreateMutex();
    mice->raw_input = mice->lock ? raw_input_open(RAW_MOUSE, receive, mice) : NULL;
    if (!mice->raw_input) {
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
    raw_input_close(mice->raw_input);
    SDL_DestroyMutex(mice->lock);
    free(mice);
}

bool mice_poll(Mice *mice, MiceEvent *event)
{
    SDL_LockMutex(mice->lock);
    bool has_any = mice->count > 0;
    if (has_any) {
        const Queued *queued = &mice->queue[mice->oldest];
        *event = queued->event;
        event->age = (int)(SDL_GetTicks() - queued->ticks);
        mice->oldest = (mice->oldest + 1) % QUEUE_CAPACITY;
        mice->count--;
    }
    SDL_UnlockMutex(mice->lock);
    return has_any;
}

void mice_capture(Mice *mice, bool captured)
{
    if (mice->captured != captured) {
        mice->captured = captured;
        SDL_SetWindowMouseGrab(mice->window, captured ? SDL_TRUE : SDL_FALSE);
        SDL_ShowCursor(captured ? SDL_DISABLE : SDL_ENABLE);
    }
}
