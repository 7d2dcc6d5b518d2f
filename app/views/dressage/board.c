/* Draws a seat's cards, and what marks them. */
#include "views/dressage/board.h"

#include "base/translate.h"
#include "views/dressage/cards.h"
#include "views/seat_marks.h"
#include "views/victory.h"

#define COLOUR_POINTED 0xFFFF7EB0U
#define COLOUR_FRAME 0xFF7A4A24U
#define COLOUR_BAIZE 0xFF123F33U

enum {
    RIM = 3,
    MIN_MARGIN = 84,
    MAX_MARGIN = 150,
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
    box = box_centred(box, fminf(box.width, 260), fminf(box.height, 124));
    const char *text = ui_format(ui, PLURAL("%d card face down", "%d cards face down", down), down);
    Box caption = cut_bottom(&box, 30, SMALL_GAP);
    float width = canvas_measure(ui->canvas, STYLE_STRONG, text, caption.width);
    canvas_fill(ui->canvas, box_centred(caption, width + 2 * GAP, caption.height), caption.height,
                COLOUR_INK);
    ui_label(ui, caption, STYLE_STRONG, text);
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
    const ParlourCommand *last = &stage->heat->attempts[seat].last_command;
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
        stage_sound(stage, SOUND_FLICK, 0, box_centre(board->box));
    }
}

/* From the card that was turned last, as a part of the board's diagonal. */
static float distance_from_last(const Stage *stage, int seat, int card)
{
    int columns = stage->setup->columns;
    int last = stage->heat->attempts[seat].last_command.arguments[0] - 1;
    int rows_apart = (card - 1) / columns - last / columns;
    return hypotf((float)rows_apart, (float)((card - 1) % columns - last % columns)) /
           hypotf((float)stage->setup->rows, (float)columns);
}

static void draw_cards(Stage *stage, int seat, const Board *board)
{
    Ui *ui = stage->ui;
    const ParlourSetup *setup = stage->setup;
    for (int card = 1; card <= setup->rows * setup->columns; card++) {
        Box box = cards_place(board->box, setup->rows, setup->columns, card);
        bool up = board->up[card - 1];
        ui_add(ui, (Node){.id = ui_format(ui, "seat%d.card%d", seat + 1, card),
                          .role = "card",
                          .box = box,
                          .value = up ? "up" : "down"});
        float turned = ui_ease(ui, ui->now - board->turned_at[card - 1], TURN_TIME);
        bool shown_up = turned >= 0.5F ? up : !up;
        ui->canvas->squeeze = turned < 1 ? fabsf(cosf(turned * HALF_TURN)) : 1;
        ui->canvas->squeeze_x = box_centre(box).x;
        box.y -= turned < 1 ? sinf(turned * HALF_TURN) * box.height / 14 : 0;
        if (stage->heat->winners >> seat & 1) {
            box.y -= victory_ripple(stage, seat, distance_from_last(stage, seat, card)) *
                     fmaxf(box.height / 4, SMALL_GAP);
        }
        cards_draw_one(ui, box, shown_up);
        if (stage->card_numbers) {
            cards_draw_number(ui, box, card, shown_up);
        }
    }
    ui->canvas->squeeze = 1;
}

static void draw_advice(Stage *stage, int seat, const Board *board)
{
    Ui *ui = stage->ui;
    Advice advice = stage->coaching->advice[seat];
    for (int step = 0;
         step < (stage->coaching->advice_is_answer ? advice.count : SDL_min(advice.count, 1));
         step++) {
        Box box = cards_place(board->box, stage->setup->rows, stage->setup->columns,
                              advice.steps[step].arguments[0]);
        cards_ring(ui, box, 1.5F, COLOUR_GOLD);
        float size =
            stage->coaching->advice_is_answer ? box.width * 0.45F : clamp(box.width * 0.7F, 40, 90);
        if (stage->coaching->advice_is_answer) {
            canvas_chip(ui->canvas, box_centred(box, size + 4, size + 4), size, 0, COLOUR_INK);
            canvas_chip(ui->canvas, box_centred(box, size, size), size, 0, COLOUR_GOLD);
        } else if (stage->setup->seat_count > 1 && !device_has_buttons(stage_device(stage, seat))) {
            seat_mark_target(stage, seat, box);
        } else if (!device_has_buttons(stage_device(stage, seat)) ||
                   !board_fits_keys(stage, board)) {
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
    row = cut_bottom(&row, 70, 0);
    Box buttons = cut_left(&row, width, 0);
    Box moves = cut_right(&row, fminf(width, 100), 0);
    moves.x = frame.x + frame.width + SMALL_GAP;
    if (device_has_buttons(stage_device(stage, seat)) &&
        !board_fits_keys(stage, stage_seat_state(stage, seat))) {
        seat_mark_buttons(ui, stage->input, buttons, stage_colour(stage, seat),
                          stage_device(stage, seat), stage->held[seat]);
    }
    ui_label(ui, cut_top(&moves, 42, 0), STYLE_TITLE,
             ui_format(ui, "%d", stage->heat->attempts[seat].moves));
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

static void draw_frame(Ui *ui, Box frame, float border, Colour paint)
{
    float radius = border * 1.3F;
    canvas_fill(ui->canvas, box_moved(frame, border / 4, border / 2), radius, COLOUR_SHADOW);
    canvas_fill(ui->canvas, frame, radius, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(frame, RIM, RIM), radius - RIM, paint);
    canvas_fill(ui->canvas, box_inset(frame, border * 0.72F, border * 0.72F), radius / 2,
                COLOUR_BAIZE);
}

Box board_draw(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    const ParlourSetup *setup = stage->setup;
    Board *board = stage_seat_state(stage, seat);
    const ParlourGrid *grid = parlour_match_grid(stage->match, seat);
    float border = cards_border(box);
    Box fitted = cards_fit_grid(box_inset(box, border, border), setup->rows, setup->columns);
    if (stage_has_seat_boards(stage) && !stage->is_handheld) { /* it stands on its plate */
        fitted.y = box.y + box.height - border - fitted.height;
    }
    board->box = cards_snap_grid(ui->canvas, fitted, setup->rows, setup->columns);
    Box frame = box_inset(board->box, -border, -border);
    draw_frame(ui, frame, border, setup->seat_count > 1 ? stage_colour(stage, seat) : COLOUR_FRAME);
    bool has_margins = stage_has_seat_boards(stage) && !stage->is_practice &&
                       draw_margins(stage, seat, box, frame);
    board->shows_buttons = has_margins || board_fits_keys(stage, board);
    if (!grid) {
        return frame;
    }
    note_turns(stage, seat, board, grid);
    draw_cards(stage, seat, board);
    int turned[PARLOUR_MAX_TURNED];
    int count = parlour_grid_turned_with(grid, board_chosen_card(stage, seat, board), turned);
    for (int i = stage_device(stage, seat).kind == DEVICE_NONE ? SDL_min(count, 1) : count;
         i-- > 0;) {
        cards_ring(ui, cards_place(board->box, setup->rows, setup->columns, turned[i]),
                   i == 0 ? 1.8F : 0.55F,
                   setup->seat_count == 1 ? COLOUR_POINTED : stage_colour(stage, seat));
    }
    draw_advice(stage, seat, board);
    if (device_has_buttons(stage_device(stage, seat)) && stage_can_play(stage, seat) &&
        board_fits_keys(stage, board)) {
        board_draw_keys(stage, seat, board);
    }
    return frame;
}
