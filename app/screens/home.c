#include "screens/page.h"

#include "base/hash.h"

typedef struct {
    SavedMatch unfinished[2];
    int unfinished_count;
} Home;

static void enter(App *app, void *state)
{
    Home *home = state;
    app_set_session(app, NULL);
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

static void build_game(App *app, ParlourGame game, Box box, bool is_default)
{
    Ui *ui = &app->ui;
    const View *view = view_of(game);
    ui_panel(ui, box);
    float liveliness =
        ui_tween(ui, hash_text(HASH_START, view->title), box_holds(box, ui->pointer), TIME_SLOW);
    box = box_inset(box, MARGIN, MARGIN);
    Box buttons = cut_bottom(&box, 52, GAP);
    ui_label(ui, cut_bottom(&box, 24, 2), STYLE_NOTE, _(view->tagline));
    ui_label(ui, cut_bottom(&box, 36, GAP), in_size(STYLE_HEADING, 27), _(view->title));
    view->menus->draw_emblem(ui, box_inset(box, 0, box.height / 22), liveliness);

    ButtonSpec play = {.id = ui_format(ui, "%s.play", game_of(game)->name),
                       .label = _("Play"),
                       .look = LOOK_PRIMARY,
                       .is_default = is_default};
    if (ui_button(ui, box_cell(buttons, 2, 1, 0, 10), play)) {
        (app->preferences.lessons_offered[game] ? options_open : welcome_open)(app, game);
    }
    if (ui_button(ui, box_cell(buttons, 2, 1, 1, 10),
                  (ButtonSpec){.id = ui_format(ui, "%s.race", game_of(game)->name),
                               .label = _("Race")})) {
        lobby_open(app, game);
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
    for (int i = 0; i < count; i++) {
        ButtonSpec spec = {.id = links[i].id,
                           .label = _(links[i].label),
                           .icon = links[i].icon,
                           .look = LOOK_QUIET};
        if (ui_button(&app->ui, box_cell(box, count, 1, i, 10), spec)) {
            links[i].open(app);
        }
    }
}

static void build(App *app, void *state)
{
    const Home *home = state;
    Ui *ui = &app->ui;
    bool continues = home->unfinished_count > 0;
    Box area = page_area(app, 1120);
    area = box_centred(area, area.width, fminf(area.height, 690));
    ui_label(ui, cut_top(&area, continues ? 76 : 92, 0), in_size(STYLE_TITLE, 64), "Parlour");
    ui_label(ui, cut_top(&area, 28, continues ? GAP : MARGIN + 6), in_size(STYLE_NOTE, 20),
             _("Three quick games. One screen. Up to eight players."));
    if (continues) {
        build_continue(app, home, cut_top(&area, CONTROL_HEIGHT, GAP + 2));
    }
    Box links = cut_bottom(&area, 46, MARGIN + 4);
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        build_game(app, game, box_cell(area, GAME_COUNT, 1, (int)game - 1, 20),
                   game == FIRST_GAME && !continues);
    }
    build_links(app, links);
    Box corner = {app->canvas.area.width - MARGIN - 48, GAP + 4, 48, 44};
    if (ui_button(ui, corner,
                  (ButtonSpec){.id = "quit",
                               .label = _("Quit"),
                               .icon = "close",
                               .icon_only = true,
                               .look = LOOK_QUIET})) {
        app->exit = EXIT_DONE;
    }
}

static const Screen screen = {
    .name = "home", .state_size = sizeof(Home), .enter = enter, .build = build};

void home_open(App *app)
{
    app_push(app, &screen, NULL);
}
