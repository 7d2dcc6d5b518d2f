/* The things that people play with. */
#pragma once

#include <stdbool.h>

enum { MAX_MICE = 8, MAX_PADS = 8, MAX_PHONES = 8, KEY_CLUSTERS = 5, DEVICE_TEXT_SIZE = 16 };

typedef enum {
    DEVICE_NONE,
    DEVICE_MOUSE,
    DEVICE_KEYS,
    DEVICE_PAD,
    DEVICE_TOUCH,
    DEVICE_PHONE
} DeviceKind;

#define LAST_DEVICE_KIND DEVICE_PHONE

typedef struct {
    DeviceKind kind;
    int number; /* from 1; 0 for touch, and for whichever mouse moves the system's pointer */
} Device;

/* Key clusters and pads have the same five buttons. Saved bindings rely on this order. */
typedef enum {
    BUTTON_LEFT,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_RIGHT,
    BUTTON_ACTION,
    BUTTON_COUNT
} Button;

static inline bool device_equal(Device first, Device second)
{
    return first.kind == second.kind && first.number == second.number;
}

static inline bool device_has_buttons(Device device)
{
    return device.kind == DEVICE_KEYS || device.kind == DEVICE_PAD;
}

static inline bool device_is_finger(Device device)
{
    return device.kind == DEVICE_TOUCH || device.kind == DEVICE_PHONE;
}

/* "mouse", "mouse2", "keys1", "pad8", "phone1" or "touch", in any case. */
bool device_read(const char *text, Device *device);
void device_write(Device device, char text[DEVICE_TEXT_SIZE]);
