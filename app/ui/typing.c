/* Typing in a field. It is at the end only, which is enough for a name or a code. */
#include "ui/ui.h"

#include "gfx/text/characters.h"
#include "platform/window.h"

#include <string.h>

/* What a pad steps through. */
static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

static void append(TextEdit *edit, const char *text)
{
    if (edit->selected) {
        edit->text[0] = '\0';
    }
    edit->selected = edit->is_passing = false;
    size_t length = strlen(edit->text);
    SDL_utf8strlcpy(edit->text + length, text, SDL_max(edit->max_bytes, length) + 1 - length);
    for (char *end = edit->text; (end = strpbrk(end, "\r\n"));) {
        *end = edit->joins_lines ? ' ' : '\0';
    }
}

static void erase(TextEdit *edit)
{
    edit->text[edit->selected ? 0 : before_last_grapheme(edit->text)] = '\0';
    edit->selected = edit->is_passing = false;
}

/* Up and down change the last letter, right adds one and left takes one away. */
static void spell(TextEdit *edit, Intent intent)
{
    int count = (int)strlen(letters);
    size_t length = edit->selected ? 0 : strlen(edit->text);
    const char *last = length > 0 ? strchr(letters, edit->text[length - 1]) : NULL;
    int next = last && intent != INTENT_RIGHT
                   ? ((int)(last - letters) + (intent == INTENT_UP ? count - 1 : 1)) % count
                   : 0;
    if (intent != INTENT_RIGHT) {
        erase(edit);
    }
    if (intent != INTENT_LEFT) {
        append(edit, (char[]){letters[next], '\0'});
    }
}

void ui_text_edit_start(Ui *ui, const Node *field)
{
    ui_text_edit_finish(ui);
    ui->edit = (TextEdit){.key = field->key, .max_bytes = UI_TEXT_EDIT_SIZE - 1};
    append(&ui->edit, field->value);
    ui->edit.selected = true;
    window_start_typing(canvas_pixels(ui->canvas, field->box), ui->canvas->pixels);
}

static void stop(Ui *ui)
{
    ui->edit.key = 0;
    SDL_StopTextInput();
}

void ui_text_edit_finish(Ui *ui)
{
    if (!ui->edit.key) {
        return;
    }
    if (!ui->edit.is_passing) {
        ui->typed = ui->edit;
    }
    stop(ui);
}

/* The field after or before the open one, going round; NULL where there is no other. */
static const Node *other_field(const Ui *ui, int step)
{
    int count = ui->node_count;
    int open = 0;
    while (open < count && ui->nodes[open].key != ui->edit.key) {
        open++;
    }
    for (int i = 1; i < count; i++) {
        const Node *node = &ui->nodes[(open + step * i + count) % count];
        if (strcmp(node->role, "field") == 0) {
            return node;
        }
    }
    return NULL;
}

/* Returns whether that was all: otherwise the focus is to move on from here. */
static bool tab(Ui *ui, const Event *event)
{
    bool goes_by_fields = !ui->edit.is_passing && event->device.kind != DEVICE_PAD;
    const Node *next =
        goes_by_fields ? other_field(ui, event->intent == INTENT_NEXT_CONTROL ? 1 : -1) : NULL;
    ui->focus_shown = true;
    ui->focused = next ? next->key : ui->edit.key;
    ui_text_edit_finish(ui);
    if (next) {
        ui_text_edit_start(ui, next);
    }
    return next != NULL;
}

/* Returns whether the field took it. */
static bool press(Ui *ui, const Event *event)
{
    TextEdit *edit = &ui->edit;
    bool commands = event->key.mod & (KMOD_CTRL | KMOD_GUI);
    bool is_space = event->key.sym == SDLK_SPACE;
    if (intent_steps_focus(event->intent)) {
        return tab(ui, event);
    }
    if (edit->is_passing && event->intent != INTENT_NONE) { /* the field is just a control so far */
        stop(ui);
        return false;
    }
    if (event->intent == INTENT_BACK) {
        stop(ui);
    } else if (event->intent == INTENT_ACCEPT && !is_space && !event->repeat) {
        ui_text_edit_finish(ui);
    } else if (event->key.sym == SDLK_BACKSPACE || event->key.sym == SDLK_DELETE) {
        erase(edit);
    } else if (commands && event->key.sym == SDLK_a) {
        edit->selected = true;
    } else if (commands && event->key.sym == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        append(edit, pasted + strspn(pasted, " \t\r\n"));
        SDL_free(pasted);
        edit->was_pasted = true;
    } else if (intent_is_direction(event->intent)) {
        if (event->device.kind == DEVICE_PAD) {
            spell(edit, event->intent);
        }
        edit->selected = false;
    }
    return true;
}

bool ui_text_edit_event(Ui *ui, const Event *event)
{
    if (!ui->edit.key) {
        return false;
    }
    if (event->kind == EVENT_TEXT) {
        append(&ui->edit, event->text);
        return true;
    }
    if (event->kind == EVENT_PRESS) {
        const Node *node = ui_control_at(ui, ui_point(ui, event));
        if (!node || node->key != ui->edit.key) {
            ui_text_edit_finish(ui);
        }
    }
    /* Somebody who joins with a pad must not end another's typing. */
    bool is_other_pad =
        event->device.kind == DEVICE_PAD && !device_equal(event->device, ui->edit.opener);
    return event->kind == EVENT_BUTTON_DOWN && !is_other_pad && press(ui, event);
}
