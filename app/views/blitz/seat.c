/* Draws what a seat has before it: its row of keys, and its pile of cards. */
#include "views/blitz/items.h"
#include "views/blitz/table.h"
#include "views/seat_marks.h"
#include "views/stamp.h"

#include <helping.h>

enum {
    FLIGHT_DELAY = 150,
    FLIGHT_TIME = 1000,
    PAID_DELAY = 700,
    MAX_PILED = 6,
    NARROWEST_WITH_PILE = 260,
    PILE_WIDTH = 66,
    WIDEST_ROW = 420,
};

static void draw_own_item(Stage *stage, int seat, int item, StockItem stock, Box cell)
{
    Ui *ui = stage->ui;
    const ParlourCommand *move = stage_advised_move(stage, seat);
    bool is_advised = move && move->arguments[0] == item;
    bool has_buttons = device_has_buttons(stage_device(stage, seat));
    ui->canvas->opacity = match_ruled_out(stage->match, seat) >> item & 1 ? FADED_ITEM : 1;
    if (has_buttons) {
        Box key = cut_bottom(&cell, fminf(cell.height * 0.46F, cell.width), 0);
        seat_mark_key(stage, seat,
                      box_centred(key, fminf(key.width, key.height * 1.35F), key.height),
                      (Button)item, is_advised);
    } else {
        cell = cut_bottom(&cell, fminf(cell.height, cell.width * 1.1F), 0);
        ui_keycap(ui, cell, "", stage_colour(stage, seat), false);
        cell = box_moved(box_inset(cell, 3, 6), 0, -2);
    }
    cell = cut_bottom(&cell, fminf(cell.height, cell.width * (has_buttons ? 1 : 1.1F)), 0);
    canvas_sprite(ui->canvas, item_sprite(ui, stock, cell, stage->patterns));
    ui->canvas->opacity = 1;
    if (is_advised && !has_buttons) {
        seat_mark_target(stage, seat, cell);
    }
}

Box table_draw_keys(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    TableSeat *table_seat = stage_seat_state(stage, seat);
    Device device = stage_device(stage, seat);
    /* A mouse grabs from the table, and needs a row only to be shown something in it. */
    bool is_shown = stage->is_practice || stage->heat->attempts[seat].helping_hand >= HAND_LEADS;
    bool has_row = device_has_buttons(device) || device.kind == DEVICE_TOUCH ||
                   (device.kind == DEVICE_MOUSE && is_shown) ||
                   (device.kind == DEVICE_PHONE && stage->is_practice);
    SDL_zeroa(table_seat->own);
    if (!has_row || !stage_has_seat_boards(stage)) {
        return box;
    }
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    float width = fminf(box.width, WIDEST_ROW);
    float height = fminf(box.height, width / 2.6F);
    box = box_centred(cut_bottom(&box, height, 0), width, height);
    Box row = box_inset(box_moved(box, 0, -4), SMALL_GAP, 0); /* clear of the ears */
    if (stage->refusals[seat].status != PARLOUR_OK) {
        row.x += SMALL_GAP * ui_shake(ui, ui->now - stage->refusals[seat].time);
    }
    if (!stamp_is_final(stage, seat)) {
        Box tray = box_inset(row, -5, -2);
        canvas_fill(ui->canvas, tray, GAP,
                    colour_faded(colour_mix(COLOUR_NIGHT, stage_colour(stage, seat), 0.3F), 0.85F));
        cut_bottom(&row, 3, 0);
    }
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        Box cell = box_cell(row, PARLOUR_TABLE_ITEMS, 1, item, 4);
        if (!device_has_buttons(device)) {
            table_seat->own[item] = cell;
            ui_add(ui, (Node){.id = stage_id(stage, seat, ui_format(ui, "item%d", item)),
                              .role = "item",
                              .box = cell,
                              .value = item_text(ui, table[item])});
        }
        if (!stamp_is_final(stage, seat)) {
            draw_own_item(stage, seat, item, table[item], cell);
        }
    }
    return box;
}

void table_draw_pile(Stage *stage, int seat, Box *plate)
{
    if (plate->width < NARROWEST_WITH_PILE || stage->is_practice) {
        return;
    }
    Box place =
        box_fit(box_inset(cut_right(plate, PILE_WIDTH, -SMALL_GAP), 10, 0), CHALLENGE_ASPECT);
    int count = SDL_min(match_tally(stage->match, seat), MAX_PILED);
    canvas_outline(stage->ui->canvas, place, 4, 1.5F, colour_faded(COLOUR_MUTED, 0.3F));
    for (int i = 0; i < count; i++) {
        canvas_sprite(stage->ui->canvas, (Sprite){.name = "photo-back",
                                                  .box = box_moved(place, 0, -2 * (float)i),
                                                  .angle = (float)(i * 2 % 3 - 1) * 0.13F});
    }
}

/* A small card on its way from one place to another, after `delay`. */
static void fly_card(Stage *stage, Box from, Box to, int delay)
{
    float part = ui_ease(stage->ui, stage_phase_age(stage) - delay, FLIGHT_TIME);
    if (part <= 0 || part >= 1) {
        return;
    }
    part *= part * part; /* starts slowly too, so that the eye can catch it */
    Point at = point_mix(box_centre(from), box_centre(to), part);
    at.y -= sinf(part * HALF_TURN) * 40;
    Sprite card = {.name = "photo-back",
                   .box = box_around(at, 108, 78),
                   .angle = (1 - part) * 0.5F,
                   .zoom = mix(1, 0.5F, part * part),
                   .tint = colour_faded(COLOUR_WHITE, (1 - part) * 14)};
    canvas_sprite(stage->ui->canvas, card);
}

/* Off the top, for a seat that this stage does not show. */
static Box pile_of(const Stage *stage, int seat)
{
    Box card = stage->layout.challenge;
    if (seat == PARLOUR_NO_SEAT || !stage_shows_seat(stage, seat)) {
        return box_moved(card, 0, -card.y - card.height);
    }
    Box plate = stage->layout.seats[seat].plate;
    return cut_right(&plate, PILE_WIDTH, 0);
}

void table_fly_cards(Stage *stage)
{
    unsigned winners = stage->heat->winners;
    int collector = __builtin_popcount(winners) == 1 ? __builtin_ctz(winners) : PARLOUR_NO_SEAT;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        if (winners >> seat & 1) {
            fly_card(stage, stage->layout.challenge, pile_of(stage, seat), FLIGHT_DELAY);
        } else if (stage->heat->attempts[seat].paid) {
            fly_card(stage, pile_of(stage, seat), pile_of(stage, collector), PAID_DELAY);
        }
    }
}
