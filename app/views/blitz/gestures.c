/* A button, or a press on an item, grabs it. */
#include "views/blitz/table.h"

/* One that a helping hand holds back is heard, and shakes the seat's row. */
static void grab(Stage *stage, int seat, int item)
{
    stage_submit(stage, seat, PARLOUR_GRAB, item, 0);
    if (stage->refusals[seat].status != PARLOUR_OK) {
        stage_sound(stage, SOUND_REFUSAL, 0, box_centre(stage->layout.seats[seat].whole));
    }
}

void table_handle_event(Stage *stage, int seat, const Event *event)
{
    TableSeat *table_seat = stage_seat_state(stage, seat);
    if (event->kind == EVENT_BUTTON_DOWN) {
        grab(stage, seat, (int)event->button);
    } else if (event->kind == EVENT_MOVE || event->kind == EVENT_PRESS) {
        Point at = ui_point(stage->ui, event);
        table_seat->pointer = event->device.kind == DEVICE_MOUSE ? at : (Point){0};
        for (int item = 0; item < PARLOUR_TABLE_ITEMS && event->kind == EVENT_PRESS; item++) {
            if (box_holds(table_seat->items[item], at) || box_holds(table_seat->own[item], at)) {
                grab(stage, seat, item);
            }
        }
    }
}
