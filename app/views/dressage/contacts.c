#include "views/dressage/contacts.h"

enum { MOUSE_SLIP = 6, FINGER_SLIP = 11, NARROWEST_PINCH = 12 };

bool contacts_are_followed(const Viewport *viewport, Device device)
{
    return device_is_finger(device) ? viewport->can_zoom : viewport_is_zoomed(viewport);
}

static int index_of(const Contacts *contacts, int64_t pointer)
{
    int index = contacts->count - 1;
    while (index >= 0 && contacts->items[index].pointer != pointer) {
        index--;
    }
    return index;
}

static void lift(Contacts *contacts, int index)
{
    contacts->items[index] = contacts->items[--contacts->count];
    contacts->card = 0;
}

static void land(Contacts *contacts, const Viewport *viewport, const Event *event, Point at)
{
    if (contacts->count == MAX_CONTACTS || !box_holds(viewport->window, at)) {
        return;
    }
    contacts->card = contacts->count == 0 ? viewport_card_at(viewport, at) : 0;
    contacts->slip = device_is_finger(event->device) ? FINGER_SLIP : MOUSE_SLIP;
    contacts->items[contacts->count].pointer = event->pointer;
    contacts->items[contacts->count++].at = at;
}

static void slide(Contacts *contacts, Viewport *viewport, int index, Point to)
{
    Point from = contacts->items[index].at;
    if (contacts->card > 0 && point_distance(from, to) <= contacts->slip) {
        return;
    }
    contacts->card = 0;
    contacts->items[index].at = to;
    if (contacts->count == 1) {
        viewport_drag(viewport, 1, from, to);
        return;
    }
    Point other = contacts->items[1 - index].at;
    float factor = fmaxf(point_distance(to, other), NARROWEST_PINCH) /
                   fmaxf(point_distance(from, other), NARROWEST_PINCH);
    viewport_drag(viewport, factor, point_mix(from, other, 0.5F), point_mix(to, other, 0.5F));
}

int contacts_follow(Contacts *contacts, Viewport *viewport, const Event *event, Point at)
{
    int index = index_of(contacts, event->pointer);
    if (event->kind == EVENT_PRESS) {
        if (index >= 0) { /* its release went missing */
            lift(contacts, index);
        }
        land(contacts, viewport, event, at);
        return 0;
    }
    if (index < 0) {
        return 0;
    }
    slide(contacts, viewport, index, at);
    if (event->kind != EVENT_RELEASE) {
        return 0;
    }
    int tapped = contacts->card;
    lift(contacts, index);
    return tapped;
}
