#include "base/translate.h"
#include "views/blitz/items.h"
#include "views/blitz/menus.h"

static void draw_point(Ui *ui, Box box, int point, bool patterned)
{
    /* A card's two pictures, and the item to grab. */
    static const StockItem examples[][3] = {{{1, 1}, {2, 0}, {1, 1}}, {{1, 4}, {3, 0}, {2, 2}}};
    if (point == 0) {
        StockItem table[PARLOUR_TABLE_ITEMS];
        items_of_table(PARLOUR_CLASSIC_TABLE, table);
        items_draw_group(ui, box, table, patterned);
        return;
    }
    const StockItem *items = examples[point - 1];
    box = box_fit(box, 1.05F);
    Box card = cut_top(&box, box.height * 0.5F, 2);
    canvas_fill(ui->canvas, card, GAP, COLOUR_PAPER);
    canvas_fill(ui->canvas, box_inset(card, 6, 6), SMALL_GAP, COLOUR_PHOTO);
    for (int i = 0; i < PARLOUR_CARD_PICTURES; i++) {
        Box cell = box_cell(box_inset(card, 10, 10), PARLOUR_CARD_PICTURES, 1, i, 0);
        canvas_sprite(ui->canvas, item_sprite(ui, items[i], cell, patterned));
    }
    canvas_sprite(ui->canvas, (Sprite){.name = "icon-arrow",
                                       .box = box_fit(cut_top(&box, 24, 0), 1),
                                       .tint = COLOUR_GOLD,
                                       .angle = HALF_TURN});
    canvas_sprite(ui->canvas, item_sprite(ui, items[2], box, patterned));
}

const Guide blitz_guide = {
    .points =
        {
            {N_("One grab for each card"),
             N_("Five items stand on the table, each in its true colour. The first right grab takes the card, and a wrong grab costs one. Most cards wins.")},
            {N_("Right colour? Grab it"),
             N_("If the card shows an item in its true colour, grab that one. Here it is the blue book.")},
            {N_("If not, what is missing?"),
             N_("Grab the item whose shape and colour are both missing. Here there is no bottle and nothing green.")},
        },
    .draw_point = draw_point,
    .buttons =
        N_("Keys and gamepads: each of the five buttons grabs one item, from left to right."),
    .captions =
        {
            N_("One picture has its true colour: the book is blue on the table too. Click the book."),
            N_("Both colours are wrong. There is no bottle and nothing green on the card, so click the bottle."),
            N_("Now on your own. Is either picture in its true colour?"),
            N_("Neither is true? Find the item whose shape and colour are both missing."),
            N_("One more, as fast as you can!"),
        },
    .guided_heats = 2,
    .method = &blitz_method,
};
