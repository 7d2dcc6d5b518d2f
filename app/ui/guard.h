/* Keeps a second click or tap from acting on what has just appeared.
 *
 * A device's presses in quick succession, and for a pointer in one place, are a burst. A burst acts
 * only on controls that were there when it began; and once it has activated one, on nothing else,
 * not even a board. So nothing waits for a player who moves on, or takes a breath. */
#pragma once

#include "platform/input/event.h"
#include "ui/theme.h"

enum { GUARD_MAX_CONTROLS = 256, GUARD_DEVICES = (LAST_DEVICE_KIND + 1) * (MAX_PADS + 1) };

/* When a control appeared, or last changed its meaning. */
typedef struct {
    uint64_t meaning;
    uint64_t build;
    int64_t time;
    bool was_asked_for; /* it answers something that the player did in the UI */
} Arrival;

typedef struct {
    uint64_t first_build; /* that was showing when it began; 0 for no burst */
    int64_t first_press;
    int64_t last_press;
    Point point;
    int button;
    uint64_t activated; /* that control's key, or 0 */
    int64_t activated_at;
} Burst;

typedef struct {
    Arrival arrivals[GUARD_MAX_CONTROLS];
    int arrival_count;
    Burst bursts[GUARD_DEVICES];
    int64_t asked_at;
} Guard;

typedef struct Ui Ui;
typedef struct Node Node;

/* Call at the end of each build. */
void guard_note_controls(Ui *ui);
/* Call for every event, before anything acts on it. `target` is the control that it is aimed at, or
 * NULL. Returns false for a press that nothing may see. */
bool guard_admits(Ui *ui, const Event *event, const Node *target);
/* Whether an admitted press may act on this control. */
bool guard_allows(Ui *ui, const Event *event, const Node *node);
void guard_note_activation(Ui *ui, const Event *event, const Node *node);
