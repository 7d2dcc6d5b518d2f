/* Draws what a seat has before it: its row of keys, and its pile of cards. */
#include "base/translate.h"
#include "views/blitz/names.h"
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
    TALLEST_NAME = 44,
    SHOWN_HOLD = 1400, /* how often an advised button shows that it is to be held */
};

static bool is_advised(const Stage *stage, int seat, ParlourVerb verb, int item)
{
    const ParlourCommand *move = stage_advised_move(stage, seat);
    return move && move->verb == verb && move->arguments[0] == item;
}

/* How far the speech bubble round an item has grown: with a hold, or over and over as advice. */
static float balloon_part(Stage *stage, int seat, int item)
{
    Ui *ui = stage->ui;
    float held = table_held_part(stage, seat, item);
    if (held > 0 || !is_advised(stage, seat, PARLOUR_SAY, item)) {
        return held;
    }
    return stage->rests ? 1 : ui_progress(ui, ui->now % SHOWN_HOLD, SHOWN_HOLD);
}

static void draw_keyed_item(Stage *stage, int seat, int item, StockItem stock, Box cell)
{
    Ui *ui = stage->ui;
    Box key = cut_bottom(&cell, fminf(cell.height * 0.46F, cell.width), 0);
    seat_mark_key(stage, seat, box_centred(key, fminf(key.width, key.height * 1.35F), key.height),
                  (Button)item,
                  is_advised(stage, seat, PARLOUR_GRAB, item) ||
                      is_advised(stage, seat, PARLOUR_SAY, item));
    cell = box_fit(cut_bottom(&cell, fminf(cell.height, cell.width), 0), 1);
    float part = balloon_part(stage, seat, item);
    cell.y -= part * cell.height * 0.3F;
    names_draw_balloon(ui, box_inset(cell, -cell.width * 0.3F, -cell.width * 0.3F), part);
    canvas_sprite(ui->canvas, item_sprite(ui, stock, cell, stage->patterns));
}

/* For somebody who has just tapped a button that their practice wants held. */
static void draw_hold_tip(Stage *stage, int seat, Box row)
{
    const ParlourCommand *move = stage_advised_move(stage, seat);
    if (move && move->verb == PARLOUR_SAY && stage->refusals[seat].status != PARLOUR_OK) {
        Box room = box_moved(cut_top(&row, SMALL_CONTROL_HEIGHT, 0), 0, -MARGIN);
        room.width *= 0.7F; /* clear of the last item, which the practice says */
        stamp_draw_tag(stage->ui, stage_id(stage, seat, "tip"), room, _("Hold it down"),
                       COLOUR_GOLD, stage->ui->now - stage->refusals[seat].time);
    }
}

static void draw_pointed_item(Stage *stage, int seat, StockItem stock, Box cell)
{
    Ui *ui = stage->ui;
    cell = cut_bottom(&cell, fminf(cell.height, cell.width * 1.1F), 0);
    ui_keycap(ui, cell, "", stage_colour(stage, seat), false);
    cell = box_moved(box_inset(cell, 3, 6), 0, -2);
    canvas_sprite(ui->canvas, item_sprite(ui, stock, cell, stage->patterns));
}

static void add_target(Stage *stage, int seat, const char *role, int item, StockItem stock, Box box)
{
    Ui *ui = stage->ui;
    ui_add(ui, (Node){.id = stage_id(stage, seat, ui_format(ui, "%s%d", role, item)),
                      .role = role,
                      .box = box,
                      .value = item_text(ui, stock)});
}

/* A pointer's item, and in Say it its name under it. */
static void place_targets(Stage *stage, int seat, int item, StockItem stock, Box cell)
{
    TableSeat *table_seat = stage_seat_state(stage, seat);
    if (stage->setup->say) {
        table_seat->own_names[item] =
            cut_bottom(&cell, fminf(cell.height * 0.42F, TALLEST_NAME), 2);
        add_target(stage, seat, "name", item, stock, table_seat->own_names[item]);
    }
    table_seat->own[item] = cell;
    add_target(stage, seat, "item", item, stock, cell);
}

static void draw_row(Stage *stage, int seat, const StockItem *table, Box row)
{
    Ui *ui = stage->ui;
    const TableSeat *table_seat = stage_seat_state(stage, seat);
    bool has_buttons = device_has_buttons(stage_device(stage, seat));
    bool has_names = table_seat->own_names[0].width > 0;
    bool has_words = has_names && names_fit(ui, table_seat->own_names[0], table);
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        ui->canvas->opacity = match_ruled_out(stage->match, seat) >> item & 1 ? FADED_ITEM : 1;
        if (has_buttons) {
            draw_keyed_item(stage, seat, item, table[item],
                            box_cell(row, PARLOUR_TABLE_ITEMS, 1, item, 4));
        } else {
            draw_pointed_item(stage, seat, table[item], table_seat->own[item]);
        }
        if (has_names) {
            names_draw_plate(ui, table_seat->own_names[item],
                             (NamePlate){.text = has_words ? item_noun(table[item]) : NULL});
        }
    }
    ui->canvas->opacity = 1;
    const ParlourCommand *move = stage_advised_move(stage, seat);
    if (move && !has_buttons) {
        const Box *targets = move->verb == PARLOUR_SAY ? table_seat->own_names : table_seat->own;
        seat_mark_target(stage, seat, targets[move->arguments[0]]);
    } else if (stage->is_practice) {
        draw_hold_tip(stage, seat, row);
    }
}

Box table_draw_keys(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    TableSeat *table_seat = stage_seat_state(stage, seat);
    Device device = stage_device(stage, seat);
    /* A mouse grabs from the table, and needs a row only to be shown something in it. */
    bool is_shown = stage->is_practice || stage_attempt(stage, seat)->helping_hand >= HAND_LEADS;
    bool has_row = device_has_buttons(device) || device.kind == DEVICE_TOUCH ||
                   (device.kind == DEVICE_MOUSE && is_shown) ||
                   (device.kind == DEVICE_PHONE && stage->is_practice);
    SDL_zeroa(table_seat->own);
    SDL_zeroa(table_seat->own_names);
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
    for (int item = 0; item < PARLOUR_TABLE_ITEMS && !device_has_buttons(device); item++) {
        place_targets(stage, seat, item, table[item],
                      box_cell(row, PARLOUR_TABLE_ITEMS, 1, item, 4));
    }
    if (!stamp_is_final(stage, seat)) {
        draw_row(stage, seat, table, row);
    } else if (stage->is_practice && stage_attempt(stage, seat)->last_command.verb == PARLOUR_SAY) {
        box = cut_bottom(&box, fminf(box.height, CONTROL_HEIGHT + MARGIN + GAP), 0);
        /* What is left takes the tick. */
        table_draw_practice_speech(stage, seat, cut_left(&box, box.width * 0.72F, 0));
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
    unsigned winners = stage_heat(stage)->winners;
    int collector = __builtin_popcount(winners) == 1 ? __builtin_ctz(winners) : PARLOUR_NO_SEAT;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        if (winners >> seat & 1) {
            fly_card(stage, stage->layout.challenge, pile_of(stage, seat), FLIGHT_DELAY);
        } else if (stage_attempt(stage, seat)->paid) {
            fly_card(stage, pile_of(stage, seat), pile_of(stage, collector), PAID_DELAY);
        }
    }
}
