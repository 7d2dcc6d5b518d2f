/* What a line-up may be: who may share a device, and who needs their own. Not installed. */
#pragma once

#include "device.h"

#include <parlour/match.h>

enum { MIN_RACE_SEATS = 2 };

typedef struct {
    int count;
    bool turns;
    Device devices[PARLOUR_MAX_SEATS]; /* DEVICE_NONE for a bot */
    bool needs_pointers;
} Seating;

typedef enum {
    SEATING_OK,
    SEATING_SHARED_POINTER, /* the system's pointer cannot be told from another mouse */
    SEATING_SHARED_DEVICE,
    SEATING_NO_POINTER, /* keys or a pad, in a match that needs pointers */
} SeatingFault;

/* Sets `*seat` to the first that has a fault. */
SeatingFault seating_check(const Seating *seating, int *seat);
/* Whether a device could have a seat of its own beside these, racing all at once. */
bool seating_admits(const Seating *seating, Device device);
/* What a seat plays with. Turns share the system's pointer, which a lone mouse moves too, but a
 * phone is always one seat's own. */
Device seating_device(const Seating *seating, int seat);
