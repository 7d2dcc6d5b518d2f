/* The game's input on a real X server, with no game around it. Devices act at once, and nothing is
 * pumped until a test asks for an event. */
#pragma once

#include "platform/input/input.h"
#include "support/test.h"

/* Xvfb's two mice. */
enum { FIRST_MOUSE = 4, SECOND_MOUSE = 6 };

/* A focused window under the pointer, and one pad. Closes the desk before it, if any. */
Input *open_desk(void);
SDL_Window *desk_window(void);
/* Runs a command to its end; ends the test if it fails. */
__attribute__((format(printf, 1, 2))) void run(const char *format, ...);
void set_pad_button(SDL_GameControllerButton button, bool down);
void set_pad_axis(SDL_GameControllerAxis axis, Sint16 value);

/* Pumps until one of this kind comes, and drops those before it. Ends the test if none does. */
Event await_event(EventKind kind);
/* The same for a press of any button, a mouse's right one included. */
Event await_press(void);
/* Pumps, and counts the events of this kind while it drops them all. */
int count_events(EventKind kind);
