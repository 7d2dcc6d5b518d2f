#include "platform/input/event.h"

/* The loss of the focus, with the release of every pad's every button. */
enum { MAX_AT_ONCE = 1 + MAX_PADS * SDL_CONTROLLER_BUTTON_MAX };

bool event_queue_has_room(const EventQueue *queue)
{
    return queue->count + MAX_AT_ONCE <= EVENT_QUEUE_SIZE;
}

static Event *item_at(EventQueue *queue, int index)
{
    return &queue->items[(queue->first + index) % EVENT_QUEUE_SIZE];
}

void event_queue_backdate(EventQueue *queue, Device device)
{
    int place = queue->count;
    while (place > 0 && item_at(queue, place - 1)->time > queue->now) {
        place--;
    }
    for (int index = place; index < queue->count; index++) {
        if (device_equal(item_at(queue, index)->device, device)) {
            Event moved = *item_at(queue, index);
            moved.time = queue->now;
            for (int gap = index; gap > place; gap--) {
                *item_at(queue, gap) = *item_at(queue, gap - 1);
            }
            *item_at(queue, place++) = moved;
        }
    }
}

void event_queue_push(EventQueue *queue, Event event)
{
    event.time = INT64_MAX; /* last in line, until it is backdated with the rest */
    *item_at(queue, queue->count++) = event;
    event_queue_backdate(queue, event.device);
}

bool event_queue_take(EventQueue *queue, Event *event)
{
    if (queue->count == 0) {
        return false;
    }
    *event = queue->items[queue->first];
    event->time = queue->last_taken = SDL_max(event->time, queue->last_taken);
    queue->first = (queue->first + 1) % EVENT_QUEUE_SIZE;
    queue->count--;
    return true;
}
