/* The lobby's seats. */
#include "screens/lobby/lobby.h"

#include "ui/cast.h"
#include "views/seat_marks.h"

enum { COLUMNS = 2, MIN_ROWS = 2, TILE_GAP = 10, TALL_TILE = 220, CONTROLS_WIDTH = 124 };
enum { WIDE_LOBBY = 800, DESK_HEIGHT = 122, HEAD_SIZE = 62, NAME_HEIGHT = 38, STEPPER_HEIGHT = 36 };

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
        seat_mark_buttons(ui, &app->input, box, seat, device, lobby->held[seat]);
        return;
    }
    bool is_bot = device.kind == DEVICE_NONE;
    if (device.kind == DEVICE_MOUSE && lineup_count(&app->lobby, DEVICE_MOUSE) == 1) {
        device.number = 0;
    }
    bool is_tall = box.height > box.width / 2;
    ui_icon(ui, is_tall ? cut_top(&box, box.height - 26, 2) : cut_left(&box, 28, 6),
            turns && !is_bot ? "person" : words_device_icon(device),
            lobby->held[seat] ? seat_colour(seat) : COLOUR_MUTED);
    ui_label(ui, box, is_tall ? in_colour(STYLE_NOTE, COLOUR_TEXT) : to_left(STYLE_NOTE),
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
    bool is_one_line = box.height <= STEPPER_HEIGHT;
    ui_label(ui,
             is_one_line ? cut_left(&box, box.width * 0.34F, 4)
                         : cut_top(&box, box.height - STEPPER_HEIGHT, 0),
             in_size(STYLE_NOTE, is_one_line ? 16 : 14), is_bot ? _("Level") : _("Handicap"));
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

/* It cheers when it sits down, and whenever its player presses a button. */
static void draw_character(App *app, Lobby *lobby, int seat, Box box, bool whole_body)
{
    int64_t *greeted_at = &lobby->greeted_at[seat];
    bool cheers = app->now < *greeted_at + CAST_MOTION_TIME;
    if (seat >= lobby->seats_seen || (lobby->held[seat] && !cheers)) {
        *greeted_at = app->now;
        cheers = true;
    }
    ui_wake_at(&app->ui, cheers ? *greeted_at + CAST_MOTION_TIME : UI_NEVER);
    Character who = cast_of_seat(seat, app->lobby.setup.seats[seat].player != PARLOUR_HUMAN);
    (whole_body ? cast_draw_figure : cast_draw_head)(&app->ui, box, who,
                                                     cheers ? MOOD_CHEER : MOOD_WAIT,
                                                     cheers ? app->now - *greeted_at : UI_NEVER);
}

/* Returns whether the seat is to be removed. */
static bool build_name_row(App *app, int seat, Box row)
{
    Box cross = cut_right(&row, NAME_HEIGHT, 6);
    build_name(app, seat, row);
    return ui_button(&app->ui, cross,
                     (ButtonSpec){.id = ui_format(&app->ui, "seat%d.remove", seat + 1),
                                  .label = _("Remove"),
                                  .icon = "close",
                                  .look = LOOK_QUIET,
                                  .icon_only = true,
                                  .acts_once = true});
}

static void draw_desk(Ui *ui, const Lobby *lobby, int seat, Box box)
{
    ui_panel(ui, box);
    canvas_outline(ui->canvas, box_inset(box, 2, 2), 10, lobby->held[seat] ? 6 : 3,
                   seat_colour(seat));
}

/* The character stands on its board, beside its buttons. Returns whether the seat is to be removed.
 */
static bool build_tall_seat(App *app, Lobby *lobby, int seat, Box box)
{
    Box desk = cut_bottom(&box, DESK_HEIGHT, -4);
    draw_desk(&app->ui, lobby, seat, desk);
    box = box_inset(box, GAP, 0);
    draw_character(app, lobby, seat, cut_left(&box, box.width * 0.45F, 0), true);
    box = box_centred(box, fminf(box.width, 186), 100);
    canvas_fill(app->ui.canvas, box, GAP, colour_faded(COLOUR_NIGHT, 0.8F));
    draw_controls(app, lobby, seat, box_inset(box, 6, SMALL_GAP));
    desk = box_inset(desk, GAP + 4, GAP + 4);
    bool removed = build_name_row(app, seat, cut_top(&desk, NAME_HEIGHT, 0));
    build_strength(app, lobby, seat, cut_bottom(&desk, STEPPER_HEIGHT, 0));
    return removed;
}

/* The same, with room for its head alone. */
static bool build_low_seat(App *app, Lobby *lobby, int seat, Box box)
{
    draw_desk(&app->ui, lobby, seat, box);
    box = box_centred(box, box.width - 2 * GAP, fminf(box.height - 24, 124));
    Box top = cut_top(&box, NAME_HEIGHT, 0);
    Box head = box_centred(cut_left(&top, HEAD_SIZE - 16, SMALL_GAP), HEAD_SIZE, HEAD_SIZE);
    draw_character(app, lobby, seat, box_moved(head, -2, -10), false);
    bool removed = build_name_row(app, seat, top);
    box = cut_bottom(&box, fminf(box.height - 2, 60), 0);
    build_strength(app, lobby, seat,
                   cut_right(&box, fminf(box.width - CONTROLS_WIDTH - 4, 190), 4));
    draw_controls(app, lobby, seat, box);
    return removed;
}

/* The character who would sit here, as a faded cameo. */
static void draw_vacancy(Ui *ui, int seat, Box box)
{
    float size = fminf(box.height * 0.8F, 150);
    box = box_centred(box, size, size);
    canvas_fill(ui->canvas, box, size, colour_faded(COLOUR_NIGHT, 0.45F));
    canvas_outline(ui->canvas, box, size, 3, COLOUR_OLD_BRASS);
    ui->canvas->opacity = 0.4F;
    cast_draw_head(ui, box_inset(box, size / 7, size / 7), cast_of_seat(seat, false), MOOD_WAIT,
                   UI_NEVER);
    ui->canvas->opacity = 1;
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
    ui_paper(ui, box, COLOUR_PAPER);
    box = box_inset(box, 12, 10);
    bool is_tall = box.height > TALL_TILE - 20;
    Box buttons = cut_bottom(&box, is_tall ? CONTROL_HEIGHT : SMALL_CONTROL_HEIGHT, 4);
    if (is_tall) {
        cast_draw_head(ui, cut_top(&box, box.height * 0.46F, 0),
                       cast_of_seat(app->lobby.setup.seat_count, false), MOOD_WAIT, UI_NEVER);
    }
    if (turns) {
        ui_label(ui, box, wrapped(in_colour(STYLE_NOTE, COLOUR_INK)),
                 _("Add a seat for everyone who takes a turn."));
    } else {
        ControlState control =
            ui_control(ui, (Node){.id = "join", .role = "button", .box = box}, SMALL_GAP);
        canvas_fill(ui->canvas, box, SMALL_GAP,
                    colour_faded(COLOUR_GOLD, (control.hover + control.press) / 4));
        const char *text =
            cluster.kind == DEVICE_KEYS
                ? ui_format(
                      ui, _("Join with a key (%s) or a gamepad, or click here with another mouse."),
                      words_buttons(ui, &app->input, cluster))
                : _("To join, press a gamepad's button, or click here with another mouse.");
        ui_label(ui, box, wrapped(in_colour(STYLE_NOTE, COLOUR_INK)), text);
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
    /* A wide window takes a third column, for as long as that lets the characters stand. */
    bool is_wide =
        box.width >= WIDE_LOBBY && count >= MIN_ROWS * COLUMNS && count < MIN_ROWS * (COLUMNS + 1);
    int columns = COLUMNS + is_wide;
    int rows = SDL_clamp(count / columns + 1, MIN_ROWS, PARLOUR_MAX_SEATS / COLUMNS);
    for (int seat = 0; seat < rows * columns; seat++) {
        Box tile = box_cell(box, columns, rows, seat, TILE_GAP);
        if (seat < count) {
            removed =
                (tile.height > TALL_TILE ? build_tall_seat : build_low_seat)(app, lobby, seat, tile)
                    ? seat
                    : removed;
        } else if (seat == count) {
            build_invitation(app, lobby, tile);
        } else {
            draw_vacancy(&app->ui, seat, tile);
        }
    }
    lobby->seats_seen = count;
    if (removed != PARLOUR_NO_SEAT) {
        lineup_remove(&app->lobby, removed);
        SDL_memset(lobby->held, 0, sizeof lobby->held);
    }
}
