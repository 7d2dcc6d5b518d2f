/* Rebinds the key clusters, and finds keys that block each other on a cheap keyboard. */
#include "screens/page.h"

#include "shell/key_settings.h"

enum { NOT_CHECKING = -1, BLOCKED_AFTER = 2000, BOARD_WIDTH = 800 };

typedef struct {
    int cluster; /* of the key being changed, from 1; or 0 */
    Button button;
    unsigned checked_clusters; /* a bit each */
    int column;                /* the button that all those clusters are to hold down */
    int held_count;
    int64_t held_since;
} KeysPage;

static void enter(App *app, void *state)
{
    KeysPage *page = state;
    page->column = NOT_CHECKING;
    for (int cluster = 1; cluster <= KEY_CLUSTERS; cluster++) {
        bool seated =
            lineup_seat_of(&app->lobby, (Device){DEVICE_KEYS, cluster}) != PARLOUR_NO_SEAT;
        page->checked_clusters |= (unsigned)seated << cluster;
    }
    if (__builtin_popcount(page->checked_clusters) < 2) {
        page->checked_clusters = 1U << 1 | 1U << 2 | 1U << 3;
    }
}

static bool handle(App *app, void *state, const Event *event)
{
    KeysPage *page = state;
    if (event->kind == EVENT_PRESS) {
        page->cluster = 0;
    }
    if (event->kind != EVENT_BUTTON_DOWN || (page->cluster == 0 && page->column == NOT_CHECKING)) {
        return false;
    }
    if (event->intent == INTENT_BACK) {
        page->cluster = 0;
        page->column = NOT_CHECKING;
    } else if (page->cluster > 0 && !event->repeat && event->device.kind != DEVICE_PAD) {
        if (keys_bind(&app->input.keys, page->cluster, page->button, event->key.scancode)) {
            key_settings_save(app->store, &app->input.keys);
            page->cluster = 0;
        } else {
            app_notify(app, "%s", _("That key cannot be used. Try another."));
        }
    }
    return true;
}

/* A blocked key sends nothing, so the check waits for a key that the players say they hold. */
static const char *check(App *app, KeysPage *page)
{
    Ui *ui = &app->ui;
    const char *missing = "";
    int held = 0;
    for (int cluster = 1; cluster <= KEY_CLUSTERS; cluster++) {
        if (!(page->checked_clusters >> cluster & 1)) {
            continue;
        }
        if (app->input.keys.held[app->input.keys.bound[cluster - 1][page->column]]) {
            held++;
        } else {
            missing = ui_format(ui, "%s  %s", missing,
                                words_button(ui, &app->input, (Device){DEVICE_KEYS, cluster},
                                             (Button)page->column));
        }
    }
    if (held != page->held_count) {
        page->held_count = held;
        page->held_since = app->now;
    }
    if (missing[0] == '\0') {
        sound_play(ui->sound, SOUND_JOIN, page->column, 0);
        if (++page->column == BUTTON_COUNT) {
            page->column = NOT_CHECKING;
            app_notify(app, "%s", _("None of those keys block each other."));
        }
        return "";
    }
    if (held > 0 && app->now >= page->held_since + BLOCKED_AFTER) {
        return ui_format(
            ui,
            _("Not coming through: %s. If you are holding it, the keyboard blocks it: press Esc and choose another key."),
            missing + 2);
    }
    ui_wake_at(ui, held > 0 ? page->held_since + BLOCKED_AFTER : UI_NEVER);
    return _("Hold all the gold keys down at the same time. Esc stops the check.");
}

static void build_cluster(App *app, KeysPage *page, int cluster, Box row)
{
    Ui *ui = &app->ui;
    ui_label(ui, box_cell(row, BUTTON_COUNT + 1, 1, 0, 10), to_left(STYLE_STRONG),
             ui_format(ui, _("Key set %d"), cluster));
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        bool changing = page->cluster == cluster && page->button == button;
        bool wanted = page->column == (int)button && page->checked_clusters >> cluster & 1;
        bool held = app->input.keys.held[app->input.keys.bound[cluster - 1][button]];
        ButtonSpec spec = {
            .id = ui_format(ui, "keys%d.%d", cluster, (int)button),
            .label = changing
                         ? "…"
                         : words_button(ui, &app->input, (Device){DEVICE_KEYS, cluster}, button),
            .is_key = true,
            .look = held                 ? LOOK_CHOSEN
                    : changing || wanted ? LOOK_PRIMARY
                                         : LOOK_PLAIN,
        };
        if (ui_button(ui, box_cell(row, BUTTON_COUNT + 1, 1, (int)button + 1, 10), spec)) {
            page->cluster = cluster;
            page->button = button;
            page->column = NOT_CHECKING;
        }
    }
}

static void build(App *app, void *state)
{
    static const char *const headings[BUTTON_COUNT] = {N_("Left"), N_("Up"), N_("Down"),
                                                       N_("Right"), N_("Action")};
    KeysPage *page = state;
    Ui *ui = &app->ui;
    RoomPlan plan = room_for_page(app->canvas.area);
    plan.focus = box_centred(page_body(app), BOARD_WIDTH - 2 * MARGIN, 0);
    plan.focus.y -= 110;
    room_parlour(ui, plan);
    Box body = page_begin(app, _("Keys")).body;
    Box footer = cut_bottom(&body, FOOTER_HEIGHT, MARGIN);
    const char *advice =
        page->column != NOT_CHECKING ? check(app, page)
        : page->cluster > 0
            ? _("Press the new key. One that is in use swaps places with the old one.")
            : _("Choose a key to change it. Cheap keyboards drop some keys that are held together: the check finds them.");
    ui_named_label(ui, "status", NULL,
                   page_coach(app, cut_bottom(&body, 64, MARGIN), app->entered_at),
                   wrapped(in_ink(STYLE_BODY)), advice);
    Form form = form_begin(ui, box_centred(body, fminf(body.width, BOARD_WIDTH), body.height),
                           KEY_CLUSTERS + 1);
    Box heading = form_row(&form, NULL);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        ui_label(ui, box_cell(heading, BUTTON_COUNT + 1, 1, button + 1, 10), STYLE_NOTE,
                 _(headings[button]));
    }
    for (int cluster = 1; cluster <= KEY_CLUSTERS; cluster++) {
        build_cluster(app, page, cluster, form_row(&form, NULL));
    }
    if (ui_button(
            ui, cut_left(&footer, 330, 10),
            (ButtonSpec){.id = "check", .label = _("Check for blocking keys"), .icon = "check"})) {
        page->column = page->column == NOT_CHECKING ? 0 : NOT_CHECKING;
    }
    if (ui_button(ui, cut_left(&footer, 220, 10),
                  (ButtonSpec){.id = "reset", .label = _("Usual keys"), .icon = "restart"})) {
        keys_reset(&app->input.keys);
        key_settings_save(app->store, &app->input.keys);
    }
    if (ui_next_button(ui, cut_right(&footer, 220, 0), _("Done"))) {
        app_pop(app);
    }
}

static const Screen screen = {.name = "keys",
                              .state_size = sizeof(KeysPage),
                              .enter = enter,
                              .handle = handle,
                              .build = build,
                              .draws_room = true};

void keys_open(App *app)
{
    app_push(app, &screen, NULL);
}
