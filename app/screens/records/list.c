/* The paged lists that all tabs are made of. */
#include "screens/records/records.h"

enum { SPINE_WIDTH = 22 };

Box records_list(Ui *ui, Box panel, int *page, bool has_more)
{
    canvas_shadow(ui->canvas, box_moved(panel, 0, 4), GAP, 8, COLOUR_SHADOW);
    canvas_stretched(ui->canvas, (Sprite){.name = "ledger", .box = panel, .paint = COLOUR_PAPER},
                     (Point){96, 64}, (Point){0.55F, 0.5F});
    cut_left(&panel, SPINE_WIDTH, 0);
    panel = box_inset(panel, GAP + 2, GAP + 2);
    *page = page_turner(ui, cut_bottom(&panel, SMALL_CONTROL_HEIGHT, 4), *page, has_more);
    return panel;
}

Box records_row(Ui *ui, Box rows, int row)
{
    Box box = box_cell(rows, 1, LIST_ROWS, row, 0);
    if (row % 2 == 0) {
        canvas_fill(ui->canvas, box, 10, COLOUR_PARCHMENT);
    }
    return box_centred(box, box.width - 2 * SMALL_GAP, fminf(box.height - 6, 44));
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
