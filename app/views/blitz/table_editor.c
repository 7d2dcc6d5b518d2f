/* Sets the player's own Ghost Blitz table. */
#include "base/translate.h"
#include "ui/room.h"
#include "views/blitz/items.h"
#include "views/blitz/menus.h"

enum { BOARD_HEIGHT = 168, TABLE_HEIGHT = 40 };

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

/* `box` is its part of the board, and `place` where it stands on the table. */
static void build_item(Ui *ui, StockItem *table, int item, Box box, Box place, bool patterned)
{
    const Range endless = {0, -1, 1};
    Box shape = cut_bottom(&box, 44, SMALL_GAP);
    int colour_step = ui_stepper(ui, ui_format(ui, "colour%d", item), cut_bottom(&box, 44, 4),
                                 _("Colour"), endless);
    int shape_step = ui_stepper(ui, ui_format(ui, "shape%d", item), shape, _("Shape"), endless);
    if (colour_step != 0) {
        step(table, &table[item].colour, colour_step, STOCK_COLOURS);
    } else if (shape_step != 0) {
        step(table, &table[item].shape, shape_step, STOCK_SHAPES);
    }
    ui_named_label(ui, ui_format(ui, "item%d", item), item_text(ui, table[item]), box, STYLE_STRONG,
                   item_name(ui, table[item]));
    canvas_sprite(ui->canvas, item_sprite(ui, table[item], place, patterned));
}

static void build(Ui *ui, Box box, char *text, bool patterned)
{
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(text, table);
    Box board = box_inset(cut_bottom(&box, BOARD_HEIGHT, 0), MARGIN, 0);
    Box top = cut_bottom(&box, TABLE_HEIGHT, -TABLE_DEPTH - SMALL_GAP);
    room_table(ui, (Box){top.x, top.y, top.width, top.height + board.height});
    ui_panel(ui, board);
    board = box_inset(board, GAP + 2, GAP + 2);
    Box row = cut_bottom(&box, fminf(board.width / PARLOUR_TABLE_ITEMS, 200), 0);
    row = box_centred(row, board.width, row.height);
    Box note = box_centred(box, fminf(box.width, 560), 72);
    ui_paper(ui, note, COLOUR_PAPER);
    ui_label(ui, box_inset(note, GAP, 4), wrapped(in_ink(STYLE_BODY)),
             _("Five different colours and five different shapes. The deck follows from them."));
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        build_item(ui, table, item, box_cell(board, PARLOUR_TABLE_ITEMS, 1, item, SMALL_GAP),
                   box_cell(row, PARLOUR_TABLE_ITEMS, 1, item, SMALL_GAP), patterned);
    }
    stock_write_table(table, text);
}

const OptionEditor blitz_table_editor = {
    .button_id = "edit-table",
    .button_label = N_("Set your table"),
    .title = N_("Your own table"),
    .build = build,
};
