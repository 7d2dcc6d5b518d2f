/* Draws the card, the table, and each seat's row of keys. */
#include "views/blitz/table.h"

#include "base/hash.h"
#include "base/translate.h"
#include "views/blitz/items.h"
#include "views/challenge_card.h"
#include "views/panel.h"
#include "views/words.h"

#define TABLE_ASPECT (1120.0F / 240)

enum { FLIGHT_DELAY = 150, FLIGHT_TIME = 1000, PAID_DELAY = 700 };

void table_draw_card(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    const ParlourCard *card = parlour_match_card(stage->match);
    if (!challenge_card_draw(stage, box, "photo-back")) {
        return;
    }
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    Box photo = box_inset(box, box.width / 24, box.width / 24);
    photo.height -= box.height / 16;
    canvas_fill(ui->canvas, photo, SMALL_GAP, COLOUR_PHOTO);
    const char *texts[PARLOUR_CARD_PICTURES];
    for (int i = 0; i < PARLOUR_CARD_PICTURES; i++) {
        StockItem stock = {table[card->pictures[i].colour].colour,
                           table[card->pictures[i].shape].shape};
        Sprite sprite =
            item_sprite(ui, stock, box_cell(box_inset(photo, 6, 0), 2, 1, i, 0), stage->patterns);
        sprite.angle = (float)(card->pictures[i].colour + card->pictures[1 - i].shape - 4) * 0.03F;
        canvas_sprite(ui->canvas, sprite);
        texts[i] = item_text(ui, stock);
    }
    ui_add(ui, (Node){.id = "challenge",
                      .role = "card",
                      .box = box,
                      .value = ui_format(ui, "%s,%s", texts[0], texts[1])});
}

/* The item that a seat grabbed, once all may know. */
static int grabbed_by(const Stage *stage, int seat)
{
    const ParlourAttempt *attempt = &stage->heat->attempts[seat];
    bool is_known =
        phase_is_after_race(stage->state->phase) || attempt->outcome == PARLOUR_WRONG_GRAB;
    return is_known && attempt->last_command.verb == PARLOUR_GRAB
               ? attempt->last_command.arguments[0]
               : PARLOUR_NO_ITEM;
}

static void draw_marks(Stage *stage, int item, Box box, bool is_answer)
{
    enum { MARK = 30 };
    Ui *ui = stage->ui;
    int seats[PARLOUR_MAX_SEATS];
    int count = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        if (grabbed_by(stage, seat) == item) {
            seats[count++] = seat;
        }
    }
    if (count == 0 && !is_answer) {
        return;
    }
    Box mark = {box.x + box.width - MARK * 1.4F, box.y, MARK * 1.3F, MARK * 1.3F};
    canvas_chip(ui->canvas, mark, MARK, 0, is_answer ? COLOUR_GOOD : COLOUR_BAD);
    ui_icon(ui, box_inset(mark, 7, 7), is_answer ? "check" : "close", COLOUR_INK);
    float step = fminf(MARK + 3, box.width / (float)SDL_max(count, 1));
    for (int i = 0; i < count && !stage_is_single(stage); i++) {
        Point centre = {box_centre(box).x + step * ((float)i - (float)(count - 1) / 2),
                        box.y + box.height - MARK / 2.0F};
        panel_badge(ui, box_around(centre, MARK, MARK), seats[i]);
    }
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

static void draw_item(Stage *stage, int item, StockItem stock, Box box)
{
    Ui *ui = stage->ui;
    const ParlourCard *card = parlour_match_card(stage->match);
    const Advice *advice = &stage->coaching->advice[stage_single_seat(stage)];
    bool ended = phase_is_after_race(stage->state->phase) && card;
    bool is_answer = ended && parlour_card_answer(card) == item;
    uint64_t key = hash_number(hash_text(HASH_START, "item"), (uint64_t)item);
    float lift = ui_tween(ui, key,
                          is_answer                   ? 1
                          : is_pointed_at(stage, box) ? 0.3F
                                                      : 0,
                          TIME_QUICK);

    Box foot = box_around((Point){box_centre(box).x, box.y + box.height * 0.95F}, box.width,
                          box.width / 4);
    canvas_sprite(ui->canvas, (Sprite){.name = "shadow", .box = foot});
    Box raised = box_moved(box, 0, -lift * box.height / 9);
    if (is_answer) {
        canvas_sprite(ui->canvas, (Sprite){.name = "glow",
                                           .box = box_inset(raised, -box.width / 3, -box.width / 3),
                                           .paint = COLOUR_GOLD});
    }
    canvas_sprite(ui->canvas, item_sprite(ui, stock, raised, stage->patterns));
    draw_marks(stage, item, box, is_answer);
    if (!ended && advice->count > 0 && advice->steps[0].arguments[0] == item) {
        canvas_sprite(ui->canvas,
                      (Sprite){.name = "hand", .box = box_moved(box_centred(box, 72, 72), 0, 50)});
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

static void fly_cards(Stage *stage)
{
    const Layout *layout = &stage->layout;
    unsigned winners = stage->heat->winners;
    bool solo = layout->figures.width > 0;
    Box aside = box_moved(layout->challenge, 0, -layout->challenge.height);
    bool is_collected =
        __builtin_popcount(winners) == 1 && stage_shows_seat(stage, __builtin_ctz(winners));
    Box collector = is_collected ? layout->panels[__builtin_ctz(winners)] : aside;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        Box pile = solo                            ? box_cell(layout->figures, 2, 1, 0, 0)
                   : stage_shows_seat(stage, seat) ? layout->panels[seat]
                                                   : aside;
        if (winners >> seat & 1) {
            fly_card(stage, layout->challenge, pile, FLIGHT_DELAY);
        } else if (stage->heat->attempts[seat].paid) {
            fly_card(stage, pile, collector, PAID_DELAY);
        }
    }
}

void table_draw(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    Box top = {box.x, box.y + box.height - box.width / TABLE_ASPECT, box.width,
               box.width / TABLE_ASPECT};
    canvas_sprite(ui->canvas, (Sprite){.name = "table", .box = top});
    float size = box.width * 0.152F;
    Device device =
        stage_is_single(stage) ? stage_device(stage, stage_single_seat(stage)) : (Device){0};
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        float x = box_centre(top).x + (float)(item - 2) * box.width * 0.168F;
        Box place = {x - size / 2, top.y + top.height * 0.43F - size * 0.96F, size, size};
        Box caption = box_around((Point){x, top.y + top.height * 0.54F}, size, 24);
        const char *name = item_name(ui, table[item]);
        draw_item(stage, item, table[item], place);
        Box reach = {place.x, place.y, size, caption.y + caption.height - place.y};
        if (device_has_buttons(device)) {
            name =
                ui_format(ui, "%s  %s", words_button(ui, stage->input, device, (Button)item), name);
        }
        TextStyle style = in_size(STYLE_STRONG, 16);
        float width = canvas_measure(ui->canvas, style, name, size);
        canvas_fill(ui->canvas, box_centred(caption, width + 16, caption.height), caption.height,
                    0xB03A2210);
        bool cut = canvas_text(ui->canvas, caption, style, name).cut;
        ui_add(ui, (Node){.id = ui_format(ui, "item%d", item),
                          .role = "item",
                          .box = reach,
                          .value = item_text(ui, table[item]),
                          .label = name,
                          .is_cut = cut});
        for (int seat = 0; seat < stage->setup->seat_count; seat++) {
            ((TableSeat *)stage_seat_state(stage, seat))->items[item] = reach;
        }
    }
    if (stage->state->phase == PARLOUR_RESULT) {
        if (!stage_has_seat_boards(stage) && stage->heat->winners) {
            Box card = stage->layout.challenge;
            panel_stamp(stage, stage_single_seat(stage),
                        box_moved(cut_bottom(&card, CONTROL_HEIGHT, 0), 0, SMALL_GAP));
        }
        fly_cards(stage);
    }
}

/* For a seat with no buttons to show: what it plays on, and its pile of cards. */
static void draw_pile(Stage *stage, int seat, Box box)
{
    enum { MAX_SHOWN = 30 };
    Ui *ui = stage->ui;
    Device device = stage->players[seat].device;
    bool is_bot = stage->setup->seats[seat].player != PARLOUR_HUMAN;
    box = box_centred(box, box.width - 4, fminf(box.height - 2, 56));
    Box icon = cut_left(&box, clamp(box.height * 0.7F, 22, 36), GAP);
    ui_icon(ui, icon, is_bot || device.kind != DEVICE_NONE ? words_device_icon(device) : "person",
            COLOUR_MUTED);
    int count = SDL_min(match_tally(stage->match, seat), MAX_SHOWN);
    Box card = cut_left(&box, box.height * 360 / 260, 0);
    float step = fminf(box.width / (float)SDL_max(count - 1, 1), card.width / 3);
    if (count == 0 && stage->heat->attempts[seat].outcome == PARLOUR_PLAYING) {
        ui_label(ui, (Box){card.x, card.y, card.width + box.width, card.height},
                 to_left(STYLE_NOTE), _("No cards yet"));
    }
    for (int i = 0; i < count; i++) {
        canvas_sprite(ui->canvas,
                      (Sprite){.name = "photo-back", .box = box_moved(card, step * (float)i, 0)});
    }
}

void table_draw_seat(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    TableSeat *table_seat = stage_seat_state(stage, seat);
    Device device = stage_device(stage, seat);
    if (!device_has_buttons(device) && device.kind != DEVICE_TOUCH) {
        draw_pile(stage, seat, box);
        return;
    }
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        Box cell = box_cell(box, PARLOUR_TABLE_ITEMS, 1, item, 4);
        if (device.kind == DEVICE_TOUCH) {
            table_seat->own[item] = cell;
            canvas_fill(ui->canvas, cell, SMALL_GAP, COLOUR_RAISED);
            ui_add(ui, (Node){.id = stage_id(stage, seat, ui_format(ui, "item%d", item)),
                              .role = "item",
                              .box = cell,
                              .value = item_text(ui, table[item])});
        } else {
            Box key =
                cell.height > 50 ? cut_bottom(&cell, 26, 2) : cut_right(&cell, cell.width / 2, 0);
            ui_keycap(ui, box_centred(key, fminf(key.width, 40), fminf(key.height, 26)),
                      words_button(ui, stage->input, device, (Button)item), seat_colour(seat),
                      false);
        }
        canvas_sprite(ui->canvas, item_sprite(ui, table[item], cell, stage->patterns));
    }
}
