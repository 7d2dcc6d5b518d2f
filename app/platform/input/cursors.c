#include "platform/input/cursors.h"

void cursors_watch(Cursors *cursors, bool watching)
{
    if (watching && !cursors->mice && (cursors->available || !cursors->tried)) {
        cursors->mice = mice_open(cursors->window);
        cursors->available = cursors->mice != NULL;
        cursors->tried = true;
    } else if (!watching && cursors->mice) {
        mice_close(cursors->mice);
        cursors->mice = NULL;
        cursors->separated = false;
    }
}

void cursors_separate(Cursors *cursors, bool separated)
{
    if (cursors->mice && cursors->separated != separated) {
        mice_capture(cursors->mice, separated);
        cursors->separated = separated;
    }
}

static Cursor *find(Cursors *cursors, uint64_t mouse, bool unplugged)
{
    for (Cursor *cursor = cursors->cursors; cursor < cursors->cursors + MAX_MICE; cursor++) {
        if (cursor->mouse == mouse && cursor->unplugged == unplugged) {
            return cursor;
        }
    }
    return NULL;
}

static Device device_of(const Cursors *cursors, const Cursor *cursor)
{
    return (Device){DEVICE_MOUSE, (int)(cursor - cursors->cursors) + 1};
}

static Cursor *claim(Cursors *cursors, const MiceEvent *event, EventQueue *queue)
{
    bool is_used = event->kind == MICE_PRESSED || (event->kind == MICE_MOVED && cursors->separated);
    Cursor *cursor = is_used || event->kind == MICE_PLUGGED ? find(cursors, 0, true) : NULL;
    if (!cursor && is_used) {
        cursor = find(cursors, 0, false);
    }
    if (cursor) {
        cursor->mouse = event->mouse;
        cursor->unplugged = false;
        event_queue_push(queue,
                         (Event){.kind = EVENT_PLUGGED, .device = device_of(cursors, cursor)});
    }
    return cursor;
}

static void push_button(Event event, int button, bool down, EventQueue *queue)
{
    if (button == SDL_BUTTON_LEFT || (button == SDL_BUTTON_RIGHT && down)) {
        event.kind = button == SDL_BUTTON_RIGHT ? EVENT_RIGHT_CLICK
                     : down                     ? EVENT_PRESS
                                                : EVENT_RELEASE;
        event_queue_push(queue, event);
    }
}

static SDL_FPoint across_window(const Cursors *cursors, float x, float y)
{
    int width;
    int height;
    SDL_GetWindowSize(cursors->window, &width, &height);
    return (SDL_FPoint){x / (float)width, y / (float)height};
}

static void drive(Cursors *cursors, Cursor *cursor, const MiceEvent *raw, EventQueue *queue)
{
    if (raw->kind == MICE_MOVED) {
        SDL_FPoint step = across_window(cursors, raw->dx, raw->dy);
        cursor->x = SDL_clamp(cursor->x + step.x, 0, 0.998F);
        cursor->y = SDL_clamp(cursor->y + step.y, 0, 0.998F);
    }
    Device device = device_of(cursors, cursor);
    Event event = {.kind = EVENT_MOVE,
                   .device = device,
                   .pointer = -device.number,
                   .x = cursor->x,
                   .y = cursor->y};
    if (raw->kind == MICE_MOVED) {
        event_queue_push(queue, event);
    } else if (raw->kind != MICE_PLUGGED) {
        push_button(event, raw->button, raw->kind == MICE_PRESSED, queue);
    }
}

void cursors_poll(Cursors *cursors, const Stamps *stamps, EventQueue *queue)
{
    MiceEvent raw;
    while (cursors->mice && event_queue_has_room(queue) && mice_poll(cursors->mice, &raw)) {
        queue->now = stamps_ago(stamps, raw.age);
        Cursor *cursor = find(cursors, raw.mouse, false);
        if (!cursor && !(cursor = claim(cursors, &raw, queue))) {
            continue;
        }
        if (raw.kind == MICE_UNPLUGGED) {
            cursor->mouse = 0;
            cursor->unplugged = true;
            event_queue_push(
                queue, (Event){.kind = EVENT_UNPLUGGED, .device = device_of(cursors, cursor)});
        } else if (cursors->separated) {
            drive(cursors, cursor, &raw, queue);
        } else if (raw.kind == MICE_PRESSED) {
            cursors->last_pressed = device_of(cursors, cursor).number;
        }
    }
}

void cursors_translate(Cursors *cursors, const SDL_Event *event, EventQueue *queue)
{
    if (cursors->separated) {
        return;
    }
    if (event->type == SDL_MOUSEWHEEL) {
        event_queue_push(queue, (Event){.kind = EVENT_WHEEL,
                                        .device = {DEVICE_MOUSE, 0},
                                        .x = cursors->pointer.x,
                                        .y = cursors->pointer.y,
                                        .notches = event->wheel.preciseY});
        return;
    }
    bool moved = event->type == SDL_MOUSEMOTION;
    SDL_FPoint at = cursors->pointer =
        across_window(cursors, (float)(moved ? event->motion.x : event->button.x) + 0.5F,
                      (float)(moved ? event->motion.y : event->button.y) + 0.5F);
    Event translated = {.kind = EVENT_MOVE, .device = {DEVICE_MOUSE, 0}, .x = at.x, .y = at.y};
    if (moved) {
        event_queue_push(queue, translated);
    } else {
        push_button(translated, event->button.button, event->type == SDL_MOUSEBUTTONDOWN, queue);
    }
}
