/* The parlour, with a painting of each game. */
#include "screens/page.h"

#include "screens/painting.h"
#include "screens/phone/phone.h"
#include "session/table.h"
#include "ui/cast.h"

enum { WIDEST = 1080, TALLEST = 860, TITLE_WIDTH = 440, BUTTON_HEIGHT = 52 };
enum {
    WAINSCOT_HEIGHT = 140,
    MEDAL_SIZE = 54,
    SOFA_WIDTH = 236,
    SOFA_HEIGHT = 87,
    SOFA_SEATS = 4,
    NIGHT_WIDTH = 136
};

typedef struct {
    SavedMatch unfinished[2];
    int unfinished_count;
    Lineup last_table;
    ParlourGame admired; /* whose painting has the attention, while `is_admiring` */
    bool is_admiring;
    int64_t admired_at;
} Home;

static void enter(App *app, void *state)
{
    Home *home = state;
    app_set_session(app, NULL);
    home->is_admiring = false;
    home->last_table = table_load(app->store);
    home->unfinished_count =
        saves_unfinished(app->store, 0, home->unfinished, SDL_arraysize(home->unfinished));
}

static void open_party(App *app)
{
    ParlourGame party;
    game_find("party", &party);
    lobby_open(app, party);
}

static void open_rules(App *app)
{
    rules_open(app, FIRST_GAME);
}

/* Returns whether it has the player's attention. */
static bool build_game(App *app, ParlourGame game, Box box, bool is_default)
{
    Ui *ui = &app->ui;
    const char *name = game_of(game)->name;
    int first_node = ui->node_count;
    Box buttons = box_inset(cut_bottom(&box, BUTTON_HEIGHT, 10), SMALL_GAP, 0);
    ButtonSpec play = {.id = ui_format(ui, "%s.play", name),
                       .label = _("Play"),
                       .icon = "person",
                       .look = LOOK_PRIMARY,
                       .is_default = is_default};
    bool plays = ui_button(ui, box_cell(buttons, 2, 1, 0, 10), play);
    if (ui_button(ui, box_cell(buttons, 2, 1, 1, 10),
                  (ButtonSpec){.id = ui_format(ui, "%s.race", name),
                               .label = _("Race"),
                               .icon = "people"})) {
        lobby_open(app, game);
    }
    plays |= painting_build(ui, game, box, _(view_of(game)->tagline), first_node);
    if (plays) {
        (app->preferences.lessons_offered[game] ? options_open : welcome_open)(app, game);
    }
    return ui_has_attention(ui, first_node);
}

static void build_games(App *app, Home *home, Box box)
{
    bool was_admiring = home->is_admiring;
    home->is_admiring = false;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        Box cell = box_cell(box, GAME_COUNT, 1, (int)game - FIRST_GAME, GAP);
        if (build_game(app, game, cell,
                       game == FIRST_GAME && home->unfinished_count == 0 &&
                           home->last_table.setup.seat_count == 0)) {
            home->admired_at = was_admiring && home->admired == game ? home->admired_at : app->now;
            home->admired = game;
            home->is_admiring = true;
        }
    }
}

/* Last time's people, or else the first of the cast. Each painting has its admirers, who cheer
 * when it comes alive. */
static void draw_sofa(Ui *ui, const Home *home, Box sofa)
{
    const Lineup *table = &home->last_table;
    int count = table->setup.seat_count > 0 ? table->setup.seat_count : GAME_COUNT;
    int in_front = count > SOFA_SEATS ? (count + 1) / 2 : count;
    canvas_sprite(ui->canvas, (Sprite){.name = "parlour-sofa", .box = sofa});
    for (int seat = count - 1; seat >= 0; seat--) {
        bool is_behind = seat >= in_front;
        bool cheers = home->is_admiring && (int)home->admired == FIRST_GAME + seat % GAME_COUNT;
        float pitch = (sofa.width - 44) / (float)SDL_max(in_front, GAME_COUNT);
        float place = is_behind ? (float)(seat - in_front) - (float)(count - in_front - 1) / 2
                                : (float)seat - (float)(in_front - 1) / 2;
        float drop = is_behind ? -6.0F : count > SOFA_SEATS ? 46.0F : 26.0F;
        Point centre = {box_centre(sofa).x + place * pitch, sofa.y + drop};
        float size = count > SOFA_SEATS ? 52.0F : in_front > GAME_COUNT ? 86.0F : 96.0F;
        (count > SOFA_SEATS ? cast_draw_head : cast_draw_figure)(
            ui, box_around(centre, size, size),
            table->setup.seat_count > 0 ? page_character(table, seat) : cast_member(seat, false),
            cheers ? MOOD_CHEER : MOOD_WAIT, cheers ? ui->now - home->admired_at : UI_NEVER);
    }
}

static void build_night(App *app, const Home *home, Box box)
{
    Ui *ui = &app->ui;
    const Lineup *table = &home->last_table;
    Box sofa = cut_left(&box, SOFA_WIDTH, 4);
    draw_sofa(ui, home, (Box){sofa.x, sofa.y + 16, SOFA_WIDTH, SOFA_HEIGHT});
    ui_add(ui,
           (Node){.id = "night.people",
                  .role = "picture",
                  .box = sofa,
                  .value = ui_format(ui, "%d", table->setup.seat_count),
                  .label = words_names(ui, table->players, (1U << table->setup.seat_count) - 1)});
    Node node = {.id = "night",
                 .role = "button",
                 .box = box_moved(box_centred(box, box.width, 88), 0, -4),
                 .label = _("Game night"),
                 .is_default = table->setup.seat_count > 0 && home->unfinished_count == 0};
    ControlState control = ui_control(ui, node, GAP);
    ui_button_face(ui, node.box, (ButtonSpec){.label = "", .look = LOOK_PRIMARY, .is_key = true},
                   control);
    canvas_text(ui->canvas,
                box_moved(box_inset(node.box, SMALL_GAP, SMALL_GAP), 0, 2 * control.press - 2),
                wrapped(in_ink(in_size(STYLE_HEADING, 25))), node.label);
    if (control.activated) {
        lobby_open_night(app);
    }
}

static void build_continue(App *app, const Home *home, Box box)
{
    Ui *ui = &app->ui;
    const SavedMatch *match = &home->unfinished[0];
    const char *title = page_match_title(ui, &match->setup, match->info.mode, match->info.level);
    bool has_others = home->unfinished_count > 1;
    box = box_centred(box, has_others ? 720 : 500, CONTROL_HEIGHT);
    ButtonSpec resume = {.id = "continue",
                         .label = ui_format(ui, _("Continue: %s"), title),
                         .icon = "play",
                         .look = LOOK_CHOSEN,
                         .is_default = true};
    if (ui_button(ui, cut_left(&box, 500, 10), resume)) {
        launch_saved(app, match->id);
    }
    if (has_others &&
        ui_button(ui, box, (ButtonSpec){.id = "unfinished", .label = _("Other matches")})) {
        unfinished_open(app);
    }
}

/* A medallion over its name. */
static bool build_link(Ui *ui, Box box, ButtonSpec spec)
{
    ControlState control = ui_control(
        ui, (Node){.id = spec.id, .role = "button", .box = box, .label = spec.label}, GAP);
    Box medal = box_centred(cut_top(&box, MEDAL_SIZE + 4, -2), MEDAL_SIZE, MEDAL_SIZE);
    ui_button_face(ui, medal, spec, control);
    TextStyle style =
        in_colour(in_size(STYLE_STRONG, 15), control.hover > 0.5F ? COLOUR_GOLD : COLOUR_TEXT);
    canvas_text(ui->canvas, box, wrapped(style), spec.label);
    return control.activated;
}

static void build_links(App *app, Box box)
{
    static const struct {
        const char *id, *label, *icon;
        void (*open)(App *app);
    } links[] = {
        {"party", N_("Party mix"), "party", open_party},
        {"daily", N_("Daily"), "calendar", daily_open},
        {"code", N_("Enter a code"), "flag", code_open},
        {"records", N_("Records"), "chart", records_open},
        {"rules", N_("How to play"), "help", open_rules},
        {"settings", N_("Settings"), "settings", settings_open},
    };
    int count = SDL_arraysize(links);
    ui_panel(&app->ui, box);
    box = box_inset(box, 10, 8);
    for (int i = 0; i < count; i++) {
        ButtonSpec spec = {.id = links[i].id,
                           .label = _(links[i].label),
                           .icon = links[i].icon,
                           .icon_only = true,
                           .look = LOOK_QUIET};
        if (build_link(&app->ui, box_cell(box, count, 1, i, 2), spec)) {
            links[i].open(app);
        }
    }
}

static void build(App *app, void *state)
{
    Home *home = state;
    Ui *ui = &app->ui;
    Box whole = app->canvas.area;
    bool continues = home->unfinished_count > 0;
    Box area = box_centred(whole, fminf(whole.width - 64, WIDEST), fminf(whole.height, TALLEST));
    Box wainscot = cut_bottom(&area, WAINSCOT_HEIGHT, 12);
    float spare = (area.height + WAINSCOT_HEIGHT - CANVAS_HEIGHT) / 5;
    cut_top(&area, 10 + spare, 0);
    Box title =
        box_inset(cut_top(&area, continues ? 84 : 96, 0), (area.width - TITLE_WIDTH) / 2, 0);
    room_parlour(ui, (RoomPlan){whole, wainscot.y, .focus = title,
                                .clear = {area.x, wainscot.y, area.width, 1}});
    ui_label(ui, title, in_size(STYLE_DISPLAY, title.height), "Parlour");
    if (continues) {
        build_continue(app, home, cut_top(&area, CONTROL_HEIGHT + SMALL_GAP, 6 + spare));
    } else {
        ui_label(ui, cut_top(&area, 28, 10 + spare), in_size(STYLE_BODY, 19),
                 _("Three quick games. One screen. Up to eight players."));
    }
    build_games(app, home, area);

    cut_top(&wainscot, 24, 0);
    wainscot = box_inset(wainscot, -GAP, 0);
    build_night(app, home, cut_left(&wainscot, SOFA_WIDTH + 4 + NIGHT_WIDTH, 10));
    build_links(app, box_moved(wainscot, 0, -4));
    Box corner = {whole.width - MARGIN - 44, GAP + 4, 44, 44};
    if (ui_button(ui, corner,
                  (ButtonSpec){.id = "quit",
                               .label = _("Quit"),
                               .icon = "close",
                               .icon_only = true,
                               .look = LOOK_QUIET})) {
        app->exit = EXIT_DONE;
    }
}

static const Screen screen = {.name = "home",
                              .state_size = sizeof(Home),
                              .enter = enter,
                              .build = build,
                              .build_phone = phone_build_waiting,
                              .draws_room = true};

void home_open(App *app)
{
    app_push(app, &screen, NULL);
}
