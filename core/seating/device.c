#include "device.h"

#include <stdio.h>
#include <strings.h>

static const struct {
    const char *name;
    int first, last;
} kinds[] = {
    [DEVICE_NONE] = {"", 0, 0},
    [DEVICE_MOUSE] = {"mouse", 0, MAX_MICE},
    [DEVICE_KEYS] = {"keys", 1, KEY_CLUSTERS},
    [DEVICE_PAD] = {"pad", 1, MAX_PADS},
    [DEVICE_TOUCH] = {"touch", 0, 0},
    [DEVICE_PHONE] = {"phone", 1, MAX_PHONES},
};

void device_write(Device device, char text[DEVICE_TEXT_SIZE])
{
    snprintf(text, DEVICE_TEXT_SIZE, device.number > 0 ? "%s%d" : "%s", kinds[device.kind].name,
             device.number);
}

bool device_read(const char *text, Device *device)
{
    for (DeviceKind kind = DEVICE_MOUSE; kind <= LAST_DEVICE_KIND; kind++) {
        for (int number = kinds[kind].first; number <= kinds[kind].last; number++) {
            char name[DEVICE_TEXT_SIZE];
            device_write((Device){kind, number}, name);
            if (strcasecmp(text, name) == 0) {
                *device = (Device){kind, number};
                return true;
            }
        }
    }
    return false;
}
