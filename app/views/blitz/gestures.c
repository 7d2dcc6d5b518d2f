/* A button, or a press on an item, grabs it. In Say it, a press on its name says it, and so does
 * its button when that is held. */
#include "views/blitz/table.h"

/* One that a helping hand holds back is heard, and shakes the seat's row. */
static void answer(Stage *stage, int seat, ParlourVerb verb, int item)
{
    stage_submit(stage, seat, verb, item, 0);
    if (stage->refusals[seat].status != PARLOUR_OK) {
        stage_sound(stage, SOUND_REFUSAL, 0, box_centre(stage->layout.seats[seat].whole));
    }
}

static Hold *hold_of(const Stage *stage, int seat)
{
    return &((TableSeat *)stage_seat_state(stage, seat))->hold;
}

/* The time since the press goes along as lag, which the match credits as it does a phone's. */
static void end_hold(Stage *stage, int seat, ParlourVerb verb)
{
    Hold *hold = hold_of(stage, seat);
    hold->is_on = false;
    stage->lag = (int)(stage->now - hold->since);
    answer(stage, seat, verb, hold->item);
}

static void handle_pointer(Stage *stage, int seat, const Event *event)
{
    TableSeat *table_seat = stage_seat_state(stage, seat);
    Point at = ui_point(stage->ui, event);
    table_seat->pointer = event->device.kind == DEVICE_MOUSE ? at : (Point){0};
    for (int item = 0; item < PARLOUR_TABLE_ITEMS && event->kind == EVENT_PRESS; item++) {
        if (box_holds(table_seat->names[item], at) || box_holds(table_seat->own_names[item], at)) {
            answer(stage, seat, PARLOUR_SAY, item);
            return;
        }
        if (box_holds(table_seat->items[item], at) || box_holds(table_seat->own[item], at)) {
            answer(stage, seat, PARLOUR_GRAB, item);
            return;
        }
    }
}

void table_handle_event(Stage *stage, int seat, const Event *event)
{
    Hold *hold = hold_of(stage, seat);
    if (hold->is_on) { /* the press stands, and no other can take its place */
        if (event->kind == EVENT_BUTTON_UP && (int)event->button == hold->item &&
            device_equal(event->device, hold->device)) {
            end_hold(stage, seat, PARLOUR_GRAB);
        }
    } else if (event->kind == EVENT_BUTTON_DOWN && stage->setup->say) {
        *hold = (Hold){true, event->device, (int)event->button, stage->now};
    } else if (event->kind == EVENT_BUTTON_DOWN) {
        answer(stage, seat, PARLOUR_GRAB, (int)event->button);
    } else if (event->kind == EVENT_MOVE || event->kind == EVENT_PRESS) {
        handle_pointer(stage, seat, event);
    }
}

int64_t table_hold_due(const Stage *stage, int seat)
{
    const Hold *hold = hold_of(stage, seat);
    return hold->is_on ? hold->since + PARLOUR_HOLD_TIME : UI_NEVER;
}

void table_fire_hold(Stage *stage, int seat)
{
    end_hold(stage, seat, PARLOUR_SAY);
}

/* A button that is down as somebody pauses counts as held, or the pause would undo its press. */
void table_let_go(Stage *stage, int seat)
{
    if (hold_of(stage, seat)->is_on && stage_can_play(stage, seat)) {
        end_hold(stage, seat, PARLOUR_SAY);
    } else if (!stage_takes_late_answer(stage, seat)) {
        hold_of(stage, seat)->is_on = false;
    }
}

float table_held_part(Stage *stage, int seat, int item)
{
    const Hold *hold = hold_of(stage, seat);
    if (!hold->is_on || hold->item != item) {
        return 0;
    }
    ui_wake_at(stage->ui, stage->ui->now);
    return clamp((float)(stage->ui->now - hold->since) / PARLOUR_HOLD_TIME, 0, 1);
}
