/* One button of a device, pressed from outside the game: a key or a mouse's through the X server,
 * and a pad's by changing the state that SDL polls. Each may be used on a thread of its own. */
#pragma once

#include <device.h>

typedef struct Switch Switch;

/* The action button of `keys1` or of a pad, which it plugs in, or a mouse's left one. NULL on
 * failure. */
Switch *switch_open(Device device);
void switch_close(Switch *self);
void switch_set(Switch *self, bool down);
/* Moves a mouse by a pixel, and leaves other devices alone. */
void switch_nudge(Switch *self);
