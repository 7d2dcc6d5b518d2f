/* The pointer, or the cursor, that turns and marks cards and moves the view. */
#include "views/dressage/board.h"

enum {
    REPEAT_DELAY = 280,
    REPEAT_TIME = 85,
    LONG_PRESS = 450,
    CHORD_TIME = 120, /* within which two buttons count as pressed together */
};

static void toggle_mark(Stage *stage, Board *board, int card)
{
    if (card > 0) {
        board->marked[card - 1] = !board->marked[card - 1];
        stage_sound(stage, SOUND_CLICK, 0, box_centre(board->viewport.window));
    }
}

int board_chosen_card(const Stage *stage, int seat, const Board *board)
{
    const ParlourAttempt *attempt = stage_attempt(stage, seat);
    Device device = stage_device(stage, seat);
    if (stage->state->phase != PARLOUR_RACE || attempt->outcome != PARLOUR_PLAYING) {
        return 0;
    }
    if (device.kind == DEVICE_NONE) {
        return attempt->last_command.verb == PARLOUR_TURN ? attempt->last_command.arguments[0] : 0;
    }
    return device_has_buttons(device)  ? board->cursor
           : board->contacts.count > 0 ? board->contacts.card
                                       : viewport_card_at(&board->viewport, board->pointer);
}

/* About the card that the seat has chosen, or else is being shown. */
static void zoom(const Stage *stage, int seat, Board *board, ZoomButton button)
{
    int card = board_chosen_card(stage, seat, board);
    viewport_press(&board->viewport, button, card > 0 ? card : board->advised);
}

/* ---- A mouse or a finger ---- */

static Tool tool_at(const Board *board, Point at)
{
    Tool tool = TOOL_COUNT - 1;
    while (tool != TOOL_NONE && !box_holds(board->tools[tool], at)) {
        tool--;
    }
    return tool;
}

static void use_tool(Stage *stage, int seat, Board *board, Tool tool)
{
    board->pressed_tool = tool;
    stage_sound(stage, SOUND_CLICK, 0, box_centre(board->tools[tool]));
    if (tool == TOOL_MARK) {
        board->is_marking = !board->is_marking;
    } else {
        zoom(stage, seat, board, (ZoomButton)(tool - TOOL_ZOOM_IN));
    }
}

static void click_card(Stage *stage, int seat, Board *board, int card)
{
    if (board->is_marking) {
        toggle_mark(stage, board, card);
    } else if (card > 0) {
        stage_submit(stage, seat, PARLOUR_TURN, card, 0);
    }
}

static void press(Stage *stage, int seat, Board *board, const Event *event, Point at)
{
    Viewport *viewport = &board->viewport;

    if (tool_at(board, at) != TOOL_NONE) {
        use_tool(stage, seat, board, tool_at(board, at));
    } else if (contacts_are_followed(viewport, event->device)) {
        contacts_follow(&board->contacts, viewport, event, at);
        board->mark_at = device_is_finger(event->device) ? stage->now + LONG_PRESS : 0;
    } else {
        click_card(stage, seat, board, viewport_card_at(viewport, at));
    }
}

static void point(Stage *stage, int seat, Board *board, const Event *event)
{
    Point at = ui_point(stage->ui, event);
    board->pointer = event->device.kind == DEVICE_MOUSE ? at : (Point){0};
    if (event->kind == EVENT_PRESS) {
        press(stage, seat, board, event, at);
    } else if (event->kind == EVENT_RIGHT_CLICK) {
        toggle_mark(stage, board, viewport_card_at(&board->viewport, at));
    } else {
        click_card(stage, seat, board,
                   contacts_follow(&board->contacts, &board->viewport, event, at));
        board->pressed_tool = event->kind == EVENT_RELEASE ? TOOL_NONE : board->pressed_tool;
    }
}

/* ---- Keys and pads ---- */

static void move_cursor(const Stage *stage, Board *board, Button button)
{
    int rows = stage->setup->rows;
    int columns = stage->setup->columns;
    int row = (board->cursor - 1) / columns + (button == BUTTON_DOWN) - (button == BUTTON_UP);
    int column = (board->cursor - 1) % columns + (button == BUTTON_RIGHT) - (button == BUTTON_LEFT);
    board->cursor = (row + rows) % rows * columns + (column + columns) % columns + 1;
    viewport_reveal(&board->viewport, board->cursor);
}

/* A seat's keys are five, and action must not wait to see what follows. But two opposite keys
 * together leave the cursor where it was, so they are free to mean something else. */
static void press_direction(Stage *stage, int seat, Board *board, Button button)
{
    static const Button opposites[] = {BUTTON_RIGHT, BUTTON_DOWN, BUTTON_UP, BUTTON_LEFT};
    bool is_chord = board->repeat_at > 0 && board->held == opposites[button] &&
                    stage->now - board->held_at <= CHORD_TIME;
    move_cursor(stage, board, button);
    board->held = button;
    board->held_at = stage->now;
    board->repeat_at = is_chord ? 0 : stage->now + REPEAT_DELAY;
    if (!is_chord) {
        return;
    }
    if (button == BUTTON_LEFT || button == BUTTON_RIGHT) {
        toggle_mark(stage, board, board->cursor);
    } else {
        zoom(stage, seat, board, viewport_can_zoom_in(&board->viewport) ? ZOOM_IN : ZOOM_WHOLE);
    }
}

void board_handle_event(Stage *stage, int seat, const Event *event)
{
    Board *board = stage_seat_state(stage, seat);
    if (event_is_pointer(event)) {
        point(stage, seat, board, event);
    } else if (event->kind == EVENT_BUTTON_UP) {
        board->repeat_at = event->button == board->held ? 0 : board->repeat_at;
    } else if (event->button == BUTTON_ACTION) {
        stage_submit(stage, seat, PARLOUR_TURN, board->cursor, 0);
        viewport_reveal(&board->viewport, board->cursor);
    } else {
        press_direction(stage, seat, board, event->button);
    }
}

bool board_handle_extra(Stage *stage, int seat, const Event *event)
{
    Board *board = stage_seat_state(stage, seat);
    Point at = ui_point(stage->ui, event);
    if (event->kind == EVENT_WHEEL && box_holds(board->viewport.window, at)) {
        viewport_zoom(&board->viewport, powf(WHEEL_STEP, event->notches), at);
    } else if (intent_zooms(event->intent)) {
        zoom(stage, seat, board, event->intent == INTENT_ZOOM_IN ? ZOOM_IN : ZOOM_OUT);
    } else if (event->intent == INTENT_BACK && event->device.kind == DEVICE_PAD) {
        toggle_mark(stage, board, board->cursor);
    } else {
        return false;
    }
    return true;
}

/* ---- As time passes ---- */

void board_let_go(Stage *stage, int seat)
{
    Board *board = stage_seat_state(stage, seat);
    board->repeat_at = 0;
    board->contacts = (Contacts){0};
    board->pressed_tool = TOOL_NONE;
}

/* Each heat starts with no marks, and with the cursor in the middle. */
static void begin_heat(const Stage *stage, Board *board)
{
    const ParlourSetup *setup = stage->setup;
    board->heat = stage->state->heat_count;
    board->cursor = setup->rows / 2 * setup->columns + setup->columns / 2 + 1;
    board->is_marking = false;
    SDL_zeroa(board->marked);
    viewport_show_whole(&board->viewport);
}

void board_follow(Stage *stage, int seat)
{
    Board *board = stage_seat_state(stage, seat);
    if (board->heat != stage->state->heat_count) {
        begin_heat(stage, board);
    }
    if (stage_attempt(stage, seat)->outcome != PARLOUR_PLAYING ||
        phase_is_after_race(stage->state->phase)) {
        SDL_zeroa(board->marked);
        viewport_show_whole(&board->viewport);
    }
    const ParlourCommand *move = stage_advised_move(stage, seat);
    int advised = move ? move->arguments[0] : 0;
    if (advised > 0 && advised != board->advised) {
        viewport_reveal(&board->viewport, advised);
    }
    board->advised = advised;
}

static int64_t long_press_due(const Board *board)
{
    return board->contacts.card > 0 && board->mark_at > 0 ? board->mark_at : UI_NEVER;
}

int64_t board_gesture_due(const Stage *stage, int seat)
{
    const Board *board = stage_seat_state(stage, seat);
    return SDL_min(board->repeat_at > 0 ? board->repeat_at : UI_NEVER, long_press_due(board));
}

void board_fire_gesture(Stage *stage, int seat)
{
    Board *board = stage_seat_state(stage, seat);
    if (long_press_due(board) <= stage->now) {
        toggle_mark(stage, board, board->contacts.card);
        board->contacts.card = 0;
    } else {
        move_cursor(stage, board, board->held);
        board->repeat_at = stage->now + REPEAT_TIME;
    }
}
