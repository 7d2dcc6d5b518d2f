#include "screens/page.h"

#include "ui/cast.h"

enum { ROWS = 5, BOARD_HEIGHT = 400, ONLOOKERS = 4, ONLOOKER_HEIGHT = 150 };

static void build_general(App *app, Box panel)
{
    Ui *ui = &app->ui;
    Preferences *preferences = &app->preferences;
    Form form = form_begin(ui, panel, ROWS);
    const char *language = preferences->language == LANGUAGE_OF_SYSTEM
                               ? _("As the system")
                               : languages[preferences->language].name;
    preferences->language =
        form_number(&form, "language", _("Language"), language,
                    (Range){preferences->language, LANGUAGE_OF_SYSTEM, LANGUAGE_COUNT - 1});
    float part = ui_slider(ui, "volume", form_row(&form, _("Volume")),
                           (float)preferences->volume / 100, 0.1F);
    int volume = (int)lroundf(part * 20) * 5;
    if (volume != preferences->volume) {
        preferences->volume = volume;
        sound_play(ui->sound, SOUND_CLINK, volume / 20, 0);
    }
    preferences->muted = form_toggle(&form, "mute", _("Mute"), preferences->muted);
    preferences->fullscreen =
        form_toggle(&form, "fullscreen", _("Full screen"), preferences->fullscreen);
    if (ui_button(
            ui, form_row(&form, NULL),
            (ButtonSpec){.id = "keys", .label = _("Change and test the keys"), .icon = "keys"})) {
        keys_open(app);
    }
}

static void build_comfort(App *app, Box panel)
{
    Ui *ui = &app->ui;
    Preferences *preferences = &app->preferences;
    Form form = form_begin(ui, panel, ROWS);
    preferences->large_text =
        form_toggle(&form, "large-text", _("Larger text"), preferences->large_text);
    preferences->reduced_motion =
        form_toggle(&form, "reduced-motion", _("Reduced motion"), preferences->reduced_motion);
    preferences->card_numbers =
        form_toggle(&form, "numbers", _("Card numbers"), preferences->card_numbers);
    preferences->patterns =
        form_toggle(&form, "patterns", _("A pattern for each colour"), preferences->patterns);
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        if (view_of(game)->menus->draw_colours) {
            view_of(game)->menus->draw_colours(ui, form.rest, preferences->patterns);
        }
    }
}

/* They look over the boards, which are to hide their legs. */
static void draw_onlookers(App *app, Box box)
{
    box = box_moved(cut_bottom(&box, ONLOOKER_HEIGHT, 0), 0, ONLOOKER_HEIGHT * 0.26F);
    for (int i = 0; i < ONLOOKERS; i++) {
        cast_draw_figure(&app->ui, box_cell(box_inset(box, 3 * MARGIN, 0), ONLOOKERS, 1, i, 0),
                         cast_member(PARLOUR_MAX_SEATS - ONLOOKERS + i, false), MOOD_WAIT,
                         app->now - app->entered_at);
    }
}

static void build(App *app, void *state)
{
    (void)state;
    Ui *ui = &app->ui;
    Box body = page_begin(app, _("Settings")).body;
    Box footer = cut_bottom(&body, 72, MARGIN);
    Box done = box_centred(cut_right(&footer, 220, GAP), 220, FOOTER_HEIGHT);
    ui_label(
        ui, page_coach(app, footer, app->entered_at), wrapped(in_ink(in_size(STYLE_BODY, 17))),
        _("Esc goes back or pauses. F1 shows the rules, and F11 fills the screen. Ctrl+Z undoes, Ctrl+Y redoes, and Ctrl+H gives a hint."));
    draw_onlookers(app, cut_top(&body, fmaxf(body.height - BOARD_HEIGHT, 0), 0));
    build_general(app, box_cell(body, 2, 1, 0, GAP + 4));
    build_comfort(app, box_cell(body, 2, 1, 1, GAP + 4));
    if (ui_next_button(ui, done, _("Done"))) {
        app_pop(app);
    }
}

static const Screen screen = {.name = "settings", .build = build};

void settings_open(App *app)
{
    app_push(app, &screen, NULL);
}
