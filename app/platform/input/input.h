/* Every device's events in one queue, in order of time. */
#pragma once

#include "platform/input/cursors.h"
#include "platform/input/keys.h"
#include "platform/input/pads.h"
#include "platform/input/stamps.h"

typedef struct {
    Clock clock;
    EventQueue queue;
    Stamps stamps;
    Keys keys;
    Pads pads;
    Cursors cursors;
    /* The shell keeps these, with 1 << number for each phone. */
    unsigned seated_phones; /* that are connected, and in their seats */
    unsigned slow_phones;   /* whose link is too poor to be fair */
} Input;

void input_open(Input *input, SDL_Window *window, Clock clock);
void input_close(Input *input);
/* Queues what one of SDL's events means, if anything. Takes over the text of a drop. */
void input_translate(Input *input, const SDL_Event *event);
/* Moves whatever has happened into the queue. */
void input_pump(Input *input);
/* Sleeps until something may have happened, or for `longest` milliseconds. While `racing`, and
 * until the next call, presses are stamped with their own time however late they are pumped. */
void input_wait(Input *input, int64_t longest, bool racing);
/* False for a pad or a phone that is not there, and for a mouse that was unplugged. */
bool input_has(const Input *input, Device device);
bool input_is_slow(const Input *input, Device device);
