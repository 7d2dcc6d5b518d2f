/* Draws a seat's buttons where they act: round the cursor that they move. */
#include "views/dressage/board.h"

#include "views/seat_marks.h"

enum { NARROWEST_CARD = 30, SMALLEST_KEY = 22, LARGEST_KEY = 46 };

static Box cursor_of(const Board *board)
{
    return viewport_card(&board->viewport, SDL_max(board->cursor, 1));
}

bool board_fits_keys(const Board *board)
{
    return cursor_of(board).width >= NARROWEST_CARD;
}

bool board_shows_keys(const Stage *stage, int seat, const Board *board)
{
    return device_has_buttons(stage_device(stage, seat)) && board_fits_keys(board) &&
           box_holds(board->viewport.window, box_centre(cursor_of(board)));
}

/* The next press on the way to the card that the seat is being shown, or BUTTON_COUNT. */
static Button advised_button(const Stage *stage, int seat, const Board *board)
{
    const ParlourCommand *move = stage_advised_move(stage, seat);
    if (!move) {
        return BUTTON_COUNT;
    }
    int columns = stage->setup->columns;
    int across = (move->arguments[0] - 1) % columns - (board->cursor - 1) % columns;
    int down = (move->arguments[0] - 1) / columns - (board->cursor - 1) / columns;
    return across != 0 ? (across < 0 ? BUTTON_LEFT : BUTTON_RIGHT)
           : down != 0 ? (down < 0 ? BUTTON_UP : BUTTON_DOWN)
                       : BUTTON_ACTION;
}

void board_draw_keys(Stage *stage, int seat, const Board *board)
{
    static const Point ways[BUTTON_COUNT] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}, {0, 0}};
    Box cursor = cursor_of(board);

    float size = clamp(cursor.width * 0.42F, SMALLEST_KEY, LARGEST_KEY);
    /* Each leaves enough of its card bare to show which side is up. */
    Point reach = {fmaxf(cursor.width * 0.66F, size + 3), fmaxf(cursor.height * 0.62F, size + 3)};
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        Box key = box_moved(box_centred(cursor, size, size), ways[button].x * reach.x,
                            ways[button].y * reach.y);
        seat_mark_key(stage, seat, key, button, button == advised_button(stage, seat, board));
    }
}
