#include "platform/input/input.h"

#include "platform/window.h"

/* How often to look at the devices that cannot wake the program. */
enum { RACE_POLL = 1, CURSOR_POLL = 15, PAD_POLL = 40, HOT_PLUG_POLL = 2000 };

void input_open(Input *input, SDL_Window *window, Clock clock)
{
    *input = (Input){.clock = clock, .cursors = {.window = window}};
    input->pads.ignored = !window_has_focus(window);
    stamps_open(&input->stamps, window, clock);
    keys_reset(&input->keys);
}

void input_close(Input *input)
{
    for (Event event; event_queue_take(&input->queue, &event);) {
        SDL_free(event.path);
    }
    cursors_watch(&input->cursors, false);
    pads_stop(&input->pads);
    stamps_close(&input->stamps);
}

static void translate_finger(const SDL_TouchFingerEvent *finger, EventQueue *queue)
{
    /* A laptop's touchpad reports fingers too, but they are not on the screen. */
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(finger->touchId);
    if (type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return;
    }
    EventKind kind = finger->type == SDL_FINGERDOWN ? EVENT_PRESS
                     : finger->type == SDL_FINGERUP ? EVENT_RELEASE
                                                    : EVENT_MOVE;
    event_queue_push(queue, (Event){.kind = kind,
                                    .device = {DEVICE_TOUCH, 0},
                                    .pointer = (finger->fingerId & INT32_MAX) + 1,
                                    .x = finger->x,
                                    .y = finger->y});
}

static void translate_window(Input *input, const SDL_WindowEvent *window, EventQueue *queue)
{
    switch (window->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        pads_ignore(&input->pads, false, queue);
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        event_queue_push(queue, (Event){.kind = EVENT_FOCUS_LOST});
        pads_ignore(&input->pads, true, queue); /* after it, so that no release makes a move */
        break;
    case SDL_WINDOWEVENT_MINIMIZED:
        event_queue_push(queue, (Event){.kind = EVENT_FOCUS_LOST});
        break;
    case SDL_WINDOWEVENT_LEAVE:
        if (!input->cursors.separated && SDL_GetMouseState(NULL, NULL) == 0) {
            event_queue_push(
                queue, (Event){.kind = EVENT_MOVE, .device = {DEVICE_MOUSE, 0}, .x = -1, .y = -1});
        }
        break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        event_queue_push(queue, (Event){.kind = EVENT_EXPOSED});
        break;
    default:
        break;
    }
}

void input_translate(Input *input, const SDL_Event *event)
{
    EventQueue *queue = &input->queue;
    switch (event->type) {
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        cursors_translate(&input->cursors, event, queue);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        translate_finger(&event->tfinger, queue);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        keys_translate(&input->keys, &event->key, queue);
        break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
        pads_translate(&input->pads, event, queue);
        break;
    case SDL_TEXTINPUT: {
        Event typed = {.kind = EVENT_TEXT};
        SDL_strlcpy(typed.text, event->text.text, sizeof typed.text);
        event_queue_push(queue, typed);
        break;
    }
    case SDL_WINDOWEVENT:
        translate_window(input, &event->window, queue);
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        event_queue_push(queue, (Event){.kind = EVENT_EXPOSED});
        break;
    case SDL_DROPFILE:
        event_queue_push(queue, (Event){.kind = EVENT_FILE_DROPPED, .path = event->drop.file});
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_QUIT:
        event_queue_push(queue, (Event){.kind = EVENT_QUIT});
        break;
    default:
        break;
    }
}

static void take_events(Input *input)
{
    SDL_Event event;
    while (event_queue_has_room(&input->queue) &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        if (stamps_apply(&input->stamps, &event, &input->queue)) {
            input_translate(input, &event);
        }
    }
}

void input_pump(Input *input)
{
    pads_update(&input->pads);
    stamps_pump(&input->stamps);
    cursors_poll(&input->cursors, &input->stamps, &input->queue);
    SDL_LockJoysticks(); /* a new pad is known by an index, which the pads' thread could shift */
    take_events(input);
    SDL_UnlockJoysticks();
}

void input_wait(Input *input, int64_t longest, bool racing)
{
    input->stamps.looks_back = racing;
    bool pads_wake = pads_watch(&input->pads, racing && pads_any(&input->pads));
    int poll = HOT_PLUG_POLL;
    if (input->cursors.separated) {
        poll = racing ? RACE_POLL : CURSOR_POLL;
    } else if (pads_any(&input->pads) && !pads_wake) {
        poll = racing ? RACE_POLL : PAD_POLL;
    }
    if (longest > 0 && input->queue.count == 0) {
        SDL_WaitEventTimeout(NULL, (int)SDL_min(longest, poll));
    }
}

bool input_is_slow(const Input *input, Device device)
{
    return device.kind == DEVICE_PHONE && input->slow_phones >> device.number & 1;
}

bool input_has(const Input *input, Device device)
{
    if (device.kind == DEVICE_PHONE) {
        return input->seated_phones >> device.number & 1;
    }
    if (device.kind == DEVICE_PAD) {
        return pads_has(&input->pads, device.number);
    }
    return device.kind != DEVICE_MOUSE || device.number == 0 ||
           !input->cursors.cursors[device.number - 1].unplugged;
}
