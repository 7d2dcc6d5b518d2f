/* Each game's rules on one screen, and the way into its tutorial. */
#include "screens/page.h"

enum { WORDS_HEIGHT = 144, COACH_HEIGHT = 60, MAX_PAGES = 4, TAB_WIDTH = 220 };

typedef struct {
    ParlourGame game;
    const VariantView *variant; /* NULL for the classic game */
} RulesPage;

static const Guide *guide_of(RulesPage page)
{
    return page.variant ? page.variant->guide : view_of(page.game)->guide;
}

static void draw_point(App *app, RulesPage page, int point, Box box)
{
    Ui *ui = &app->ui;
    const Guide *guide = guide_of(page);
    ui_paper(ui, box, COLOUR_PAPER);
    box = box_inset(box, 12, 12);
    ui_label(ui, cut_bottom(&box, WORDS_HEIGHT, 0), wrapped(in_ink(in_size(STYLE_BODY, 17))),
             _(guide->points[point].text));
    ui_label(ui, cut_bottom(&box, 34, SMALL_GAP),
             in_colour(in_size(STYLE_HEADING, 24), COLOUR_RED_INK),
             _(guide->points[point].heading));
    view_of(page.game)->draw_room(ui, (RoomPlan){box, box.y + box.height, .clear = box});
    canvas_outline(ui->canvas, box_inset(box, -2, -2), 5, 3, COLOUR_INK);
    guide->draw_point(ui, box_inset(box, GAP, 10), point, app->preferences.patterns);
}

static void draw_card(App *app, RulesPage page, Box body)
{
    Box speech =
        box_inset(cut_bottom(&body, COACH_HEIGHT + SMALL_GAP, SMALL_GAP), 0, SMALL_GAP / 2.0F);
    for (int point = 0; point < GUIDE_POINTS; point++) {
        draw_point(app, page, point, box_cell(body, GUIDE_POINTS, 1, point, GAP + 2));
    }
    ui_label(&app->ui, page_coach(app, speech, app->entered_at),
             wrapped(in_ink(in_size(STYLE_BODY, 17))), _(guide_of(page)->buttons));
}

static void choose_variant(Ui *ui, RulesPage *page, Box row)
{
    const VariantView *const *variants = view_of(page->game)->variants;
    const char *titles[MAX_PAGES] = {N_("Classic")};
    int count = 1;
    int shown = 0;
    for (; variants && variants[count - 1] && count < MAX_PAGES; count++) {
        titles[count] = variants[count - 1]->title;
        shown = variants[count - 1] == page->variant ? count : shown;
    }
    row = box_centred(row, (float)(count * TAB_WIDTH), row.height);
    int chosen = ui_choice(ui, "variant", row, titles, count, shown);
    page->variant = variants && chosen > 0 ? variants[chosen - 1] : NULL;
}

static void build_rules(App *app, void *state)
{
    Ui *ui = &app->ui;
    RulesPage *rules = state;
    const char *titles[GAME_COUNT];
    for (ParlourGame each = FIRST_GAME; each <= LAST_GAME; each++) {
        titles[each - FIRST_GAME] = view_of(each)->title;
    }
    Page page = page_begin(app, _("How to play"));
    int shown = (int)rules->game - FIRST_GAME;
    int chosen = ui_choice(ui, "game", page.header, titles, GAME_COUNT, shown);
    rules->game = (ParlourGame)(FIRST_GAME + chosen);
    ui_wake_at(ui, chosen != shown ? app->now : UI_NEVER); /* for its room */
    Box footer = cut_bottom(&page.body, FOOTER_HEIGHT, SMALL_GAP);
    choose_variant(ui, rules, cut_top(&page.body, SMALL_CONTROL_HEIGHT, GAP));
    draw_card(app, *rules, page.body);
    if (!app_is_showing(app, "play") &&
        ui_button(ui, cut_left(&footer, 300, 0),
                  (ButtonSpec){.id = "lesson", .label = _("Play the tutorial"), .icon = "play"})) {
        launch_lesson(app, rules->game);
    }
    if (!app_is_showing(app, "play")) {
        page_method_button(app, box_moved(cut_left(&footer, 380, 0), 10, 0), rules->game,
                           LOOK_PLAIN);
    }
    if (ui_next_button(ui, cut_right(&footer, 260, 0), _("Got it"))) {
        app_pop(app);
    }
}

static void build_welcome(App *app, void *state)
{
    ParlourGame game = ((RulesPage *)state)->game;
    Ui *ui = &app->ui;
    Box body = page_begin(app, ui_format(ui, _("New to %s?"), _(view_of(game)->title))).body;
    Box footer = cut_bottom(&body, FOOTER_HEIGHT, SMALL_GAP);
    draw_card(app, *(RulesPage *)state, body);
    Box lesson = cut_right(&footer, 300, 10);
    if (ui_button(ui, cut_right(&footer, 200, 0), (ButtonSpec){.id = "skip", .label = _("Skip")})) {
        app_go_home(app);
        options_open(app, game);
    }
    if (ui_next_button(ui, lesson, _("Play the tutorial"))) {
        launch_lesson(app, game);
    }
}

static ParlourGame game_shown(const void *state)
{
    return ((const RulesPage *)state)->game;
}

static const Screen rules_screen = {
    .name = "rules", .state_size = sizeof(RulesPage), .build = build_rules, .game = game_shown};
static const Screen welcome_screen = {
    .name = "welcome", .state_size = sizeof(RulesPage), .build = build_welcome, .game = game_shown};

/* The match in play, or else the one that the screen in view would start. */
static ParlourSetup setup_in_view(const App *app, ParlourGame game)
{
    if (app_is_showing(app, "play")) {
        return app->session->lineup.setup;
    }
    const Preferences *preferences = &app->preferences;
    Lineup lineup = {0};
    if (app_is_showing(app, "lobby") || app_is_showing(app, "options")) {
        lineup_choose(&lineup, game,
                      app_is_showing(app, "lobby") ? &preferences->race : &preferences->solo,
                      &preferences->own);
    }
    return lineup.setup;
}

void rules_open(App *app, ParlourGame game)
{
    if (app_is_showing(app, rules_screen.name)) {
        return;
    }
    ParlourGame shown = game_of(game)->is_party ? FIRST_GAME : game;
    ParlourSetup setup = setup_in_view(app, shown);
    app_push(app, &rules_screen, &(RulesPage){shown, view_of_variant(&setup, shown)});
}

void welcome_open(App *app, ParlourGame game)
{
    app_push(app, &welcome_screen, &(RulesPage){.game = game});
}
