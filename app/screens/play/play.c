/* The play screen's life: it puts a stage on the match in hand, until that is over. */
#include "screens/play/play.h"

#include "screens/cursors.h"
#include "screens/phone/phone.h"

static void enter(App *app, void *state)
{
    Play *play = state;
    if (play->app) {
        return;
    }
    play->app = app;
    if (!stage_open(&play->stage, &app->ui, &app->input, app->session) ||
        !stage_open_to_watch(&play->best_run, &app->ui, &app->input,
                             app->session->lineup.players) ||
        !app_attach_stage(app, &play->stage)) {
        app_pop(app);
    }
    play->best_run.silent = true;
    if (lineup_count(&app->session->lineup, DEVICE_PHONE) > 0) {
        phones_invite(app);
        phones_update_seats(app);
    }
    if (phones_are_awaited(app)) {
        play_pause_for_phone(play);
    }
}

static void cover(App *app, void *state)
{
    (void)app;
    play_pause(state);
}

static void leave(App *app, void *state)
{
    Play *play = state;
    app_detach_stage(app, &play->stage);
    stage_close(&play->stage);
    stage_close(&play->best_run);
}

static bool handle(App *app, void *state, const Event *event)
{
    (void)app;
    return play_route_event(state, event);
}

static void finish(App *app)
{
    const Lineup *lineup = &app->session->lineup;
    if (lineup->is_exercise) {
        play_finish_exercise(app);
    } else if (lineup->is_lesson) {
        app_notify(app, _("That is all there is to %s. Enjoy!"),
                   _(view_of(lineup->setup.game)->title));
        app_go_home(app);
        options_open_after_tutorial(app, lineup->setup.game);
        app_set_session(app, NULL);
    } else {
        app_go_home(app);
        results_open(app);
    }
}

static bool owes_title_card(const Play *play)
{
    const Lineup *lineup = &play->app->session->lineup;
    const ParlourState *state = play->stage.state;
    /* A solo puzzle has no countdown to come before. */
    bool is_due = phase_is_before_race(state->phase) || lineup->setup.seat_count == 1;
    return lineup->shows_title_cards && !state->paused && is_due &&
           lineup_unmet_ways(lineup, stage_heat(&play->stage)->game) != 0;
}

static void update(App *app, void *state)
{
    Play *play = state;
    play_act(play);
    play_choose_exercise(play);
    if (app_is_changing_screen(app)) {
        return;
    }
    if (play->stage.state->paused && !play->was_paused) {
        play->can_discard = session_can_discard(app->session, app->store);
    }
    play->was_paused = play->stage.state->paused;
    app->is_paused_for_phone &= play->was_paused;
    if (play->stage.state->phase == PARLOUR_OVER) {
        finish(app);
    } else if (owes_title_card(play)) {
        title_open(app);
    } else if (app->session->best_run_playback && play->stage.state->challenge_shown) {
        stage_watch(&play->best_run, session_seek_best_run(app->session), app->now);
    }
}

static bool work(App *app, void *state)
{
    (void)state;
    return session_work(app->session);
}

static void draw_best_run(Play *play)
{
    Ui *ui = play->stage.ui;
    Box box = play->stage.layout.best_run;
    if (!play->stage.state->challenge_shown) {
        ui_label(ui, cut_top(&box, 36, 0), STYLE_HEADING, _("Your best run"));
        return;
    }
    stage_draw_best_run(&play->best_run, box, _("Your best run"));
    if (play->best_run.state->phase == PARLOUR_RACE) {
        ui_wake_at(ui, ui->now + TIME_QUICK / 2);
    }
}

static const char *caption_of(Ui *ui, const Lineup *lineup)
{
    return lineup->is_exercise                     ? _("Lesson")
           : lineup->is_lesson                     ? _("Tutorial")
           : lineup->mode == MODE_LADDER           ? ui_format(ui, _("Level %d"), lineup->level)
           : lineup->mode == MODE_DAILY            ? _("Daily")
           : game_of(lineup->setup.game)->is_party ? _("Party mix")
                                                   : NULL;
}

static void build(App *app, void *state)
{
    Play *play = state;
    Stage *stage = &play->stage;
    bool has_several_mice = cursors_are_several(&app->session->lineup);
    app->requests.watches_mice = has_several_mice;
    if (stage->state->paused) {
        play_build_pause(play);
        return;
    }
    app->requests.stays_awake = true;
    app->requests.times_presses =
        stage->state->phase == PARLOUR_RACE || stage->state->phase == PARLOUR_COUNTDOWN;
    app->requests.separates_mice = has_several_mice;

    stage->patterns = app->preferences.patterns;
    stage->card_numbers = play->best_run.card_numbers = app->preferences.card_numbers;
    stage->caption = caption_of(&app->ui, &app->session->lineup);
    stage_draw(stage, app->canvas.area);
    if (app->session->best_run_playback) {
        draw_best_run(play);
    }
    if (stage->layout.tools.width > 0) {
        play_build_tools(play, stage->layout.tools);
    }
    if (stage->coaching->method) {
        play_build_exercises(play);
    }
    play_build_bar(play);
    if (has_several_mice) {
        cursors_draw(app, stage, &play->cursors_placed);
    }
}

static ParlourGame game_shown(const void *state)
{
    return stage_heat(&((const Play *)state)->stage)->game;
}

static const Screen screen = {
    .name = "play",
    .state_size = sizeof(Play),
    .enter = enter,
    .cover = cover,
    .leave = leave,
    .handle = handle,
    .update = update,
    .work = work,
    .build = build,
    .build_phone = phone_build_match,
    .game = game_shown,
    .draws_room = true,
};

void play_open(App *app)
{
    app_push(app, &screen, NULL);
}
