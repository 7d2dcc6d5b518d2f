/* Builds the tree, and finds nodes in it. */
#include "ui/ui.h"

#include "base/hash.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_STEP = 50, REPEAT_TIME = 70 };

void ui_begin(Ui *ui, int64_t now)
{
    now = SDL_max(now, ui->now);
    /* Motion that starts after a sleep must not make up for the time slept. */
    bool was_moving = ui->wake_at <= ui->now;
    ui->elapsed = was_moving ? (float)SDL_min(now - ui->now, LONGEST_STEP) / 1000 : 0;
    ui->now = now;
    ui->wake_at = UI_NEVER;
    ui->build++;

    const Node *under = ui_control_at(ui, ui->pointer);
    ui->hovered = under ? under->key : 0;
    if (under && under->repeats && under->key == ui->pressed) {
        if (now >= ui->repeat_at) {
            ui->activated = ui->pressed;
            ui->repeat_at = now + REPEAT_TIME;
        }
        ui_wake_at(ui, ui->repeat_at);
    }
    ui->node_count = 0;
    ui->texts_used = 0;
    ui->question.is_reached = false;
}

/* Where the focused control has gone, the default one takes over. */
static void settle_focus(Ui *ui)
{
    uint64_t successor = 0;
    for (const Node *node = ui->nodes; node < ui->nodes + ui->node_count; node++) {
        if (node->is_control && node->key == ui->focused && (ui->focus_shown || node->is_default)) {
            return;
        }
        if (node->is_control && node->is_default) {
            successor = node->key;
        }
    }
    if (ui->focused != successor && ui->focus_shown) {
        ui_wake_at(ui, ui->now);
    }
    ui->focused = successor;
}

void ui_end(Ui *ui)
{
    ui->activated = 0;
    ui->nudge = 0;
    ui->typed.key = 0;
    settle_focus(ui);
    guard_note_controls(ui);
}

void ui_reset(Ui *ui)
{
    ui->focused = ui->pressed = ui->hovered = ui->activated = 0;
    ui->node_count = ui->guard.arrival_count = 0;
    ui->edit = (TextEdit){0};
    ui->question.is_open = false;
    SDL_StopTextInput();
    memset(ui->tweens, 0, sizeof ui->tweens);
}

const char *ui_format(Ui *ui, const char *format, ...)
{
    char *text = ui->texts + ui->texts_used;
    size_t room = sizeof ui->texts - ui->texts_used;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, room, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length + 1 >= room) {
        return "";
    }
    ui->texts_used += (size_t)length + 1;
    return text;
}

static const char *keep(Ui *ui, const char *text)
{
    if (!text) {
        return "";
    }
    bool is_kept = (uintptr_t)text - (uintptr_t)ui->texts < sizeof ui->texts;
    return is_kept ? text : ui_format(ui, "%s", text);
}

bool ui_is_covered(const Ui *ui)
{
    return ui->question.is_open && !ui->question.is_reached;
}

uint64_t ui_key(const char *id)
{
    return hash_text(HASH_START, id);
}

uint64_t ui_add(Ui *ui, Node node)
{
    node.key = ui_key(node.id);
    bool is_hidden = ui->unlisted || (ui_is_covered(ui) && node.box.width > 0);
    if (!is_hidden && ui->node_count < UI_MAX_NODES) {
        node.id = keep(ui, node.id);
        node.value = keep(ui, node.value);
        node.label = keep(ui, node.label);
        ui->nodes[ui->node_count++] = node;
    }
    return node.key;
}

void ui_state(Ui *ui, const char *id, const char *value)
{
    ui_add(ui, (Node){.id = id, .role = "state", .value = value});
}

const Node *ui_find(const Ui *ui, const char *id)
{
    for (const Node *node = ui->nodes; node < ui->nodes + ui->node_count; node++) {
        if (strcmp(node->id, id) == 0) {
            return node;
        }
    }
    return NULL;
}

const Node *ui_control_at(const Ui *ui, Point point)
{
    for (int i = ui->node_count - 1; i >= 0; i--) {
        if (ui->nodes[i].is_control && box_holds(ui->nodes[i].box, point)) {
            return &ui->nodes[i];
        }
    }
    return NULL;
}

bool ui_has_attention(const Ui *ui, int first_node)
{
    uint64_t key = ui->focus_shown ? ui->focused : ui->hovered;
    bool has = false;
    for (int i = first_node; i < ui->node_count; i++) {
        has |= ui->nodes[i].key == key;
    }
    return has;
}
