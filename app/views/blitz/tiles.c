/* A phone's five items. The photo stays on the big screen, so that all see it at once. */
#include "views/blitz/items.h"
#include "views/blitz/table.h"
#include "views/seat_marks.h"

#include <helping.h>

enum { TILE_GAP = 10 };

/* In rows of 2, 1 and 2, as on a die; or in a wide box, of 3 and 2. */
static Box tile_of(Box box, int item)
{
    static const Point upright[PARLOUR_TABLE_ITEMS] = {{0, 0}, {1, 0}, {0.5F, 1}, {0, 2}, {1, 2}};
    static const Point sideways[PARLOUR_TABLE_ITEMS] = {
        {0, 0}, {1, 0}, {2, 0}, {0.5F, 1}, {1.5F, 1}};
    bool is_wide = box.width > box.height;
    Box tile = box_cell(box, is_wide ? 3 : 2, is_wide ? 2 : 3, 0, TILE_GAP);
    Point place = (is_wide ? sideways : upright)[item];
    return box_moved(tile, place.x * (tile.width + TILE_GAP), place.y * (tile.height + TILE_GAP));
}

static void draw_tile(Stage *stage, int item, StockItem stock, Box tile)
{
    Ui *ui = stage->ui;
    int seat = stage->own_seat;
    const Finish *finish = &stage->cues.seats[seat].finish;
    const ParlourAttempt *attempt = &stage->heat->attempts[seat];
    const ParlourCard *card = parlour_match_card(stage->match);
    const ParlourCommand *grab = finish->is_known ? &finish->command : &attempt->last_command;
    bool is_grabbed = grab->verb == PARLOUR_GRAB && grab->arguments[0] == item;
    bool is_answer =
        card && phase_is_after_race(stage->state->phase) && item == parlour_card_answer(card);
    canvas_fill(ui->canvas, tile, PANEL_RADIUS,
                colour_faded(is_grabbed ? stage_colour(stage, seat) : COLOUR_WHITE,
                             is_grabbed ? 0.6F : 0.13F));
    if (is_answer) {
        canvas_outline(ui->canvas, tile, PANEL_RADIUS, 5, COLOUR_GOOD);
    }
    ui->canvas->opacity = match_ruled_out(stage->match, seat) >> item & 1 ? FADED_ITEM : 1;
    canvas_sprite(ui->canvas,
                  item_sprite(ui, stock, box_inset(tile, GAP, SMALL_GAP), stage->patterns));
    ui->canvas->opacity = 1;
    if (is_answer || (is_grabbed && finish->is_known)) {
        ui_mark(ui, (Box){tile.x + tile.width - 50, tile.y + tile.height - 50, 44, 44}, is_answer,
                1);
    }
    const ParlourCommand *advised = stage_advised_move(stage, seat);
    if (advised && advised->arguments[0] == item) {
        seat_mark_target(stage, seat, tile);
    }
}

void table_draw_tiles(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    TableSeat *table_seat = stage_seat_state(stage, stage->own_seat);
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        Box tile = table_seat->items[item] = tile_of(box, item);
        ui_add(ui, (Node){.id = ui_format(ui, "item%d", item),
                          .role = "item",
                          .box = tile,
                          .value = item_text(ui, table[item]),
                          .label = item_name(ui, table[item])});
        draw_tile(stage, item, table[item], tile);
    }
}
