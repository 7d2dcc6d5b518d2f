/* Draws what a seat has before it: its row of keys, and its pile of cards. */
#include "views/blitz/items.h"
#include "views/blitz/table.h"
#include "views/stamp.h"
#include "views/words.h"

enum {
    FLIGHT_DELAY = 150,
    FLIGHT_TIME = 1000,
    PAID_DELAY = 700,
    MAX_PILED = 6,
    NARROWEST_WITH_PILE = 260,
    PILE_WIDTH = 66,
};

Box table_draw_keys(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    TableSeat *table_seat = stage_seat_state(stage, seat);
    Device device = stage_device(stage, seat);
    bool is_touched = device.kind == DEVICE_TOUCH;
    if (!(device_has_buttons(device) || is_touched) || !stage_has_seat_boards(stage)) {
        return box;
    }
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    Box row = box_moved(box, 0, -4); /* clear of the ears */
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        Box cell = box_cell(row, PARLOUR_TABLE_ITEMS, 1, item, 3);
        if (is_touched) {
            table_seat->own[item] = cell;
            ui_add(ui, (Node){.id = stage_id(stage, seat, ui_format(ui, "item%d", item)),
                              .role = "item",
                              .box = cell,
                              .value = item_text(ui, table[item])});
        }
        if (stamp_is_final(stage, seat)) {
            continue;
        }
        cell = is_touched ? cell : box_centred(cell, fminf(cell.width, 70), fminf(cell.height, 36));
        ui_keycap(ui, cell, "", seat_colour(seat), false);
        cell = box_moved(box_inset(cell, 3, 4), 0, -1.5F);
        if (!is_touched) {
            canvas_text(ui->canvas, cut_right(&cell, cell.width * 0.44F, 0),
                        in_colour(in_size(STYLE_STRONG, 17), COLOUR_INK),
                        words_button(ui, stage->input, device, (Button)item));
        }
        canvas_sprite(ui->canvas, item_sprite(ui, table[item], cell, stage->patterns));
    }
    return box;
}

void table_draw_pile(Stage *stage, int seat, Box *plate)
{
    if (plate->width < NARROWEST_WITH_PILE) {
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
