#include "screens/page.h"

enum { PAGE_WIDTH = 1160, TALLEST = 790, ROOMY_FORM = 480 };

Box page_area(const App *app, float widest)
{
    Box area = box_inset(app->canvas.area, MARGIN + 2, MARGIN);
    return box_centred(area, fminf(area.width, widest), fminf(area.height, TALLEST));
}

Page page_begin(App *app, const char *title)
{
    Ui *ui = &app->ui;
    Page page = {.body = page_area(app, PAGE_WIDTH)};
    page.header = cut_top(&page.body, CONTROL_HEIGHT, MARGIN - 4);
    ButtonSpec back = {.id = "back",
                       .label = _("Back"),
                       .icon = "back",
                       .icon_only = true,
                       .shortcuts = SHORTCUT(INTENT_BACK)};
    if (ui_button(ui, cut_left(&page.header, CONTROL_HEIGHT + 8, GAP + 4), back)) {
        app_pop(app);
    }
    TextStyle style = to_left(in_size(STYLE_TITLE, 30));
    ui_label(ui, cut_left(&page.header, page.header.width * 0.46F, GAP), style, title);
    return page;
}

void page_empty(Ui *ui, Box box, const char *icon, const char *text)
{
    box = box_centred(box, fminf(box.width - 2 * MARGIN, 520), 130);
    ui_icon(ui, cut_top(&box, 52, SMALL_GAP), icon, COLOUR_MUTED);
    ui_label(ui, box, wrapped(in_size(STYLE_NOTE, 18)), text);
}

int page_turner(Ui *ui, Box box, int page, bool has_more)
{
    if (page == 0 && !has_more) {
        return page;
    }
    return ui_stepper(ui, "page", box_centred(box, 240, box.height),
                      ui_format(ui, _("Page %d"), page + 1), (Range){page, 0, page + has_more});
}

const char *page_match_title(Ui *ui, const ParlourSetup *setup, PlayMode mode, int level)
{
    const char *title = _(view_of(setup->game)->title);
    const char *detail = mode == MODE_LADDER  ? ui_format(ui, _("Level %d"), level)
                         : mode == MODE_DAILY ? _("Daily")
                                              : words_variant(ui, setup, setup->game);
    return detail[0] ? ui_format(ui, "%s · %s", title, detail) : title;
}

void page_code(App *app, Box box, const ParlourSetup *setup)
{
    Ui *ui = &app->ui;
    char code[CODE_SIZE];
    if (!code_write(setup, code)) {
        return;
    }
    ui_state(ui, "code", code);
    if (ui_button(ui, box,
                  (ButtonSpec){"copy-code", ui_format(ui, _("Code %s"), code), "copy",
                               .look = LOOK_PLAIN})) {
        app_copy(app, code);
    }
}

Form form_begin(Ui *ui, Box panel, int rows)
{
    ui_panel(ui, panel);
    Box inside = box_inset(panel, panel.width > ROOMY_FORM ? MARGIN + 6 : GAP + 2, GAP);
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
