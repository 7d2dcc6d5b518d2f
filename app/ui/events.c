/* Pointing at controls, and moving the focus between them. */
#include "ui/ui.h"

#include <string.h>

enum { REPEAT_DELAY = 380 };

static void activate(Ui *ui, const Event *event, const Node *node)
{
    guard_note_activation(ui, event, node);
    if (node->key != ui->edit.key) {
        ui_text_edit_finish(ui);
    }
    ui->activated = node->key;
    ui->activator = event->device;
    sound_play(ui->sound, SOUND_CLICK, 0, 0);
}

void ui_press_control(Ui *ui, const Event *event, const Node *node)
{
    if (!event->repeat && guard_allows(ui, event, node)) {
        activate(ui, event, node);
    }
}

static void follow_pointer(Ui *ui, const Event *event)
{
    bool is_presser = event->pointer == ui->pressed_by;
    if (ui->pressed && !is_presser && event->kind != EVENT_PRESS) {
        return;
    }
    ui->pointer = ui->last_point = ui_point(ui, event);
    const Node *node = ui_control_at(ui, ui->pointer);
    if (event->kind == EVENT_PRESS && (node || is_presser || !ui->pressed)) {
        ui->focus_shown = false;
        ui->pressed = node && guard_allows(ui, event, node) ? node->key : 0;
        ui->pressed_by = event->pointer;
        ui->repeat_at = event->time + REPEAT_DELAY;
        if (ui->pressed && node->repeats) {
            activate(ui, event, node);
        }
    } else if (event->kind == EVENT_RELEASE) {
        if (node && node->key == ui->pressed && !node->repeats) {
            activate(ui, event, node);
        }
        ui->pressed = 0;
        if (device_is_finger(event->device)) {
            ui->pointer = (Point){-1, -1};
        }
    }
}

static int focus_index(const Ui *ui)
{
    int index = ui->node_count - 1;
    while (index >= 0 && !(ui->nodes[index].is_control && ui->nodes[index].key == ui->focused)) {
        index--;
    }
    return index;
}

static void step_focus(Ui *ui, int step)
{
    int count = ui->node_count;
    int start = focus_index(ui) < 0 && step < 0 ? 0 : focus_index(ui);
    for (int i = 1; i <= count; i++) {
        const Node *node = &ui->nodes[(start + step * i + count) % count];
        if (node->is_control) {
            ui->focused = node->key;
            return;
        }
    }
}

static Box transposed(Box box)
{
    return (Box){box.y, box.x, box.height, box.width};
}

/* How far it is from one box to another to its right or left; infinite where it is not there. */
static float sideways_distance(Box from, Box to, bool rightwards)
{
    float ahead = rightwards ? to.x - (from.x + from.width) : from.x - (to.x + to.width);
    float aside = fmaxf(to.y - (from.y + from.height), from.y - (to.y + to.height));
    float off_centre = fabsf(box_centre(to).y - box_centre(from).y);
    return ahead < -2 ? INFINITY : ahead + 3 * fmaxf(aside, 0) + off_centre / 20;
}

static void move_focus(Ui *ui, Box from, Intent direction)
{
    bool vertical = direction == INTENT_UP || direction == INTENT_DOWN;
    bool forward = direction == INTENT_RIGHT || direction == INTENT_DOWN;
    float nearest = INFINITY;
    for (const Node *node = ui->nodes; node < ui->nodes + ui->node_count; node++) {
        float distance = vertical
                             ? sideways_distance(transposed(from), transposed(node->box), forward)
                             : sideways_distance(from, node->box, forward);
        if (node->is_control && distance < nearest) {
            nearest = distance;
            ui->focused = node->key;
        }
    }
}

static void navigate(Ui *ui, Intent intent)
{
    int index = focus_index(ui);
    bool was_shown = ui->focus_shown;
    ui->focus_shown = true;
    if (index >= 0 && !was_shown) {
        return;
    }
    if (index < 0 || intent_steps_focus(intent)) {
        step_focus(ui, intent == INTENT_PREVIOUS_CONTROL ? -1 : 1);
    } else if (ui->nodes[index].slides && (intent == INTENT_LEFT || intent == INTENT_RIGHT)) {
        ui->nudge = intent == INTENT_LEFT ? -1 : 1;
    } else {
        move_focus(ui, ui->nodes[index].box, intent);
    }
}

/* The control that a press is aimed at, or NULL. */
static const Node *target_of(const Ui *ui, const Event *event)
{
    if (event_is_pointer(event)) {
        return ui_control_at(ui, ui_point(ui, event));
    }
    if (event->intent == INTENT_ACCEPT) {
        return focus_index(ui) >= 0 ? &ui->nodes[focus_index(ui)] : NULL;
    }
    for (int i = ui->node_count - 1; i >= 0; i--) {
        if (ui->nodes[i].is_control && ui->nodes[i].shortcuts & SHORTCUT(event->intent)) {
            return &ui->nodes[i];
        }
    }
    return NULL;
}

bool ui_admit_event(Ui *ui, const Event *event)
{
    return guard_admits(ui, event, target_of(ui, event));
}

/* So that letters typed after Tab go into the field that it has reached. */
static void open_focused_field(Ui *ui)
{
    int index = focus_index(ui);
    if (index >= 0 && strcmp(ui->nodes[index].role, "field") == 0) {
        ui_text_edit_start(ui, &ui->nodes[index]);
        ui->edit.is_passing = true;
    }
}

static void press_button(Ui *ui, const Event *event)
{
    Intent intent = event->intent;
    const Node *target = target_of(ui, event);
    if (intent_is_direction(intent) || intent_steps_focus(intent)) {
        navigate(ui, intent);
        if (intent_steps_focus(intent) && event->device.kind != DEVICE_PAD) {
            open_focused_field(ui);
        }
    } else if (target && intent == INTENT_ACCEPT) {
        ui_press_control(ui, event, target);
        ui->focus_shown |= ui->activated == target->key;
    } else if (target && (!event->repeat || intent == INTENT_UNDO || intent == INTENT_REDO)) {
        activate(ui, event, target);
    }
}

void ui_event(Ui *ui, const Event *event)
{
    if (event_is_pointer(event) && event->kind != EVENT_RIGHT_CLICK) {
        follow_pointer(ui, event);
    } else if (event->kind == EVENT_BUTTON_DOWN) {
        press_button(ui, event);
    } else if (event->kind == EVENT_FOCUS_LOST) {
        ui->pressed = 0;
    }
}

bool ui_has_action(const Ui *ui)
{
    return ui->activated || ui->nudge || ui->typed.key;
}

bool ui_take_activation(Ui *ui, const char *id)
{
    const Node *node = ui->activated ? ui_find(ui, id) : NULL;
    if (!node || node->key != ui->activated) {
        return false;
    }
    ui->activated = 0;
    return !node->is_disabled;
}
