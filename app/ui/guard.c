#include "ui/guard.h"

#include "base/hash.h"
#include "ui/ui.h"

#include <string.h>

enum {
    BURST_GAP = 450, /* between the presses of a double click, at the most */
    /* After these, somebody who is still pressing means it. Buttons get hammered in a race, so
     * theirs outlasts the podium's show. */
    POINTER_HOLD = 2000,
    BUTTON_HOLD = 5000,
    MOUSE_SLIP = 16,
    FINGER_SLIP = 48,
    ANSWER_TIME = 100,
    /* A button that was pressed for a board, a moment late, must not go on from its result. */
    REACTION_TIME = 700,
};

/* A stepper's label changes with the language, which it may be stepping through. */
static uint64_t meaning_of(const Node *node)
{
    return node->repeats ? node->key : hash_text(node->key, node->label);
}

static Arrival *arrival_of(Guard *guard, const Node *node)
{
    uint64_t meaning = meaning_of(node);
    for (int i = 0; i < guard->arrival_count; i++) {
        if (guard->arrivals[i].meaning == meaning) {
            return &guard->arrivals[i];
        }
    }
    return NULL;
}

void guard_note_controls(Ui *ui)
{
    Guard *guard = &ui->guard;
    bool is_answer = ui->build == 1 || ui->now - guard->asked_at <= ANSWER_TIME;
    Arrival arrivals[GUARD_MAX_CONTROLS];
    int count = 0;
    for (int i = 0; i < ui->node_count && count < GUARD_MAX_CONTROLS; i++) {
        const Node *node = &ui->nodes[i];
        if (node->is_control) {
            const Arrival *known = arrival_of(guard, node);
            arrivals[count++] =
                known ? *known : (Arrival){meaning_of(node), ui->build, ui->now, is_answer};
        }
    }
    memcpy(guard->arrivals, arrivals, (size_t)count * sizeof *arrivals);
    guard->arrival_count = count;
}

static Burst *burst_of(Guard *guard, const Event *event)
{
    return &guard->bursts[(int)event->device.kind * (MAX_PADS + 1) + event->device.number];
}

static bool is_older(Guard *guard, const Node *node, const Burst *burst)
{
    const Arrival *arrival = arrival_of(guard, node);
    return arrival && arrival->build <= burst->first_build;
}

static int button_of(const Event *event)
{
    return event->device.kind == DEVICE_PAD ? (int)event->intent : (int)event->key.scancode;
}

static int64_t longest_hold(const Event *event)
{
    return event_is_button(event) ? BUTTON_HOLD : POINTER_HOLD;
}

static bool continues(const Ui *ui, const Burst *burst, const Event *event)
{
    if (burst->first_build == 0 || event->time - burst->last_press > BURST_GAP ||
        (burst->activated && event->time - burst->activated_at > longest_hold(event))) {
        return false;
    }
    if (event_is_button(event)) { /* a board takes all five buttons by turns */
        return !burst->activated || burst->button == button_of(event);
    }
    Point point = ui_point(ui, event);
    return hypotf(point.x - burst->point.x, point.y - burst->point.y) <=
           (float)(device_is_finger(event->device) ? FINGER_SLIP : MOUSE_SLIP);
}

/* The player has gone on to something else. */
static void end_activated_bursts(Guard *guard, const Burst *kept)
{
    for (Burst *burst = guard->bursts; burst < guard->bursts + GUARD_DEVICES; burst++) {
        if (burst->activated && burst != kept) {
            *burst = (Burst){0};
        }
    }
}

bool guard_admits(Ui *ui, const Event *event, const Node *target)
{
    Guard *guard = &ui->guard;
    bool is_key = event->kind == EVENT_BUTTON_DOWN && !event->repeat;
    if (event->kind == EVENT_FILE_DROPPED || (is_key && event->intent == INTENT_RULES)) {
        guard->asked_at = event->time;
    }
    if (event->kind == EVENT_UNPLUGGED) { /* the pause that this brings is answered afresh */
        end_activated_bursts(guard, NULL);
    }
    if (!is_key && event->kind != EVENT_PRESS) {
        return true;
    }
    /* Going back harms nothing, and is pressed again and again on purpose. */
    if (is_key && (event->intent == INTENT_BACK || intent_steps_focus(event->intent) ||
                   (ui->edit.key && event->intent != INTENT_ACCEPT))) {
        end_activated_bursts(guard, NULL);
    }
    Burst *burst = burst_of(guard, event);
    if (!continues(ui, burst, event)) {
        *burst = (Burst){.first_build = ui->build, .first_press = event->time};
    }
    burst->last_press = event->time;
    burst->point = ui_point(ui, event);
    burst->button = button_of(event);
    return !burst->activated ||
           (target && target->key == burst->activated && is_older(guard, target, burst));
}

bool guard_allows(Ui *ui, const Event *event, const Node *node)
{
    Guard *guard = &ui->guard;
    const Arrival *arrival = arrival_of(guard, node);
    if (!arrival || event->time - arrival->time >= longest_hold(event)) {
        return true;
    }
    const Burst *burst = burst_of(guard, event);
    bool began_too_soon = event_is_button(event) && !arrival->was_asked_for &&
                          burst->first_press - arrival->time < REACTION_TIME;
    return !began_too_soon && is_older(guard, node, burst);
}

void guard_note_activation(Ui *ui, const Event *event, const Node *node)
{
    Guard *guard = &ui->guard;
    Burst *burst = burst_of(guard, event);
    end_activated_bursts(guard, burst);
    burst->activated = node->key;
    burst->activated_at = burst->last_press = guard->asked_at = event->time;
    Arrival *arrival = arrival_of(guard, node);
    if (arrival && node->acts_once) {
        arrival->meaning = 0;
    }
}
