/* Sets the player's own Ghost Blitz table. */
#include "screens/page.h"

#include "views/blitz/items.h"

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

static void build_item(App *app, int item, Box box)
{
    Ui *ui = &app->ui;
    StockItem *table = app->preferences.own_table;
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
    canvas_sprite(ui->canvas, item_sprite(ui, table[item], box, app->preferences.patterns));
}

static void build(App *app, void *state)
{
    (void)state;
    Ui *ui = &app->ui;
    Box body = page_begin(app, _("Your own table")).body;
    Box footer = cut_bottom(&body, FOOTER_HEIGHT, MARGIN);
    body = box_centred(body, body.width, fminf(body.height, 480));
    ui_label(ui, cut_top(&body, 40, GAP), in_size(STYLE_NOTE, 18),
             _("Five different colours and five different shapes. The deck follows from them."));
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        build_item(app, item, box_cell(body, PARLOUR_TABLE_ITEMS, 1, item, 10));
    }
    if (ui_button(ui, cut_left(&footer, 210, 10),
                  (ButtonSpec){.id = "shuffle", .label = _("Shuffle"), .icon = "shuffle"})) {
        stock_shuffle_table(app_new_seed(app), app->preferences.own_table);
    }
    if (ui_button(ui, cut_left(&footer, 190, 10),
                  (ButtonSpec){.id = "classic", .label = _("Classic"), .icon = "restart"})) {
        stock_read_table(PARLOUR_CLASSIC_TABLE, app->preferences.own_table);
    }
    if (ui_next_button(ui, cut_right(&footer, 260, 0), _("Done"))) {
        app_pop(app);
    }
}

const Screen table_screen = {.name = "table", .build = build};
