/* Say it's title card and page of rules. */
#include "base/translate.h"
#include "views/blitz/menus.h"
#include "views/blitz/names.h"

#include <saying.h>

/* When each part of a film begins. */
#define LOOKS 0.08F
#define KNOWS 0.36F
#define REACHES 0.5F
#define PRESSES 0.68F
#define HAS_HELD 0.88F

/* Places on the table, so that an own table shows its own second shape. The second scene has only
 * that item's colour. */
static const ParlourCard scenes[FILM_STEPS] = {{{{0, SAYING_TRIGGER}, {4, 4}}},
                                               {{{SAYING_TRIGGER, 0}, {2, 2}}}};

static void write_deal(int step, const ParlourSetup *match, ParlourSetup *setup,
                       char deal[PARLOUR_DEAL_TEXT_SIZE])
{
    SDL_memcpy(setup->table, match->table, sizeof setup->table);
    ParlourTable table;
    parlour_table_read(setup->table[0] ? setup->table : PARLOUR_CLASSIC_TABLE, &table, NULL);
    parlour_card_text(&scenes[step], &table, deal, PARLOUR_DEAL_TEXT_SIZE);
}

static void draw_photo(Ui *ui, Box box, const ParlourCard *card, const StockItem *table,
                       bool patterned, Box places[PARLOUR_CARD_PICTURES])
{
    StockItem pictures[PARLOUR_CARD_PICTURES];
    for (int i = 0; i < PARLOUR_CARD_PICTURES; i++) {
        pictures[i] = (StockItem){table[card->pictures[i].colour].colour,
                                  table[card->pictures[i].shape].shape};
    }
    items_draw_photo(ui, box, pictures, patterned, places);
}

/* The item with its name under it, as it is said or grabbed. `pressed` goes from 0 to 1. */
static void draw_answer(Ui *ui, Box item, Box name, StockItem stock, bool is_said, float pressed,
                        bool patterned)
{
    if (is_said) {
        names_draw_balloon(ui, box_inset(item, -item.width / 6, -item.width / 6), pressed);
    }
    canvas_sprite(ui->canvas, item_sprite(ui, stock, item, patterned));
    names_draw_plate(ui, name, (NamePlate){NULL, COLOUR_GOLD, .filled = is_said ? pressed : 0});
}

static void draw_film(Ui *ui, Box box, FilmFrame frame)
{
    const ParlourCard *card = &scenes[frame.step];
    bool is_said = saying_verb(true, card) == PARLOUR_SAY;
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(frame.setup->table, table);

    Box places[PARLOUR_CARD_PICTURES];
    Box photo = box_fit(cut_left(&box, box.width * 0.28F, box.width * 0.025F), 1.45F);
    Box sign = box_fit(cut_left(&box, box.width * 0.13F, box.width * 0.05F), 1 / REMINDER_HEIGHT);
    draw_photo(ui, photo, card, table, frame.patterned, places);
    names_draw_reminder(ui, sign, table);
    /* A ring looks for the sign's shape: it stays on it, or goes over both pictures in vain. */
    float looked = smooth_step(frame.part, LOOKS + 0.08F, KNOWS - 0.08F);
    if (frame.part > LOOKS && (is_said || frame.part < KNOWS)) {
        Point centre = point_mix(box_centre(places[1]), box_centre(places[0]), looked);
        Box ring = box_around(centre, places[0].width * 1.16F, places[0].width * 1.16F);
        canvas_outline(ui->canvas, ring, GAP, 5, COLOUR_RED_INK);
    }
    ui_mark(ui, box_moved(sign, 0, -sign.height * 0.56F), is_said,
            0.55F * smooth_step(frame.part, KNOWS, KNOWS + 0.08F));

    float size = box.width / PARLOUR_TABLE_ITEMS;
    Box row = box_centred(box, box.width, size * 1.4F);
    float pressed = clamp((frame.part - PRESSES) / (HAS_HELD - PRESSES), 0, 1);
    Box target = {0};
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        Box cell = box_cell(row, PARLOUR_TABLE_ITEMS, 1, item, SMALL_GAP);
        Box name = cut_bottom(&cell, size * 0.36F, size * 0.1F);
        bool is_answer = item == parlour_card_answer(card);
        cell = box_fit(cell, 1);
        draw_answer(ui, cell, name, table[item], is_said, is_answer ? pressed : 0, frame.patterned);
        if (is_answer) {
            target = is_said ? box_moved(name, name.width / 4, 0) : cell;
            ui_mark(ui, box_moved(cell, cell.width * 0.45F, -cell.width * 0.45F), true,
                    0.45F * smooth_step(frame.part, HAS_HELD, HAS_HELD + 0.06F));
        }
    }
    if (frame.part > REACHES) {
        Point tip = box_centre(target);
        tip.y += size * 0.25F * (1 - smooth_step(frame.part, REACHES, PRESSES));
        ui_pointing_hand(ui, tip, size * 0.6F);
    }
}

const Film blitz_say_film = {
    .steps =
        {{.caption = N_(
              "The sign's shape is in the photo? Say the answer: press its name, or hold its button.")},
         {.caption =
              N_("That shape is not there? Grab the answer: press the item, or tap its button.")}},
    .write_deal = write_deal,
    .aspect = 4.2F,
    .draw = draw_film,
};

/* Each scene with its answer, and then the sign of an own table. */
static void draw_point(Ui *ui, Box box, int point, bool patterned)
{
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(PARLOUR_CLASSIC_TABLE, table);
    if (point == FILM_STEPS) {
        box = box_fit(box, 1.3F);
        names_draw_reminder(ui, box_fit(box_cell(box, 2, 1, 0, MARGIN), 1 / REMINDER_HEIGHT),
                            table);
        table[SAYING_TRIGGER].shape = STOCK_SHAPES - 1;
        names_draw_reminder(ui, box_fit(box_cell(box, 2, 1, 1, MARGIN), 1 / REMINDER_HEIGHT),
                            table);
        return;
    }
    const ParlourCard *card = &scenes[point];
    bool is_said = saying_verb(true, card) == PARLOUR_SAY;
    Box places[PARLOUR_CARD_PICTURES];
    box = box_fit(box, 1.05F);
    draw_photo(ui, cut_top(&box, box.height * 0.52F, GAP), card, table, patterned, places);
    box = box_centred(box, box.height * 2.3F, box.height);
    Box item = box_fit(box_inset(cut_left(&box, box.height, GAP), 6, 6), 1);
    Box name = box_centred(box, box.width, box.height * 0.45F);
    draw_answer(ui, item, name, table[parlour_card_answer(card)], is_said, 1, patterned);
    ui_pointing_hand(ui, box_centre(is_said ? box_moved(name, name.width / 4, 0) : item),
                     item.width * 0.65F);
}

const Guide blitz_say_guide = {
    .points =
        {
            {N_("A book? Say it"),
             N_("Find the answer as always. If the photo shows the book, in any colour, do not grab: press the answer's name.")},
            {N_("No book? Grab it"),
             N_("Saying where you should grab, or grabbing where you should say, is a wrong grab and costs a card.")},
            {N_("Watch the sign"),
             N_("On any other table, the second item's shape takes the book's place. The sign on the table shows it.")},
        },
    .draw_point = draw_point,
    .buttons = N_(
        "Keys and gamepads: tap an item's button to grab it, or hold it to say it. Both are timed from the press."),
};
