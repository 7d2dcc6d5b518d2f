/* The way from an event, or from a button that is held, to a seat and on to the match. */
#include "views/view.h"

ParlourStatus stage_submit(Stage *stage, int seat, ParlourVerb verb, int first, int second)
{
    bool is_late = stage_takes_late_answer(stage, seat);
    ParlourStatus status = session_submit(
        stage->session, (ParlourCommand){stage->now, seat, verb, {first, second}, stage->lag});
    stage->refusals[seat] = (Refusal){is_late ? PARLOUR_OK : status, stage->now};
    if (!is_late) {
        nudges_note_move(stage, seat,
                         status != PARLOUR_OK ||
                             outcome_is_foul(stage_attempt(stage, seat)->outcome));
    }
    return status;
}

static bool listens(const Stage *stage, int seat)
{
    return stage_can_play(stage, seat) || stage_takes_late_answer(stage, seat);
}

static int64_t gesture_due(const Stage *stage, int seat)
{
    const View *view = stage_view(stage);
    return view->gesture_due && listens(stage, seat) ? view->gesture_due(stage, seat) : UI_NEVER;
}

void stage_update(Stage *stage)
{
    int64_t elapsed = stage->match ? stage->session->now - stage->now : 0;
    stage_watch(stage, stage->session->match, stage->session->now);
    stage->running = !stage->state->paused;
    const View *view = stage_view(stage);
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        nudges_update(stage, seat, elapsed);
        if (view->follow) {
            view->follow(stage, seat);
        }
        if (gesture_due(stage, seat) <= stage->now) {
            view->fire_gesture(stage, seat);
        }
    }
    if (stage->state->paused) { /* their releases go to the menu */
        SDL_zeroa(stage->held);
    }
    for (int seat = 0; seat < stage->setup->seat_count && view->let_go; seat++) {
        if (!stage_can_play(stage, seat)) {
            view->let_go(stage, seat);
        }
    }
}

int64_t stage_deadline(const Stage *stage)
{
    int64_t deadline = UI_NEVER;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        int64_t due = gesture_due(stage, seat);
        deadline = SDL_min(deadline, due);
    }
    return deadline;
}

static int count_seats_on(const Stage *stage, DeviceKind kind)
{
    int count = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        count += stage->players[seat].device.kind == kind;
    }
    return count;
}

/* A finger, or the one pointer that several mice share, acts for the seat that it lands in. Its
 * moves go to every such seat, and the one that it pressed in knows it by its number. */
static bool is_addressed(const Stage *stage, int seat, const Event *event)
{
    Device own = stage->players[seat].device;
    if (stage->own_seat != PARLOUR_NO_SEAT) {
        return seat == stage->own_seat;
    }
    if (own.kind == DEVICE_PHONE && stage->setup->seat_count > 1 && input_has(stage->input, own)) {
        return false;
    }
    if (stage_is_single(stage)) {
        return seat == stage_single_seat(stage);
    }
    bool is_shared = event->device.number == 0;
    if (!is_shared) {
        return device_equal(own, event->device);
    }
    bool stands_in = event->device.kind == DEVICE_TOUCH && count_seats_on(stage, DEVICE_TOUCH) == 0;
    if (own.kind != (stands_in ? DEVICE_MOUSE : event->device.kind)) {
        return false;
    }
    bool lands = event->kind == EVENT_PRESS || event->kind == EVENT_RIGHT_CLICK ||
                 event->kind == EVENT_WHEEL;
    return !lands || count_seats_on(stage, own.kind) == 1 ||
           box_holds(stage->layout.seats[seat].whole, ui_point(stage->ui, event));
}

static bool is_press(const Event *event)
{
    return event->kind == EVENT_PRESS || (event->kind == EVENT_BUTTON_DOWN && !event->repeat);
}

/* On another seat's board, or on the wall. */
static bool misses_own_board(const Stage *stage, int seat, const Event *event)
{
    return event->kind == EVENT_PRESS && !stage->is_handheld && !stage_is_single(stage) &&
           !stage_view(stage)->draw_table &&
           !box_holds(stage->layout.seats[seat].whole, ui_point(stage->ui, event));
}

static void pass_to_seat(Stage *stage, int seat, const Event *event)
{
    stage->lag = event->lag;
    if (event_is_button(event)) {
        unsigned bit = 1U << event->button;
        stage->held[seat] =
            event->kind == EVENT_BUTTON_DOWN ? stage->held[seat] | bit : stage->held[seat] & ~bit;
    }
    if (misses_own_board(stage, seat, event)) {
        nudges_note_move(stage, seat, stage_can_play(stage, seat));
    } else if (is_press(event)) {
        nudges_note_press(stage, seat);
    }
    /* A key held from before the race is no press. */
    bool is_heard = listens(stage, seat) ? !event->repeat : event->kind == EVENT_MOVE;
    if (bids_can_place(stage, seat)) {
        bids_handle_event(stage, seat, event);
    } else if (is_heard) {
        stage_view(stage)->handle(stage, seat, event);
    }
}

/* The wheel, or a press of a key or button that is none of a seat's five. */
static bool offer_extra(Stage *stage, const Event *event)
{
    const View *view = stage_view(stage);
    if (!view->handle_extra || stage->is_practice ||
        !(event->kind == EVENT_WHEEL || is_press(event))) {
        return false;
    }
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        if (is_addressed(stage, seat, event) && stage_can_play(stage, seat) &&
            view->handle_extra(stage, seat, event)) {
            stage->last_used = event->device.kind == DEVICE_NONE ? stage->last_used : event->device;
            nudges_note_press(stage, seat);
            return true;
        }
    }
    return false;
}

bool stage_event(Stage *stage, const Event *event)
{
    bool can_play =
        event->device.kind != DEVICE_NONE &&
        (event_is_button(event) ? event->button != BUTTON_COUNT : event_is_pointer(event));
    if (can_play && (event->kind == EVENT_PRESS || event->kind == EVENT_BUTTON_DOWN)) {
        stage->last_used = event->device;
    }
    bool taken = !can_play && offer_extra(stage, event);
    for (int seat = 0; seat < stage->setup->seat_count && can_play; seat++) {
        if (is_addressed(stage, seat, event)) {
            pass_to_seat(stage, seat, event);
            taken = true;
        }
    }
    if (!taken && is_press(event)) {
        nudges_note_stray(stage, event);
    }
    return taken;
}

void stage_let_go(Stage *stage)
{
    const View *view = stage_view(stage);
    for (int seat = 0; view->let_go && seat < stage->setup->seat_count; seat++) {
        view->let_go(stage, seat);
    }
}
