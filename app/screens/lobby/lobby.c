/* Where players join a race, each by pressing a button on their own device. */
#include "screens/lobby/lobby.h"

#include "screens/option_panel.h"
#include "views/layout.h"

/* A click by the system's pointer, as the mouse that made it where that is known. */
static Device clicker_of(const App *app, Device device)
{
    if (device.kind == DEVICE_MOUSE) {
        device.number = app->input.cursors.last_pressed;
    }
    return device;
}

static void enter(App *app, void *state)
{
    Lobby *lobby = state;
    if (lobby->host.kind != DEVICE_NONE) {
        return;
    }
    /* The space bar belongs to no cluster, so it stands for the arrow keys. */
    lobby->host = app->last_device.kind == DEVICE_NONE ? (Device){DEVICE_KEYS, 2}
                                                       : clicker_of(app, app->last_device);
    lobby->clicker = lobby->host;
    if (app->lobby.setup.seat_count == 0) {
        lineup_add(&app->lobby, PARLOUR_HUMAN, lobby->host);
        lineup_set_person(&app->lobby, 0, app_player(app));
    }
}

/* The pad, or else the keyboard as a whole. */
static Device source_of(const Event *event)
{
    return event->device.kind == DEVICE_PAD ? event->device : (Device){DEVICE_KEYS, 0};
}

static bool handle_button(App *app, Lobby *lobby, const Event *event)
{
    bool down = event->kind == EVENT_BUTTON_DOWN;
    int seat = lineup_seat_of(&app->lobby, event->device);
    bool tabs = event->intent == INTENT_NEXT_CONTROL || event->intent == INTENT_PREVIOUS_CONTROL;
    if (tabs && (seat != PARLOUR_NO_SEAT || event->device.kind == DEVICE_NONE)) {
        lobby->tabber = source_of(event);
    }
    bool works_menu =
        device_equal(event->device, lobby->host) ||
        (device_equal(lobby->tabber, source_of(event)) && event->intent != INTENT_NONE);
    if (event->device.kind == DEVICE_NONE || choices_take_turns(&app->preferences.race)) {
        return false;
    }
    if (seat == PARLOUR_NO_SEAT) {
        bool joins = down && !event->repeat && !(works_menu && event->intent != INTENT_NONE) &&
                     event->intent != INTENT_BACK;
        if (joins) {
            lobby_join(app, PARLOUR_HUMAN, event->device);
        }
        return joins;
    }
    if (event->button < BUTTON_COUNT) {
        lobby->held[seat] = (lobby->held[seat] & ~(1U << event->button)) | (unsigned)down
                                                                               << event->button;
        return !works_menu;
    }
    if (down && event->intent == INTENT_BACK && !device_equal(event->device, lobby->host)) {
        lineup_remove(&app->lobby, seat);
        return true;
    }
    return false;
}

static bool handle(App *app, void *state, const Event *event)
{
    Lobby *lobby = state;
    if (event->kind == EVENT_BUTTON_DOWN || event->kind == EVENT_BUTTON_UP) {
        return handle_button(app, lobby, event);
    }
    if (event->kind == EVENT_PRESS || event->kind == EVENT_RELEASE) {
        lobby->clicker = clicker_of(app, event->device);
        lobby->tabber = (Device){DEVICE_NONE, 0};
        int seat = lineup_seat_of(&app->lobby, lobby->clicker);
        if (seat != PARLOUR_NO_SEAT) {
            lobby->held[seat] = event->kind == EVENT_PRESS;
        }
    }
    return false;
}

static Lineup chosen(const App *app, const Lobby *lobby)
{
    Lineup lineup = app->lobby;
    lineup_choose(&lineup, lobby->game, &app->preferences.race, &app->preferences.own);
    if (lobby->has_code) {
        ParlourSetup seated = lineup.setup;
        lineup.setup = lobby->code;
        lineup.setup.seat_count = seated.seat_count;
        lineup.setup.turns = seated.turns;
        SDL_memcpy(lineup.setup.seats, seated.seats, sizeof seated.seats);
        lineup.shuffled = 0;
    }
    Seating seating = lineup_seating(&lineup);
    for (int seat = 0; seat < seating.count; seat++) {
        lineup.players[seat].device = seating_device(&seating, seat);
    }
    return lineup;
}

/* Why the race cannot start, or NULL. */
static const char *objection(App *app, const Lineup *lineup)
{
    Ui *ui = &app->ui;
    const ParlourSetup *setup = &lineup->setup;
    if (setup->seat_count < MIN_RACE_SEATS) {
        return _("A race needs a second player, or a bot.");
    }
    int faulty;
    Seating seating = lineup_seating(lineup);
    if (seating_check(&seating, &faulty) != SEATING_OK) {
        return ui_format(ui, _("%s has no device of their own. Remove that seat, or take turns."),
                         lineup->players[faulty].name.text);
    }
    for (int seat = 0; seat < setup->seat_count; seat++) {
        const Player *player = &lineup->players[seat];
        if (!input_has(&app->input, player->device)) {
            return ui_format(ui, _("%s is not connected. Plug it in, or remove that seat."),
                             words_device(ui, &app->input, player->device));
        }
    }
    if (!layout_is_readable(setup)) {
        return ui_format(
            ui,
            _("%d boards of %d × %d would be too small to play. Choose a smaller board, or take turns."),
            setup->seat_count, setup->rows, setup->columns);
    }
    return NULL;
}

static const char *remark(const App *app, const Lineup *lineup)
{
    if (lineup->setup.turns) {
        return _("Everyone races the clock in turn, and the best time takes the round.");
    }
    return app->input.cursors.tried && !app->input.cursors.available
               ? _("This desktop cannot tell mice apart, so only one can race. Keys, gamepads and touch all can.")
               : _("Try your buttons: they light up.");
}

static void draw_challenge(Ui *ui, const ParlourSetup *code, Box box)
{
    ui_paper(ui, box, COLOUR_PAPER);
    page_empty(ui, box,
               ui_format(ui, _("The code sets the challenge: %s"),
                         page_match_title(ui, code, MODE_FREE_PLAY, 0)));
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        if (setup_plays(code, game) && game_of(game)->deals_follow_play) {
            ui_label(
                ui, box_inset(cut_bottom(&box, 130, 0), MARGIN, GAP), wrapped(in_ink(STYLE_NOTE)),
                ui_format(
                    ui,
                    _("In a race, the later cards of %s follow from how the earlier ones were played."),
                    _(view_of(game)->title)));
        }
    }
}

static void build_footer(App *app, const Lobby *lobby, Box footer)
{
    Ui *ui = &app->ui;
    Lineup lineup = chosen(app, lobby);
    const char *refusal = objection(app, &lineup);
    if (ui_button(ui, cut_left(&footer, 150, GAP),
                  (ButtonSpec){.id = "keys", .label = _("Keys"), .icon = "keys"})) {
        keys_open(app);
    }
    ButtonSpec rules = {"rules", _("How to play"), "help", .icon_only = true};
    if (ui_button(ui, cut_left(&footer, 64, GAP), rules)) {
        rules_open(app, lobby->game);
    }
    Box start = cut_right(&footer, 220, GAP);
    /* To sit alone is where everybody starts, and no fault yet. */
    bool is_fault = refusal && lineup.setup.seat_count >= MIN_RACE_SEATS;
    const char *status = !is_fault && lobby->explanation ? lobby->explanation
                         : refusal                       ? refusal
                                                         : remark(app, &lineup);
    canvas_fill(ui->canvas, footer, GAP, colour_faded(COLOUR_NIGHT, 0.6F));
    ui_named_label(ui, "status", refusal ? "refused" : "ready", box_inset(footer, 10, 3),
                   wrapped(in_colour(STYLE_NOTE, is_fault ? COLOUR_BAD : COLOUR_TEXT)), status);
    ButtonSpec spec = {.id = "next",
                       .label = _("Start"),
                       .look = LOOK_PRIMARY,
                       .disabled = refusal != NULL,
                       .is_default = true,
                       .shortcuts = SHORTCUT(INTENT_PAUSE)};
    if (ui_button(ui, start, spec)) {
        lineup_reseed(&lineup, lobby->has_code ? lineup.setup.seed : app_new_seed(app));
        launch_match(app, &lineup, NULL);
    }
}

static void build(App *app, void *state)
{
    static const char *const ways[] = {N_("All at once"), N_("Taking turns")};
    Lobby *lobby = state;
    Ui *ui = &app->ui;
    app->requests.watches_mice = app->requests.leads_to_match = true;
    RoomPlan plan = room_for_page(app->canvas.area);
    plan.clear = page_body(app);
    view_of(lobby->game)->draw_room(ui, plan);
    Page page = page_begin(app, _(view_of(lobby->game)->title));
    Choices *choices = &app->preferences.race;
    choices_set_turns(choices, ui_choice(ui, "way", cut_right(&page.header, 340, 0), ways,
                                         COUNT_OF(ways), choices_take_turns(choices)));
    Box footer = cut_bottom(&page.body, FOOTER_HEIGHT, GAP);
    Box side = cut_right(&page.body, 340, GAP);
    lobby->explanation = NULL;
    lobby_build_seats(app, lobby, page.body);
    if (lobby->has_code) {
        draw_challenge(ui, &lobby->code, side);
    } else {
        const char *explanation = option_panel_race(app, lobby->game, side);
        lobby->explanation = explanation ? explanation : lobby->explanation;
    }
    build_footer(app, lobby, footer);
}

static ParlourGame game_shown(const void *state)
{
    return ((const Lobby *)state)->game;
}

static const Screen screen = {
    .name = "lobby",
    .state_size = sizeof(Lobby),
    .enter = enter,
    .handle = handle,
    .build = build,
    .game = game_shown,
    .draws_room = true,
};

void lobby_open(App *app, ParlourGame game)
{
    app_push(app, &screen, &(Lobby){.game = game});
}

void lobby_open_for_code(App *app, const ParlourSetup *challenge)
{
    app_push(app, &screen, &(Lobby){.game = challenge->game, .has_code = true, .code = *challenge});
}
