/* Draws a seat's cards, and what marks them. */
#include "views/dressage/board.h"

#include "base/translate.h"
#include "views/dressage/cards.h"
#include "views/dressage/frame.h"
#include "views/seat_marks.h"
#include "views/victory.h"

enum {
    MIN_MARGIN = 84,
    MAX_MARGIN = 150,
    MARGIN_HEIGHT = 70,
    TURN_TIME = 260,
    HEAD_START = 16, /* so that the very frame of a press shows it */
    NEIGHBOUR_DELAY = 30,
};

void board_draw_challenge(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    const ParlourGrid *grid = parlour_match_grid(stage->match, stage_single_seat(stage));
    if (!grid) {
        return;
    }
    int down = 0;
    for (int card = 1; card <= stage->setup->rows * stage->setup->columns; card++) {
        down += !parlour_grid_is_up(grid, card);
    }
    const Board *board = stage_seat_state(stage, stage_single_seat(stage));
    bool has_map = viewport_is_zoomed(&board->viewport);
    box = box_centred(box, fminf(box.width, 260), fminf(box.height, has_map ? 260 : 124));
    const char *text = ui_format(ui, PLURAL("%d card face down", "%d cards face down", down), down);
    Box caption = cut_bottom(&box, 30, SMALL_GAP);
    float width = canvas_measure(ui->canvas, STYLE_STRONG, text, caption.width);
    canvas_fill(ui->canvas, box_centred(caption, width + 2 * GAP, caption.height), caption.height,
                COLOUR_INK);
    ui_label(ui, caption, STYLE_STRONG, text);
    if (has_map) {
        box = box_fit(box, 1);
        ui_add(ui, (Node){.id = "map", .role = "picture", .box = box});
        frame_draw_map(ui, box, &board->viewport, grid);
        return;
    }
    box = box_fit(box, 2.3F);
    ui_icon(ui, box_centred(box, 30, 30), "forward", COLOUR_TEXT);
    cards_draw_one(ui, cut_left(&box, box.height * CARD_ASPECT, 0), false);
    cards_draw_one(ui, cut_right(&box, box.height * CARD_ASPECT, 0), true);
}

/* Notes which cards have turned since the last frame. */
static void note_turns(Stage *stage, int seat, Board *board, const ParlourGrid *grid)
{
    int count = stage->setup->rows * stage->setup->columns;
    bool is_new = board->drawn_heat != stage->state->heat_count;
    const ParlourCommand *last = &stage_attempt(stage, seat)->last_command;
    bool changed = false;
    for (int card = 1; card <= count; card++) {
        bool up = parlour_grid_is_up(grid, card);
        if (is_new || up != board->up[card - 1]) {
            bool is_neighbour = last->verb == PARLOUR_TURN && last->arguments[0] != card;
            int delay = is_neighbour ? NEIGHBOUR_DELAY : -HEAD_START;
            board->turned_at[card - 1] = is_new ? -TURN_TIME : stage->ui->now + delay;
            board->up[card - 1] = up;
            changed = !is_new;
        }
    }
    board->drawn_heat = stage->state->heat_count;
    if (changed) {
        stage_sound(stage, SOUND_FLICK, 0, box_centre(board->viewport.window));
    }
}

/* From the card that was turned last, as a part of the board's diagonal. */
static float distance_from_last(const Stage *stage, int seat, int card)
{
    int columns = stage->setup->columns;
    int last = stage_attempt(stage, seat)->last_command.arguments[0] - 1;
    int rows_apart = (card - 1) / columns - last / columns;
    return hypotf((float)rows_apart, (float)((card - 1) % columns - last % columns)) /
           hypotf((float)stage->setup->rows, (float)columns);
}

static void draw_card(Stage *stage, int seat, const Board *board, const ParlourGrid *grid, int card)
{
    Ui *ui = stage->ui;
    Box box = viewport_card(&board->viewport, card);
    bool up = board->up[card - 1];
    float turned = ui_ease(ui, ui->now - board->turned_at[card - 1], TURN_TIME);
    bool shown_up = turned >= 0.5F ? up : !up;
    ui->canvas->squeeze = turned < 1 ? fabsf(cosf(turned * HALF_TURN)) : 1;
    ui->canvas->squeeze_x = box_centre(box).x;
    box.y -= turned < 1 ? sinf(turned * HALF_TURN) * box.height / 14 : 0;
    if (stage_won_heat(stage, seat)) {
        box.y -= victory_ripple(stage, seat, distance_from_last(stage, seat, card)) *
                 fmaxf(box.height / 4, SMALL_GAP);
    }
    patterns_draw_card(ui, box, grid, card, shown_up);
    bool has_dots = stage->setup->pattern == PARLOUR_PATTERN_RANDOM;
    if (stage->card_numbers) { /* inside the dots, so that it hides none */
        cards_draw_number(ui, has_dots ? box_inset(box, box.width / 4, box.height / 4) : box, card,
                          shown_up);
    }
    if (board->marked[card - 1]) {
        cards_draw_mark(ui, box, !has_dots);
    }
    ui->canvas->squeeze = 1;
}

static void draw_cards(Stage *stage, int seat, const Board *board, const ParlourGrid *grid)
{
    Ui *ui = stage->ui;
    for (int card = 1; card <= stage->setup->rows * stage->setup->columns; card++) {
        Box shown = viewport_card_shown(&board->viewport, card);
        ui_add(ui, (Node){.id = ui_format(ui, "seat%d.card%d", seat + 1, card),
                          .role = "card",
                          .box = shown,
                          .value = board->up[card - 1] ? "up" : "down",
                          .label = board->marked[card - 1] ? "marked" : NULL});
        if (shown.width > 0) {
            draw_card(stage, seat, board, grid, card);
        }
    }
}

/* Rings the card that the seat has chosen, and those that would turn with it. */
static void draw_choice(Stage *stage, int seat, const Board *board, const ParlourGrid *grid)
{
    Device device = stage_device(stage, seat);
    int chosen = board_chosen_card(stage, seat, board);

    bool turns = device.kind != DEVICE_NONE && (!board->is_marking || device_has_buttons(device));
    Colour colour = stage->setup->seat_count == 1 ? COLOUR_POINTED : stage_colour(stage, seat);
    if (turns) {
        patterns_draw_reach(stage->ui, &board->viewport, grid, chosen, colour);
    } else if (chosen > 0) {
        cards_ring(stage->ui, viewport_card(&board->viewport, chosen), 1.8F, colour);
    }
}

static void draw_advice(Stage *stage, int seat, const Board *board)
{
    Ui *ui = stage->ui;
    Advice advice = stage->coaching->advice[seat];
    for (int step = 0;
         step < (stage->coaching->advice_is_answer ? advice.count : SDL_min(advice.count, 1));
         step++) {
        Box box = viewport_card(&board->viewport, advice.steps[step].arguments[0]);
        if (!boxes_overlap(box, board->viewport.window)) {
            continue;
        }
        cards_ring(ui, box, 1.5F, COLOUR_GOLD);
        float size =
            stage->coaching->advice_is_answer ? box.width * 0.45F : clamp(box.width * 0.7F, 40, 90);
        if (stage->coaching->advice_is_answer) {
            canvas_chip(ui->canvas, box_centred(box, size + 4, size + 4), size, 0, COLOUR_INK);
            canvas_chip(ui->canvas, box_centred(box, size, size), size, 0, COLOUR_GOLD);
        } else if (stage->setup->seat_count > 1 && !device_has_buttons(stage_device(stage, seat))) {
            seat_mark_target(stage, seat, box);
        } else if (!board_shows_keys(stage, seat, board)) {
            ui_pointing_hand(ui, box_centre(box), size);
        }
    }
}

/* Where a race leaves room beside a board: the seat's buttons, and the moves that it has made.
 * Returns whether there was. */
static bool draw_margins(Stage *stage, int seat, Box room, Box frame)
{
    Ui *ui = stage->ui;
    float width = fminf((room.width - frame.width) / 2 - SMALL_GAP, MAX_MARGIN);
    if (width < MIN_MARGIN || stage_winners(stage)) {
        return width >= MIN_MARGIN;
    }
    Box row = box_inset(frame, -width - SMALL_GAP, 0);
    row = cut_bottom(&row, MARGIN_HEIGHT, 0);
    Box buttons = cut_left(&row, width, 0);
    Box moves = cut_right(&row, fminf(width, 100), 0);
    moves.x = frame.x + frame.width + SMALL_GAP;
    if (device_has_buttons(stage_device(stage, seat)) &&
        !board_fits_keys(stage_seat_state(stage, seat))) {
        seat_mark_buttons(ui, stage->input, buttons, stage_colour(stage, seat),
                          stage_device(stage, seat), stage->held[seat]);
    }
    ui_label(ui, cut_top(&moves, 42, 0), STYLE_TITLE,
             ui_format(ui, "%d", stage_attempt(stage, seat)->moves));
    ui_label(ui, moves, outlined(in_size(STYLE_STRONG, 15)), _("Moves"));
    return true;
}

void board_draw_buttons(Stage *stage, int seat, Box *plate)
{
    const Board *board = stage_seat_state(stage, seat);
    Device device = stage_device(stage, seat);
    if (device_has_buttons(device) && !board->shows_buttons) {
        seat_mark_buttons(stage->ui, stage->input,
                          box_inset(cut_right(plate, plate->height * 2, -SMALL_GAP), 7, 4),
                          stage_colour(stage, seat), device, stage->held[seat]);
    }
}

bool board_stands_on_plate(const Stage *stage)
{
    return stage_has_seat_boards(stage) && !stage->is_handheld;
}

/* Returns its frame. */
static Box place(Stage *stage, Board *board, Box room, float border)
{
    const ParlourSetup *setup = stage->setup;
    Box window = viewport_fit(box_inset(room, border, border), setup->rows, setup->columns);
    if (board_stands_on_plate(stage)) {
        window.y = room.y + room.height - border - window.height;
    }
    viewport_place(&board->viewport, stage->ui, window, setup->rows, setup->columns);
    return box_inset(board->viewport.window, -border, -border);
}

static void draw_play(Stage *stage, int seat, Board *board, const ParlourGrid *grid)
{
    Ui *ui = stage->ui;
    note_turns(stage, seat, board, grid);
    Box outer_clip = frame_clip(ui, &board->viewport);
    draw_cards(stage, seat, board, grid);
    draw_choice(stage, seat, board, grid);
    draw_advice(stage, seat, board);
    ui->canvas->clip = outer_clip;
    if (stage_can_play(stage, seat) && board_shows_keys(stage, seat, board)) {
        board_draw_keys(stage, seat, board);
    }
    if (board->viewport.can_zoom) {
        ui_state(ui, stage_id(stage, seat, "zoom"),
                 ui_format(ui, "%ld", lroundf(100 * fmaxf(board->viewport.magnified, 1))));
    }
    if (board->contacts.card > 0) { /* a phone is drawn only when it asks to be */
        ui_wake_at(ui, board_gesture_due(stage, seat));
    }
}

Box board_draw(Stage *stage, int seat, Box box)
{
    const ParlourSetup *setup = stage->setup;
    Board *board = stage_seat_state(stage, seat);
    const ParlourGrid *grid = parlour_match_grid(stage->match, seat);
    Box room = box;
    ToolStrip strip = board_make_room_for_tools(stage, &room);
    float border = cards_border(room);
    Box frame = place(stage, board, room, border);
    frame_draw(stage->ui, &board->viewport, border,
               setup->seat_count > 1 ? stage_colour(stage, seat) : COLOUR_FRAME);
    if (stage->setup->wrap) {
        patterns_draw_wrap(stage->ui, &board->viewport, border);
    }
    Box tools = board_draw_tools(stage, seat, strip, frame);
    bool tools_reach_foot =
        strip.is_column && tools.y + tools.height > frame.y + frame.height - MARGIN_HEIGHT;
    bool has_margins =
        stage_has_seat_boards(stage) && !stage->is_practice &&
        draw_margins(stage, seat, box, box_inset(frame, tools_reach_foot ? -strip.size : 0, 0));
    board->shows_buttons = has_margins || board_fits_keys(board);
    if (grid) {
        draw_play(stage, seat, board, grid);
    }
    return frame;
}
