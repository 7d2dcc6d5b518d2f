/* The pause menu. It takes the whole window, since a pause hides the boards. */
#include "screens/play/play.h"

enum { MENU_WIDTH = 380, BUTTON_HEIGHT = 54 };

const Screen *pause_origin(const Lineup *lineup)
{
    return lineup->mode == MODE_LADDER           ? &ladder_screen
           : lineup->mode == MODE_DAILY          ? &daily_screen
           : lineup->setup.seat_count > 1        ? &lobby_screen
           : lineup->setup.game == PARLOUR_PARTY ? NULL
                                                 : &options_screen;
}

static const char *explanation(const Play *play)
{
    App *app = play->app;
    const Lineup *lineup = &app->session->lineup;
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        const Player *player = &lineup->players[seat];
        if (!input_has(&app->input, player->device)) {
            return ui_format(
                &app->ui, _("%s is not connected. Plug it in, and %s has their seat back."),
                words_device(&app->ui, &app->input, player->device), player->name.text);
        }
    }
    return page_match_title(&app->ui, play->stage.setup, lineup->mode, lineup->level);
}

static bool menu_button(Ui *ui, Box *menu, const char *id, const char *label, const char *icon)
{
    return ui_button(ui, cut_top(menu, BUTTON_HEIGHT, 10),
                     (ButtonSpec){id, label, icon, .look = LOOK_PLAIN});
}

/* Not a daily, whose first try counts. */
static bool can_discard(const Session *session)
{
    return session->autosave && session->lineup.mode != MODE_DAILY;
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
    if (ui_button(ui, cut_top(&menu, BUTTON_HEIGHT, 10), resume)) {
        session_submit_verb(app->session, app->now, 0, PARLOUR_RESUME);
    }
    const char *pass = play->stage.setup->turns ? _("Give up this turn") : _("Skip this round");
    if (can_give_up && menu_button(ui, &menu, "pass", pass, "flag")) {
        session_give_up(app->session, app->now);
    }
    if (menu_button(ui, &menu, "rules", _("Rules"), "help")) {
        app_push(app, &rules_screen);
    }
    if (menu_button(ui, &menu, "settings", _("Settings"), "settings")) {
        app_push(app, &settings_screen);
    }
    if (menu_button(ui, &menu, "leave", app->session->autosave ? _("Save and leave") : _("Leave"),
                    "home")) {
        app_go(app, NULL);
    }
    if (can_discard(app->session) &&
        menu_button(ui, &menu, "discard",
                    play->discard_asked ? _("Really delete?") : _("Delete this match"), "trash")) {
        if (play->discard_asked) {
            session_discard(app->session, app->store);
            app_go(app, pause_origin(&app->session->lineup));
        }
        play->discard_asked = true;
    }
}

void pause_build(Play *play)
{
    App *app = play->app;
    Ui *ui = &app->ui;
    Stage *stage = &play->stage;
    bool can_give_up = stage->state->phase == PARLOUR_RACE && stage->setup->seat_count > 1;
    Box box = box_centred(app->canvas.area, MENU_WIDTH + 140,
                          250 + (BUTTON_HEIGHT + 10) *
                                    (float)(4 + can_give_up + can_discard(app->session)));
    ui_panel(ui, box);
    box = box_inset(box, MARGIN, MARGIN + 6);
    ui_label(ui, cut_top(&box, 54, 0), in_size(STYLE_TITLE, 42), _("Paused"));
    ui_named_label(ui, "status", NULL, cut_top(&box, 60, GAP), wrapped(in_size(STYLE_NOTE, 18)),
                   explanation(play));
    Box code = cut_bottom(&box, SMALL_CONTROL_HEIGHT, 0);
    build_menu(play, box_centred(box, MENU_WIDTH, box.height), can_give_up);
    if (!app->session->lineup.is_lesson) {
        page_code(app, box_centred(code, MENU_WIDTH, code.height), stage->setup);
    }
    stage_report(stage);
}
