/* The text field. */
#include "ui/widgets.h"

#include "gfx/text/characters.h"

const char *ui_field(Ui *ui, const char *id, Box box, const char *text, const char *placeholder,
                     size_t max_bytes)
{
    TextEdit *edit = &ui->edit;
    uint64_t key = ui_key(id);
    const char *typed = ui->typed.key == key ? ui->typed.text : NULL;
    const char *shown = edit->key == key ? edit->text : typed ? typed : text;
    Node node = {
        .id = id, .role = "field", .box = box, .value = shown, .label = placeholder, .key = key};
    ControlState control = ui_control(ui, node, SMALL_GAP + 2);
    if (control.activated && edit->key != key) {
        ui_text_edit_start(ui, &node);
        edit->opener = ui->activator;
    }
    bool typing = edit->key == key;
    canvas_fill(ui->canvas, box, SMALL_GAP + 2,
                typing ? COLOUR_WHITE : colour_mix(COLOUR_PAPER, COLOUR_WHITE, control.hover));
    canvas_outline(ui->canvas, box, SMALL_GAP + 2, 2, COLOUR_INK);
    Box inside = box_inset(box, 12, 0);
    ui_icon(ui, cut_right(&inside, 16, 6), "edit", typing ? COLOUR_RED_INK : COLOUR_FAINT_INK);
    bool empty = shown[0] == '\0';
    TextStyle style = to_left(in_ink(empty ? STYLE_NOTE : STYLE_STRONG));
    Box taken = canvas_text(ui->canvas, inside, style, empty ? placeholder : shown).box;
    if (!typing) {
        return typed;
    }
    edit->max_bytes = SDL_min(max_bytes, UI_TEXT_EDIT_SIZE - 1);
    canvas_outline(ui->canvas, box_inset(box, 2, 2), SMALL_GAP, 2.5F, COLOUR_GOLD);
    if (edit->selected && !empty) {
        canvas_fill(ui->canvas, box_inset(taken, -2, 0), 3, colour_faded(COLOUR_GOLD, 0.3F));
    } else {
        bool ends_left = empty || runs_right_to_left(shown);
        Box caret = {taken.x + (ends_left ? -3 : taken.width + 1), taken.y, 2, taken.height};
        canvas_fill(ui->canvas, caret, 1, COLOUR_INK);
    }
    return NULL;
}

const char *ui_message_field(Ui *ui, const char *id, Box box, const char *text,
                             const char *placeholder)
{
    const char *typed = ui_field(ui, id, box, text, placeholder, UI_TEXT_EDIT_SIZE - 1);
    ui->edit.joins_lines |= ui->edit.key == ui_key(id);
    return typed;
}
