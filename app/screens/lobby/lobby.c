/* Where players gather for a race, and choose what to play. */
#include "screens/lobby/lobby.h"

#include "screens/evening/tonight.h"
#include "screens/phone/phone.h"
#include "session/table.h"

enum { SIDE_WIDTH = 340, TITLE_WIDTH = 270 };

static void enter(App *app, void *state)
{
    Lobby *lobby = state;
    household_load(&lobby->household, app->store);
    lobby->last_table = table_load(app->store);
    if (lobby->host.kind == DEVICE_NONE) {
        lobby_welcome_host(app, lobby);
    }
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        lobby->seats[seat] =
            (LobbySeat){.greeted_at = app->now, .is_choosing = lobby->seats[seat].is_choosing};
    }
}

static void update(App *app, void *state)
{
    Lobby *lobby = state;
    if (!lobby->has_invited && lineup_count(&app->lobby, DEVICE_PHONE) > 0) {
        lobby->has_invited = true; /* once, as it may fail */
        phones_invite(app);
    }
}

static void leave(App *app, void *state)
{
    (void)state;
    table_save_profiles(app->store, &app->lobby);
}

static const ParlourSetup *code_of(const Lobby *lobby)
{
    return lobby->has_code ? &lobby->code : NULL;
}

/* What a seat that is in the middle of something is to do, or NULL. */
static const char *prompt(App *app, const Lobby *lobby)
{
    Ui *ui = &app->ui;
    const char *text = NULL;
    for (int seat = 0; seat < app->lobby.setup.seat_count; seat++) {
        const Player *player = &app->lobby.players[seat];
        if (lobby->seats[seat].is_listening) {
            return ui_format(
                ui,
                _("Press a key or a gamepad's button for %s, or click there again for the mouse."),
                player->name.text);
        }
        if (lobby->seats[seat].is_choosing) {
            text = ui_format(ui, _("Who are you? Choose a face with %s and %s, and press %s."),
                             words_button(ui, &app->input, player->device, BUTTON_LEFT),
                             words_button(ui, &app->input, player->device, BUTTON_RIGHT),
                             words_button(ui, &app->input, player->device, BUTTON_ACTION));
        }
    }
    return text;
}

static const char *remark(const App *app, const Lineup *lineup)
{
    if (lineup->setup.turns) {
        return _("Everyone races the clock in turn, and the best time takes the round.");
    }
    return app->input.cursors.tried && !app->input.cursors.available
               ? _("This desktop cannot tell mice apart, so only one can race. Keys, gamepads and touch all can.")
               : _("Try your buttons: they light up. Click a face to change who sits there.");
}

static void draw_status(App *app, const Lobby *lobby, const Lineup *lineup, const char *refusal,
                        Box box)
{
    Ui *ui = &app->ui;
    const char *asked = prompt(app, lobby);
    asked = asked ? asked : phones_advice(app);
    /* To sit alone is where everybody starts, and no fault yet. */
    bool is_fault = refusal && lineup->setup.seat_count >= MIN_RACE_SEATS && !asked;
    const char *status = !is_fault && lobby->explanation ? lobby->explanation
                         : asked                         ? asked
                         : refusal                       ? refusal
                                                         : remark(app, lineup);
    canvas_fill(ui->canvas, box, GAP, colour_faded(COLOUR_NIGHT, 0.6F));
    ui_named_label(ui, "status", refusal ? "refused" : "ready", box_inset(box, 10, 3),
                   wrapped(in_colour(STYLE_NOTE, is_fault ? COLOUR_BAD : COLOUR_TEXT)), status);
}

static void build_footer(App *app, const Lobby *lobby, Box footer)
{
    Ui *ui = &app->ui;
    Lineup lineup = lobby_lineup(app, lobby->game, code_of(lobby));
    const char *refusal = lobby_objection(app, &lineup);
    ButtonSpec phones = {"phones", _("Phones"), "phone",
                         .look = app->phones.server ? LOOK_CHOSEN : LOOK_PLAIN};
    if (ui_button(ui, cut_left(&footer, 150, SMALL_GAP), phones)) {
        bool is_showing = app->phones.server || !lobby_has_room_for_code(app);
        if (phones_invite(app) && is_showing) {
            phones_page_open(app);
        }
    }
    if (app->phones.server && !lobby_has_room_for_code(app)) {
        ui_state(ui, "phones.address", phones_url(app));
    }
    if (ui_button(ui, cut_left(&footer, 64, SMALL_GAP),
                  (ButtonSpec){"keys", _("Keys"), "keys", .icon_only = true})) {
        keys_open(app);
    }
    if (ui_button(ui, cut_left(&footer, 64, GAP),
                  (ButtonSpec){"rules", _("How to play"), "help", .icon_only = true})) {
        rules_open(app, lobby->game);
    }
    Box start = cut_right(&footer, 180, GAP);
    draw_status(app, lobby, &lineup, refusal, footer);
    ButtonSpec spec = {.id = "next",
                       .label = _("Start"),
                       .look = LOOK_PRIMARY,
                       .disabled = refusal != NULL,
                       .is_default = true,
                       .shortcuts = SHORTCUT(INTENT_PAUSE)};
    if (ui_button(ui, start, spec)) {
        lobby_start(app, lobby->game, code_of(lobby));
    }
}

static void build(App *app, void *state)
{
    Lobby *lobby = state;
    Ui *ui = &app->ui;
    app->requests.watches_mice = app->requests.leads_to_match = true;
    RoomPlan plan = room_for_page(app->canvas.area);
    plan.clear = page_body(app);
    view_of(lobby->game)->draw_room(ui, plan);
    ui_state(ui, "game", game_of(lobby->game)->name);
    Page page = page_begin_narrow(app, _(view_of(lobby->game)->title), TITLE_WIDTH);
    Box footer = cut_bottom(&page.body, FOOTER_HEIGHT, GAP);
    Box side = cut_right(&page.body, SIDE_WIDTH, GAP);
    lobby->explanation = NULL;
    lineup_take_leads(&app->lobby, &lobby->household.tonight);
    lobby_build_seats(app, lobby, page.body);
    lobby_build_choices(app, lobby, side);
    tonight_build(app, page.header, &lobby->household.tonight);
    build_footer(app, lobby, footer);
}

static void build_phone(App *app, void *state, Phone *phone)
{
    Lobby *lobby = state;
    int count = app->lobby.setup.seat_count;
    if (phone_seat(app, phone) != PARLOUR_NO_SEAT) {
        phone_build_waiting(app, state, phone);
    } else if (!phone_build_join(app, phone, &lobby->household)) {
        phone_show_message(
            app, phone,
            (PhoneMessage){
                "full", cast_coach(), MOOD_WAIT, _("Just a moment"),
                .text = _("All eight seats are taken. You can join as soon as one is free.")});
    }
    if (app->lobby.setup.seat_count > count) {
        lobby->seats[count] = (LobbySeat){.greeted_at = app->now};
    }
}

static ParlourGame game_shown(const void *state)
{
    return ((const Lobby *)state)->game;
}

static const Screen screen = {
    .name = "lobby",
    .state_size = sizeof(Lobby),
    .enter = enter,
    .leave = leave,
    .handle = lobby_handle_event,
    .update = update,
    .build = build,
    .build_phone = build_phone,
    .game = game_shown,
    .draws_room = true,
    .seats_phones = true,
};

void lobby_open(App *app, ParlourGame game)
{
    app_push(app, &screen, &(Lobby){.game = game});
}

void lobby_open_night(App *app)
{
    app->lobby = table_load(app->store);
    lobby_open(app, app->lobby.setup.game);
}

void lobby_open_for_code(App *app, const ParlourSetup *challenge)
{
    app_push(app, &screen, &(Lobby){.game = challenge->game, .has_code = true, .code = *challenge});
}
