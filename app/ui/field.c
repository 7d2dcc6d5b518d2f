/* The text field. It is typed at the end only, which is enough for a name or a code. */
#include "ui/widgets.h"

#include "base/hash.h"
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
    edit->selected = false;
    size_t length = strlen(edit->text);
    SDL_utf8strlcpy(edit->text + length, text, edit->most_bytes + 1 - length);
    for (char *end = edit->text; (end = strpbrk(end, "\r\n"));) {
        *end = edit->joins_lines ? ' ' : '\0';
    }
}

static void erase(TextEdit *edit)
{
    edit->text[edit->selected ? 0 : before_last_grapheme(edit->text)] = '\0';
    edit->selected = false;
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

static void stop(Ui *ui)
{
    ui->edit.key = 0;
    SDL_StopTextInput();
}

static void press(Ui *ui, const Event *event)
{
    TextEdit *edit = &ui->edit;
    bool commands = event->key.mod & (KMOD_CTRL | KMOD_GUI);
    bool is_space = event->key.sym == SDLK_SPACE;
    if (event->intent == INTENT_BACK) {
        stop(ui);
    } else if (event->intent == INTENT_ACCEPT && !is_space && !event->repeat) {
        edit->finished = true;
    } else if (event->key.sym == SDLK_BACKSPACE || event->key.sym == SDLK_DELETE) {
        erase(edit);
    } else if (commands && event->key.sym == SDLK_a) {
        edit->selected = true;
    } else if (commands && event->key.sym == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        append(edit, pasted + strspn(pasted, " \t\r\n"));
        SDL_free(pasted);
    } else if (intent_is_direction(event->intent)) {
        if (event->device.kind == DEVICE_PAD) {
            spell(edit, event->intent);
        }
        edit->selected = false;
    }
}

bool ui_text_edit_event(Ui *ui, const Event *event)
{
    if (!ui->edit.key) {
        return false;
    }
    if (event->kind == EVENT_BUTTON_DOWN && intent_steps_focus(event->intent)) {
        ui->edit.finished = ui->focus_shown = true;
        ui->focused = ui->edit.key;
        return false; /* so that the focus moves on from here */
    }
    if (event->kind == EVENT_TEXT) {
        append(&ui->edit, event->text);
    } else if (event->kind == EVENT_BUTTON_DOWN) {
        press(ui, event);
    } else if (event->kind == EVENT_PRESS) {
        const Node *node = ui_control_at(ui, ui_point(ui, event));
        ui->edit.finished = !node || node->key != ui->edit.key;
    }
    return event->kind == EVENT_TEXT || event->kind == EVENT_BUTTON_DOWN;
}

static void start(Ui *ui, uint64_t key, Box box, const char *text, size_t most_bytes)
{
    ui->edit = (TextEdit){.key = key, .most_bytes = SDL_min(most_bytes, UI_TEXT_EDIT_SIZE - 1)};
    append(&ui->edit, text);
    ui->edit.selected = true;
    window_start_typing(canvas_pixels(ui->canvas, box), ui->canvas->pixels);
}

const char *ui_field(Ui *ui, const char *id, Box box, const char *text, const char *placeholder,
                     size_t most_bytes)
{
    TextEdit *edit = &ui->edit;
    uint64_t key = hash_text(HASH_START, id);
    const char *shown = edit->key == key ? edit->text : text;
    Node node = {.id = id, .role = "field", .box = box, .value = shown, .label = placeholder};
    ControlState control = ui_control(ui, node, SMALL_GAP + 2);
    if (control.activated && edit->key != key) {
        start(ui, key, box, text, most_bytes);
    }
    bool typing = edit->key == key;
    canvas_fill(ui->canvas, box, SMALL_GAP + 2,
                colour_mix(COLOUR_WELL, COLOUR_WHITE, control.hover / 14));
    Box inside = box_inset(box, 12, 0);
    ui_icon(ui, cut_right(&inside, 16, 6), "edit", typing ? COLOUR_GOLD : COLOUR_MUTED);
    bool empty = shown[0] == '\0';
    TextStyle style = to_left(empty ? STYLE_NOTE : STYLE_STRONG);
    Box taken = canvas_text(ui->canvas, inside, style, empty ? placeholder : shown).box;
    if (!typing) {
        return NULL;
    }
    canvas_outline(ui->canvas, box, SMALL_GAP + 2, 2, COLOUR_GOLD);
    if (edit->selected && !empty) {
        canvas_fill(ui->canvas, box_inset(taken, -2, 0), 3, colour_faded(COLOUR_GOLD, 0.3F));
    } else {
        bool ends_left = empty || runs_right_to_left(shown);
        Box caret = {taken.x + (ends_left ? -3 : taken.width + 1), taken.y, 2, taken.height};
        canvas_fill(ui->canvas, caret, 1, COLOUR_GOLD);
    }
    if (!edit->finished) {
        return NULL;
    }
    stop(ui);
    return edit->text;
}

const char *ui_message_field(Ui *ui, const char *id, Box box, const char *text,
                             const char *placeholder)
{
    const char *typed = ui_field(ui, id, box, text, placeholder, UI_TEXT_EDIT_SIZE - 1);
    ui->edit.joins_lines |= ui->edit.key == hash_text(HASH_START, id);
    return typed;
}
