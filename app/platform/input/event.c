#include "platform/input/event.h"

enum { MAX_AT_ONCE = 2 * BUTTON_COUNT };

bool event_queue_has_room(const EventQueue *queue)
{
    return queue->count + MAX_AT_ONCE <= EVENT_QUEUE_SIZE;
}

void event_queue_push(EventQueue *queue, Event event)
{
    event.time = queue->now;
    queue->items[(queue->first + queue->count++) % EVENT_QUEUE_SIZE] = event;
}

bool event_queue_take(EventQueue *queue, Event *event)
{
    if (queue->count == 0) {
        return false;
    }
    *event = queue->items[queue->first];
    queue->first = (queue->first + 1) % EVENT_QUEUE_SIZE;
    queue->count--;
    return true;
}
