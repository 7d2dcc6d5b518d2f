/* The paged lists that all tabs are made of. */
#include "screens/records/records.h"

Box records_list(Ui *ui, Box panel, int *page, bool has_more)
{
    ui_paper(ui, panel, COLOUR_PAPER);
    panel = box_inset(panel, GAP, 10);
    *page = page_turner(ui, cut_bottom(&panel, SMALL_CONTROL_HEIGHT, 4), *page, has_more);
    return panel;
}

Box records_row(Ui *ui, Box rows, int row)
{
    Box box = box_cell(rows, 1, LIST_ROWS, row, 0);
    if (row % 2 == 0) {
        canvas_fill(ui->canvas, box, 10, COLOUR_PARCHMENT);
    }
    return box_centred(box, box.width - 2 * GAP, fminf(box.height - 6, 44));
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
