/* The lobby's seats. */
#include "screens/lobby/lobby.h"

#include "views/panel.h"

enum { COLUMNS = 2, MIN_ROWS = 2, TILE_GAP = 10, TALL_TILE = 220, CONTROLS_WIDTH = 132 };

void lobby_join(App *app, ParlourPlayer player, Device device)
{
    if (lineup_add(&app->lobby, player, device)) {
        sound_play(app->ui.sound, SOUND_JOIN, app->lobby.setup.seat_count, 0);
    } else {
        app_notify(app, "%s", _("All eight seats are taken."));
    }
}

static void draw_controls(App *app, const Lobby *lobby, int seat, Box box)
{
    Ui *ui = &app->ui;
    Device device = app->lobby.players[seat].device;
    bool turns = choices_take_turns(&app->preferences.race);
    char text[DEVICE_TEXT_SIZE];
    device_write(device, text);
    ui_add(ui, (Node){.id = ui_format(ui, "seat%d.device", seat + 1),
                      .role = "picture",
                      .box = box,
                      .value = text});
    if (device_has_buttons(device) && !turns) {
        panel_buttons(ui, &app->input, box, seat, device, lobby->held[seat]);
        return;
    }
    bool is_bot = device.kind == DEVICE_NONE;
    if (device.kind == DEVICE_MOUSE && lineup_count(&app->lobby, DEVICE_MOUSE) == 1) {
        device.number = 0;
    }
    bool is_wide = box.width > CONTROLS_WIDTH * 1.5F;
    ui_icon(ui, is_wide ? cut_top(&box, box.height - 26, 2) : cut_left(&box, 32, SMALL_GAP),
            turns && !is_bot ? "person" : words_device_icon(device),
            lobby->held[seat] ? seat_colour(seat) : COLOUR_MUTED);
    ui_label(ui, box, is_wide ? STYLE_NOTE : to_left(STYLE_NOTE),
             is_bot  ? _("Computer")
             : turns ? _("In turn")
                     : words_device(ui, &app->input, device));
}

static void build_name(App *app, int seat, Box box)
{
    Ui *ui = &app->ui;
    Lineup *lineup = &app->lobby;
    const char *id = ui_format(ui, "seat%d.name", seat + 1);
    Name name = lineup->players[seat].name;
    if (lineup->setup.seats[seat].player != PARLOUR_HUMAN) {
        ui_named_label(ui, id, name.text, box, to_left(STYLE_STRONG), name.text);
    } else if (page_name_field(app, id, box, &name)) {
        Person person = {NO_PERSON, name};
        people_find(app->store, name.text, &person);
        int twin = lineup_seat_of_person(lineup, person);
        if (twin == PARLOUR_NO_SEAT || twin == seat) {
            lineup_set_person(lineup, seat, person);
        } else {
            app_notify(app, _("%s has a seat already."), name.text);
        }
    }
}

/* A bot's level, or a person's handicap. */
static void build_strength(App *app, Lobby *lobby, int seat, Box box)
{
    static const char *const levels[] = {N_("Easy"), N_("Sharp"), N_("Master")};
    Ui *ui = &app->ui;
    ParlourSeatSetup *setup = &app->lobby.setup.seats[seat];
    bool is_bot = setup->player != PARLOUR_HUMAN;
    ui_label(ui, cut_top(&box, box.height - 36, 0), in_size(STYLE_NOTE, 14),
             is_bot ? _("Level") : _("Handicap"));
    if (is_bot) {
        setup->player = (ParlourPlayer)ui_stepper(
            ui, ui_format(ui, "seat%d.level", seat + 1), box,
            _(levels[setup->player - PARLOUR_EASY_BOT]),
            (Range){(int)setup->player, PARLOUR_EASY_BOT, PARLOUR_MASTER_BOT});
        lineup_name_bots(&app->lobby);
        return;
    }
    int delay = setup->handicap * parlour_handicap_step(lobby->game);
    const char *text = setup->handicap == 0 ? _("None")
                       : delay > 0          ? ui_format(ui, "+%s", words_duration(ui, delay))
                                            : ui_format(ui, "+%d", setup->handicap);
    int first_node = ui->node_count;
    setup->handicap = ui_stepper(ui, ui_format(ui, "seat%d.handicap", seat + 1), box, text,
                                 (Range){setup->handicap, 0, PARLOUR_MAX_HANDICAP});
    if (ui_has_attention(ui, first_node)) {
        lobby->explanation =
            _("A handicap adds time to this player's answers. Give it to the stronger player.");
    }
}

/* Returns whether the seat is to be removed. */
static bool build_seat(App *app, Lobby *lobby, int seat, Box box)
{
    Ui *ui = &app->ui;
    ui_panel(ui, box);
    if (lobby->held[seat]) {
        canvas_outline(ui->canvas, box, PANEL_RADIUS, 2.5F, seat_colour(seat));
    }
    bool is_tall = box.height > TALL_TILE;
    box = box_centred(box, box.width - 24,
                      is_tall ? box.height - 28 : fminf(box.height * 0.86F, 140));
    Box top = cut_top(&box, 38, 4);
    panel_badge(ui, cut_left(&top, 34, 10), seat);
    Box cross = cut_right(&top, 38, SMALL_GAP);
    build_name(app, seat, top);
    bool removed = ui_button(ui, cross,
                             (ButtonSpec){.id = ui_format(ui, "seat%d.remove", seat + 1),
                                          .label = _("Remove"),
                                          .icon = "close",
                                          .icon_only = true,
                                          .acts_once = true});
    Box strength = is_tall ? cut_bottom(&box, 58, 0)
                           : cut_right(&box, fminf(box.width - CONTROLS_WIDTH - 4, 190), 4);
    build_strength(app, lobby, seat, box_centred(strength, fminf(strength.width, 220), 58));
    draw_controls(app, lobby, seat,
                  box_centred(box, box.width, fminf(box.height, is_tall ? 96 : 76)));
    return removed;
}

static Device free_cluster(const Lineup *lineup)
{
    for (int cluster = 1; cluster <= KEY_CLUSTERS; cluster++) {
        if (lineup_seat_of(lineup, (Device){DEVICE_KEYS, cluster}) == PARLOUR_NO_SEAT) {
            return (Device){DEVICE_KEYS, cluster};
        }
    }
    return (Device){DEVICE_NONE, 0};
}

static void join_by_click(App *app, Device clicker)
{
    Seating seating = lineup_seating(&app->lobby);
    if (!device_has_buttons(clicker) && seating_admits(&seating, clicker)) {
        lobby_join(app, PARLOUR_HUMAN, clicker);
    } else {
        app_notify(app, "%s",
                   _("That device has a seat already. To share one mouse, choose “Taking turns”."));
    }
}

static void build_invitation(App *app, const Lobby *lobby, Box box)
{
    Ui *ui = &app->ui;
    Device cluster = free_cluster(&app->lobby);
    bool turns = choices_take_turns(&app->preferences.race);
    canvas_outline(ui->canvas, box, PANEL_RADIUS, 2, seat_colour(app->lobby.setup.seat_count));
    box = box_inset(box, 12, 10);
    bool is_tall = box.height > TALL_TILE - 20;
    Box buttons = cut_bottom(&box, is_tall ? CONTROL_HEIGHT : SMALL_CONTROL_HEIGHT, 4);
    if (is_tall) {
        ui_icon(ui, box_centred(cut_top(&box, box.height * 0.42F, 0), 60, 60), "people",
                seat_colour(app->lobby.setup.seat_count));
    }
    if (turns) {
        ui_label(ui, box, wrapped(STYLE_NOTE), _("Add a seat for everyone who takes a turn."));
    } else {
        ControlState control =
            ui_control(ui, (Node){.id = "join", .role = "button", .box = box}, SMALL_GAP);
        canvas_fill(ui->canvas, box, SMALL_GAP,
                    colour_faded(COLOUR_WHITE, (control.hover + control.press) / 16));
        const char *text =
            cluster.kind == DEVICE_KEYS
                ? ui_format(
                      ui, _("Join with a key (%s) or a gamepad, or click here with another mouse."),
                      words_buttons(ui, &app->input, cluster))
                : _("To join, press a gamepad's button, or click here with another mouse.");
        ui_label(ui, box, wrapped(in_colour(STYLE_NOTE, COLOUR_TEXT)), text);
        if (control.activated) {
            join_by_click(app, lobby->clicker);
        }
    }
    ButtonSpec person = {.id = "add-player",
                         .label = turns ? _("Player") : _("Keys"),
                         .icon = "plus",
                         .disabled = !turns && cluster.kind == DEVICE_NONE};
    if (ui_button(ui, box_cell(buttons, 2, 1, 0, SMALL_GAP), person)) {
        /* With a cluster each, the same people can go on to race all at once. */
        lobby_join(app, PARLOUR_HUMAN,
                   cluster.kind == DEVICE_KEYS ? cluster : (Device){DEVICE_MOUSE, 0});
    }
    if (ui_button(ui, box_cell(buttons, 2, 1, 1, SMALL_GAP),
                  (ButtonSpec){.id = "add-bot", .label = _("Bot"), .icon = "plus"})) {
        lobby_join(app, PARLOUR_EASY_BOT, (Device){DEVICE_NONE, 0});
    }
}

void lobby_build_seats(App *app, Lobby *lobby, Box box)
{
    int count = app->lobby.setup.seat_count;
    int removed = PARLOUR_NO_SEAT;
    int rows = SDL_clamp(count / COLUMNS + 1, MIN_ROWS, PARLOUR_MAX_SEATS / COLUMNS);
    for (int seat = 0; seat < rows * COLUMNS; seat++) {
        Box tile = box_cell(box, COLUMNS, rows, seat, TILE_GAP);
        if (seat < count) {
            removed = build_seat(app, lobby, seat, tile) ? seat : removed;
        } else if (seat == count) {
            build_invitation(app, lobby, tile);
        } else {
            canvas_fill(app->ui.canvas, tile, PANEL_RADIUS, colour_faded(COLOUR_PANEL, 0.3F));
            canvas_text(app->ui.canvas, tile, in_colour(STYLE_TITLE, COLOUR_RAISED),
                        ui_format(&app->ui, "%d", seat + 1));
        }
    }
    if (removed != PARLOUR_NO_SEAT) {
        lineup_remove(&app->lobby, removed);
        SDL_memset(lobby->held, 0, sizeof lobby->held);
    }
}
