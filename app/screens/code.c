/* Starts the challenge that a code from another computer stands for. */
#include "screens/page.h"

static void enter(App *app, void *state)
{
    if (((char *)state)[0] == '\0' && app->last_device.kind != DEVICE_PAD) {
        app->ui.activated = ui_key("code"); /* ready to be typed in */
    }
}

/* An own puzzle has its text for a code, which may be too long for the field. */
static void open_pasted_puzzle(App *app)
{
    char *text = SDL_GetClipboardText();
    ParlourSetup setup;
    bool is_code = code_read(text, &setup);
    setup = (ParlourSetup){.game = setup_game_of_puzzle(text)};
    if (!is_code && setup_read_puzzle(text, &setup, NULL) == PARLOUR_OK) {
        app->ui.edit.text[0] = '\0';
        puzzle_editor_open(app, setup.game, text);
    }
    SDL_free(text);
}

static void update(App *app, void *state)
{
    (void)state;
    if (app->ui.edit.was_pasted) {
        app->ui.edit.was_pasted = false;
        open_pasted_puzzle(app);
    }
}

static const char *describe(Ui *ui, const ParlourSetup *setup)
{
    const char *title = page_match_title(ui, setup, MODE_FREE_PLAY, 0);
    return setup->seat_count > 1 ? ui_format(ui, _("%s: a race for two or more"), title) : title;
}

static void build(App *app, void *state)
{
    char *code = state;
    Ui *ui = &app->ui;
    Box box = box_centred(page_body(app), 640, 420);
    RoomPlan plan = room_for_page(app->canvas.area);
    plan.focus = box;
    plan.floor = box.y + box.height - 40;
    room_parlour(ui, plan);
    page_begin(app, _("Enter a code"));
    ui_label(
        ui, page_coach(app, cut_top(&box, 112, MARGIN + 6), app->entered_at),
        wrapped(in_ink(STYLE_BODY)),
        _("Every match shows a code when it is paused or over. Type or paste one here, or paste a friend's own puzzle."));
    ui_panel(ui, box);
    box = box_inset(box, 40, 34);
    const char *typed = ui_message_field(ui, "code", cut_top(&box, 58, SMALL_GAP), code, _("Code"));
    if (typed) {
        SDL_strlcpy(code, typed, UI_TEXT_EDIT_SIZE);
    }
    const char *text = ui->edit.key ? ui->edit.text : code;
    ParlourSetup setup;
    bool valid = code_read(text, &setup);
    Box buttons = cut_bottom(&box, FOOTER_HEIGHT, SMALL_GAP);
    const char *verdict = valid ? describe(ui, &setup)
                          : text[0] != '\0' && !ui->edit.key
                              ? _("That is not a code. Check it for a slip.")
                              : "";
    ui_named_label(ui, "status", valid ? "valid" : "invalid", box,
                   wrapped(in_colour(STYLE_STRONG, valid ? COLOUR_GOOD : COLOUR_BAD)), verdict);
    if (ui_button(ui, box_cell(buttons, 2, 1, 0, GAP),
                  (ButtonSpec){.id = "race", .label = _("Race"), .disabled = !valid})) {
        lobby_open_for_code(app, &setup);
    }
    ButtonSpec play = {.id = "next",
                       .label = _("Play"),
                       .look = LOOK_PRIMARY,
                       .disabled = !valid || setup.seat_count > 1,
                       .is_default = true};
    if (ui_button(ui, box_cell(buttons, 2, 1, 1, GAP), play)) {
        Lineup lineup = lineup_solo(setup, app->preferences.player);
        launch_match(app, &lineup, NULL);
    }
}

static const Screen screen = {.name = "code",
                              .state_size = UI_TEXT_EDIT_SIZE,
                              .enter = enter,
                              .update = update,
                              .build = build,
                              .draws_room = true};

void code_open(App *app)
{
    app_push(app, &screen, NULL);
}
