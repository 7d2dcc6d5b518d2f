/* The pointer, or the cursor, that lays the editor's cards one by one. */
#include "views/dressage/editor.h"

enum { REPEAT_DELAY = 280, REPEAT_TIME = 85, STROKE_STEP = 3 };

static void paint(Ui *ui, const BoardEditor *editor, ParlourSetup *setup, int card)
{
    if (card > 0 && editor_is_up(setup, card) != editor->paints_up) {
        editor_lay_card(setup, card, editor->paints_up);
        sound_play(ui->sound, SOUND_FLICK, 0, 0);
    }
}

static void toggle(Ui *ui, BoardEditor *editor, ParlourSetup *setup, int card)
{
    if (card > 0) {
        editor->cursor = card;
        editor->paints_up = !editor_is_up(setup, card);
        paint(ui, editor, setup, card);
    }
}

/* A quick pointer skips cards between two of its moves. */
static void stroke(Ui *ui, BoardEditor *editor, ParlourSetup *setup, Point to)
{
    int steps = (int)(point_distance(editor->painted_to, to) / STROKE_STEP) + 1;
    for (int step = 1; step <= steps; step++) {
        Point at = point_mix(editor->painted_to, to, (float)step / (float)steps);
        paint(ui, editor, setup, viewport_card_at(&editor->viewport, at));
    }
    editor->painted_to = to;
}

/* As in play, a drag moves the view wherever there is one to move. */
static bool point(Ui *ui, BoardEditor *editor, ParlourSetup *setup, const Event *event)
{
    Viewport *viewport = &editor->viewport;
    Point at = ui_point(ui, event);
    bool lands = event->kind == EVENT_PRESS && box_holds(viewport->window, at);
    editor->pointer = event->device.kind == DEVICE_MOUSE ? at : (Point){0};
    ui->focus_shown &= !lands;
    if (lands && !contacts_are_followed(viewport, event->device)) {
        editor->is_painting = viewport_card_at(viewport, at) > 0;
        editor->painter = event->pointer;
        editor->painted_to = at;
        toggle(ui, editor, setup, viewport_card_at(viewport, at));
    } else if (editor->is_painting && !editor_has_focus(ui) && event->pointer == editor->painter) {
        stroke(ui, editor, setup, at);
        editor->is_painting = event->kind != EVENT_RELEASE;
    } else {
        toggle(ui, editor, setup, contacts_follow(&editor->contacts, viewport, event, at));
    }
    return lands;
}

bool editor_has_focus(const Ui *ui)
{
    return ui->focus_shown && ui->focused == ui_key("board");
}

/* False at the board's edge. */
static bool move_cursor(Ui *ui, BoardEditor *editor, ParlourSetup *setup, Intent way)
{
    int row = (editor->cursor - 1) / setup->columns + (way == INTENT_DOWN) - (way == INTENT_UP);
    int column =
        (editor->cursor - 1) % setup->columns + (way == INTENT_RIGHT) - (way == INTENT_LEFT);
    if (row < 0 || row >= setup->rows || column < 0 || column >= setup->columns) {
        return false;
    }
    editor->cursor = row * setup->columns + column + 1;
    viewport_reveal(&editor->viewport, editor->cursor);
    paint(ui, editor, setup, editor->is_painting ? editor->cursor : 0);
    return true;
}

/* A fresh press at the board's edge is left to the UI, which takes the focus on from there. */
static bool press(Ui *ui, BoardEditor *editor, ParlourSetup *setup, const Event *event)
{
    if (event->intent != INTENT_ACCEPT && !intent_is_direction(event->intent)) {
        return false;
    }
    if (event->repeat) {
        return true;
    }
    if (event->intent == INTENT_ACCEPT) {
        editor->is_painting = true;
        toggle(ui, editor, setup, editor->cursor);
        viewport_reveal(&editor->viewport, editor->cursor);
        return true;
    }
    editor->held = event->intent;
    editor->repeat_at = event->time + REPEAT_DELAY;
    return move_cursor(ui, editor, setup, event->intent) || editor->is_painting;
}

bool editor_handle(Ui *ui, const Event *event, ParlourSetup *setup, void *state)
{
    BoardEditor *editor = state;
    Viewport *viewport = &editor->viewport;
    if (viewport->rows != setup->rows || viewport->columns != setup->columns) {
        return false; /* it has yet to be drawn */
    }
    if (event_is_pointer(event) && event->kind != EVENT_RIGHT_CLICK) {
        return point(ui, editor, setup, event);
    }
    if (event->kind == EVENT_WHEEL && box_holds(viewport->window, ui_point(ui, event))) {
        viewport_zoom(viewport, powf(WHEEL_STEP, event->notches), ui_point(ui, event));
    } else if (event->kind == EVENT_BUTTON_UP || event->kind == EVENT_FOCUS_LOST) {
        bool ends_all = event->kind == EVENT_FOCUS_LOST;
        editor->is_painting &= !ends_all && event->intent != INTENT_ACCEPT;
        editor->repeat_at = ends_all || event->intent == editor->held ? 0 : editor->repeat_at;
    }
    return event->kind == EVENT_BUTTON_DOWN && editor_has_focus(ui) &&
           press(ui, editor, setup, event);
}

void editor_repeat(Ui *ui, BoardEditor *editor, ParlourSetup *setup)
{
    if (!editor_has_focus(ui)) {
        editor->repeat_at = 0;
    } else if (editor->repeat_at > 0 && ui->now >= editor->repeat_at) {
        editor->repeat_at =
            move_cursor(ui, editor, setup, editor->held) ? ui->now + REPEAT_TIME : 0;
    }
    ui_wake_at(ui, editor->repeat_at > 0 ? editor->repeat_at : UI_NEVER);
}
