/* The end of a match, and the ways on from it. */
#include "screens/results/results.h"

#include "screens/evening/tonight.h"
#include "screens/phone/phone.h"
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
    results_load_records(app, results);
    EveningScore entries[PARLOUR_MAX_SEATS];
    lineup_entries(lineup, entries);
    results->tonight = evening_tonight(app->store);
    results->chooser = evening_chooser(&results->tonight, session->match, entries);
    results->has_awards = awards_give(session->match, results->awards);
    MatchInfo info = lineup_info(lineup);
    results->has_best_run =
        records_run_to_race(app->store, parlour_match_setup(session->match), &info) != NO_MATCH;
    if (phones_count_standing(app) > 0) {
        app_notify(app, "%s",
                   _("Somebody is waiting to join by phone. Open the lobby to let them in."));
    }
    if (is_worth_cheering(session->match)) {
        sound_play(app->ui.sound, SOUND_FANFARE, 0, 0);
    }
}

static bool handle(App *app, void *state, const Event *event)
{
    return app->session->lineup.setup.seat_count > 1 && results_handle_button(app, state, event);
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

/* The ways back, and the replay. Each may end the session, so returns whether one was taken. */
static bool build_exits(App *app, Box *footer, bool is_crowded)
{
    Ui *ui = &app->ui;
    const Session *session = app->session;
    const Lineup *lineup = &session->lineup;
    const char *origin = lineup->mode == MODE_LADDER        ? _("All levels")
                         : lineup->setup.seat_count > 1     ? _("Lobby")
                         : setup_has_puzzle(&lineup->setup) ? _("Edit")
                                                            : _("Options");
    bool goes_home = ui_button(ui, cut_left(footer, 58, SMALL_GAP),
                               (ButtonSpec){"home", _("Home"), "home", .icon_only = true,
                                            .shortcuts = SHORTCUT(INTENT_BACK)});
    bool goes_back =
        lineup->mode != MODE_DAILY && launch_has_origin(lineup) &&
        ui_button(ui, cut_left(footer, is_crowded ? 140 : 180, SMALL_GAP),
                  (ButtonSpec){"back", origin, is_crowded ? "people" : "back", .look = LOOK_PLAIN});
    bool watches = ui_button(ui, cut_left(footer, is_crowded ? 58 : 180, SMALL_GAP),
                             (ButtonSpec){"replay", _("Replay"), "film", .icon_only = is_crowded});
    if (goes_home) {
        app_go_home(app);
    } else if (goes_back) {
        launch_return(app);
    } else if (watches) {
        replay_open(app, recording_capture(session->match, lineup_info(lineup).names));
    }
    return goes_home || goes_back || watches;
}

static void build_race_footer(App *app, const Results *results, Box footer)
{
    Box primary = cut_right(&footer, 180, 10);
    if (build_exits(app, &footer, true)) {
        return;
    }
    ParlourGame own = app->session->lineup.setup.game;
    page_code(app, cut_left(&footer, 58, SMALL_GAP), parlour_match_setup(app->session->match));
    ParlourGame next = results_build_next_games(app, results, footer);
    if (ui_next_button(&app->ui, primary, _("Rematch"))) {
        play_again(app);
    } else if (next != own) {
        launch_take_seats(app);
        lobby_go_on_with(app, next);
    }
}

static void build_solo_footer(App *app, const Results *results, Box footer)
{
    Ui *ui = &app->ui;
    const Session *session = app->session;
    const Lineup *lineup = &session->lineup;
    bool climbs =
        lineup->mode == MODE_LADDER && lineup->level < course_ladder_levels(lineup->setup.game);
    bool is_daily = lineup->mode == MODE_DAILY;
    Box primary = cut_right(&footer, 230, 10);
    if (build_exits(app, &footer, false)) {
        return;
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
                                             : _("Play again"));
    if (goes_on && is_daily) {
        launch_return(app);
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
    bool is_solo = setup->seat_count == 1;
    Box corner = cut_right(&header, is_solo ? 330 : header.width * 0.66F, GAP);
    ui_label(ui, header, to_left(STYLE_HEADING),
             page_match_title(ui, setup, session->lineup.mode, session->lineup.level));
    if (is_solo) {
        page_code(app, corner, setup);
        Box offer = results_draw_solo(app, results, area);
        if (offer.width == 0 || !page_method_button(app, offer, setup->game, LOOK_CHOSEN)) {
            build_solo_footer(app, results, footer);
        }
    } else {
        results_draw_podium(app, results, area);
        tonight_build(app, corner, &results->tonight);
        build_race_footer(app, results, footer);
    }
}

static ParlourGame game_shown(const void *state)
{
    return ((const Results *)state)->last_game;
}

static const Screen screen = {
    .name = "results",
    .state_size = sizeof(Results),
    .enter = enter,
    .handle = handle,
    .work = work,
    .build = build,
    .build_phone = phone_build_match,
    .game = game_shown,
    .draws_room = true,
};

void results_open(App *app)
{
    app_push(app, &screen, NULL);
}
