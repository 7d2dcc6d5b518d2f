/* The tiles of the seats that are free. */
#include "screens/lobby/lobby.h"

#include "screens/phone/phone.h"

enum { TALL_TILE = 220, MAX_INVITED = 4 };

static Device free_cluster(const Lineup *lineup)
{
    for (int cluster = 1; cluster <= KEY_CLUSTERS; cluster++) {
        if (lineup_seat_of(lineup, (Device){DEVICE_KEYS, cluster}) == PARLOUR_NO_SEAT) {
            return (Device){DEVICE_KEYS, cluster};
        }
    }
    return (Device){DEVICE_NONE, 0};
}

/* With a cluster each, people who take turns can go on to race all at once. */
static Device spare_device(const Lineup *lineup)
{
    Device cluster = free_cluster(lineup);
    return cluster.kind == DEVICE_KEYS ? cluster : (Device){DEVICE_MOUSE, 0};
}

static void join_by_click(App *app, Lobby *lobby)
{
    Seating seating = lineup_seating(&app->lobby);
    if (!device_has_buttons(lobby->clicker) && seating_admits(&seating, lobby->clicker)) {
        lobby_join(app, lobby, PARLOUR_HUMAN, lobby->clicker);
    } else {
        app_notify(app, "%s",
                   _("That device has a seat already. To share one mouse, choose “Taking turns”."));
    }
}

/* With their usual device, where that is free. */
static void invite(App *app, Lobby *lobby, Face face)
{
    Seating seating = lineup_seating(&app->lobby);
    Device usual = face.member->profile.device;
    bool is_free = usual.kind != DEVICE_NONE && seating_admits(&seating, usual);
    int seat = lobby_join(app, lobby, PARLOUR_HUMAN, is_free ? usual : spare_device(&app->lobby));
    if (seat != PARLOUR_NO_SEAT) {
        faces_seat(&lobby->household, &app->lobby, seat, face);
    }
}

static void build_absent(App *app, Lobby *lobby, const Faces *absent, Box row)
{
    Ui *ui = &app->ui;
    int count = 0;
    float narrowest = 70;
    for (; count < SDL_min(absent->count, MAX_INVITED); count++) {
        float needed = page_face_width(ui, absent->items[count].member->person.name.text);
        if (count > 0 && (float)(count + 1) * fmaxf(narrowest, needed) > row.width) {
            break;
        }
        narrowest = fmaxf(narrowest, needed);
    }
    row = box_centred(row, fminf(row.width, (float)count * fmaxf(narrowest, 92)), row.height);
    for (int i = 0; i < count; i++) {
        Face face = absent->items[i];
        const char *name = face.member->person.name.text;
        Node node = {.id = ui_format(ui, "invite%d", i + 1),
                     .box = box_cell(row, count, 1, i, 4),
                     .label = name,
                     .acts_once = true};
        if (page_face(ui, node, cast_member(face.character, false), false, name)) {
            invite(app, lobby, face);
        }
    }
}

static void build_way_in(App *app, Lobby *lobby, Box box)
{
    Ui *ui = &app->ui;
    TextStyle style = wrapped(in_colour(STYLE_NOTE, COLOUR_INK));
    Device cluster = free_cluster(&app->lobby);
    if (choices_take_turns(&app->preferences.race)) {
        ui_label(ui, box, style, _("Add a seat for everyone who takes a turn."));
        return;
    }
    ControlState control =
        ui_control(ui, (Node){.id = "join", .role = "button", .box = box}, SMALL_GAP);
    canvas_fill(ui->canvas, box, SMALL_GAP,
                colour_faded(COLOUR_GOLD, (control.hover + control.press) / 4));
    ui_label(
        ui, box, style,
        cluster.kind == DEVICE_KEYS
            ? ui_format(ui,
                        _("Join with a key (%s) or a gamepad, or click here with another mouse."),
                        words_buttons(ui, &app->input, cluster))
            : _("To join, press a gamepad's button, or click here with another mouse."));
    if (control.activated) {
        join_by_click(app, lobby);
    }
}

static void build_invitation(App *app, Lobby *lobby, const Faces *absent, int character, Box box)
{
    Ui *ui = &app->ui;
    bool turns = choices_take_turns(&app->preferences.race);
    ui_paper(ui, box, COLOUR_PAPER);
    bool is_tall = box.height > TALL_TILE;
    box = box_inset(box, 12, 10);
    Box buttons = cut_bottom(&box, is_tall ? CONTROL_HEIGHT : SMALL_CONTROL_HEIGHT, 4);
    if (is_tall && absent->count > 0) {
        build_absent(app, lobby, absent, cut_top(&box, box.height * 0.48F, 2));
    } else if (is_tall) {

        cast_draw_head(ui, cut_top(&box, box.height * 0.46F, 0), cast_member(character, false),
                       MOOD_WAIT, UI_NEVER);
    }
    build_way_in(app, lobby, box);
    ButtonSpec person = {"add-player", turns ? _("Player") : _("Keys"), "plus",
                         .disabled = !turns && free_cluster(&app->lobby).kind == DEVICE_NONE};
    if (ui_button(ui, box_cell(buttons, 2, 1, 0, SMALL_GAP), person)) {
        int seat = lobby_join(app, lobby, PARLOUR_HUMAN, spare_device(&app->lobby));
        lobby->seats[seat].is_choosing = !turns;
    }
    if (ui_button(ui, box_cell(buttons, 2, 1, 1, SMALL_GAP),
                  (ButtonSpec){"add-bot", _("Bot"), "plus", .look = LOOK_PLAIN})) {
        lobby_join(app, lobby, PARLOUR_EASY_BOT, (Device){DEVICE_NONE, 0});
    }
}

static void build_last_table(App *app, Lobby *lobby, Box box)
{
    Ui *ui = &app->ui;
    ui_panel(ui, box);
    box = box_inset(box, GAP + 2, GAP + 2);
    if (ui_button(
            ui, cut_bottom(&box, CONTROL_HEIGHT, SMALL_GAP),
            (ButtonSpec){"night", _("As last time"), "people", LOOK_PRIMARY, .acts_once = true})) {
        app->lobby = lobby->last_table;
        lobby_welcome_host(app, lobby);
    }
    page_heads(ui, box, &lobby->last_table);
}

/* A character who could sit here, as a faded cameo. */
static void draw_cameo(Ui *ui, int character, Box box)
{
    float size = fminf(box.height * 0.8F, 150);
    box = box_centred(box, size, size);
    canvas_fill(ui->canvas, box, size, colour_faded(COLOUR_NIGHT, 0.45F));
    canvas_outline(ui->canvas, box, size, 3, COLOUR_OLD_BRASS);
    ui->canvas->opacity = 0.4F;
    cast_draw_head(ui, box_inset(box, size / 7, size / 7), cast_member(character, false), MOOD_WAIT,
                   UI_NEVER);
    ui->canvas->opacity = 1;
}

/* The character of whoever would be the `place`th to join. */
static int coming_character(const App *app, const Lobby *lobby, int place)
{
    Lineup table = app->lobby;
    int character = 0;
    for (; place >= 0 && lineup_add(&table, PARLOUR_HUMAN, (Device){0}); place--) {
        int seat = table.setup.seat_count - 1;
        character = table.players[seat].character =
            faces_unowned_character(&lobby->household, &table, seat);
    }
    return character;
}

void lobby_build_vacancy(App *app, Lobby *lobby, int place, Box box)
{
    Faces absent = faces_for(&lobby->household, &app->lobby, PARLOUR_NO_SEAT);
    bool is_spare = place == 1 + (app->phones.server != NULL);
    if (place == 0) {
        build_invitation(app, lobby, &absent, coming_character(app, lobby, 0), box);
    } else if (place == 1 && app->phones.server) {
        phones_build_card(app, box);
    } else if (is_spare && app->lobby.setup.seat_count < MIN_RACE_SEATS &&
               lobby->last_table.setup.seat_count >= MIN_RACE_SEATS) {
        build_last_table(app, lobby, box);
    } else if (is_spare && absent.count > 0 &&
               box.height <= TALL_TILE) { /* too low for the invitation to have them */
        ui_panel(&app->ui, box);
        build_absent(app, lobby, &absent,
                     box_centred(box, box.width - 2 * GAP, fminf(box.height - 2 * GAP, 104)));
    } else {
        draw_cameo(&app->ui, coming_character(app, lobby, place), box);
    }
}
