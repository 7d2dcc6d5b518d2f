/* On the big screen: the code that phones scan, and what to check when none comes. */
#include "screens/phone/phone.h"

#include "gfx/qr_code.h"

#include <string.h>

enum { PATIENCE = 30000, LETTERS_HEIGHT = 50 };

bool phones_invite(App *app)
{
    bool listens = phones_listen(app);
    if (!listens) {
        app_notify(app, _("Phones cannot join: %s"), SDL_GetError());
    }
    return listens;
}

bool phones_are_awaited(const App *app)
{
    const Lineup *table = phones_table(app);
    bool are_awaited = false;
    for (int seat = 0; seat < table->setup.seat_count; seat++) {
        Device device = table->players[seat].device;
        are_awaited |= device.kind == DEVICE_PHONE && !input_has(&app->input, device);
    }
    return are_awaited;
}

static bool has_network(const App *app)
{
    return app->phones.address[0] != '\0' ||
           strcmp(app->phones.addresses.items[0], "127.0.0.1") != 0;
}

const char *phones_advice(App *app)
{
    int64_t since = app->phones.server ? app->phones.waiting_since : UI_NEVER;
    if (since == UI_NEVER) {
        return NULL;
    }
    if (!has_network(app)) {
        return _("This computer is on no network. Join the Wi-Fi, and start Parlour again.");
    }
    ui_wake_at(&app->ui, app->now < since + PATIENCE ? since + PATIENCE : UI_NEVER);
    return app->now < since + PATIENCE
               ? NULL
               : _("No phone yet? Check the Wi-Fi and the firewall, or press the code for other addresses.");
}

/* Beside the code in a wide box, and otherwise under it. */
static void draw_card(App *app, Box box, Colour paper)
{
    Ui *ui = &app->ui;
    const char *url = phones_url(app);
    const char *host = url + strlen("http://");

    ui_paper(ui, box, paper);
    box = box_inset(box, SMALL_GAP, SMALL_GAP);
    bool is_wide = box.width > box.height * 1.25F;
    float size = is_wide ? fminf(box.height, box.width * 0.56F)
                         : box.height - LETTERS_HEIGHT * (box.height > 350 ? 1.5F : 1);
    Box picture =
        box_fit(is_wide ? cut_left(&box, size, 4) : cut_top(&box, fminf(size, box.width), 0), 1);
    canvas_qr_code(ui->canvas, picture, url);
    ui_add(ui, (Node){.id = "phones.address", .role = "picture", .box = picture, .value = url});
    float letters = clamp(box.width / 12, 14, 26);
    if (is_wide || box.height > 2.2F * LETTERS_HEIGHT) {
        box = box_centred(box, box.width, fminf(box.height, 130));
        ui_label(ui, cut_top(&box, box.height - LETTERS_HEIGHT, 0),
                 wrapped(in_colour(in_size(STYLE_HEADING, 20), COLOUR_RED_INK)),
                 _("Join by phone"));
    }
    /* A narrow card moves the port down to the code's line. */
    const char *rest = strchr(host, box.width < 160 ? ':' : '/');
    box = box_centred(box, box.width, 2.7F * letters);
    ui_label(ui, cut_top(&box, 1.25F * letters, 0), in_ink(in_size(STYLE_STRONG, letters)),
             ui_format(ui, "%.*s", (int)(rest - host), host));
    ui_label(ui, box, in_ink(in_size(STYLE_STRONG, 1.2F * letters)), rest);
}

void phones_build_card(App *app, Box box)
{
    Node node = {.id = "phones.card", .role = "button", .box = box, .label = _("Join by phone")};
    ControlState control = ui_control(&app->ui, node, GAP);
    draw_card(app, box, colour_mix(COLOUR_PAPER, COLOUR_GOLD, control.hover / 2));
    if (control.activated) {
        phones_page_open(app);
    }
}

static void draw_checks(Ui *ui, Box box)
{
    static const char *const checks[] = {
        N_("Point the phone's camera at the code. No app or internet is needed."),
        N_("The phone must be on the same Wi-Fi as this computer. A guest network often keeps them apart."),
        N_("This computer's firewall must let Parlour in, and a VPN may have to be off."),
    };
    for (int i = 0; i < COUNT_OF(checks); i++) {
        Box row = box_cell(box, 1, COUNT_OF(checks), i, 4);
        ui_label(ui, cut_left(&row, 34, SMALL_GAP), in_size(STYLE_DISPLAY, 32),
                 ui_format(ui, "%d", i + 1));
        ui_label(ui, row, wrapped(to_left(STYLE_BODY)), _(checks[i]));
    }
}

static void build(App *app, void *state)
{
    (void)state;
    Ui *ui = &app->ui;
    Phones *phones = &app->phones;
    Box body = page_begin(app, _("Join by phone")).body;
    draw_card(app, cut_left(&body, fminf(body.width * 0.5F, body.height - 70), GAP), COLOUR_PAPER);
    Box footer = cut_bottom(&body, FOOTER_HEIGHT, GAP);
    ui_panel(ui, body);
    body = box_inset(body, MARGIN + 4, MARGIN);
    page_heads(ui, cut_bottom(&body, 84, SMALL_GAP), phones_table(app));
    if (phones->addresses.count > 1) {
        Box row = cut_bottom(&body, CONTROL_HEIGHT, SMALL_GAP);
        ui_label(ui, cut_left(&row, row.width * 0.42F, SMALL_GAP), wrapped(to_left(STYLE_BODY)),
                 _("Try another address"));
        phones->shown_address =
            ui_stepper(ui, "address", row, phones->addresses.items[phones->shown_address],
                       (Range){phones->shown_address, 0, phones->addresses.count - 1});
    }
    draw_checks(ui, body);
    if (ui_next_button(ui, cut_right(&footer, 220, 0), _("Done"))) {
        app_pop(app);
    }
}

static const Screen screen = {.name = "phones", .build = build};

void phones_page_open(App *app)
{
    app_push(app, &screen, NULL);
}
