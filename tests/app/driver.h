/* The real app in this process, with no display, on a clock that only the test moves.
 *
 * One app runs at a time. Each gesture takes no time, and returns once the app has answered it.
 * Points are in the UI's own units, as a node's box is. */
#pragma once

#include "shell/app.h"
#include "support/test.h"

enum { FRAME_TIME = 16, DRIVER_PADS = MAX_PADS + 1, RECENT_TEXTS = 32 };

/* ---- driver.c: the app and its clock ---- */

/* Starts from options with spaces between, in a new data folder. Ends the app before it, if any. */
App *start(const char *options);
/* The same in the same data folder. */
App *restart(const char *options);
/* Like `restart`, but returns NULL, with `*exit` set, where the app does not start. */
App *try_start(const char *options, ExitStatus *exit);
void stop(void);
App *running_app(void);
/* Ends the app, and empties the data folder. */
void forget_data(void);
/* A path in the data folder, valid until the next call. */
const char *data_path(const char *name);

/* Frames are built but, to save time, not painted unless this is switched on. */
void paint_frames(bool painting);
int64_t time_now(void);
/* Moves the clock, and builds one frame at the end. */
void skip_time(int64_t milliseconds);
/* The same, but as if the process had been stopped meanwhile. */
void suspend(int64_t milliseconds);
/* Moves the clock, and builds every frame that the app asks for on the way. */
void pass_time(int64_t milliseconds);
/* Passes time until nothing moves or thinks, though a clock may tick. False if that never happens.
 */
bool settle(void);
/* Skips time until a node has this value; ends the test if it never does. */
void await(const char *id, const char *value);

/* Lets the app answer what was sent, unless a moment is open. */
void deliver(void);
/* What is sent between these two reaches the app all at once. */
void begin_moment(void);
void end_moment(void);

/* ---- driver_shortcuts.c ---- */

/* Until the app stops, new art is still read and rasterised, but only a few pixels wide. */
void shrink_art(bool shrunk);

/* ---- driver_nodes.c: reading the screen. A node or text lasts until the next build. ---- */

/* For ids such as "seat2.tube0". The latest RECENT_TEXTS stay valid. */
__attribute__((format(printf, 1, 2))) const char *text_of(const char *format, ...);
/* NULL where there is none. */
const Node *node(const char *id);
const char *value_of(const char *id);
const char *label_of(const char *id);
/* These end the test where there is no such node. */
Box box_of(const char *id);
Point centre_of(const char *id);
int number_of(const char *id);
bool is(const char *id, const char *value);
/* Whether any node's value or label holds this text. */
bool shows(const char *text);
/* The id of the control that has the focus, or "". */
const char *focused(void);
void print_tree(void);

/* ---- driver_devices.c ---- */

long events_sent(void);
/* The next press is not the second of a double one, though no time has passed. Each whole click,
 * tap and press below begins with this; their halves do not. */
void take_breath(void);

void mouse_move(Point point);
void mouse_button(Point point, Uint8 button, bool down);
void mouse_down(Point point);
void mouse_up(Point point);
void click_at(Point point);
void right_click_at(Point point);
void click(const char *id);
/* One of several mice. SDL cannot tell them apart, so this goes straight into the app's queue. */
void own_mouse(int number, EventKind kind, Point point);

/* `type` is SDL_FINGERDOWN, SDL_FINGERMOTION or SDL_FINGERUP. */
void finger(int number, Uint32 type, Point point);
void tap_at(int number, Point point);

void key_event(SDL_Scancode key, SDL_Keymod modifiers, bool down, bool repeat);
void key_down(SDL_Scancode key);
void key_up(SDL_Scancode key);
void press_key(SDL_Scancode key);
void press_with(SDL_Keymod modifiers, SDL_Scancode key);
void type_text(const char *text);

/* `pad` is from 1 to DRIVER_PADS. Plugged in in order, they get the same numbers from the app. */
void pad_plug(int pad);
void pad_unplug(int pad);
bool pad_is_plugged(int pad);
void pad_button(int pad, SDL_GameControllerButton button, bool down);
void press_pad(int pad, SDL_GameControllerButton button);
void pad_lean(int pad, SDL_GameControllerAxis axis, Sint16 value);
/* Without telling the app, which is about to end. */
void release_pads(void);

/* One of the five buttons of a key cluster or a pad. */
void device_button(Device device, Button button, bool down);
void press_button(Device device, Button button);

void window_event(SDL_WindowEventID event);
void resize_window(int width, int height);
void drop_file(const char *path);
