/* Starts the challenge that a code from another computer stands for. */
#include "screens/page.h"

#include "base/hash.h"

static void enter(App *app, void *state)
{
    if (((char *)state)[0] == '\0' && app->last_device.kind != DEVICE_PAD) {
        app->ui.activated = hash_text(HASH_START, "code"); /* ready to be typed in */
    }
}

static void build(App *app, void *state)
{
    char *code = state;
    Ui *ui = &app->ui;
    Box body = page_begin(app, _("Enter a code")).body;
    Box box = box_centred(body, 640, 400);
    ui_panel(ui, box);
    box = box_inset(box, 40, 34);
    ui_label(
        ui, cut_top(&box, 84, GAP), wrapped(STYLE_BODY),
        _("Every match shows a code when it is paused or over. Type or paste one here to get the same challenge."));
    const char *typed = ui_message_field(ui, "code", cut_top(&box, 58, SMALL_GAP), code, _("Code"));
    if (typed) {
        SDL_strlcpy(code, typed, UI_TEXT_EDIT_SIZE);
    }
    const char *text = ui->edit.key ? ui->edit.text : code;
    ParlourSetup setup;
    bool valid = code_read(text, &setup);
    Box buttons = cut_bottom(&box, FOOTER_HEIGHT, SMALL_GAP);
    const char *verdict = valid ? page_match_title(ui, &setup, MODE_FREE_PLAY, 0)
                          : text[0] != '\0' && !ui->edit.key
                              ? _("That is not a code. Check it for a slip.")
                              : "";
    ui_named_label(ui, "status", valid ? "valid" : "invalid", box,
                   in_colour(STYLE_STRONG, valid ? COLOUR_GOOD : COLOUR_BAD), verdict);
    if (ui_button(ui, box_cell(buttons, 2, 1, 0, GAP),
                  (ButtonSpec){.id = "race", .label = _("Race"), .disabled = !valid})) {
        lobby_open_for_code(app, &setup);
    }
    ButtonSpec play = {.id = "next",
                       .label = _("Play"),
                       .look = LOOK_PRIMARY,
                       .disabled = !valid,
                       .is_default = true};
    if (ui_button(ui, box_cell(buttons, 2, 1, 1, GAP), play)) {
        Lineup lineup = lineup_solo(setup, app->preferences.player);
        launch_match(app, &lineup, NULL);
    }
}

static const Screen screen = {
    .name = "code", .state_size = UI_TEXT_EDIT_SIZE, .enter = enter, .build = build};

void code_open(App *app)
{
    app_push(app, &screen, NULL);
}
