/* A phone's five items. The photo stays on the big screen, so that all see it at once. */
#include "views/blitz/names.h"
#include "views/blitz/table.h"
#include "views/seat_marks.h"

#include <helping.h>
#include <saying.h>

enum { TILE_GAP = 10, MARK = 44, LOWEST_NAME = 44, TALLEST_NAME = 60 };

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

/* How one of the ways to answer stands. */
typedef struct {
    bool is_chosen;
    bool is_answer; /* only once the heat has ended */
} Choice;

static Choice choice_of(const Stage *stage, ParlourVerb verb, int item)
{
    const Finish *finish = &stage->cues.seats[stage->own_seat].finish;
    const ParlourCommand *chosen =
        finish->is_known ? &finish->command : &stage_attempt(stage, stage->own_seat)->last_command;
    const ParlourCard *card = parlour_match_card(stage->match);
    return (Choice){
        chosen->verb == verb && chosen->arguments[0] == item,
        card && phase_is_after_race(stage->state->phase) && item == parlour_card_answer(card) &&
            verb == saying_verb(stage->setup->say, card),
    };
}

/* A tick on the answer, a cross on a wrong choice, and a hand on what is advised. */
static void draw_marks(Stage *stage, ParlourVerb verb, int item, Box box)
{
    Ui *ui = stage->ui;
    int seat = stage->own_seat;
    Choice choice = choice_of(stage, verb, item);
    bool is_name = verb == PARLOUR_SAY;
    if (choice.is_answer) {
        canvas_outline(ui->canvas, box, is_name ? GAP : PANEL_RADIUS, 5, COLOUR_GOOD);
    }
    if (choice.is_answer || (choice.is_chosen && stage->cues.seats[seat].finish.is_known)) {
        /* A name's takes the place of its icon. */
        Box mark = is_name ? (Box){box.x - 4, box.y, MARK - 4, box.height}
                           : (Box){box.x + box.width - MARK - 6, box.y + box.height - MARK - 6,
                                   MARK, MARK};
        ui_mark(ui, mark, choice.is_answer, 1);
    }
    const ParlourCommand *advised = stage_advised_move(stage, seat);
    if (advised && advised->verb == verb && advised->arguments[0] == item) {
        seat_mark_target(stage, seat, box);
    }
}

static float opacity_of(const Stage *stage, int item)
{
    return match_ruled_out(stage->match, stage->own_seat) >> item & 1 ? FADED_ITEM : 1;
}

static void draw_tile(Stage *stage, int item, StockItem stock, Box tile)
{
    Ui *ui = stage->ui;
    bool is_grabbed = choice_of(stage, PARLOUR_GRAB, item).is_chosen;
    ui_add(ui, (Node){.id = ui_format(ui, "item%d", item),
                      .role = "item",
                      .box = tile,
                      .value = item_text(ui, stock),
                      .label = item_name(ui, stock)});
    canvas_fill(ui->canvas, tile, PANEL_RADIUS,
                colour_faded(is_grabbed ? stage_colour(stage, stage->own_seat) : COLOUR_WHITE,
                             is_grabbed ? 0.6F : 0.13F));
    ui->canvas->opacity = opacity_of(stage, item);
    canvas_sprite(ui->canvas,
                  item_sprite(ui, stock, box_inset(tile, GAP, SMALL_GAP), stage->patterns));
    ui->canvas->opacity = 1;
}

static void draw_name(Stage *stage, int item, StockItem stock, Box box)
{
    Ui *ui = stage->ui;
    ui->canvas->opacity = opacity_of(stage, item);
    bool cut = names_draw_plate(
        ui, box,
        (NamePlate){item_noun(stock), stage_colour(stage, stage->own_seat),
                    .filled = choice_of(stage, PARLOUR_SAY, item).is_chosen ? 1 : 0});
    ui->canvas->opacity = 1;
    ui_add(ui, (Node){.id = ui_format(ui, "name%d", item),
                      .role = "name",
                      .box = box,
                      .value = item_text(ui, stock),
                      .label = item_noun(stock),
                      .is_cut = cut});
}

void table_draw_tiles(Stage *stage, Box box)
{
    TableSeat *table_seat = stage_seat_state(stage, stage->own_seat);
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        Box tile = tile_of(box, item);
        if (stage->setup->say) {
            table_seat->names[item] =
                cut_bottom(&tile, clamp(tile.height * 0.3F, LOWEST_NAME, TALLEST_NAME), 3);
            draw_name(stage, item, table[item], table_seat->names[item]);
        }
        table_seat->items[item] = tile;
        draw_tile(stage, item, table[item], tile);
    }
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        draw_marks(stage, PARLOUR_GRAB, item, table_seat->items[item]);
        draw_marks(stage, PARLOUR_SAY, item, table_seat->names[item]);
    }
}
