/* Where players join a race, each by pressing a button on their own device. */
#include "screens/lobby/lobby.h"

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
    lobby->code = app->lobby.setup;
    if (app->lobby.setup.seat_count == 0) {
        lineup_add(&app->lobby, PARLOUR_HUMAN, lobby->host);
        app->lobby.players[0].name = app_player(app);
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
    if (event->device.kind == DEVICE_NONE || app->preferences.race.turns) {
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
    lineup_choose(&lineup, app->game, &app->preferences.race, app->preferences.own_table);
    if (app->lobby_has_code) {
        ParlourSetup seated = lineup.setup;
        lineup.setup = lobby->code;
        lineup.setup.seat_count = seated.seat_count;
        lineup.setup.turns = seated.turns;
        SDL_memcpy(lineup.setup.seats, seated.seats, sizeof seated.seats);
        lineup.shuffles_table = false;
    }
    for (int seat = 0; seat < lineup.setup.seat_count; seat++) {
        Device *device = &lineup.players[seat].device;
        if (lineup.setup.turns && device->kind != DEVICE_NONE) {
            *device = (Device){DEVICE_MOUSE, 0};
        } else if (device->kind == DEVICE_MOUSE && lineup_count(&lineup, DEVICE_MOUSE) == 1) {
            device->number = 0;
        }
    }
    return lineup;
}

/* Why the race cannot start, or NULL. */
static const char *objection(App *app, const Lineup *lineup)
{
    Ui *ui = &app->ui;
    const ParlourSetup *setup = &lineup->setup;
    if (setup->seat_count < 2) {
        return _("A race needs a second player, or a bot.");
    }
    for (int seat = 0; seat < setup->seat_count && !setup->turns; seat++) {
        const Player *player = &lineup->players[seat];
        bool may_share = player->device.kind == DEVICE_NONE || player->device.kind == DEVICE_TOUCH;
        bool is_stray = player->device.kind == DEVICE_MOUSE && player->device.number == 0 &&
                        lineup_count(lineup, DEVICE_MOUSE) > 1;
        if (is_stray || (!may_share && lineup_seat_of(lineup, player->device) != seat)) {
            return ui_format(ui,
                             _("%s has no device of their own. Remove that seat, or take turns."),
                             player->name.text);
        }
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

/* What the option under the pointer, or with the focus, does; or NULL. */
static const char *explanation(const Ui *ui)
{
    static const struct {
        const char *id_part;
        const char *text;
    } options[] = {
        {"handicap",
         N_("A handicap adds time to this player's answers. Give it to the stronger player.")},
        {"strict",
         N_("Eureka: overfilling a tube, or dragging it by a ball, puts you out of the round.")},
        {"set.", N_("Eureka: three, four or five tubes.")},
        {"rows", N_("Card Dressage: the size of the board.")},
        {"columns", N_("Card Dressage: the size of the board.")},
        {"limit", N_("A puzzle that nobody solves in this time has no winner.")},
        {"deck",
         N_("Ghost Blitz: cards that show the item to grab, cards that leave it out, or both.")},
        {"table", N_("Ghost Blitz: which five items stand on the table.")},
    };
    uint64_t key = ui->focus_shown ? ui->focused : ui->hovered;
    for (const Node *node = ui->nodes; node < ui->nodes + ui->node_count; node++) {
        for (size_t i = 0; node->key == key && i < SDL_arraysize(options); i++) {
            if (SDL_strstr(node->id, options[i].id_part)) {
                return _(options[i].text);
            }
        }
    }
    return NULL;
}

static const char *remark(const App *app, const Lineup *lineup)
{
    if (explanation(&app->ui)) {
        return explanation(&app->ui);
    }
    if (lineup->setup.turns) {
        return _("Everyone races the clock in turn, and the best time takes the round.");
    }
    return app->input.cursors.tried && !app->input.cursors.available
               ? _("This desktop cannot tell mice apart, so only one can race. Keys, gamepads and touch all can.")
               : _("Try your buttons: they light up.");
}

static void build(App *app, void *state)
{
    static const char *const ways[] = {N_("All at once"), N_("Taking turns")};
    Lobby *lobby = state;
    Ui *ui = &app->ui;
    app->requests.watches_mice = true;
    Page page = page_begin(app, _(view_of(app->game)->title));
    Choices *choices = &app->preferences.race;
    choices->turns = ui_choice(ui, "way", cut_right(&page.header, 340, 0), ways,
                               SDL_arraysize(ways), choices->turns);
    Box footer = cut_bottom(&page.body, FOOTER_HEIGHT, GAP);
    Box side = cut_right(&page.body, 340, GAP);
    lobby_build_seats(app, lobby, page.body);
    if (app->lobby_has_code) {
        ui_panel(ui, side);
        page_empty(ui, side, "flag",
                   ui_format(ui, _("The code sets the challenge: %s"),
                             page_match_title(ui, &lobby->code, MODE_FREE_PLAY, 0)));
    } else {
        choices_build(app, side, true);
    }

    Lineup lineup = chosen(app, lobby);
    const char *refusal = objection(app, &lineup);
    if (ui_button(ui, cut_left(&footer, 150, GAP),
                  (ButtonSpec){.id = "keys", .label = _("Keys"), .icon = "keys"})) {
        app_push(app, &keys_screen);
    }
    ButtonSpec rules = {"rules", _("How to play"), "help", .icon_only = true};
    if (ui_button(ui, cut_left(&footer, 64, GAP), rules)) {
        app_push(app, &rules_screen);
    }
    Box start = cut_right(&footer, 220, GAP);
    ui_named_label(
        ui, "status", refusal ? "refused" : "ready", footer,
        wrapped(in_colour(STYLE_NOTE,
                          refusal && lineup.setup.seat_count > 1 ? COLOUR_BAD : COLOUR_MUTED)),
        refusal && (lineup.setup.seat_count > 1 || !explanation(ui)) ? refusal
                                                                     : remark(app, &lineup));
    ButtonSpec spec = {.id = "next",
                       .label = _("Start"),
                       .look = LOOK_PRIMARY,
                       .disabled = refusal != NULL,
                       .is_default = true,
                       .shortcuts = SHORTCUT(INTENT_PAUSE)};
    if (ui_button(ui, start, spec)) {
        lineup_reseed(&lineup, app->lobby_has_code ? lineup.setup.seed : app_new_seed(app));
        app_play(app, &lineup, NULL);
    }
}

const Screen lobby_screen = {
    .name = "lobby", .state_size = sizeof(Lobby), .enter = enter, .handle = handle, .build = build};
