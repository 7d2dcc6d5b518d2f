/* The end of a match, and the ways on from it. */
#include "screens/results/results.h"

#include "views/report.h"

#include <course.h>

static bool is_worth_cheering(const ParlourMatch *match)
{
    return parlour_match_setup(match)->seat_count > 1 || coach_match_stars(match) > 0;
}

static void enter(App *app, void *state)
{
    Results *results = state;
    const Session *session = app->session;
    const Lineup *lineup = &session->lineup;
    if (results->entered) {
        return;
    }
    *results = (Results){
        .entered = true, .since = app->now, .last_game = match_current_heat(session->match)->game};
    MatchId id = autosave_id(session->autosave);
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        results->records[seat] = records_set_by(app->store, lineup->players[seat].person, id);
    }
    results->has_awards = awards_give(session->match, results->awards);
    MatchInfo info = lineup_info(lineup);
    results->has_best_run =
        records_run_to_race(app->store, parlour_match_setup(session->match), &info) != NO_MATCH;
    if (is_worth_cheering(session->match)) {
        sound_play(app->ui.sound, SOUND_FANFARE, 0, 0);
    }
}

static bool work(App *app, void *state)
{
    (void)state;
    return session_work(app->session);
}

static void play_again(App *app)
{
    Lineup lineup = app->session->lineup;
    if (lineup.mode == MODE_LADDER) {
        launch_level(app, lineup.setup.game, lineup.level);
        return;
    }
    if (lineup.mode == MODE_FREE_PLAY) {
        lineup_reseed(&lineup, app_new_seed(app));
    }
    launch_match(app, &lineup, NULL);
}

/* Starting a match ends the session, so at most one of these may act, and last. */
static void build_footer(App *app, const Results *results, Box footer)
{
    Ui *ui = &app->ui;
    const Session *session = app->session;
    const Lineup *lineup = &session->lineup;
    bool climbs =
        lineup->mode == MODE_LADDER && lineup->level < course_ladder_levels(lineup->setup.game);
    bool is_daily = lineup->mode == MODE_DAILY;
    bool races = lineup->setup.seat_count > 1;
    Box primary = cut_right(&footer, 230, 10);
    const char *origin = lineup->mode == MODE_LADDER ? _("All levels")
                         : races                     ? _("Lobby")
                                                     : _("Options");

    bool goes_home = ui_button(ui, cut_left(&footer, 64, 10),
                               (ButtonSpec){"home", _("Home"), "home", .icon_only = true,
                                            .shortcuts = SHORTCUT(INTENT_BACK)});
    bool goes_back = !is_daily && launch_has_origin(lineup) &&
                     ui_button(ui, cut_left(&footer, 180, 10),
                               (ButtonSpec){"back", origin, "back", .look = LOOK_PLAIN});
    bool watches = ui_button(ui, cut_left(&footer, 180, 10),
                             (ButtonSpec){"replay", _("Replay"), "film", .look = LOOK_PLAIN});
    if (races) {
        results_draw_legend(app, results, footer);
    }
    Box second = cut_right(&footer, 250, 0);
    bool races_best =
        results->has_best_run &&
        ui_button(ui, second,
                  (ButtonSpec){"race-best", _("Race your best"), "clock", .look = LOOK_PLAIN});
    bool repeats =
        (climbs || is_daily) &&
        ui_button(ui, second, (ButtonSpec){"again", _("Try again"), "restart", .look = LOOK_PLAIN});
    bool goes_on = ui_next_button(ui, primary,
                                  climbs     ? _("Next level")
                                  : is_daily ? _("Done")
                                  : races    ? _("Rematch")
                                             : _("Play again"));

    if (goes_home) {
        app_go_home(app);
    } else if (goes_back || (goes_on && is_daily)) {
        launch_return(app);
    } else if (watches) {
        replay_open(app, recording_capture(session->match, lineup_info(lineup).names));
    } else if (races_best) {
        MatchInfo info = lineup_info(lineup);
        launch_against_best_run(app, parlour_match_setup(session->match), &info);
    } else if (goes_on && climbs) {
        launch_level(app, lineup->setup.game, lineup->level + 1);
    } else if (goes_on || repeats) {
        play_again(app);
    }
}

static void build(App *app, void *state)
{
    Results *results = state;
    Ui *ui = &app->ui;
    const Session *session = app->session;
    const ParlourSetup *setup = parlour_match_setup(session->match);
    report_match(ui, session->match, session->lineup.players, &app->input.keys);

    Box area = page_area(app, fmaxf(1060, 150 * (float)setup->seat_count));
    Box header = cut_top(&area, 44, 0);
    Box footer = cut_bottom(&area, FOOTER_HEIGHT, GAP);
    room_parlour(ui, (RoomPlan){.area = app->canvas.area,
                                .floor = footer.y - 176,
                                .clear = area,
                                .heading = header});
    if (is_worth_cheering(session->match)) {
        ui_confetti(ui, app->canvas.area, app->now - results->since);
    }
    page_code(app, cut_right(&header, 330, GAP), setup);
    ui_label(ui, header, to_left(STYLE_HEADING),
             page_match_title(ui, setup, session->lineup.mode, session->lineup.level));
    if (setup->seat_count == 1) {
        results_draw_solo(app, results, area);
    } else {
        results_draw_podium(app, results, area);
    }
    build_footer(app, results, footer);
}

static ParlourGame game_shown(const void *state)
{
    return ((const Results *)state)->last_game;
}

static const Screen screen = {
    .name = "results",
    .state_size = sizeof(Results),
    .enter = enter,
    .work = work,
    .build = build,
    .game = game_shown,
    .draws_room = true,
};

void results_open(App *app)
{
    app_push(app, &screen, NULL);
}
