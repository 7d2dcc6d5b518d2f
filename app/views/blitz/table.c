/* Draws the table and its items. */
#include "views/blitz/table.h"

#include "base/hash.h"
#include "views/blitz/names.h"
#include "views/stamp.h"
#include "views/words.h"

#include <helping.h>
#include <saying.h>

#define TOP_ASPECT (1120.0F / 150)
#define COLOUR_LEG 0xFF33200FU
#define COLOUR_CAPTION 0xB03A2210U

enum { MARK = 38, CAPTION_HEIGHT = 24, NAME_HEIGHT = 36 };

/* PARLOUR_NO_ITEM until the heat has ended. */
static int answer_shown(const Stage *stage)
{
    const ParlourCard *card = parlour_match_card(stage->match);
    return phase_is_after_race(stage->state->phase) && card ? parlour_card_answer(card)
                                                            : PARLOUR_NO_ITEM;
}

static bool is_to_be_said(const Stage *stage)
{
    return saying_verb(stage->setup->say, parlour_match_card(stage->match)) == PARLOUR_SAY;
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

static Colour winning_colour(const Stage *stage)
{
    unsigned winners = stage_heat(stage)->winners;
    return __builtin_popcount(winners) == 1 ? stage_colour(stage, __builtin_ctz(winners))
                                            : COLOUR_GOLD;
}

/* An item's button, for a seat that plays alone with buttons; otherwise NULL. */
static const char *button_of(Stage *stage, int item)
{
    Device device =
        stage_is_single(stage) ? stage_device(stage, stage_single_seat(stage)) : (Device){0};
    return device_has_buttons(device) ? words_button(stage->ui, stage->input, device, (Button)item)
                                      : NULL;
}

static const char *caption_of(Stage *stage, int item, const char *name)
{
    const char *button = button_of(stage, item);
    return button ? ui_format(stage->ui, "%s  %s", button, name) : name;
}

/* Returns whether it is cut. */
static bool draw_caption(Ui *ui, Box box, const char *text)
{
    TextStyle style = in_size(STYLE_STRONG, 15);
    float width = canvas_measure(ui->canvas, style, text, box.width);
    canvas_fill(ui->canvas, box_centred(box, width + 16, box.height), SMALL_GAP, COLOUR_CAPTION);
    return canvas_text(ui->canvas, box, style, text).cut;
}

/* It lights up where it was the answer, under a mouse, and while a lone seat holds its button. */
static void draw_name(Stage *stage, int item, StockItem stock, Box box)
{
    Ui *ui = stage->ui;
    int seat = stage_single_seat(stage);
    NamePlate plate = {item_noun(stock), stage_colour(stage, seat),
                       stage_is_single(stage) ? table_held_part(stage, seat, item) : 0,
                       button_of(stage, item)};
    if (item == answer_shown(stage) && is_to_be_said(stage)) {
        plate = (NamePlate){plate.text, winning_colour(stage), 1, plate.key};
    } else if (plate.filled == 0 && is_pointed_at(stage, box)) {
        plate = (NamePlate){plate.text, colour_mix(COLOUR_PAPER, COLOUR_GOLD, 0.5F), 1, plate.key};
    }
    bool cut = names_draw_plate(ui, box, plate);
    ui_add(ui, (Node){.id = ui_format(ui, "name%d", item),
                      .role = "name",
                      .box = box,
                      .value = item_text(ui, stock),
                      .label = item_noun(stock),
                      .is_cut = cut});
}

/* The button that says an item, or an empty box where nothing is said. */
static Box name_under(const Stage *stage, Box place)
{
    return stage->setup->say ? (Box){place.x, place.y + place.height + 2, place.width, NAME_HEIGHT}
                             : (Box){0};
}

/* The words under an item, which also tell every seat where it can press. */
static void draw_words(Stage *stage, int item, StockItem stock, Box place)
{
    Ui *ui = stage->ui;
    Node node = {.id = ui_format(ui, "item%d", item),
                 .role = "item",
                 .box = place,
                 .value = item_text(ui, stock),
                 .label = caption_of(stage, item, item_name(ui, stock))};
    if (stage->setup->say) {
        draw_name(stage, item, stock, name_under(stage, place));
    } else {
        Box under = {place.x - 4, place.y + place.height + 2, place.width + 8, CAPTION_HEIGHT};
        node.is_cut = draw_caption(ui, under, node.label);
        node.box.height = under.y + under.height - place.y;
    }
    ui_add(ui, node);
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        TableSeat *table_seat = stage_seat_state(stage, seat);
        table_seat->items[item] = node.box;
        table_seat->names[item] = name_under(stage, place);
    }
}

static void draw_shadow(Ui *ui, Box place)
{
    Box foot = box_around((Point){box_centre(place).x, place.y + place.height * 0.93F}, place.width,
                          place.width / 4);
    canvas_sprite(ui->canvas, (Sprite){.name = "shadow", .box = foot});
}

/* A seat that plays alone has the table for its own row, and sees there what it has ruled out. */
static float opacity_of(const Stage *stage, int item)
{
    bool is_ruled_out = stage_is_single(stage) && answer_shown(stage) == PARLOUR_NO_ITEM &&
                        match_ruled_out(stage->match, stage_single_seat(stage)) >> item & 1;
    return is_ruled_out ? FADED_ITEM : 1;
}

static void draw_items(Stage *stage, const StockItem *table, const Box *items)
{
    Ui *ui = stage->ui;
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        ui->canvas->opacity = opacity_of(stage, item);
        canvas_sprite(ui->canvas, item_sprite(ui, table[item], items[item], stage->patterns));
    }
    ui->canvas->opacity = 1;
}

/* It stands on the table's left end. */
static Box reminder_of(Box table)
{
    Box first = place_of(table, 0);
    float width = table.width * 0.074F;
    return (Box){first.x - width - 4, first.y + first.height - width * REMINDER_HEIGHT, width,
                 width * REMINDER_HEIGHT};
}

static Sprite glow_behind(Box item, Colour colour)
{
    return (Sprite){"glow", box_centred(item, 2 * item.width, 2 * item.width), .paint = PAINT_WHITE,
                    .tint = colour};
}

/* It takes the place of the plate's icon. */
static void mark_name(Ui *ui, Box name, bool is_right)
{
    canvas_outline(ui->canvas, box_inset(name, -1, -1), GAP, 4,
                   is_right ? COLOUR_GOOD : COLOUR_BAD);
    ui_mark(ui, (Box){name.x - SMALL_GAP, name.y - 3, name.height + 6, name.height + 6}, is_right,
            1);
}

/* A wrong grab has its cross on the paw. */
static void mark_wrong_names(Stage *stage, const Box *names)
{
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const ParlourAttempt *attempt = stage_attempt(stage, seat);
        if (outcome_is_foul(attempt->outcome) && attempt->last_command.verb == PARLOUR_SAY) {
            mark_name(stage->ui, names[attempt->last_command.arguments[0]], false);
        }
    }
}

/* The winning time, or where nobody found it, a tick on what had to be pressed. */
static void mark_answer(Stage *stage, Box item, Box name)
{
    Ui *ui = stage->ui;
    Box mark = {item.x + item.width - MARK, item.y, MARK, MARK};
    if (!stage_heat(stage)->winners) {
        bool is_said = is_to_be_said(stage);
        ui_state(ui, "ticked",
                 ui_format(ui, "%s%d", is_said ? "name" : "item", answer_shown(stage)));
        if (is_said) {
            mark_name(ui, name, true);
        } else {
            ui_mark(ui, box_inset(mark, -3, -3), true, 1);
        }
        return;
    }
    ParlourTime time = stage_attempt(stage, __builtin_ctz(stage_heat(stage)->winners))->time;
    stamp_draw_tag(ui, "text", box_moved(box_centred(mark, item.width, MARK + 4), 0, -SMALL_GAP),
                   words_duration(ui, time), winning_colour(stage), stage_phase_age(stage));
}

static void point_at_advice(Stage *stage, const Box *items, const Box *names)
{
    const Advice *advice = &stage->coaching->advice[stage_single_seat(stage)];
    if (advice->count > 0) {
        int item = advice->steps[0].arguments[0];
        Point tip = advice->steps[0].verb == PARLOUR_SAY
                        ? box_centre(names[item])
                        : box_centre(box_moved(items[item], 0, 18));
        ui_pointing_hand(stage->ui, tip, 72);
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
    if (stage->setup->say) {
        names_draw_reminder(ui, reminder_of(box), table);
    }
    Box items[PARLOUR_TABLE_ITEMS];
    Box names[PARLOUR_TABLE_ITEMS];
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        Box place = place_of(box, item);
        draw_shadow(ui, place);
        names[item] = name_under(stage, place);
        items[item] = lifted(stage, item, place);
    }
    canvas_prepare(ui->canvas, glow_behind(items[0], COLOUR_WHITE));
    table_prepare_arms(stage, items[0]);
    int answer = answer_shown(stage);
    /* An arm passes behind the words, and while others may still grab, behind the items too. */
    if (answer == PARLOUR_NO_ITEM) {
        table_draw_arms(stage, items, ARM_LIMBS);
        draw_items(stage, table, items);
    } else {
        canvas_sprite(ui->canvas, glow_behind(place_of(box, answer), winning_colour(stage)));
        draw_items(stage, table, items);
        table_draw_arms(stage, items, ARM_LIMBS);
    }
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        ui->canvas->opacity = opacity_of(stage, item);
        draw_words(stage, item, table[item], place_of(box, item));
    }
    ui->canvas->opacity = 1;
    table_draw_arms(stage, items, ARM_PAWS);
    if (answer == PARLOUR_NO_ITEM) {
        point_at_advice(stage, items, names);
    } else {
        mark_wrong_names(stage, names);
        mark_answer(stage, items[answer], names[answer]);
        table_fly_cards(stage);
    }
}
