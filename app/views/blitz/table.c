/* Draws the table and its items. */
#include "views/blitz/table.h"

#include "base/hash.h"
#include "views/blitz/items.h"
#include "views/stamp.h"
#include "views/words.h"

#include <helping.h>

#define TOP_ASPECT (1120.0F / 150)
#define COLOUR_LEG 0xFF33200FU
#define COLOUR_CAPTION 0xB03A2210U

enum { MARK = 38 };

/* PARLOUR_NO_ITEM until the heat has ended. */
static int answer_shown(const Stage *stage)
{
    const ParlourCard *card = parlour_match_card(stage->match);
    return phase_is_after_race(stage->state->phase) && card ? parlour_card_answer(card)
                                                            : PARLOUR_NO_ITEM;
}

static bool is_pointed_at(const Stage *stage, Box box)
{
    bool pointed = false;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const TableSeat *table_seat = stage_seat_state(stage, seat);
        pointed |= stage_can_play(stage, seat) && box_holds(box, table_seat->pointer);
    }
    return pointed;
}

static Box place_of(Box table, int item)
{
    float size = table.width * 0.155F;
    float x = box_centre(table).x + (float)(item - 2) * table.width * 0.168F;
    float foot = table.y + table.height - table.width / TOP_ASPECT * 0.48F;
    return (Box){x - size / 2, foot - size, size, size};
}

static Box lifted(Stage *stage, int item, Box place)
{
    float wanted = item == answer_shown(stage) ? 1 : is_pointed_at(stage, place) ? 0.25F : 0;
    float lift = ui_tween(stage->ui, hash_number(hash_text(HASH_START, "item"), (uint64_t)item),
                          wanted, TIME_QUICK);
    return box_moved(place, 0, -lift * place.height / 7);
}

static void draw_top(Ui *ui, Box top)
{
    float width = top.width / 24;
    for (int side = 0; side < 2; side++) {
        Box leg = {top.x + top.width * (side ? 0.89F : 0.11F) - width / 2, box_centre(top).y, width,
                   ui->canvas->area.height - box_centre(top).y};
        canvas_fill(ui->canvas, leg, 0, COLOUR_LEG);
    }
    canvas_sprite(ui->canvas, (Sprite){.name = "table", .box = top});
}

static void draw_caption(Stage *stage, int item, StockItem stock, Box place)
{
    Ui *ui = stage->ui;
    Device device =
        stage_is_single(stage) ? stage_device(stage, stage_single_seat(stage)) : (Device){0};
    const char *name = item_name(ui, stock);
    if (device_has_buttons(device)) {
        name = ui_format(ui, "%s  %s", words_button(ui, stage->input, device, (Button)item), name);
    }
    Box caption = {place.x - 4, place.y + place.height + 2, place.width + 8, 24};
    TextStyle style = in_size(STYLE_STRONG, 15);
    float width = canvas_measure(ui->canvas, style, name, caption.width);
    canvas_fill(ui->canvas, box_centred(caption, width + 16, caption.height), SMALL_GAP,
                COLOUR_CAPTION);
    bool cut = canvas_text(ui->canvas, caption, style, name).cut;
    Box reach = {place.x, place.y, place.width, caption.y + caption.height - place.y};
    ui_add(ui, (Node){.id = ui_format(ui, "item%d", item),
                      .role = "item",
                      .box = reach,
                      .value = item_text(ui, stock),
                      .label = name,
                      .is_cut = cut});
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        ((TableSeat *)stage_seat_state(stage, seat))->items[item] = reach;
    }
    Box foot = box_around((Point){box_centre(place).x, place.y + place.height * 0.93F}, place.width,
                          place.width / 4);
    canvas_sprite(ui->canvas, (Sprite){.name = "shadow", .box = foot});
}

static Colour winning_colour(const Stage *stage)
{
    unsigned winners = stage->heat->winners;
    return __builtin_popcount(winners) == 1 ? stage_colour(stage, __builtin_ctz(winners))
                                            : COLOUR_GOLD;
}

static Sprite glow_behind(Box item, Colour colour)
{
    return (Sprite){"glow", box_centred(item, 2 * item.width, 2 * item.width), .paint = PAINT_WHITE,
                    .tint = colour};
}

/* The winning time, or a tick where nobody found it. */
static void mark_answer(Stage *stage, Box item)
{
    Ui *ui = stage->ui;
    Box mark = {item.x + item.width - MARK, item.y, MARK, MARK};
    if (!stage->heat->winners) {
        ui_mark(ui, box_inset(mark, -3, -3), true, 1);
        return;
    }
    ParlourTime time = stage->heat->attempts[__builtin_ctz(stage->heat->winners)].time;
    stamp_draw_tag(ui, "text", box_moved(box_centred(mark, item.width, MARK + 4), 0, -SMALL_GAP),
                   words_duration(ui, time), winning_colour(stage), stage_phase_age(stage));
}

static void point_at_advice(Stage *stage, const Box items[PARLOUR_TABLE_ITEMS])
{
    const Advice *advice = &stage->coaching->advice[stage_single_seat(stage)];
    if (advice->count > 0) {
        Point centre = box_centre(items[advice->steps[0].arguments[0]]);
        ui_pointing_hand(stage->ui, (Point){centre.x, centre.y + 18}, 72);
    }
}

void table_draw(Stage *stage, Box box)
{
    if (stage->is_handheld) {
        table_draw_tiles(stage, box);
        return;
    }
    Ui *ui = stage->ui;
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    Box top = box;
    top = cut_bottom(&top, box.width / TOP_ASPECT, 0);
    draw_top(ui, top);
    Box items[PARLOUR_TABLE_ITEMS];
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        Box place = place_of(box, item);
        draw_caption(stage, item, table[item], place);
        items[item] = lifted(stage, item, place);
    }
    canvas_prepare(ui->canvas, glow_behind(items[0], COLOUR_WHITE));
    table_prepare_arms(stage, items[0]);
    int answer = answer_shown(stage);
    /* While others may still grab, an arm passes behind the items, and hides none. */
    if (answer == PARLOUR_NO_ITEM) {
        table_draw_arms(stage, items, ARM_LIMBS);
    } else {
        canvas_sprite(ui->canvas, glow_behind(place_of(box, answer), winning_colour(stage)));
    }
    /* A seat that plays alone has the table for its own row. */
    unsigned faded = stage_is_single(stage) && answer == PARLOUR_NO_ITEM
                         ? match_ruled_out(stage->match, stage_single_seat(stage))
                         : 0;
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        ui->canvas->opacity = faded >> item & 1 ? FADED_ITEM : 1;
        canvas_sprite(ui->canvas, item_sprite(ui, table[item], items[item], stage->patterns));
    }
    ui->canvas->opacity = 1;
    if (answer == PARLOUR_NO_ITEM) {
        table_draw_arms(stage, items, ARM_PAWS);
        point_at_advice(stage, items);
    } else {
        table_draw_arms(stage, items, ARM_WHOLE);
        mark_answer(stage, items[answer]);
        table_fly_cards(stage);
    }
}
