/* Draws a seat's cards, and what marks them. */
#include "views/dressage/board.h"

#include "base/translate.h"
#include "views/dressage/cards.h"
#include "views/panel.h"
#include "views/words.h"

#define COLOUR_POINTED 0xFFFF7EB0U

enum {
    MIN_MARGIN = 70,
    TURN_TIME = 260,
    HEAD_START = 16, /* so that the very frame of a press shows it */
    NEIGHBOUR_DELAY = 30,
};

void board_draw_challenge(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    const ParlourGrid *grid = parlour_match_grid(stage->match, stage_single_seat(stage));
    ui_panel(ui, box);
    if (!grid) {
        return;
    }
    int down = 0;
    for (int card = 1; card <= stage->setup->rows * stage->setup->columns; card++) {
        down += !parlour_grid_is_up(grid, card);
    }
    box = box_inset(box, MARGIN, MARGIN);
    ui_label(ui, cut_bottom(&box, 26, GAP), STYLE_STRONG,
             ui_format(ui, PLURAL("%d card face down", "%d cards face down", down), down));
    ui_icon(ui, box_centred(box, 30, 30), "forward", COLOUR_MUTED);
    cards_draw_one(ui, box_fit(cut_left(&box, box.width * 0.4F, box.width * 0.2F), CARD_ASPECT),
                   false);
    cards_draw_one(ui, box_fit(box, CARD_ASPECT), true);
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
        cards_draw_one(ui, box, shown_up);
        if (stage->card_numbers) {
            cards_draw_number(ui, box, card, shown_up);
        }
    }
    ui->canvas->squeeze = 1;
}

static void draw_advice(Stage *stage, Advice advice, const Board *board)
{
    Ui *ui = stage->ui;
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
        } else {
            canvas_sprite(ui->canvas,
                          (Sprite){.name = "hand",
                                   .box = box_moved(box_centred(box, size, size), 0, size / 2)});
        }
    }
}

/* Where a race leaves room around a board: the seat's buttons, and the moves that it has made. */
static void draw_margins(Stage *stage, int seat, Box room, Box grid)
{
    Ui *ui = stage->ui;
    float width = (room.width - grid.width) / 2 - SMALL_GAP;
    float height = (room.height - grid.height) / 2 - SMALL_GAP;
    if (fmaxf(width, height) < MIN_MARGIN) {
        return;
    }
    bool sideways = width > height;
    Box buttons = sideways ? cut_left(&room, width, 0) : cut_top(&room, height, 0);
    Box moves = sideways ? cut_right(&room, width, 0) : cut_bottom(&room, height, 0);
    buttons = box_centred(buttons, fminf(buttons.width, 150), buttons.height);
    moves = box_centred(moves, moves.width, 60);
    Device device = stage_device(stage, seat);
    if (device_has_buttons(device)) {
        panel_buttons(ui, stage->input, buttons, seat, device, 0);
    } else if (stage->session) {
        ui_icon(ui, box_centred(buttons, 40, 40), words_device_icon(device), COLOUR_MUTED);
    }
    ui_label(ui, cut_top(&moves, 38, 0), STYLE_TITLE,
             ui_format(ui, "%d", stage->heat->attempts[seat].moves));
    ui_label(ui, moves, STYLE_NOTE, _("Moves"));
}

void board_draw(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    const ParlourSetup *setup = stage->setup;
    Board *board = stage_seat_state(stage, seat);
    const ParlourGrid *grid = parlour_match_grid(stage->match, seat);
    board->box = cards_snap_grid(ui->canvas, cards_fit_grid(box, setup->rows, setup->columns),
                                 setup->rows, setup->columns);
    if (stage_has_seat_boards(stage)) {
        draw_margins(stage, seat, box, board->box);
    }
    if (!grid) {
        canvas_fill(ui->canvas, board->box, GAP, COLOUR_WELL);
        return;
    }
    note_turns(stage, seat, board, grid);
    draw_cards(stage, seat, board);
    int turned[PARLOUR_MAX_TURNED];
    int count = parlour_grid_turned_with(grid, board_chosen_card(stage, seat, board), turned);
    for (int i = stage_device(stage, seat).kind == DEVICE_NONE ? SDL_min(count, 1) : count;
         i-- > 0;) {
        cards_ring(ui, cards_place(board->box, setup->rows, setup->columns, turned[i]),
                   i == 0 ? 1.8F : 0.55F,
                   setup->seat_count == 1 ? COLOUR_POINTED : seat_colour(seat));
    }
    draw_advice(stage, stage->coaching->advice[seat], board);
}
