/* The pointers that are down on a viewport. One that moves pans it, two pinch it, and one that
 * stays where it landed is a tap. */
#pragma once

#include "views/dressage/viewport.h"

enum { MAX_CONTACTS = 2 };

typedef struct {
    struct {
        int64_t pointer;
        Point at;
    } items[MAX_CONTACTS];
    int count;
    int card;   /* that a lone pointer landed on, until it turns out to be no tap; otherwise 0 */
    float slip; /* how far that may stray */
} Contacts;

/* Whether a press of this device may begin a drag or a pinch, and so cannot act at once. */
bool contacts_are_followed(const Viewport *viewport, Device device);
/* Takes a press, a move or a release at `at`. Returns the card that it ends a tap on, or 0. */
int contacts_follow(Contacts *contacts, Viewport *viewport, const Event *event, Point at);
