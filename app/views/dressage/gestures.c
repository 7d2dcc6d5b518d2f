/* The pointer, or the cursor, that turns cards. */
#include "views/dressage/board.h"

enum { REPEAT_DELAY = 280, REPEAT_TIME = 85 };

static void move_cursor(const Stage *stage, Board *board, Button button)
{
    int rows = stage->setup->rows;
    int columns = stage->setup->columns;
    int row = (board->cursor - 1) / columns + (button == BUTTON_DOWN) - (button == BUTTON_UP);
    int column = (board->cursor - 1) % columns + (button == BUTTON_RIGHT) - (button == BUTTON_LEFT);
    board->cursor = (row + rows) % rows * columns + (column + columns) % columns + 1;
}

static int card_at(const Stage *stage, const Board *board, Point at)
{
    if (!box_holds(board->box, at)) {
        return 0;
    }
    int column = (int)((at.x - board->box.x) / board->box.width * (float)stage->setup->columns);
    int row = (int)((at.y - board->box.y) / board->box.height * (float)stage->setup->rows);
    return SDL_min(row, stage->setup->rows - 1) * stage->setup->columns +
           SDL_min(column, stage->setup->columns - 1) + 1;
}

int board_chosen_card(const Stage *stage, int seat, const Board *board)
{
    const ParlourAttempt *attempt = &stage->heat->attempts[seat];
    Device device = stage_device(stage, seat);
    if (stage->state->phase != PARLOUR_RACE || attempt->outcome != PARLOUR_PLAYING) {
        return 0;
    }
    if (device.kind == DEVICE_NONE) {
        return attempt->last_command.verb == PARLOUR_TURN ? attempt->last_command.arguments[0] : 0;
    }
    return device_has_buttons(device) ? board->cursor : board->pointed;
}

void board_handle_event(Stage *stage, int seat, const Event *event)
{
    Board *board = stage_seat_state(stage, seat);
    if (event_is_pointer(event)) {
        int card = card_at(stage, board, ui_point(stage->ui, event));
        board->pointed = event->device.kind == DEVICE_MOUSE ? card : 0;
        if (event->kind == EVENT_PRESS && card > 0) {
            stage_submit(stage, seat, PARLOUR_TURN, card, 0);
        }
    } else if (event->kind == EVENT_BUTTON_UP) {
        board->repeat_at = event->button == board->held ? 0 : board->repeat_at;
    } else if (event->button == BUTTON_ACTION) {
        stage_submit(stage, seat, PARLOUR_TURN, board->cursor, 0);
    } else {
        move_cursor(stage, board, event->button);
        board->held = event->button;
        board->repeat_at = stage->now + REPEAT_DELAY;
    }
}

void board_let_go(Stage *stage, int seat)
{
    ((Board *)stage_seat_state(stage, seat))->repeat_at = 0;
}

/* Each heat's cursor starts in the middle. */
void board_follow(Stage *stage, int seat)
{
    const ParlourSetup *setup = stage->setup;
    Board *board = stage_seat_state(stage, seat);
    if (board->cursor_heat != stage->state->heat_count) {
        board->cursor_heat = stage->state->heat_count;
        board->cursor = setup->rows / 2 * setup->columns + setup->columns / 2 + 1;
    }
}

int64_t board_gesture_due(const Stage *stage, int seat)
{
    const Board *board = stage_seat_state(stage, seat);
    return board->repeat_at > 0 ? board->repeat_at : UI_NEVER;
}

void board_fire_gesture(Stage *stage, int seat)
{
    Board *board = stage_seat_state(stage, seat);
    move_cursor(stage, board, board->held);
    board->repeat_at = stage->now + REPEAT_TIME;
}
