/* The paged lists that all tabs are made of. */
#include "screens/records/records.h"

enum { SPINE_WIDTH = 22 };

static Box draw_ledger(Ui *ui, Box panel)
{
    canvas_shadow(ui->canvas, box_moved(panel, 0, 4), GAP, 8, COLOUR_SHADOW);
    canvas_stretched(ui->canvas, (Sprite){.name = "ledger", .box = panel, .paint = COLOUR_PAPER},
                     (Point){96, 64}, (Point){0.55F, 0.5F});
    cut_left(&panel, SPINE_WIDTH, 0);
    return box_inset(panel, GAP + 2, GAP + 2);
}

Box records_list(Ui *ui, Box panel, int *page, bool has_more)
{
    panel = draw_ledger(ui, panel);
    *page = page_turner(ui, cut_bottom(&panel, SMALL_CONTROL_HEIGHT, 4), *page, has_more);
    return panel;
}

Box records_headed_list(Ui *ui, Box panel, const char *id, const char *heading, int *page,
                        bool has_more)
{
    panel = draw_ledger(ui, panel);
    Box top = cut_top(&panel, SMALL_CONTROL_HEIGHT, 4);
    if (*page > 0 || has_more) {
        *page = ui_stepper(ui, id, cut_right(&top, 120, SMALL_GAP), ui_format(ui, "%d", *page + 1),
                           (Range){*page, 0, *page + has_more});
    }
    ui_label(ui, box_inset(top, SMALL_GAP, 0), to_left(in_colour(STYLE_HEADING, COLOUR_INK)),
             heading);
    return panel;
}

Box records_row_of(Ui *ui, Box rows, int row, int count)
{
    Box box = box_cell(rows, 1, count, row, 0);
    if (row % 2 == 0) {
        canvas_fill(ui->canvas, box, 10, COLOUR_PARCHMENT);
    }
    return box_centred(box, box.width - 2 * SMALL_GAP, fminf(box.height - 6, 44));
}

Box records_row(Ui *ui, Box rows, int row)
{
    return records_row_of(ui, rows, row, LIST_ROWS);
}

bool records_delete_button(Ui *ui, const char *id, Box *row, const char *question)
{
    bool confirmed = ui_take_confirmation(ui, id);
    if (ui_button(ui, cut_right(row, ICON_BUTTON_WIDTH, SMALL_GAP),
                  (ButtonSpec){id, _("Delete"), "trash", .icon_only = true})) {
        ui_ask(ui, (Question){id, question, _("Delete"), "trash"});
    }
    return confirmed;
}
