#include "seating.h"

static bool is_system_pointer(Device device)
{
    return device.kind == DEVICE_MOUSE && device.number == 0;
}

static int count_mice(const Seating *seating)
{
    int count = 0;
    for (int seat = 0; seat < seating->count; seat++) {
        count += seating->devices[seat].kind == DEVICE_MOUSE;
    }
    return count;
}

/* Bots have no device, and fingers are told apart by where they land. */
static bool are_one_device(Device first, Device second)
{
    return device_equal(first, second) && first.kind != DEVICE_NONE && first.kind != DEVICE_TOUCH;
}

SeatingFault seating_check(const Seating *seating, int *seat)
{
    for (*seat = 0; *seat < seating->count; ++*seat) {
        Device device = seating->devices[*seat];
        if (seating->turns && device.kind != DEVICE_PHONE) {
            continue;
        }
        if (seating->needs_pointers && device_has_buttons(device)) {
            return SEATING_NO_POINTER;
        }
        if (is_system_pointer(device) && count_mice(seating) > 1) {
            return SEATING_SHARED_POINTER;
        }
        for (int later = *seat + 1; later < seating->count; later++) {
            if (are_one_device(device, seating->devices[later])) {
                return SEATING_SHARED_DEVICE;
            }
        }
    }
    return SEATING_OK;
}

bool seating_admits(const Seating *seating, Device device)
{
    for (int seat = 0; seat < seating->count; seat++) {
        Device seated = seating->devices[seat];
        bool are_mice = device.kind == DEVICE_MOUSE && seated.kind == DEVICE_MOUSE;
        if (are_one_device(device, seated) ||
            (are_mice && (is_system_pointer(device) || is_system_pointer(seated)))) {
            return false;
        }
    }
    return true;
}

Device seating_device(const Seating *seating, int seat)
{
    Device device = seating->devices[seat];
    bool shares = seating->turns && device.kind != DEVICE_NONE && device.kind != DEVICE_PHONE;
    bool is_lone_mouse = device.kind == DEVICE_MOUSE && count_mice(seating) == 1;
    return shares || is_lone_mouse ? (Device){DEVICE_MOUSE, 0} : device;
}
