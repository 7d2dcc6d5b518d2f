/* The question before anything that cannot be undone. */
#include "ui/widgets.h"

#include "base/translate.h"
#include "ui/cast.h"

#include <string.h>

enum { WIDTH = 620, HEIGHT = 230, BUTTON_HEIGHT = 54, CLEARANCE = 24, COACH_SIZE = 104 };

void ui_ask(Ui *ui, Question question)
{
    OpenQuestion *open = &ui->question;
    *open = (OpenQuestion){
        .is_open = true, .icon = question.icon, .pointer = ui->last_point, .since = UI_NEVER};
    SDL_utf8strlcpy(open->id, question.id, sizeof open->id);
    SDL_utf8strlcpy(open->text, question.text, sizeof open->text);
    SDL_utf8strlcpy(open->yes, question.yes, sizeof open->yes);
    ui->activated = 0;
    ui->focused = ui_key("keep");
}

bool ui_take_confirmation(Ui *ui, const char *id)
{
    OpenQuestion *open = &ui->question;
    if (!open->is_open || strcmp(open->id, id) != 0 || ui->activated != ui_key(id)) {
        return false;
    }
    open->is_open = false;
    ui->activated = ui->focused = 0;
    return true;
}

static Box yes_box(Box panel)
{
    panel = box_inset(panel, MARGIN, MARGIN);
    return box_cell(cut_bottom(&panel, BUTTON_HEIGHT, 0), 2, 1, 0, GAP);
}

static Box place(const Ui *ui)
{
    Box panel = box_centred(ui->canvas->area, WIDTH, HEIGHT);
    bool is_under_pointer =
        box_holds(box_inset(yes_box(panel), -CLEARANCE, -CLEARANCE), ui->question.pointer);
    return box_moved(panel, 0, is_under_pointer ? -(BUTTON_HEIGHT + 2 * CLEARANCE) : 0);
}

/* In the build that asks, some nodes were added before the question covered them. */
static void unlist_covered(Ui *ui)
{
    int kept = 0;
    for (int i = 0; i < ui->node_count; i++) {
        if (ui->nodes[i].box.width <= 0) {
            ui->nodes[kept++] = ui->nodes[i];
        }
    }
    ui->node_count = kept;
}

void ui_build_question(Ui *ui)
{
    OpenQuestion *open = &ui->question;
    if (!open->is_open) {
        return;
    }
    unlist_covered(ui);
    open->is_reached = true;
    open->since = SDL_min(open->since, ui->now);
    canvas_fill(ui->canvas, ui->canvas->area, 0,
                colour_faded(COLOUR_NIGHT, 0.8F * ui_ease(ui, ui->now - open->since, TIME_QUICK)));
    Box panel = place(ui);
    canvas_shadow(ui->canvas, box_moved(panel, 0, 6), PANEL_RADIUS, 18, COLOUR_SHADOW);
    ui_paper(ui, panel, COLOUR_PAPER);
    Box inside = box_inset(panel, MARGIN, MARGIN);
    Box buttons = cut_bottom(&inside, BUTTON_HEIGHT, GAP);
    cast_draw_speaker(ui, cut_left(&inside, COACH_SIZE, GAP), cast_coach(), false,
                      ui->now - open->since);
    ui_named_label(ui, "question", open->id, inside,
                   wrapped(to_left(in_ink(in_size(STYLE_STRONG, 21)))), open->text);
    ui_button(ui, yes_box(panel),
              (ButtonSpec){open->id, open->yes, open->icon, .look = LOOK_PLAIN});
    ButtonSpec keep = {.id = "keep",
                       .label = _("Cancel"),
                       .look = LOOK_PRIMARY,
                       .is_default = true,
                       .shortcuts = SHORTCUT(INTENT_BACK)};
    if (ui_button(ui, box_cell(buttons, 2, 1, 1, GAP), keep)) {
        open->is_open = false;
        ui->focused = ui_key(open->id);
    }
}
