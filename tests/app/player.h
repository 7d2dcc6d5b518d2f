/* Plays the match in hand through the driver, with any device. Seats count from 1, as in ids. */
#pragma once

#include "driver.h"

#define MOUSE ((Device){DEVICE_MOUSE, 0})
#define TOUCH ((Device){DEVICE_TOUCH, 0})
#define KEYS(cluster) ((Device){DEVICE_KEYS, cluster})
#define PAD(number) ((Device){DEVICE_PAD, number})

enum { READING_TIME = 800 }; /* longer than any screen ignores buttons for */

/* A pointer uses `point`, and keys and pads use `button`. Each seat has a finger of its own. */
typedef struct {
    Device device;
    int seat;
    Point point;
    Button button;
} Press;

void hold(Press press);
void let_go(Press press);
void make(Press press);

/* Starts the app, plugs in as many pads as the seats need, and waits for the first race. */
App *start_race(const char *options);
const ParlourState *match_state(void);
const ParlourAttempt *attempt_of(int seat);
/* "RG,P,PRG", as the screen shows them. */
const char *tubes_of(int seat);
/* "#-#--#", row after row, with # for face down. */
const char *cards_of(int seat);

Press press_on_tube(int seat, Device device, int tube);
Press press_on_item(int seat, Device device, int item);
int right_item(void);
/* Makes every press of a shortest solution but the last, and returns that. Keys and pads must not
 * have moved on a board of cards in this heat. */
Press approach_answer(int seat, Device device);
void answer(int seat, Device device);

void skip_title_card(void);
/* Presses the key that hops, or where the hand points, for as long as the seat is shown one. */
void follow_pictures(int seat, Device device);
/* Everybody presses what one step of a title card shows them, and the card goes on. */
void try_title_step(void);
/* Goes on, with this device, to the next race or to the end of the match. */
void go_on(Device device);
/* This seat answers every challenge that it gets, until the match leaves the screen. */
void play_out(int seat, Device device);
/* By Escape, and by the pause menu. False where that does not lead there. */
bool go_home(void);
/* Moves the focus to a control with Tab or a pad's shoulder button, and activates it. */
void choose(Device device, const char *id);
/* Clicks a stepper's buttons until it has this value. */
void step_to(const char *id, int value);
/* From the lobby: does that among the race's options, and comes back. */
void set_race_option(const char *id, int value);
/* Replaces a field's text, and presses Enter. */
void fill_in(const char *id, const char *text);
