/* What each device does in the lobby: it joins, chooses a face, tries its buttons or takes over a
 * seat. */
#include "screens/lobby/lobby.h"

/* A click by the system's pointer, as the mouse that made it where that is known. */
static Device clicker_of(const App *app, Device device)
{
    if (device.kind == DEVICE_MOUSE) {
        device.number = app->input.cursors.last_pressed;
    }
    return device;
}

void lobby_welcome_host(App *app, Lobby *lobby)
{
    Lineup *table = &app->lobby;
    /* The space bar belongs to no cluster, so it stands for the arrow keys. */
    lobby->host = lobby->clicker = app->last_device.kind == DEVICE_NONE
                                       ? (Device){DEVICE_KEYS, 2}
                                       : clicker_of(app, app->last_device);
    int pointer = lineup_seat_of(table, (Device){DEVICE_MOUSE, 0});
    if (pointer != PARLOUR_NO_SEAT && lobby->host.kind == DEVICE_MOUSE &&
        lineup_count(table, DEVICE_MOUSE) == 1) {
        table->players[pointer].device = lobby->host; /* so that a second mouse can join */
    }
    if (table->setup.seat_count > 0) {
        return;
    }
    lineup_add(table, PARLOUR_HUMAN, lobby->host);
    if (app->preferences.player.id == NO_PERSON) {
        faces_seat_usual(&lobby->household, table, 0);
    } else {
        faces_seat_person(&lobby->household, table, 0, app_player(app));
    }
}

int lobby_join(App *app, Lobby *lobby, ParlourPlayer player, Device device)
{
    int seat = app->lobby.setup.seat_count;
    if (!lineup_add(&app->lobby, player, device)) {
        app_notify(app, "%s", _("All eight seats are taken."));
        return PARLOUR_NO_SEAT;
    }
    if (player == PARLOUR_HUMAN) {
        faces_seat_usual(&lobby->household, &app->lobby, seat);
    }
    lobby->seats[seat] = (LobbySeat){.greeted_at = app->now};
    sound_play(app->ui.sound, SOUND_JOIN, seat + 1, 0);
    return seat;
}

void lobby_remove(App *app, Lobby *lobby, int seat)
{
    phones_send_away(app, app->lobby.players[seat].device);
    lineup_remove(&app->lobby, seat);
    SDL_memmove(&lobby->seats[seat], &lobby->seats[seat + 1],
                (size_t)(app->lobby.setup.seat_count - seat) * sizeof *lobby->seats);
}

void lobby_give_device(App *app, Lobby *lobby, int seat, Device device)
{
    Lineup *table = &app->lobby;
    int holder = device.kind == DEVICE_TOUCH ? PARLOUR_NO_SEAT : lineup_seat_of(table, device);
    if (holder == PARLOUR_NO_SEAT && device.kind == DEVICE_MOUSE) {
        holder = lineup_seat_of(table, (Device){DEVICE_MOUSE, 0});
    }
    if (holder != PARLOUR_NO_SEAT) {
        table->players[holder].device = table->players[seat].device;
        lobby->seats[holder] = (LobbySeat){.greeted_at = app->now};
    }
    table->players[seat].device = device;
    lobby->seats[seat] = (LobbySeat){.greeted_at = app->now};
    sound_play(app->ui.sound, SOUND_JOIN, seat + 1, 0);
}

static int listening_seat(const App *app, const Lobby *lobby)
{
    int seat = app->lobby.setup.seat_count - 1;
    while (seat >= 0 && !lobby->seats[seat].is_listening) {
        seat--;
    }
    return seat;
}

static void choose_face(App *app, Lobby *lobby, int seat, Button button)
{
    Lineup *table = &app->lobby;
    if (button == BUTTON_ACTION) {
        faces_choose_character(&lobby->household, table, seat, table->players[seat].character);
        lobby->seats[seat].is_choosing = false;
    } else {
        Faces faces = faces_for(&lobby->household, table, seat);
        int step = button == BUTTON_LEFT || button == BUTTON_UP ? faces.count - 1 : 1;
        faces_seat(&lobby->household, table, seat,
                   faces.items[(SDL_max(faces.current, 0) + step) % faces.count]);
    }
    sound_play(app->ui.sound, button == BUTTON_ACTION ? SOUND_RIGHT : SOUND_FLICK, 0, 0);
}

/* The pad, or else the keyboard as a whole. */
static Device source_of(const Event *event)
{
    return event->device.kind == DEVICE_PAD ? event->device : (Device){DEVICE_KEYS, 0};
}

static bool works_menu(const Lobby *lobby, const Event *event)
{
    return device_equal(event->device, lobby->host) ||
           (device_equal(lobby->tabber, source_of(event)) && event->intent != INTENT_NONE);
}

static bool handle_stranger(App *app, Lobby *lobby, const Event *event)
{
    bool joins = event->kind == EVENT_BUTTON_DOWN && !event->repeat &&
                 event->intent != INTENT_BACK &&
                 !(works_menu(lobby, event) && event->intent != INTENT_NONE);
    int seat = joins ? lobby_join(app, lobby, PARLOUR_HUMAN, event->device) : PARLOUR_NO_SEAT;
    if (seat != PARLOUR_NO_SEAT) {
        lobby->seats[seat].is_choosing = true;
    }
    return joins;
}

static bool handle_seated(App *app, Lobby *lobby, int seat, const Event *event)
{
    LobbySeat *own = &lobby->seats[seat];
    bool down = event->kind == EVENT_BUTTON_DOWN;
    if (event->button < BUTTON_COUNT) {
        own->held = (own->held & ~(1U << event->button)) | (unsigned)down << event->button;
        own->is_choosing &= !works_menu(lobby, event) || event->intent == INTENT_NONE;
        if (own->is_choosing && down && !event->repeat) {
            choose_face(app, lobby, seat, event->button);
            return true;
        }
        return !works_menu(lobby, event);
    }
    bool leaves = down && event->intent == INTENT_BACK && !device_equal(event->device, lobby->host);
    if (leaves) {
        lobby_remove(app, lobby, seat);
    }
    return leaves;
}

static bool handle_button(App *app, Lobby *lobby, const Event *event)
{
    int listener = listening_seat(app, lobby);
    if (listener != PARLOUR_NO_SEAT && event->kind == EVENT_BUTTON_DOWN && !event->repeat) {
        lobby->seats[listener].is_listening = false;
        bool is_device = event->device.kind != DEVICE_NONE && event->intent != INTENT_BACK;
        if (is_device) {
            lobby_give_device(app, lobby, listener, event->device);
        }
        if (is_device || !intent_steps_focus(event->intent)) {
            return true;
        }
    }
    int seat = lineup_seat_of(&app->lobby, event->device);
    if (intent_steps_focus(event->intent) &&
        (seat != PARLOUR_NO_SEAT || event->device.kind == DEVICE_NONE)) {
        lobby->tabber = source_of(event);
    }
    if (event->device.kind == DEVICE_NONE || choices_take_turns(&app->preferences.race)) {
        return false;
    }
    return seat == PARLOUR_NO_SEAT ? handle_stranger(app, lobby, event)
                                   : handle_seated(app, lobby, seat, event);
}

static void handle_click(App *app, Lobby *lobby, const Event *event)
{
    Ui *ui = &app->ui;
    lobby->clicker = clicker_of(app, event->device);
    lobby->tabber = (Device){DEVICE_NONE, 0};
    int seat = lineup_seat_of(&app->lobby, lobby->clicker);
    if (seat != PARLOUR_NO_SEAT) {
        lobby->seats[seat].held = event->kind == EVENT_PRESS;
    }
    int listener = listening_seat(app, lobby);
    if (listener != PARLOUR_NO_SEAT && event->kind == EVENT_PRESS) {
        const Node *own = ui_find(ui, ui_format(ui, "seat%d.device", listener + 1));
        lobby->seats[listener].is_listening = own && box_holds(own->box, ui_point(ui, event));
    }
}

bool lobby_handle_event(App *app, void *state, const Event *event)
{
    if (event->kind == EVENT_PRESS || event->kind == EVENT_RELEASE) {
        handle_click(app, state, event);
    }
    return event_is_button(event) && handle_button(app, state, event);
}
