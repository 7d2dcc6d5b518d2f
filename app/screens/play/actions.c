/* What the controls of the play screen and its pause menu do. */
#include "screens/play/play.h"

static void submit(Play *play, ParlourVerb verb)
{
    session_submit_verb(play->app->session, play->app->now, verb);
}

static void go_on(Play *play)
{
    submit(play, play->stage.state->paused ? PARLOUR_RESUME : PARLOUR_NEXT);
}

static void change_board(Play *play, ParlourVerb verb)
{
    stage_let_go(&play->stage);
    stage_submit(&play->stage, 0, verb, 0, 0);
}

static void toggle_help(Play *play, Help help)
{
    play->stage.refusals[0] = (Refusal){0};
    session_toggle_help(play->app->session, play->app->now, help);
}

/* For somebody who follows along on a real toy, at their own pace. */
static void make_advised_move(Play *play)
{
    Advice advice = play->stage.coaching->advice[0];
    if (advice.count == 0) {
        return;
    }
    ParlourCommand move = advice.steps[0];
    stage_let_go(&play->stage);
    for (int left = coach_first_move(advice); left > 0; left--) {
        stage_submit(&play->stage, 0, move.verb, move.arguments[0], move.arguments[1]);
    }
}

static void act_in_play(Play *play, Ui *ui)
{
    if (ui_take_activation(ui, "pause")) {
        play_pause(play);
    } else if (ui_take_activation(ui, "undo")) {
        change_board(play, PARLOUR_UNDO);
    } else if (ui_take_activation(ui, "redo")) {
        change_board(play, PARLOUR_REDO);
    } else if (ui_take_activation(ui, "restart")) {
        change_board(play, PARLOUR_RESTART);
    } else if (ui_take_activation(ui, "hint")) {
        toggle_help(play, HELP_HINT);
    } else if (ui_take_activation(ui, "step")) {
        make_advised_move(play);
    } else if (ui_take_activation(ui, "show")) {
        toggle_help(play, HELP_SHOW);
    } else if (ui_take_activation(ui, "skip")) {
        launch_return(play->app);
    }
}

static void act_in_pause(Play *play, Ui *ui)
{
    App *app = play->app;
    if (ui_take_activation(ui, "pass")) {
        session_give_up(app->session, app->now);
    } else if (ui_take_activation(ui, "rules")) {
        rules_open(app, stage_heat(&play->stage)->game);
    } else if (ui_take_activation(ui, "settings")) {
        settings_open(app);
    } else if (ui_take_activation(ui, "leave")) {
        app_go_home(app);
    } else if (ui_take_confirmation(ui, "discard")) {
        session_discard(app->session, app->store);
        launch_return(app);
    } else if (ui_take_activation(ui, "discard")) {
        ui_ask(ui, (Question){"discard", _("Delete this match? It cannot be continued afterwards."),
                              _("Delete"), "trash"});
    }
}

void play_act(Play *play)
{
    Ui *ui = &play->app->ui;
    if (ui_take_activation(ui, "next")) {
        go_on(play);
    } else if (play->stage.state->paused) {
        act_in_pause(play, ui);
    } else {
        act_in_play(play, ui);
    }
}
