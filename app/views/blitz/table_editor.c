/* Sets the player's own Ghost Blitz table. */
#include "base/translate.h"
#include "views/blitz/items.h"
#include "views/blitz/menus.h"

/* Steps to the next colour or shape that the core accepts beside the other four. */
static void step(StockItem *table, int *part, int direction, int choices)
{
    char text[PARLOUR_TABLE_TEXT_SIZE];
    ParlourTable checked;
    do {
        *part = (*part + direction + choices) % choices;
        stock_write_table(table, text);
    } while (parlour_table_read(text, &checked, NULL) == PARLOUR_INVALID_TABLE);
}

static void build_item(Ui *ui, StockItem *table, int item, Box box, bool patterned)
{
    ui_panel(ui, box);
    box = box_inset(box, 10, MARGIN);
    const Range endless = {0, -1, 1};
    Box shape = cut_bottom(&box, 44, 10);
    int colour_step = ui_stepper(ui, ui_format(ui, "colour%d", item), cut_bottom(&box, 44, GAP),
                                 _("Colour"), endless);
    int shape_step = ui_stepper(ui, ui_format(ui, "shape%d", item), shape, _("Shape"), endless);
    if (colour_step != 0) {
        step(table, &table[item].colour, colour_step, STOCK_COLOURS);
    } else if (shape_step != 0) {
        step(table, &table[item].shape, shape_step, STOCK_SHAPES);
    }
    ui_named_label(ui, ui_format(ui, "item%d", item), item_text(ui, table[item]),
                   cut_bottom(&box, 28, SMALL_GAP), STYLE_STRONG, item_name(ui, table[item]));
    canvas_sprite(ui->canvas, item_sprite(ui, table[item], box, patterned));
}

static void build(Ui *ui, Box box, char *text, bool patterned)
{
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(text, table);
    box = box_centred(box, box.width, fminf(box.height, 480));
    ui_label(ui, cut_top(&box, 40, GAP), in_size(STYLE_NOTE, 18),
             _("Five different colours and five different shapes. The deck follows from them."));
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        build_item(ui, table, item, box_cell(box, PARLOUR_TABLE_ITEMS, 1, item, 10), patterned);
    }
    stock_write_table(table, text);
}

const OptionEditor blitz_table_editor = {
    .button_id = "edit-table",
    .button_label = N_("Set your table"),
    .title = N_("Your own table"),
    .build = build,
};
