/* The pause menu. It takes the whole window, since a pause hides the boards. */
#include "screens/play/play.h"

#include "screens/phone/phone.h"
#include "views/report.h"

#include <interruptions.h>

enum {
    MENU_WIDTH = 380,
    BUTTON_HEIGHT = 54,
    LARGEST_FIGURE = 170,
    SIDE_WIDTH = 330,
    PHONE_ROW_HEIGHT = 54
};

static const char *explanation(const Play *play)
{
    App *app = play->app;
    const Lineup *lineup = &app->session->lineup;
    const char *advice = phones_are_awaited(app) ? phones_advice(app) : NULL;
    if (advice) {
        return advice;
    }
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        const Player *player = &lineup->players[seat];
        if (player->device.kind == DEVICE_PHONE && !input_has(&app->input, player->device)) {
            return ui_format(&app->ui,
                             _("Waiting for the phone of %s. You can also go on without it."),
                             player->name.text);
        }
        if (!input_has(&app->input, player->device)) {
            return ui_format(
                &app->ui, _("%s is not connected. Plug it in, and %s has their seat back."),
                words_device(&app->ui, &app->input, player->device), player->name.text);
        }
    }
    return page_match_title(&app->ui, play->stage.setup, lineup->mode, lineup->level);
}

static void menu_button(Ui *ui, Box *menu, const char *id, const char *label, const char *icon)
{
    ui_button(ui, cut_top(menu, BUTTON_HEIGHT, 10),
              (ButtonSpec){id, label, icon, .look = LOOK_PLAIN});
}

static const char *give_up_label(const ParlourSetup *setup)
{
    bool has_bots = false;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        has_bots |= setup->seats[seat].player != PARLOUR_HUMAN;
    }
    return setup->turns ? _("Give up this turn")
           : has_bots   ? _("Give up this round")
                        : _("Skip this round");
}

static void build_menu(Play *play, Box menu, bool can_give_up)
{
    App *app = play->app;
    Ui *ui = &app->ui;
    ButtonSpec resume = {"next",
                         _("Resume"),
                         "play",
                         LOOK_PRIMARY,
                         .is_default = true,
                         .shortcuts = SHORTCUT(INTENT_BACK) | SHORTCUT(INTENT_PAUSE)};
    ui_button(ui, cut_top(&menu, BUTTON_HEIGHT, 10), resume);
    if (can_give_up) {
        menu_button(ui, &menu, "pass", give_up_label(play->stage.setup), "flag");
    }
    menu_button(ui, &menu, "rules", _("Rules"), "help");
    menu_button(ui, &menu, "settings", _("Settings"), "settings");
    menu_button(ui, &menu, "leave", app->session->autosave ? _("Save and leave") : _("Leave"),
                "home");
    if (play->can_discard) {
        menu_button(ui, &menu, "discard", _("Delete this match"), "trash");
    }
}

/* The players' characters wait on both sides of the menu. */
static void draw_company(const Stage *stage, Box menu)
{
    const ParlourSetup *setup = stage->setup;
    int pairs = (setup->seat_count + 1) / 2;
    float room = menu.x - GAP;
    float width = fminf(LARGEST_FIGURE, room / (0.35F + 0.65F * (float)pairs));
    for (int seat = setup->seat_count - 1; seat >= 0; seat--) {
        int place = seat / 2;
        float away = menu.width / 2 + SMALL_GAP + width * (0.5F + 0.65F * (float)place);
        float height = width / CAST_FIGURE_ASPECT;
        Point centre = {box_centre(menu).x + (seat % 2 ? away : -away),
                        menu.y + menu.height - height / 2 - (float)(place * SMALL_GAP)};
        cast_draw_figure(stage->ui, box_around(centre, width, height), stage_character(stage, seat),
                         MOOD_WAIT, UI_NEVER);
    }
}

/* Taking a phone out leaves its seat to the next that asks for it. */
static void build_phone_row(App *app, int seat, Box row)
{
    Ui *ui = &app->ui;
    const Lineup *lineup = &app->session->lineup;
    const Player *player = &lineup->players[seat];
    canvas_fill(ui->canvas, row, GAP, COLOUR_INK);
    row = box_inset(row, 6, 5);
    cast_draw_head(ui, cut_left(&row, row.height, 6), page_character(lineup, seat), MOOD_WAIT,
                   UI_NEVER);
    Box cross = cut_right(&row, row.height, 4);
    bool is_there = input_has(&app->input, player->device);
    ui_label(ui, cut_top(&row, row.height * 0.54F, 0), to_left(in_size(STYLE_STRONG, 16)),
             player->name.text);
    ui_named_label(ui, ui_format(ui, "seat%d.phone", seat + 1), is_there ? "connected" : "away",
                   row,
                   to_left(in_colour(in_size(STYLE_NOTE, 14), is_there ? COLOUR_GOOD : COLOUR_BAD)),
                   is_there ? words_device(ui, &app->input, player->device) : _("Not connected"));
    ButtonSpec remove = {ui_format(ui, "seat%d.remove", seat + 1), _("Remove"), "close", LOOK_QUIET,
                         .icon_only = true};
    if (phones_at_seat(app, seat) && ui_button(ui, cross, remove)) {
        phones_send_away(app, player->device);
    }
}

/* The code on one side of the menu, and the phones' seats on the other. */
static void build_phones(App *app, Box menu)
{
    const Lineup *lineup = &app->session->lineup;
    float width = fminf(menu.x - 2 * GAP, SIDE_WIDTH);
    Box left = {menu.x - GAP - width, menu.y, width, menu.height};
    Box right = box_centred(box_moved(left, width + menu.width + 2 * GAP, 0), width,
                            (PHONE_ROW_HEIGHT + 6) * (float)lineup_count(lineup, DEVICE_PHONE));
    if (phones_are_awaited(app)) {
        phones_build_card(app, box_centred(left, width, width + 116));
    }
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        if (lineup->players[seat].device.kind == DEVICE_PHONE) {
            build_phone_row(app, seat, cut_top(&right, PHONE_ROW_HEIGHT, 6));
        }
    }
}

void play_build_pause(Play *play)
{
    App *app = play->app;
    Ui *ui = &app->ui;
    Stage *stage = &play->stage;
    bool can_give_up = match_can_give_up(stage->match);
    Box box =
        box_centred(app->canvas.area, MENU_WIDTH + 100,
                    250 + (BUTTON_HEIGHT + 10) * (float)(4 + can_give_up + play->can_discard));
    float floor = box.y + box.height - 3 * MARGIN;
    stage_view(stage)->draw_room(ui, (RoomPlan){app->canvas.area, floor, .focus = box});
    if (app->phones.server && lineup_count(&app->session->lineup, DEVICE_PHONE) > 0) {
        build_phones(app, box);
    } else {
        draw_company(stage, box);
    }
    ui_panel(ui, box);
    box = box_inset(box, MARGIN, MARGIN + 6);
    ui_label(ui, cut_top(&box, 54, 0), in_size(STYLE_DISPLAY, 46), _("Paused"));
    ui_named_label(ui, "status", NULL, cut_top(&box, 60, GAP), wrapped(in_size(STYLE_NOTE, 18)),
                   explanation(play));
    Box code = cut_bottom(&box, SMALL_CONTROL_HEIGHT, 0);
    build_menu(play, box_centred(box, MENU_WIDTH, box.height), can_give_up);
    if (!app->session->lineup.is_lesson) {
        page_code(app, box_centred(code, MENU_WIDTH, code.height), stage->setup);
    }
    report_match(ui, stage->match, stage->players, &app->input.keys);
}
