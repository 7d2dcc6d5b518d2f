/* Card Dressage: its cards, and the pointer or cursor that turns them. */
#include "views/dressage/board.h"

#include "base/translate.h"
#include "views/panel.h"
#include "views/view.h"
#include "views/words.h"

#include <string.h>

#define CARD_ASPECT (100.0F / 120)
#define COLOUR_BACK 0xFF1F7A8CU
#define COLOUR_POINTED 0xFFFF7EB0U

enum {
    MAX_CARDS = PARLOUR_MAX_BOARD_SIDE * PARLOUR_MAX_BOARD_SIDE,
    LARGEST_CARD = 190,
    MIN_PICTURED = 22, /* narrower cards are plain squares */
    MIN_MARGIN = 70,
    TURN_TIME = 260,
    HEAD_START = 16, /* so that the very frame of a press shows it */
    NEIGHBOUR_DELAY = 30,
    REPEAT_DELAY = 280,
    REPEAT_TIME = 85,
};

typedef struct {
    int heat_count; /* of the cards below */
    bool up[MAX_CARDS];
    int64_t turned_at[MAX_CARDS];
    Box box;
    int pointed; /* the card under the pointer, or 0 */
    int cursor;  /* the keys' card, or 0 before their first press */
    Button held;
    int64_t repeat_at; /* or 0 */
} Cards;

static Box grid_box(Box room, int rows, int columns)
{
    float across = room.width / (float)columns;
    float down = fminf(room.height / (float)rows, LARGEST_CARD);
    float width = fminf(across, down * CARD_ASPECT);
    float height = width / CARD_ASPECT;
    if (width < MIN_PICTURED) {
        width = height = fminf(fminf(across, down), MIN_PICTURED + 1);
    }
    return box_centred(room, width * (float)columns, height * (float)rows);
}

static bool is_readable(Box room, const ParlourSetup *setup)
{
    return grid_box(room, setup->rows, setup->columns).width >=
           (float)(setup->columns * MIN_PICTURED);
}

/* Cells of whole pixels keep the gaps between small cards even. */
static Box snapped(const Canvas *canvas, Box grid, int rows, int columns)
{
    float width = floorf(grid.width * canvas->scale / (float)columns) / canvas->scale;
    float height = floorf(grid.height * canvas->scale / (float)rows) / canvas->scale;
    grid = box_centred(grid, width * (float)columns, height * (float)rows);
    grid.x = (floorf(grid.x * canvas->scale) + 0.25F) / canvas->scale;
    grid.y = (floorf(grid.y * canvas->scale) + 0.25F) / canvas->scale;
    return grid;
}

static Box card_box(Box grid, int rows, int columns, int card)
{
    Box cell = box_cell(grid, columns, rows, card - 1, 0);
    return box_centred(cell, cell.width * 0.91F, cell.height * 0.91F);
}

static bool is_pictured(Box card)
{
    return card.height >= card.width * 1.1F;
}

static void draw_card(Ui *ui, Box box, bool up)
{
    if (!is_pictured(box)) {
        canvas_chip(ui->canvas, box, box.width / 6, 0, up ? COLOUR_PAPER : COLOUR_BACK);
    } else {
        canvas_sprite(ui->canvas, (Sprite){.name = up ? "card-face" : "card-back", .box = box});
    }
}

static void ring(Ui *ui, Box box, float weight, Colour colour)
{
    /* The smaller the card, the less a ring shows, and the more it needs a wash of colour. */
    canvas_fill(ui->canvas, box, box.width / 9,
                colour_faded(colour, weight * (is_pictured(box) ? 0.08F : 0.6F)));
    float stroke = clamp(box.width / 22, 1.8F, 5) * weight;
    canvas_outline(ui->canvas, box_inset(box, -stroke * 0.7F, -stroke * 0.7F),
                   box.width / 9 + stroke / 2, stroke, colour);
}

void dressage_draw_picture(Ui *ui, Box room, const char *text, int marked_card)
{
    int columns = (int)strcspn(text, "\n");
    int rows = ((int)strlen(text) + 1) / (columns + 1);
    Box grid = snapped(ui->canvas, grid_box(room, rows, columns), rows, columns);
    for (int card = 1; card <= rows * columns; card++) {
        draw_card(ui, card_box(grid, rows, columns, card),
                  text[card - 1 + (card - 1) / columns] == '-');
    }
    if (marked_card > 0) {
        ring(ui, card_box(grid, rows, columns, marked_card), 1.5F, COLOUR_GOLD);
    }
}

static void draw_emblem(Ui *ui, Box box, float liveliness)
{
    dressage_draw_picture(ui, box_moved(box, 0, -4 * liveliness), "#-#\n---\n#-#",
                          liveliness > 0.5F ? 5 : 0);
}

static float board_aspect(const ParlourSetup *setup)
{
    return (float)setup->columns * CARD_ASPECT / (float)setup->rows;
}

static void draw_challenge(Stage *stage, Box box)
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
    draw_card(ui, box_fit(cut_left(&box, box.width * 0.4F, box.width * 0.2F), CARD_ASPECT), false);
    draw_card(ui, box_fit(box, CARD_ASPECT), true);
}

static void move_cursor(const Stage *stage, Cards *cards, Button button)
{
    int rows = stage->setup->rows;
    int columns = stage->setup->columns;
    int row = (cards->cursor - 1) / columns + (button == BUTTON_DOWN) - (button == BUTTON_UP);
    int column = (cards->cursor - 1) % columns + (button == BUTTON_RIGHT) - (button == BUTTON_LEFT);
    cards->cursor = (row + rows) % rows * columns + (column + columns) % columns + 1;
}

/* Notes which cards have turned since the last frame. */
static void follow(Stage *stage, int seat, Cards *cards, const ParlourGrid *grid)
{
    int count = stage->setup->rows * stage->setup->columns;
    bool is_new = cards->heat_count != stage->state->heat_count;
    const ParlourCommand *last = &stage->heat->attempts[seat].last_command;
    bool changed = false;
    for (int card = 1; card <= count; card++) {
        bool up = parlour_grid_is_up(grid, card);
        if (is_new || up != cards->up[card - 1]) {
            bool is_neighbour = last->verb == PARLOUR_TURN && last->arguments[0] != card;
            int delay = is_neighbour ? NEIGHBOUR_DELAY : -HEAD_START;
            cards->turned_at[card - 1] = is_new ? -TURN_TIME : stage->ui->now + delay;
            cards->up[card - 1] = up;
            changed = !is_new;
        }
    }
    if (is_new) {
        cards->heat_count = stage->state->heat_count;
        cards->cursor =
            stage->setup->rows / 2 * stage->setup->columns + stage->setup->columns / 2 + 1;
    }
    if (changed) {
        stage_sound(stage, SOUND_FLICK, 0, box_centre(cards->box));
    }
    if (!stage_can_play(stage, seat)) {
        cards->repeat_at = 0;
    } else if (cards->repeat_at > 0 && stage->now >= cards->repeat_at) {
        move_cursor(stage, cards, cards->held);
        cards->repeat_at = stage->now + REPEAT_TIME;
    }
    ui_wake_at(stage->ui, cards->repeat_at > 0 ? cards->repeat_at : UI_NEVER);
}

static void draw_number(Ui *ui, Box card, int number, bool up)
{
    float size = clamp(card.width * 0.2F, 11, 20);
    const char *text = ui_format(ui, "%d", number);
    float width = size * (0.5F + 0.62F * (float)strlen(text));
    if (width > card.width) {
        return;
    }
    float inset = card.width > 2 * MIN_PICTURED ? card.width / 16 : 0;
    Box tag = {card.x + inset, card.y + inset, width, size * 1.3F};
    canvas_chip(ui->canvas, tag, size / 3, 0, up ? COLOUR_PAPER : 0xFF12505D);
    canvas_text(ui->canvas, tag,
                in_colour(in_size(STYLE_STRONG, size), up ? COLOUR_INK : COLOUR_TEXT), text);
}

static void draw_cards(Stage *stage, int seat, const Cards *cards)
{
    Ui *ui = stage->ui;
    const ParlourSetup *setup = stage->setup;
    for (int card = 1; card <= setup->rows * setup->columns; card++) {
        Box box = card_box(cards->box, setup->rows, setup->columns, card);
        bool up = cards->up[card - 1];
        ui_add(ui, (Node){.id = ui_format(ui, "seat%d.card%d", seat + 1, card),
                          .role = "card",
                          .box = box,
                          .value = up ? "up" : "down"});
        float turned = ui_ease(ui, ui->now - cards->turned_at[card - 1], TURN_TIME);
        bool shown_up = turned >= 0.5F ? up : !up;
        ui->canvas->squeeze = turned < 1 ? fabsf(cosf(turned * HALF_TURN)) : 1;
        ui->canvas->squeeze_x = box_centre(box).x;
        box.y -= turned < 1 ? sinf(turned * HALF_TURN) * box.height / 14 : 0;
        draw_card(ui, box, shown_up);
        if (stage->card_numbers) {
            draw_number(ui, box, card, shown_up);
        }
    }
    ui->canvas->squeeze = 1;
}

/* The card that a seat is about to turn; for one that is only watched, the last that it turned. */
static int chosen_card(const Stage *stage, int seat, const Cards *cards)
{
    const ParlourAttempt *attempt = &stage->heat->attempts[seat];
    Device device = stage_device(stage, seat);
    if (stage->state->phase != PARLOUR_RACE || attempt->outcome != PARLOUR_PLAYING) {
        return 0;
    }
    if (device.kind == DEVICE_NONE) {
        return attempt->last_command.verb == PARLOUR_TURN ? attempt->last_command.arguments[0] : 0;
    }
    return device_has_buttons(device) ? cards->cursor : cards->pointed;
}

static void draw_advice(Stage *stage, Advice advice, const Cards *cards)
{
    Ui *ui = stage->ui;
    for (int step = 0; step < (stage->advice_is_answer ? advice.count : SDL_min(advice.count, 1));
         step++) {
        Box box = card_box(cards->box, stage->setup->rows, stage->setup->columns,
                           advice.steps[step].arguments[0]);
        ring(ui, box, 1.5F, COLOUR_GOLD);
        float size = stage->advice_is_answer ? box.width * 0.45F : clamp(box.width * 0.7F, 40, 90);
        if (stage->advice_is_answer) {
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
    } else if (stage->submit) {
        ui_icon(ui, box_centred(buttons, 40, 40), words_device_icon(device), COLOUR_MUTED);
    }
    ui_label(ui, cut_top(&moves, 38, 0), STYLE_TITLE,
             ui_format(ui, "%d", stage->heat->attempts[seat].moves));
    ui_label(ui, moves, STYLE_NOTE, _("Moves"));
}

static void draw_board(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    const ParlourSetup *setup = stage->setup;
    Cards *cards = stage_board(stage, seat);
    const ParlourGrid *grid = parlour_match_grid(stage->match, seat);
    cards->box = snapped(ui->canvas, grid_box(box, setup->rows, setup->columns), setup->rows,
                         setup->columns);
    if (!stage_is_single(stage)) {
        draw_margins(stage, seat, box, cards->box);
    }
    if (!grid) {
        cards->repeat_at = 0;
        canvas_fill(ui->canvas, cards->box, GAP, COLOUR_WELL);
        return;
    }
    follow(stage, seat, cards, grid);
    draw_cards(stage, seat, cards);
    int turned[PARLOUR_MAX_TURNED];
    int count = parlour_grid_turned_with(grid, chosen_card(stage, seat, cards), turned);
    for (int i = stage_device(stage, seat).kind == DEVICE_NONE ? SDL_min(count, 1) : count;
         i-- > 0;) {
        ring(ui, card_box(cards->box, setup->rows, setup->columns, turned[i]),
             i == 0 ? 1.8F : 0.55F, setup->seat_count == 1 ? COLOUR_POINTED : seat_colour(seat));
    }
    draw_advice(stage, stage->advice[seat], cards);
}

static int card_at(const Stage *stage, const Cards *cards, Point at)
{
    if (!box_holds(cards->box, at)) {
        return 0;
    }
    int column = (int)((at.x - cards->box.x) / cards->box.width * (float)stage->setup->columns);
    int row = (int)((at.y - cards->box.y) / cards->box.height * (float)stage->setup->rows);
    return SDL_min(row, stage->setup->rows - 1) * stage->setup->columns +
           SDL_min(column, stage->setup->columns - 1) + 1;
}

static void handle(Stage *stage, int seat, const Event *event)
{
    Cards *cards = stage_board(stage, seat);
    if (event_is_pointer(event)) {
        int card = card_at(stage, cards, ui_point(stage->ui, event));
        cards->pointed = event->device.kind == DEVICE_MOUSE ? card : 0;
        if (event->kind == EVENT_PRESS && card > 0) {
            stage_submit(stage, seat, PARLOUR_TURN, card, 0);
        }
    } else if (event->kind == EVENT_BUTTON_UP) {
        cards->repeat_at = event->button == cards->held ? 0 : cards->repeat_at;
    } else if (cards->cursor > 0 && event->button == BUTTON_ACTION) {
        stage_submit(stage, seat, PARLOUR_TURN, cards->cursor, 0);
    } else if (cards->cursor > 0) {
        move_cursor(stage, cards, event->button);
        cards->held = event->button;
        cards->repeat_at = stage->now + REPEAT_DELAY;
    }
}

static void let_go(Stage *stage, int seat)
{
    ((Cards *)stage_board(stage, seat))->repeat_at = 0;
}

static const char *instruction(Stage *stage, int seat)
{
    Ui *ui = stage->ui;
    if (seat == PARLOUR_NO_SEAT) {
        int par = stage->heat->attempts[0].par;
        return stage->state->challenge_shown && par > 0
                   ? ui_format(ui,
                               PLURAL("Be the first to turn every card face up. %d move will do.",
                                      "Be the first to turn every card face up. %d moves will do.",
                                      par),
                               par)
                   : _("Be the first to turn every card face up.");
    }
    Device device = stage_device(stage, seat);
    int chosen = chosen_card(stage, seat, stage_board(stage, seat));
    const char *text =
        device_has_buttons(device)
            ? ui_format(ui, _("Move to a card and press %s. Turn every card face up."),
                        words_button(ui, stage->input, device, BUTTON_ACTION))
            : _("Click a card to turn it and its neighbours. Turn every card face up.");
    return stage->card_numbers && chosen > 0 ? ui_format(ui, _("Card %d · %s"), chosen, text)
                                             : text;
}

static const char *describe(Ui *ui, const ParlourSetup *setup, Advice advice)
{
    int index = advice.steps[0].arguments[0] - 1;
    return ui_format(ui, _("Turn the card in row %d, column %d."), index / setup->columns + 1,
                     index % setup->columns + 1);
}

const View dressage_view = {
    .name = "dressage",
    .title = N_("Card Dressage"),
    .tagline = N_("Turn every card face up"),
    .draw_emblem = draw_emblem,
    .guide = &dressage_guide,
    .board_size = sizeof(Cards),
    .board_aspect = board_aspect,
    .is_readable = is_readable,
    .draw_challenge = draw_challenge,
    .draw_board = draw_board,
    .handle = handle,
    .let_go = let_go,
    .instruction = instruction,
    .describe = describe,
};
