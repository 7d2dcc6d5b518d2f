/* Each game's rules on one screen, and the way into its tutorial. */
#include "screens/page.h"

#include <course.h>

static void enter(App *app, void *state)
{
    ParlourGame *game = state;
    *game = app->game == PARLOUR_PARTY ? PARLOUR_EUREKA : app->game;
    if (app->session) {
        const ParlourMatch *match = app->session->match;
        *game = parlour_match_heat(match, parlour_match_state(match)->heat_count - 1)->game;
    }
}

static void draw_card(App *app, ParlourGame game, Box body)
{
    Ui *ui = &app->ui;
    const Guide *guide = view_of(game)->guide;
    Box buttons = cut_bottom(&body, 48, SMALL_GAP);
    ui_label(ui, box_inset(buttons, MARGIN, 0), wrapped(STYLE_NOTE), _(guide->buttons));
    for (int point = 0; point < GUIDE_POINTS; point++) {
        Box box = box_cell(body, GUIDE_POINTS, 1, point, GAP + 2);
        ui_panel(ui, box);
        box = box_inset(box, 20, 20);
        ui_label(ui, cut_bottom(&box, 140, 2), wrapped(in_size(STYLE_BODY, 17)),
                 _(guide->points[point].text));
        ui_label(ui, cut_bottom(&box, 32, GAP), in_colour(in_size(STYLE_HEADING, 21), COLOUR_GOLD),
                 _(guide->points[point].heading));
        guide->draw_point(ui, box, point, app->preferences.patterns);
    }
}

static void start_lesson(App *app, ParlourGame game)
{
    Lineup lineup = lineup_solo(course_lesson(game).setup, app->preferences.player);
    lineup.is_lesson = true;
    app->preferences.lessons_offered[game] = true;
    app_play(app, &lineup, NULL);
}

static void build_rules(App *app, void *state)
{
    Ui *ui = &app->ui;
    ParlourGame *game = state;
    const char *titles[] = {eureka_view.title, dressage_view.title, blitz_view.title};
    Page page = page_begin(app, _("How to play"));
    *game = (ParlourGame)(PARLOUR_EUREKA + ui_choice(ui, "game", page.header, titles,
                                                     SDL_arraysize(titles),
                                                     (int)*game - PARLOUR_EUREKA));
    Box footer = cut_bottom(&page.body, FOOTER_HEIGHT, SMALL_GAP);
    draw_card(app, *game, page.body);
    if (!app_is_showing(app, &play_screen) &&
        ui_button(ui, cut_left(&footer, 300, 0),
                  (ButtonSpec){.id = "lesson", .label = _("Play the tutorial"), .icon = "play"})) {
        start_lesson(app, *game);
    }
    if (ui_next_button(ui, cut_right(&footer, 260, 0), _("Got it"))) {
        app_pop(app);
    }
}

static void build_welcome(App *app, void *state)
{
    (void)state;
    Ui *ui = &app->ui;
    Box body = page_begin(app, ui_format(ui, _("New to %s?"), _(view_of(app->game)->title))).body;
    Box footer = cut_bottom(&body, FOOTER_HEIGHT, SMALL_GAP);
    draw_card(app, app->game, body);
    Box lesson = cut_right(&footer, 300, 10);
    if (ui_button(ui, cut_right(&footer, 200, 0), (ButtonSpec){.id = "skip", .label = _("Skip")})) {
        app_go(app, &options_screen);
    }
    if (ui_next_button(ui, lesson, _("Play the tutorial"))) {
        start_lesson(app, app->game);
    }
}

const Screen rules_screen = {
    .name = "rules", .state_size = sizeof(ParlourGame), .enter = enter, .build = build_rules};
const Screen welcome_screen = {.name = "welcome", .build = build_welcome};
