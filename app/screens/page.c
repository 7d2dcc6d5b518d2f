#include "screens/page.h"

#include "ui/cast.h"

#include <string.h>

enum { PAGE_WIDTH = 1160, TALLEST = 790 };

Box page_area(const App *app, float widest)
{
    Box area = box_inset(app->canvas.area, MARGIN + 2, MARGIN);
    return box_centred(area, fminf(area.width, widest), fminf(area.height, TALLEST));
}

Box page_body(const App *app)
{
    Box body = page_area(app, PAGE_WIDTH);
    cut_top(&body, CONTROL_HEIGHT, MARGIN - 4);
    return body;
}

Page page_begin(App *app, const char *title)
{
    return page_begin_narrow(app, title, PAGE_WIDTH);
}

Page page_begin_narrow(App *app, const char *title, float width)
{
    Ui *ui = &app->ui;
    Box area = page_area(app, PAGE_WIDTH);
    Page page = {page_body(app), cut_top(&area, CONTROL_HEIGHT, 0)};
    ButtonSpec back = {.id = "back",
                       .label = _("Back"),
                       .icon = "back",
                       .icon_only = true,
                       .shortcuts = SHORTCUT(INTENT_BACK)};
    if (ui_button(ui, cut_left(&page.header, CONTROL_HEIGHT + 8, GAP + 4), back)) {
        app_pop(app);
    }
    TextStyle style = to_left(in_size(STYLE_DISPLAY, 38));
    ui_label(ui, cut_left(&page.header, fminf(page.header.width * 0.5F, width), GAP), style, title);
    return page;
}

void page_empty(Ui *ui, Box box, const char *text)
{
    box = box_centred(box, fminf(box.width - 2 * MARGIN, 520), 250);
    cast_draw_figure(ui, cut_top(&box, 140, SMALL_GAP), cast_coach(), MOOD_WAIT, UI_NEVER);
    ui_label(ui, box, wrapped(in_ink(STYLE_BODY)), text);
}

Box page_coach(App *app, Box box, int64_t since)
{
    Ui *ui = &app->ui;
    Box head = cut_left(&box, box.height + GAP, MARGIN);
    head = box_centred(head, head.width, head.width);
    cast_draw_speaker(ui, head, cast_coach(), false, app->now - since);
    ui_speech(ui, box, cast_mouth(head, cast_coach(), false));
    return box_inset(box, GAP, 4);
}

Character page_character(const Lineup *lineup, int seat)
{
    return cast_member(lineup->players[seat].character,
                       lineup->setup.seats[seat].player != PARLOUR_HUMAN);
}

#define STYLE_FACE in_size(STYLE_STRONG, 15)

float page_face_width(Ui *ui, const char *name)
{
    return canvas_measure(ui->canvas, STYLE_FACE, name, ui->canvas->area.width) + 12;
}

bool page_face(Ui *ui, Node node, Character who, bool is_chosen, const char *name)
{
    node.role = "choice";
    node.value = node.is_disabled ? "disabled" : is_chosen ? "chosen" : NULL;
    ControlState control = ui_control(ui, node, GAP);
    float light = node.is_disabled ? 0 : control.hover + control.press;
    Box box = node.box;
    canvas_fill(ui->canvas, box, GAP,
                colour_mix(is_chosen ? COLOUR_PAPER : COLOUR_WELL, COLOUR_GOLD, light / 5));
    canvas_outline(ui->canvas, box, GAP, 2, is_chosen ? COLOUR_GOLD : COLOUR_OLD_BRASS);
    box = box_inset(box, 4, 4);
    if (name) {
        canvas_text(ui->canvas, cut_bottom(&box, 22, 0),
                    in_colour(STYLE_FACE, is_chosen ? COLOUR_INK : COLOUR_TEXT), name);
    }
    ui->canvas->opacity = node.is_disabled ? 0.25F : 1;
    cast_draw_head(ui, box, who, is_chosen ? MOOD_CHEER : MOOD_WAIT, UI_NEVER);
    ui->canvas->opacity = 1;
    return control.activated && !node.is_disabled;
}

void page_heads(Ui *ui, Box box, const Lineup *lineup)
{
    int count = SDL_max(lineup->setup.seat_count, 1);
    int rows = box.width / (float)count < box.height / 2 ? 2 : 1;
    int columns = (count + rows - 1) / rows;
    box = box_fit(box, (float)columns / (float)rows);
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        cast_draw_head(ui, box_cell(box, columns, rows, seat, 0), page_character(lineup, seat),
                       MOOD_WAIT, UI_NEVER);
    }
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

void page_copy_puzzle(App *app, const ParlourSetup *setup)
{
    app_copy(app, setup->puzzle, _("this puzzle, as text for a friend to paste"));
}

void page_code(App *app, Box box, const ParlourSetup *setup)
{
    Ui *ui = &app->ui;
    ButtonSpec copy = {"copy-code", _("Copy this puzzle"), "copy",
                       .icon_only = box.width < 2 * box.height};
    char code[CODE_SIZE];
    if (code_write(setup, code)) {
        ui_state(ui, "code", code);
        copy.label = ui_format(ui, _("Code %s"), code);
        if (ui_button(ui, box, copy)) {
            app_copy(app, code, code);
        }
    } else if (setup_has_puzzle(setup) && ui_button(ui, box, copy)) {
        page_copy_puzzle(app, setup);
    }
}

bool page_name_field(App *app, const char *id, Box box, Name *name)
{
    const char *typed = ui_field(&app->ui, id, box, name->text, _("Name"), PARLOUR_MAX_NAME);
    Name read;
    if (!typed || !name_read(typed, &read) || strcmp(read.text, name->text) == 0) {
        return false;
    }
    *name = read;
    return true;
}

bool page_method_button(App *app, Box box, ParlourGame game, ButtonLook look)
{
    Ui *ui = &app->ui;
    const char *label = ui_format(ui, _("Lesson: %s"), _(view_of(game)->guide->method->title));
    bool is_pressed = ui_button(ui, box, (ButtonSpec){"method", label, "hint", .look = look});
    if (is_pressed) {
        launch_exercise(app, game, 0);
    }
    return is_pressed;
}
