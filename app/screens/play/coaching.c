/* Undo, hints and Show me: the coach's side of the play screen. */
#include "screens/play/play.h"

#include <string.h>

/* A long solution is played faster, so that it does not take many minutes. */
enum { SHOW_STEP = 750, QUICKEST_STEP = 40, SHOW_TIME = 15000 };

static bool is_guided(const Play *play)
{
    const Stage *stage = &play->stage;
    return play->app->session->lineup.is_lesson &&
           stage->state->heat_count <= view_of(stage->heat->game)->guide->guided_heats;
}

static void show_answers(Play *play)
{
    Stage *stage = &play->stage;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        Advice advice;
        if (stage->heat->attempts[seat].outcome != PARLOUR_WAITING &&
            coach_advise(play->app->session->coaches[seat], &advice)) {
            stage->advice[seat] = advice;
        }
    }
    stage->advice_is_answer = true;
}

void coaching_update(Play *play)
{
    Stage *stage = &play->stage;
    Session *session = play->app->session;
    memset(stage->advice, 0, sizeof stage->advice);
    stage->advice_is_answer = play->thinking = false;
    if (!stage_can_play(stage, 0) || play->helped_heat != stage->state->heat_count) {
        play->help = HELP_NONE;
    }
    if (stage->state->phase == PARLOUR_RESULT && stage->heat->winners == 0 &&
        view_of(stage->heat->game)->describe) {
        show_answers(play);
    }
    if (play->help == HELP_NONE && !(is_guided(play) && stage_can_play(stage, 0))) {
        return;
    }
    Advice advice;
    play->thinking = !coach_advise(session->coaches[0], &advice);
    if (play->thinking || advice.count == 0) {
        return;
    }
    stage->advice[0] = advice;
    if (play->help == HELP_SHOW && stage->now >= play->show_at) {
        ParlourCommand step = advice.steps[0];
        step.time = stage->now;
        session_submit(session, step);
        stage->advice[0] = (Advice){0};
        play->show_at = stage->now + SDL_clamp(SHOW_TIME / advice.count, QUICKEST_STEP, SHOW_STEP);
        ui_wake_at(stage->ui, stage->now);
    }
    ui_wake_at(stage->ui, play->help == HELP_SHOW ? play->show_at : UI_NEVER);
}

/* A hint to pour several balls stays until the last of them. */
void coaching_notice(Play *play)
{
    if (play->help != HELP_HINT || coach_first_move(play->stage.advice[0]) < 2) {
        play->help = HELP_NONE;
    }
}

static void ask(Play *play, Help help)
{
    Stage *stage = &play->stage;
    Session *session = play->app->session;
    if (help == play->help && (help == HELP_SHOW || play->thinking)) { /* the button says Stop */
        help = HELP_NONE;
        coach_cancel(session->coaches[0]);
    } else if (!stage->heat->attempts[0].helped) {
        session_submit_verb(session, stage->now, 0, PARLOUR_HELP);
    }
    play->help = help;
    play->helped_heat = stage->state->heat_count;
    stage->refusals[0] = (Refusal){0};
    play->show_at = stage->now + SHOW_STEP / 2;
}

void coaching_build_tools(Play *play, Box box)
{
    Stage *stage = &play->stage;
    Ui *ui = stage->ui;
    const ParlourState *state = stage->state;
    const struct {
        ButtonSpec spec;
        ParlourVerb verb;
    } steps[] = {
        {{"undo", _("Undo"), "undo", .stacked = true, .disabled = !state->can_undo,
          .shortcuts = SHORTCUT(INTENT_UNDO)},
         PARLOUR_UNDO},
        {{"redo", _("Redo"), "redo", .stacked = true, .disabled = !state->can_redo,
          .shortcuts = SHORTCUT(INTENT_REDO)},
         PARLOUR_REDO},
        {{"restart", _("Restart"), "restart", .stacked = true, .disabled = !state->can_undo},
         PARLOUR_RESTART},
    };
    Box row = cut_top(&box, 68, 10);
    for (int i = 0; i < (int)SDL_arraysize(steps); i++) {
        if (ui_button(ui, box_cell(row, SDL_arraysize(steps), 1, i, SMALL_GAP), steps[i].spec)) {
            stage_let_go(stage);
            stage_submit(stage, 0, steps[i].verb, 0, 0);
        }
    }
    bool idle = !stage_can_play(stage, 0);
    bool showing = play->help == HELP_SHOW;
    bool waiting = play->thinking && play->help == HELP_HINT;
    ButtonSpec hint = {"hint", waiting ? _("Stop") : _("Hint"), waiting ? "stop" : "hint",
                       .disabled = idle, .shortcuts = SHORTCUT(INTENT_HINT)};
    ButtonSpec show = {"show", showing ? _("Stop") : _("Show me"), showing ? "stop" : "play",
                       .disabled = idle, .look = showing ? LOOK_CHOSEN : LOOK_PLAIN};
    if (ui_button(ui, cut_left(&box, box.width * 0.43F, SMALL_GAP), hint)) {
        ask(play, HELP_HINT);
    }
    if (ui_button(ui, box, show)) {
        ask(play, HELP_SHOW);
    }
}

const char *coaching_slip(Ui *ui, const Session *session, int heat)
{
    Slip slip = coach_slip(session->coaches[0], heat);
    const View *view = view_of(parlour_match_heat(session->match, heat)->game);
    if (slip.move == 0 || !view->describe) {
        return "";
    }
    /* TRANSLATORS: The %s is an order such as "Flip tube 2." */
    return ui_format(
        ui, _("Move %d left the shortest path. Better: %s"), slip.move,
        view->describe(ui, parlour_match_setup(session->match), (Advice){&slip.better, 1}));
}

/* A guided heat takes one move, so any other than more balls of that pour has gone astray. */
static bool has_strayed(const Stage *stage)
{
    const ParlourAttempt *attempt = &stage->heat->attempts[0];
    const Advice *advice = &stage->advice[0];
    if (attempt->moves == 0 || advice->count == 0) {
        return false;
    }
    const ParlourCommand steps[] = {attempt->last_command, advice->steps[0]};
    return steps[0].verb != PARLOUR_POUR || coach_first_move((Advice){steps, 2}) < 2;
}

const char *coaching_commentary(Play *play)
{
    Stage *stage = &play->stage;
    Ui *ui = stage->ui;
    const Session *session = play->app->session;
    int heat = stage->state->heat_count - 1;
    if (session->lineup.is_lesson && play->help == HELP_NONE &&
        stage->state->phase <= PARLOUR_RACE) {
        return has_strayed(stage)
                   ? ui_format(ui, _("Not quite. Press Restart, or go on from here: %s"),
                               stage_commentary(stage))
                   : _(view_of(stage->heat->game)->guide->captions[heat]);
    }
    if (play->thinking) {
        return ui_format(ui, _("Working out the shortest way… %d%%"),
                         (int)(100 * coach_progress(session->coaches[0])));
    }
    const char *slip =
        stage->state->phase == PARLOUR_RESULT ? coaching_slip(ui, session, heat) : "";
    return ui_format(ui, "%s%s%s", stage_commentary(stage), slip[0] ? " " : "", slip);
}
