/* Parts the window's events between the seats and the controls around them. */
#include "screens/play/play.h"

void play_pause(Play *play)
{
    for (int i = 0; i < play->app->stage_count; i++) { /* while a held button can still count */
        stage_let_go(play->app->stages[i]);
    }
    session_submit_verb(play->app->session, play->app->now, PARLOUR_PAUSE);
}

void play_pause_for_phone(Play *play)
{
    play->app->is_paused_for_phone |= !parlour_match_state(play->app->session->match)->paused;
    play_pause(play);
}

static bool handle_button(Play *play, const Event *event)
{
    Stage *stage = &play->stage;
    Ui *ui = stage->ui;
    bool is_of_five = event->device.kind != DEVICE_NONE && event->button < BUTTON_COUNT;
    bool waits = phase_takes_next(stage->state->phase);
    const Node *next = ui_find(ui, "next");
    bool is_on_tool = ui->focus_shown && ui->focused && !(next && next->key == ui->focused);
    /* In a race, one player's stray Tab must not take another's action button. */
    if (event->intent == INTENT_ACCEPT && is_on_tool && (!is_of_five || stage_is_single(stage))) {
        return false;
    }
    if (is_of_five || !intent_steps_focus(event->intent)) {
        stage_event(stage, event);
    }
    if (waits && event->kind == EVENT_BUTTON_DOWN &&
        (event->intent == INTENT_ACCEPT || (is_of_five && event->button == BUTTON_ACTION))) {
        if (next) {
            ui_press_control(ui, event, next);
        }
        return true;
    }
    ui->focus_shown &= !is_of_five;
    return is_of_five || (event->device.kind == DEVICE_PAD && event->intent == INTENT_BACK);
}

bool play_route_event(Play *play, const Event *event)
{
    App *app = play->app;
    Stage *stage = &play->stage;
    bool is_seated = lineup_seat_of(&app->session->lineup, event->device) != PARLOUR_NO_SEAT;
    bool is_used =
        is_seated || (stage_is_single(stage) && device_equal(event->device, stage->last_used));
    if (event->kind == EVENT_UNPLUGGED && is_seated && event->device.kind == DEVICE_PHONE) {
        play_pause_for_phone(play);
    } else if (event->kind == EVENT_FOCUS_LOST || (event->kind == EVENT_UNPLUGGED && is_used)) {
        play_pause(play);
    }
    if (stage->state->paused ||
        !(event_is_pointer(event) || event_is_button(event) || event->kind == EVENT_WHEEL)) {
        return false;
    }
    if (event_is_button(event)) {
        return handle_button(play, event);
    }
    if (app->input.cursors.separated && event->device.kind == DEVICE_MOUSE && !is_seated) {
        return true; /* it has no cursor to show */
    }
    if (event->kind != EVENT_PRESS || !ui_control_at(&app->ui, ui_point(&app->ui, event))) {
        stage_event(stage, event);
    }
    return false;
}
