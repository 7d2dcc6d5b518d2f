/* Windows' Raw Input, heard on a thread of its own, and so timed whatever the game is doing. */
#pragma once

#include <SDL.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>

typedef struct RawInput RawInput;

typedef enum { RAW_MOUSE = 2, RAW_KEYBOARD = 6 } RawDevices; /* their HID usages */

typedef struct {
    enum { RAW_MOVED, RAW_PRESSED, RAW_RELEASED, RAW_PLUGGED, RAW_UNPLUGGED } kind;
    HANDLE mouse; /* NULL for a precision touchpad */
    int dx, dy;
    int button; /* SDL_BUTTON_LEFT or SDL_BUTTON_RIGHT, after a left-hander's swap */
} RawReport;

/* Is called on the listening thread, and not for devices that report positions. */
typedef void RawReceiver(void *context, RawReport report);

/* A process can have one for each kind of device. Mice are heard even in the background, so that no
 * release is missed; the keyboard is not, and needs no receiver. NULL on failure. */
RawInput *raw_input_open(RawDevices devices, RawReceiver *receiver, void *context);
/* Accepts NULL. */
void raw_input_close(RawInput *input);

/* Milliseconds since a key or a button was last heard to go down, or up. */
int raw_input_key_age(BYTE scan_code, bool extended, bool down);
int raw_input_button_age(int button, bool down);
