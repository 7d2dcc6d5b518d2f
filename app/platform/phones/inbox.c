#include "platform/phones/inbox.h"

#include <string.h>

static void remove_item(Inbox *inbox, int place)
{
    inbox->count--;
    memmove(inbox->items + place, inbox->items + place + 1,
            (size_t)(inbox->count - place) * sizeof *inbox->items);
}

static bool makes_stale(const PhoneEvent *newer, const PhoneEvent *older)
{
    switch (newer->kind) {
    case PHONE_MOVE:
        return newer->pointer == older->pointer;
    case PHONE_RESIZED:
        return true;
    case PHONE_TYPED:
        return !older->is_done;
    default:
        return false;
    }
}

/* Looks no further back than an event of another kind: a press keeps the move that led to it. */
static void remove_stale(Inbox *inbox, const PhoneEvent *event)
{
    for (int place = inbox->count - 1; place >= 0; place--) {
        const PhoneEvent *older = &inbox->items[place].event;
        if (older->kind != event->kind) {
            return;
        }
        if (makes_stale(event, older)) {
            remove_item(inbox, place);
            return;
        }
    }
}

bool inbox_push(Inbox *inbox, const PhoneEvent *event, uint64_t order)
{
    remove_stale(inbox, event);
    int room = event->kind == PHONE_LOST ? MAX_WAITING_EVENTS : MAX_WAITING_EVENTS - 1;
    if (inbox->count >= room) {
        return false;
    }
    inbox->items[inbox->count++] = (InboxItem){*event, order};
    return true;
}

PhoneEvent inbox_take(Inbox *inbox)
{
    PhoneEvent event = inbox->items[0].event;
    remove_item(inbox, 0);
    return event;
}
