/* Phones come, touch and go. */
#include "shell/app.h"

#include "base/translate.h"

#include <stdlib.h>

static const char *const words[WORDS_COUNT] = {
    [WORDS_STALE_CODE] = N_("This is not tonight's code. Scan the one on the big screen."),
    [WORDS_TOO_MANY_GUESSES] =
        N_("Too many wrong codes. Wait a minute, and scan the one on the big screen."),
    [WORDS_FULL] =
        N_("Eight phones are here already. Ask the host to make room, and scan the code again."),
    [WORDS_NO_WEBGL] =
        N_("This browser cannot draw the game. Update it, or open the address in another browser."),
    [WORDS_RECONNECTING] = N_("Looking for the game… Is this phone on the same Wi-Fi?"),
};

/* It means nothing, but ends the loop's sleep. */
static Uint32 wake_event;

static void wake(void)
{
    SDL_PushEvent(&(SDL_Event){.type = wake_event});
}

bool phones_listen(App *app)
{
    Phones *phones = &app->phones;
    if (phones->server) {
        return true;
    }
    bool is_given = phones->address[0] != '\0';
    bool is_any = !is_given || SDL_strcmp(phones->address, "0.0.0.0") == 0;
    PhoneServerOptions options = {
        .address = is_any ? NULL : phones->address,
        .port = is_given ? phones->port : PHONE_USUAL_PORT,
        .tries_next_ports = !is_given,
        .resources = app->resources,
        .clock = app->input.clock,
        .wake = wake,
    };
    for (int i = 0; i < WORDS_COUNT; i++) {
        options.words[i] = _(words[i]);
    }
    wake_event = wake_event ? wake_event : SDL_RegisterEvents(1);
    phones->server = phone_server_open(&options);
    phones->addresses = is_any ? addresses_of_this_computer() : (Addresses){.count = 1};
    if (!is_any) {
        SDL_strlcpy(phones->addresses.items[0], phones->address, ADDRESS_SIZE);
    }
    phones->waiting_since = app->now;
    return phones->server != NULL;
}

const char *phones_url(App *app)
{
    const Phones *phones = &app->phones;
    return ui_format(&app->ui, "http://%s:%d/%s", phones->addresses.items[phones->shown_address],
                     phone_server_port(phones->server), phone_server_code(phones->server));
}

/* With `farewell` as for phone_server_dismiss. */
static void dismiss(App *app, Phone **slot, const char *farewell)
{
    Phone *phone = *slot;
    phone_server_dismiss(app->phones.server, phone->visitor, farewell);
    phone_close_stage(app, phone);
    canvas_close(&phone->canvas);
    wire_destroy(phone->wire);
    free(phone);
    *slot = NULL;
    app->stale = true;
}

void phones_close(App *app)
{
    for (Phone **slot = app->phones.items; slot < app->phones.items + MAX_PHONES; slot++) {
        if (*slot) {
            dismiss(app, slot, _("The game has ended. Thank you for playing!"));
        }
    }
    phone_server_close(app->phones.server);
    wake_event = 0;
}

void phones_send_away(App *app, Device device)
{
    Phone *phone = phones_at_seat(app, lineup_seat_of(phones_table(app), device));
    for (Phone **slot = app->phones.items; phone && slot < app->phones.items + MAX_PHONES; slot++) {
        if (*slot == phone) {
            dismiss(app, slot, _("The host has taken this phone out of the game."));
            return;
        }
    }
}

int phones_count_standing(const App *app)
{
    int count = 0;
    for (int i = 0; i < MAX_PHONES; i++) {
        const Phone *phone = app->phones.items[i];
        count += phone && phone->is_connected && phone_seat(app, phone) == PARLOUR_NO_SEAT;
    }
    return count;
}

/* NULL where it has none. */
static Phone **slot_of(App *app, uint32_t visitor)
{
    for (Phone **slot = app->phones.items; slot < app->phones.items + MAX_PHONES; slot++) {
        if (*slot && (*slot)->visitor == visitor) {
            return slot;
        }
    }
    return NULL;
}

/* A phone that is away keeps its place only for as long as it has a seat. */
static Phone **free_slot(App *app)
{
    Phone **found = NULL;
    for (Phone **slot = app->phones.items; slot < app->phones.items + MAX_PHONES; slot++) {
        if (*slot && !(*slot)->is_connected && phone_seat(app, *slot) == PARLOUR_NO_SEAT) {
            dismiss(app, slot, NULL);
        }
        if (!found && !*slot) {
            found = slot;
        }
    }
    return found;
}

static Phone **admit(App *app, uint32_t visitor)
{
    Phone **slot = free_slot(app);
    Phone *phone = slot ? calloc(1, sizeof *phone) : NULL;
    if (!phone) {
        phone_server_dismiss(app->phones.server, visitor, _(words[WORDS_FULL]));
        return NULL;
    }
    phone->visitor = visitor;
    phone->number = phones_free_number(app, phone);
    phone->draft.character = NO_CHARACTER;
    phone->ui.canvas = &phone->canvas;
    phone->ui.pointer = (Point){-1, -1};
    *slot = phone;
    if (!canvas_open(&phone->canvas, app->resources)) {
        dismiss(app, slot, NULL);
        return NULL;
    }
    return slot;
}

static void let_go(Phone *phone)
{
    phone->ui.pressed = 0;
    phone->ui.pointer = (Point){-1, -1};
    if (phone->stage.session) {
        stage_let_go(&phone->stage);
    }
}

static void resize(App *app, Phone *phone, const PhoneEvent *event)
{
    phone->size = event->size;
    phone->pixels = event->pixels;
    phone->due_at = app->now;
    let_go(phone);
}

/* To the screens, a phone that goes is a device that is unplugged. */
static void lose(App *app, Phone *phone)
{
    if (phone->is_connected && phone_seat(app, phone) != PARLOUR_NO_SEAT &&
        event_queue_has_room(&app->input.queue)) {
        app->input.queue.now = app->now;
        event_queue_push(&app->input.queue,
                         (Event){.kind = EVENT_UNPLUGGED, .device = {DEVICE_PHONE, phone->number}});
    }
    phone->is_connected = false;
    phone->ui.node_count = 0;
    let_go(phone);
    app->stale = true;
}

/* One that comes back before it was missed was away all the same. */
static void arrive(App *app, Phone *phone, const PhoneEvent *event)
{
    lose(app, phone);
    wire_destroy(phone->wire);
    phone->wire = wire_create();
    phone->shown_field = (SDL_Rect){0};
    phone->is_connected = true;
    app->phones.waiting_since = UI_NEVER;
    resize(app, phone, event);
}

static void touch(App *app, Phone *phone, const PhoneEvent *touched)
{
    Ui *ui = &phone->ui;
    int64_t lag = touched->lag + app->now - touched->time; /* it has waited here too */
    Event event = {
        .kind = touched->kind == PHONE_PRESS  ? EVENT_PRESS
                : touched->kind == PHONE_MOVE ? EVENT_MOVE
                                              : EVENT_RELEASE,
        .time = app->now,
        .lag = (int)SDL_clamp(lag, 0, PARLOUR_MAX_LAG),
        .device = {DEVICE_PHONE, phone->number},
        .pointer = touched->pointer + 1,
        .x = touched->x,
        .y = touched->y,
    };
    if (ui->build == 0 || !ui_admit_event(ui, &event)) {
        return;
    }
    if (phone->stage.session &&
        !(event.kind == EVENT_PRESS && ui_control_at(ui, ui_point(ui, &event)))) {
        app_stage_event(app, &phone->stage, &event);
    }
    ui_event(ui, &event);
    if (ui_has_action(ui)) {
        phone_build(app, phone);
        app->stale = true;
    }
    int64_t due = event.kind == EVENT_MOVE ? phone->drawn_at + PHONE_DRAG_FRAME_TIME : app->now;
    phone->due_at = SDL_min(phone->due_at, due);
}

static void handle(App *app, Phone *phone, const PhoneEvent *event)
{
    switch (event->kind) {
    case PHONE_ARRIVED:
        arrive(app, phone, event);
        break;
    case PHONE_RESIZED:
        resize(app, phone, event);
        break;
    case PHONE_LOST:
        lose(app, phone);
        break;
    case PHONE_CANCEL:
        let_go(phone);
        phone->due_at = app->now;
        break;
    case PHONE_TYPED:
        SDL_strlcpy(phone->draft.name, event->text, sizeof phone->draft.name);
        phone->due_at = app->now;
        break;
    case PHONE_PRESS:
    case PHONE_MOVE:
    case PHONE_RELEASE:
        touch(app, phone, event);
        break;
    }
}

void phones_update(App *app)
{
    for (PhoneEvent event; phone_server_take(app->phones.server, &event);) {
        Phone **slot = slot_of(app, event.visitor);
        if (!slot && event.kind == PHONE_ARRIVED) {
            slot = admit(app, event.visitor);
        }
        if (slot) {
            handle(app, *slot, &event);
        }
        if (event.kind == PHONE_ARRIVED) { /* so that they are seated in the order they came */
            phones_update_seats(app);
        }
    }
    phones_update_seats(app);
}
