/* The tiles of the seats that are taken. */
#include "screens/lobby/lobby.h"

#include "views/seat_marks.h"

#include <string.h>

enum { COLUMNS = 2, MIN_ROWS = 2, TILE_GAP = 10, TALL_TILE = 220, CONTROLS_WIDTH = 96 };
enum { WIDE_LOBBY = 800, DESK_HEIGHT = 128, HEAD_SIZE = 62, NAME_HEIGHT = 38, TERMS_HEIGHT = 56 };

static const char *id_of(Ui *ui, int seat, const char *part)
{
    return ui_format(ui, "seat%d.%s", seat + 1, part);
}

static void draw_device(App *app, const Lobby *lobby, int seat, Box box)
{
    Ui *ui = &app->ui;
    Device device = app->lobby.players[seat].device;
    Colour colour = page_character(&app->lobby, seat).colour;
    bool is_bot = device.kind == DEVICE_NONE;
    bool is_phone = device.kind == DEVICE_PHONE;
    bool turns = choices_take_turns(&app->preferences.race) && !is_bot && !is_phone;
    bool is_missing = !turns && !input_has(&app->input, device);
    bool listens = lobby->seats[seat].is_listening;
    if (device_has_buttons(device) && !turns && !is_missing && !listens) {
        seat_mark_buttons(ui, &app->input, box, colour, device, lobby->seats[seat].held);
        return;
    }
    if (device.kind == DEVICE_MOUSE && lineup_count(&app->lobby, DEVICE_MOUSE) == 1) {
        device.number = 0;
    }
    Colour ink = listens                                            ? COLOUR_GOLD
                 : is_missing || input_is_slow(&app->input, device) ? COLOUR_BAD
                 : lobby->seats[seat].held                          ? colour
                                                                    : COLOUR_MUTED;
    ui_icon(ui, cut_top(&box, box.height - 24, 2),
            listens ? "help"
            : turns ? "person"
                    : words_device_icon(device),
            ink);
    ui_label(ui, box,
             in_colour(in_size(STYLE_NOTE, box.width > 120 ? 16 : 14),
                       listens || is_missing ? ink : COLOUR_TEXT),
             listens      ? _("Press…")
             : is_bot     ? _("Computer")
             : turns      ? _("In turn")
             : is_missing ? (is_phone ? _("Scan the code") : _("Plug in"))
                          : words_device(ui, &app->input, device));
}

/* Pressing it asks for another device, and pressing it again gives the seat this mouse. */
static void build_device(App *app, Lobby *lobby, int seat, Box box)
{
    Ui *ui = &app->ui;
    Device device = app->lobby.players[seat].device;
    LobbySeat *own = &lobby->seats[seat];
    char text[DEVICE_TEXT_SIZE];
    device_write(device, text);
    Node node = {.id = id_of(ui, seat, "device"),
                 .role = "picture",
                 .box = box,
                 .value = text,
                 .acts_once = true};
    ControlState control = {0};
    int first_node = ui->node_count;
    if (device.kind == DEVICE_NONE || choices_take_turns(&app->preferences.race)) {
        ui_add(ui, node);
    } else {
        node.role = "button";
        control = ui_control(ui, node, GAP);
    }
    canvas_fill(ui->canvas, box, GAP,
                colour_mix(colour_faded(COLOUR_NIGHT, 0.8F), COLOUR_RAISED, control.hover));
    if (own->is_listening) {
        canvas_outline(ui->canvas, box, GAP, 3, COLOUR_GOLD);
    } else if (ui_has_attention(ui, first_node)) {
        lobby->explanation = _("Press here to give this seat other keys, a gamepad or the mouse.");
    }
    draw_device(app, lobby, seat, box_inset(box, 4, box.height > 70 ? SMALL_GAP : 3));
    if (control.activated && own->is_listening) {
        lobby_give_device(app, lobby, seat, lobby->clicker);
    } else if (control.activated) {
        *own = (LobbySeat){.is_listening = true};
    }
}

/* Somebody who is still called after their character gets the name. Anybody else makes way. */
static void take_name(App *app, Lobby *lobby, int seat, Name name)
{
    Lineup *table = &app->lobby;
    Player *player = &table->players[seat];
    Person person = {NO_PERSON, name};
    bool is_known = people_find(app->store, name.text, &person);
    int twin = lineup_seat_of_person(table, person);
    Person sitter = lineup_person(table, seat);
    const char *animal = faces_character_name(player->character);
    if (twin != PARLOUR_NO_SEAT && twin != seat) {
        app_notify(app, _("%s has a seat already."), name.text);
    } else if (player->guest && !is_known) {
        player->name = name;
    } else if (!is_known && sitter.id != NO_PERSON && strcmp(sitter.name.text, animal) == 0 &&
               people_rename(app->store, &sitter, name.text)) {
        lineup_set_person(table, seat, sitter);
        household_load(&lobby->household, app->store);
    } else {
        player->guest = 0;
        faces_seat_person(&lobby->household, table, seat, person);
    }
    lobby->seats[seat].is_choosing = false;
}

/* Returns whether the seat is to be removed. */
static bool build_name_row(App *app, Lobby *lobby, int seat, Box row)
{
    Ui *ui = &app->ui;
    Box cross = cut_right(&row, NAME_HEIGHT, 6);
    Name name = app->lobby.players[seat].name;
    if (app->lobby.setup.seats[seat].player != PARLOUR_HUMAN) {
        ui_named_label(ui, id_of(ui, seat, "name"), name.text, row, to_left(STYLE_STRONG),
                       name.text);
    } else if (page_name_field(app, id_of(ui, seat, "name"), row, &name)) {
        take_name(app, lobby, seat, name);
    }
    return ui_button(ui, cross,
                     (ButtonSpec){id_of(ui, seat, "remove"), _("Remove"), "close", LOOK_QUIET,
                                  .icon_only = true, .acts_once = true});
}

/* It cheers when it sits down, and whenever its player presses a button. A person's leads to who
 * sits there. */
static void build_character(App *app, Lobby *lobby, int seat, Box box, bool whole_body)
{
    Ui *ui = &app->ui;
    LobbySeat *own = &lobby->seats[seat];
    Character who = page_character(&app->lobby, seat);
    if (!who.is_bot) {
        int first_node = ui->node_count;
        Node node = {.id = id_of(ui, seat, "face"),
                     .role = "button",
                     .box = box,
                     .value = ui_format(ui, "%d", app->lobby.players[seat].character),
                     .label = _("Who sits here?")};
        ControlState control = ui_control(ui, node, GAP);
        box.y -= 5 * control.hover;
        lobby->explanation = ui_has_attention(ui, first_node)
                                 ? _("Choose who sits here, and their character.")
                                 : lobby->explanation;
        if (control.activated) {
            person_open(app, seat);
        }
    }
    bool cheers = app->now < own->greeted_at + CAST_MOTION_TIME;
    if (own->held && !cheers) {
        own->greeted_at = app->now;
        cheers = true;
    }
    ui_wake_at(ui, cheers ? own->greeted_at + CAST_MOTION_TIME : UI_NEVER);
    (whole_body ? cast_draw_figure : cast_draw_head)(ui, box, who, cheers ? MOOD_CHEER : MOOD_WAIT,
                                                     cheers ? app->now - own->greeted_at
                                                            : UI_NEVER);
}

/* In place of the terms, while the seat's own buttons go through the faces. */
static void draw_face_keys(App *app, const Lobby *lobby, int seat, Box box)
{
    static const struct {
        Button button;
        const char *icon;
    } keys[] = {{BUTTON_LEFT, "back"}, {BUTTON_RIGHT, "forward"}, {BUTTON_ACTION, "check"}};
    Ui *ui = &app->ui;
    ui_add(ui, (Node){.id = id_of(ui, seat, "choosing"), .role = "picture", .box = box});
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Box cell = box_cell(box, COUNT_OF(keys), 1, i, 2);
        cell = box_centred(cell, fminf(cell.width, 66), 38);
        /* Each arrow stands on the side that it points to. */
        Box icon =
            (keys[i].button == BUTTON_LEFT ? cut_left : cut_right)(&cell, cell.width * 0.4F, 0);
        ui_keycap(ui, cell,
                  words_button(ui, &app->input, app->lobby.players[seat].device, keys[i].button),
                  page_character(&app->lobby, seat).colour,
                  lobby->seats[seat].held >> keys[i].button & 1);
        ui_icon(ui, icon, keys[i].icon,
                keys[i].button == BUTTON_ACTION ? COLOUR_GOOD : COLOUR_GOLD);
    }
}

static void draw_desk(App *app, const Lobby *lobby, int seat, Box box)
{
    ui_panel(&app->ui, box);
    canvas_outline(&app->canvas, box_inset(box, 2, 2), 10, lobby->seats[seat].held ? 6 : 3,
                   page_character(&app->lobby, seat).colour);
}

/* The character stands on its board, beside its buttons. Returns whether the seat is to be removed.
 */
static bool build_tall_seat(App *app, Lobby *lobby, int seat, Box box)
{
    Box desk = cut_bottom(&box, DESK_HEIGHT, -4);
    draw_desk(app, lobby, seat, desk);
    box = box_inset(box, GAP, 0);
    build_character(app, lobby, seat, cut_left(&box, box.width * 0.45F, 0), true);
    box = box_centred(box, fminf(box.width, 186), 96);

    build_device(app, lobby, seat, box);
    lobby_draw_evened_terms(
        app, lobby, seat,
        box_centred((Box){box.x, box.y - 22, box.width, 26}, fmaxf(box.width, 160), 26));
    desk = box_inset(desk, GAP + 2, GAP + 1);
    bool removed = build_name_row(app, lobby, seat, cut_top(&desk, NAME_HEIGHT, 0));
    desk = cut_bottom(&desk, TERMS_HEIGHT, 0);
    if (lobby->seats[seat].is_choosing) {
        draw_face_keys(app, lobby, seat, desk);
    } else {
        lobby_build_terms(app, lobby, seat, desk);
    }
    return removed;
}

/* The same, with room for its head alone. */
static bool build_low_seat(App *app, Lobby *lobby, int seat, Box box)
{
    draw_desk(app, lobby, seat, box);
    Box tag = {box.x + box.width - 210, box.y - 12, 160, 24};
    box = box_centred(box, box.width - 2 * (GAP - 2), fminf(box.height - 24, 124));
    Box top = cut_top(&box, NAME_HEIGHT, 0);
    Box head = box_centred(cut_left(&top, HEAD_SIZE - 12, SMALL_GAP), HEAD_SIZE - 4, HEAD_SIZE - 4);
    build_character(app, lobby, seat, box_moved(head, -2, -10), false);
    bool removed = build_name_row(app, lobby, seat, top);
    box = cut_bottom(&box, TERMS_HEIGHT, 0);
    build_device(app, lobby, seat, cut_left(&box, fmaxf(box.width - 230, CONTROLS_WIDTH), 4));
    if (lobby->seats[seat].is_choosing) {
        draw_face_keys(app, lobby, seat, box);
    } else {
        lobby_build_terms(app, lobby, seat, box);
    }
    lobby_draw_evened_terms(app, lobby, seat, tag);
    return removed;
}

bool lobby_has_room_for_code(const App *app)
{
    return app->lobby.setup.seat_count + 2 <= PARLOUR_MAX_SEATS;
}

void lobby_build_seats(App *app, Lobby *lobby, Box box)
{
    int count = app->lobby.setup.seat_count;
    int last =
        count + (app->phones.server != NULL); /* the tile that invites, and then the code's */
    int removed = PARLOUR_NO_SEAT;
    /* A wide window takes a third column, for as long as that lets the characters stand. */
    bool is_wide =
        box.width >= WIDE_LOBBY && last >= MIN_ROWS * COLUMNS && last < MIN_ROWS * (COLUMNS + 1);
    int columns = COLUMNS + is_wide;
    int rows = SDL_clamp(last / columns + 1, MIN_ROWS, PARLOUR_MAX_SEATS / COLUMNS);
    for (int seat = 0; seat < rows * columns; seat++) {
        Box tile = box_cell(box, columns, rows, seat, TILE_GAP);
        if (seat >= count) {
            lobby_build_vacancy(app, lobby, seat - count, tile);
        } else if ((tile.height > TALL_TILE ? build_tall_seat : build_low_seat)(app, lobby, seat,
                                                                                tile)) {
            removed = seat;
        }
    }
    if (removed != PARLOUR_NO_SEAT) {
        lobby_remove(app, lobby, removed);
    }
}
