/* A drag, two clicks and two keys all end in the same commands. In Steady hands none of them pours:
 * a tube that is taken by its glass goes to tilting.c. */
#include "views/eureka/rack.h"

#include <calling.h>

enum {
    DRAG_START = 7,   /* canvas units that a press must travel to be a drag */
    STILLNESS = 30,   /* rack units that a pointer may drift and still be held there */
    FIRST_POUR = 480, /* of holding still before balls start to roll */
    NEXT_POUR = 400,
    CALL_HOLD = 450,
    HIGHEST_AIM = -320,
};

int rack_place_at(const Rack *rack, Point point)
{
    for (int place = 0; place < rack->tube_count; place++) {
        if (fabsf(point.x - rack_slot(rack, place)) <=
                fmaxf(rack->pitch * 0.42F, TUBE_WIDTH / 2.0F) &&
            point.y >= HIGHEST_AIM && point.y <= PLANK_BOTTOM) {
            return place;
        }
    }
    return NO_PLACE;
}

/* Three tubes lie under left, down and right; more take all the buttons in their order. */
Button rack_button_of(const Rack *rack, int place)
{
    return (Button)(rack->tube_count == 3 && place > 0 ? place + 1 : place);
}

static int place_of_button(const Rack *rack, Button button)
{
    int place = rack->tube_count == 3 && button > BUTTON_UP ? (int)button - 1 : (int)button;
    return place < rack->tube_count ? place : NO_PLACE;
}

bool rack_has_keys(const Stage *stage, int seat)
{
    return device_has_buttons(stage_device(stage, seat)) && !is_steady(stage);
}

bool rack_needs_call(const Stage *stage, int seat)
{
    return eureka_needs_call(stage->setup, stage_attempt(stage, seat)->helping_hand > 0);
}

Button rack_advised_button(const Stage *stage, int seat)
{
    const Rack *rack = stage_seat_state(stage, seat);
    const ParlourCommand *move = stage_advised_move(stage, seat);
    if (!move) {
        return BUTTON_COUNT;
    }
    bool holds = rack->grip.kind == GRIP_LIFTED && rack->grip.aim == NO_PLACE;
    if (move->verb == PARLOUR_CALL || (holds && rack->grip.place != move->arguments[0])) {
        return BUTTON_ACTION; /* which also puts a wrong tube back */
    }
    return rack_button_of(rack, move->arguments[holds && move->verb == PARLOUR_POUR]);
}

static RackTube *tube_at(Rack *rack, int place)
{
    RackTube *tube = rack->tubes;
    while (tube->place != place && tube < rack->tubes + rack->tube_count - 1) {
        tube++;
    }
    return tube;
}

static void let_go(Grip *grip)
{
    grip->kind = GRIP_NONE;
    grip->call_at = 0;
}

bool rack_try_move(Stage *stage, int seat, ParlourVerb verb, int place, int other)
{
    Rack *rack = stage_seat_state(stage, seat);
    RackTube *tube = tube_at(rack, place);
    if (stage_submit(stage, seat, verb, place, other) == PARLOUR_OK) {
        return true;
    }
    tube->refused_at = stage->now;
    stage_sound(stage, SOUND_REFUSAL, 0, rack->zero);
    return false;
}

static void flip(Stage *stage, int seat, int place)
{
    Rack *rack = stage_seat_state(stage, seat);
    let_go(&rack->grip);
    if (rack_try_move(stage, seat, PARLOUR_FLIP, place, 0)) {
        stage_sound(stage, SOUND_LIFT, 2, rack->zero);
    }
}

static void call(Stage *stage, int seat)
{
    Rack *rack = stage_seat_state(stage, seat);
    let_go(&rack->grip);
    stage_submit(stage, seat, PARLOUR_CALL, 0, 0);
}

static void pour(Stage *stage, int seat)
{
    Grip *grip = &((Rack *)stage_seat_state(stage, seat))->grip;
    bool poured = rack_try_move(stage, seat, PARLOUR_POUR, grip->place, grip->aim);
    bool has_more =
        parlour_tubes_balls(parlour_match_tubes(stage->match, seat), grip->place)[0] != '\0';
    grip->poured++;
    grip->pour_at =
        poured && has_more ? stage->now + (grip->poured == 1 ? FIRST_POUR : NEXT_POUR) : UI_NEVER;
    if (!poured && grip->kind == GRIP_LIFTED) {
        let_go(grip);
    }
}

static void pick_up(Stage *stage, Rack *rack, int place, GripKind kind)
{
    Grip *grip = &rack->grip;
    grip->kind = kind;
    grip->place = place;
    grip->aim = grip->slide_to = NO_PLACE;
    grip->poured = 0;
    stage_sound(stage, SOUND_LIFT, 0, rack->zero);
}

static void aim_at(Grip *grip, int place, int64_t pour_at)
{
    grip->aim = place;
    grip->poured = 0;
    grip->pour_at = pour_at;
    grip->rest_at = grip->at;
}

static bool is_on_ball(Rack *rack, int place, Point at)
{
    const RackTube *tube = tube_at(rack, place);
    Glass glass = rack_glass(rack, tube);
    bool on_ball = false;
    for (int level = 0; level < tube->height; level++) {
        Point centre = glass_point(&glass, 0, rack->balls[tube->balls[level]].along);
        on_ball |= point_distance(centre, at) < rack->unit * BALL_SIZE / 2;
    }
    return on_ball;
}

static int handle_at(const Rack *rack, Point at)
{
    int place = rack->tube_count - 1;
    while (place >= 0 && !box_holds(rack_handle(rack, place), at)) {
        place--;
    }
    return place;
}

static void press(Stage *stage, int seat, Rack *rack, Point at)
{
    Grip *grip = &rack->grip;
    int place = grip->at.y < -BALL_SIZE ? NO_PLACE : rack_place_at(rack, grip->at);
    if (box_holds(rack->call, at)) {
        call(stage, seat);
    } else if (handle_at(rack, at) != NO_PLACE) {
        flip(stage, seat, handle_at(rack, at));
    } else if (place == NO_PLACE || (grip->kind == GRIP_LIFTED && place == grip->place)) {
        let_go(grip);
    } else if (grip->kind == GRIP_LIFTED) {
        aim_at(grip, place, stage->now);
        pour(stage, seat);
    } else if (stage->setup->strict && stage_attempt(stage, seat)->helping_hand == 0 &&
               is_on_ball(rack, place, at)) {
        stage_submit(stage, seat, PARLOUR_TOUCH, 0, 0);
    } else if (is_steady(stage) && grip->at.y < PLANK_TOP) {
        pick_up(stage, rack, place, GRIP_TILTED);
        tilting_begin(stage, seat);
    } else {
        pick_up(stage, rack, place, GRIP_PRESSED);
        grip->rest_at = grip->at;
        grip->offset =
            (Point){rack_slot(rack, place) - grip->at.x, TUBE_LENGTH / 2.0F - 30 - grip->at.y};
    }
}

static void drag(const Stage *stage, Rack *rack)
{
    Grip *grip = &rack->grip;
    float travelled = point_distance(grip->at, grip->rest_at);
    if (grip->kind == GRIP_PRESSED && travelled * rack->unit > DRAG_START) {
        grip->kind = GRIP_DRAGGED;
    }
    if (grip->kind != GRIP_DRAGGED) {
        return;
    }
    float slot = grip->at.x / rack->pitch + (float)(rack->tube_count - 1) / 2;
    float handles_end = (rack->handles.y + rack->handles.height - rack->zero.y) / rack->unit;
    bool on_plank = grip->at.y >= PLANK_TOP && grip->at.y <= handles_end && slot > -1 &&
                    slot < (float)rack->tube_count;
    grip->slide_to =
        on_plank ? (int)lroundf(clamp(slot, 0, (float)rack->tube_count - 1)) : NO_PLACE;
    int place = on_plank || is_steady(stage) ? NO_PLACE : rack_place_at(rack, grip->at);
    place = place == grip->place ? NO_PLACE : place;
    /* Only holding still pours, so the wait starts again for as long as the pointer travels. */
    if (place != grip->aim || (grip->poured == 0 && travelled > STILLNESS)) {
        aim_at(grip, place, stage->now + FIRST_POUR);
    }
}

static void release(Stage *stage, int seat, Grip *grip)
{
    if (grip->kind == GRIP_PRESSED) {
        grip->kind = is_steady(stage) ? GRIP_NONE : GRIP_LIFTED;
        return;
    }
    if (grip->kind == GRIP_DRAGGED && grip->slide_to != NO_PLACE && grip->slide_to != grip->place) {
        rack_try_move(stage, seat, PARLOUR_REORDER, grip->place, grip->slide_to);
    } else if (grip->kind == GRIP_DRAGGED && grip->aim != NO_PLACE && grip->poured == 0) {
        pour(stage, seat);
    }
    if (grip->kind == GRIP_DRAGGED || grip->aim != NO_PLACE) {
        let_go(grip);
    }
}

static void point(Stage *stage, int seat, Rack *rack, const Event *event)
{
    Grip *grip = &rack->grip;
    bool tilts = grip->kind == GRIP_TILTED && !rack->tilting.is_let_go;
    bool is_busy = tilts || grip->kind == GRIP_PRESSED || grip->kind == GRIP_DRAGGED ||
                   (grip->kind == GRIP_LIFTED && grip->aim != NO_PLACE);
    if (is_busy && event->pointer != grip->pointer) {
        return;
    }
    Point at = ui_point(stage->ui, event);
    grip->at = (Point){(at.x - rack->zero.x) / rack->unit, (at.y - rack->zero.y) / rack->unit};
    grip->has_pointer = event->device.kind == DEVICE_MOUSE;
    grip->pointer = event->pointer;
    int under = is_busy ? grip->place : rack_place_at(rack, grip->at);
    if (event->kind == EVENT_PRESS && !is_busy) {
        rack->keyed_at = 0;
        press(stage, seat, rack, at);
    } else if (event->kind == EVENT_RIGHT_CLICK && under != NO_PLACE) {
        flip(stage, seat, under);
    } else if (tilts) {
        (event->kind == EVENT_RELEASE ? tilting_release : tilting_move)(stage, seat);
    } else if (is_busy) {
        drag(stage, rack);
        if (event->kind == EVENT_RELEASE) {
            release(stage, seat, grip);
        }
    }
}

static void press_button(Stage *stage, int seat, Rack *rack, Button button)
{
    Grip *grip = &rack->grip;
    int place = place_of_button(rack, button);
    bool races = rack_needs_call(stage, seat);
    /* A quick player presses the next key before the last is up. */
    if (grip->kind != GRIP_LIFTED || grip->aim != NO_PLACE) {
        let_go(grip);
    }
    grip->button = button;
    grip->has_pointer = false;
    grip->call_at = 0;
    if (place == NO_PLACE && grip->kind == GRIP_NONE && races) {
        call(stage, seat);
    } else if (place == NO_PLACE) {
        let_go(grip);
    } else if (grip->kind == GRIP_NONE) {
        pick_up(stage, rack, place, GRIP_LIFTED);
        grip->call_at = button == BUTTON_ACTION && races ? stage->now + CALL_HOLD : 0;
    } else if (place == grip->place) {
        flip(stage, seat, place);
    } else {
        aim_at(grip, place, stage->now);
        pour(stage, seat);
    }
}

static bool is_call(const Stage *stage, const Rack *rack, const Event *event)
{
    return event->kind == EVENT_PRESS ? box_holds(rack->call, ui_point(stage->ui, event))
                                      : event->kind == EVENT_BUTTON_DOWN &&
                                            place_of_button(rack, event->button) == NO_PLACE;
}

void rack_handle_event(Stage *stage, int seat, const Event *event)
{
    Rack *rack = stage_seat_state(stage, seat);
    if (stage_takes_late_answer(stage, seat) && event->kind != EVENT_MOVE) {
        if (is_call(stage, rack, event)) {
            call(stage, seat);
        }
    } else if (event_is_pointer(event)) {
        if (rack->ball_count > 0) { /* until it is drawn, there is nothing to point at */
            point(stage, seat, rack, event);
        }
    } else if (event->kind == EVENT_BUTTON_DOWN && is_steady(stage)) {
        rack->keyed_at = stage->now;
        stage_sound(stage, SOUND_REFUSAL, 0, rack->zero);
    } else if (event->kind == EVENT_BUTTON_DOWN) {
        press_button(stage, seat, rack, event->button);
    } else if (event->button == rack->grip.button && rack->grip.kind == GRIP_LIFTED) {
        rack->grip.call_at = 0;
        release(stage, seat, &rack->grip);
    }
}

void rack_let_go(Stage *stage, int seat)
{
    let_go(&((Rack *)stage_seat_state(stage, seat))->grip);
}

void rack_follow(Stage *stage, int seat)
{
    const ParlourTubes *tubes = parlour_match_tubes(stage->match, seat);
    if (tubes) {
        ((Rack *)stage_seat_state(stage, seat))->tube_count = parlour_tubes_count(tubes);
        tilting_follow(stage, seat);
    }
}

int64_t rack_gesture_due(const Stage *stage, int seat)
{
    const Rack *rack = stage_seat_state(stage, seat);
    const Grip *grip = &rack->grip;
    if (grip->kind == GRIP_TILTED) {
        return rack->tilting.step_at;
    }
    bool pours = grip->kind != GRIP_NONE && grip->aim != NO_PLACE;
    return grip->call_at > 0 ? grip->call_at : pours ? grip->pour_at : UI_NEVER;
}

void rack_fire_gesture(Stage *stage, int seat)
{
    const Grip *grip = &((const Rack *)stage_seat_state(stage, seat))->grip;
    (grip->kind == GRIP_TILTED ? tilting_step : grip->call_at > 0 ? call : pour)(stage, seat);
}
