#include "screens/form.h"

#include "base/translate.h"

enum { ROOMY_FORM = 480 };

Form form_begin(Ui *ui, Box panel, int rows)
{
    ui_panel(ui, panel);
    Box inside = box_inset(panel, panel.width > ROOMY_FORM ? MARGIN + 10 : GAP + 6, GAP);
    float height = fminf(inside.height / (float)rows, panel.width > ROOMY_FORM ? 84 : 66);
    return (Form){ui, box_centred(inside, inside.width, height * (float)rows), height};
}

Box form_row(Form *form, const char *label)
{
    Box row = cut_top(&form->rest, form->row_height, 0);
    bool roomy = row.width > ROOMY_FORM - 60;
    row = box_centred(row, row.width,
                      fminf(row.height - 6, roomy ? CONTROL_HEIGHT : SMALL_CONTROL_HEIGHT));
    if (label) {
        ui_label(form->ui, cut_left(&row, row.width * (roomy ? 0.26F : 0.36F), SMALL_GAP),
                 wrapped(to_left(in_size(STYLE_BODY, roomy ? 18 : 16))), label);
    }
    return row;
}

int form_toggle(Form *form, const char *id, const char *label, int on)
{
    return ui_toggle(form->ui, id, form_row(form, NULL), label, on);
}

int form_pick(Form *form, const char *id, const char *label, const char *const *names, int count,
              int chosen)
{
    Box box = form_row(form, label);
    return box.width >= 110 * (float)count
               ? ui_choice(form->ui, id, box, names, count, chosen)
               : ui_stepper(form->ui, id, box, _(names[chosen]), (Range){chosen, 0, count - 1});
}

int form_number(Form *form, const char *id, const char *label, const char *text, Range range)
{
    return ui_stepper(form->ui, id, form_row(form, label), text, range);
}

int form_stops(Form *form, const char *id, const char *label, const char *text, const int *stops,
               int count, int value)
{
    int stop = 0;
    while (stop + 1 < count && stops[stop] < value) {
        stop++;
    }
    return stops[form_number(form, id, label, text, (Range){stop, 0, count - 1})];
}
