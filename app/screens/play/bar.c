/* What the coach says, and the buttons that go on and that pause. */
#include "screens/play/play.h"

#include "views/commentary.h"
#include "views/speech.h"

/* A guided heat takes one move, so any other has gone astray. */
static bool has_strayed(const Stage *stage)
{
    const Coaching *coaching = stage->coaching;
    return stage_attempt(stage, 0)->moves > 0 && coaching->advice[0].count > 0 &&
           !coach_goes_on_with_move(coaching->coaches[0], coaching->advice[0]);
}

/* The stage's commentary, or what the coach has to say instead. */
static const char *status_text(Stage *stage)
{
    Ui *ui = stage->ui;
    const Coaching *coaching = stage->coaching;
    int heat = stage->state->heat_count - 1;
    if (coaching->method) {
        return method_commentary(stage);
    }
    if (stage->session->lineup.is_lesson && coaching->help == HELP_NONE &&
        !phase_is_after_race(stage->state->phase)) {
        return has_strayed(stage)
                   ? ui_format(ui, _("Not quite. Press Restart, or go on from here: %s"),
                               commentary_of(stage))
                   : _(stage_view(stage)->guide->captions[heat]);
    }
    if (coaching->thinking) {
        return ui_format(ui, _("Working out the shortest way… %d%%"),
                         (int)(100 * coach_progress(coaching->coaches[0])));
    }
    const char *slip =
        stage->state->phase == PARLOUR_RESULT ? commentary_of_slip(ui, stage->session, heat) : "";
    return words_joined(ui, " ", commentary_of(stage), slip);
}

static const char *next_label(const Stage *stage)
{
    const ParlourState *state = stage->state;
    bool ends_run = state->run_place + 1 == state->run_length;
    if (state->phase == PARLOUR_READY) {
        return _("Ready");
    }
    if (state->decided) {
        return stage->coaching->method ? play_exercise_next_label(stage) : _("Finish");
    }
    if (!ends_run || (state->last_round > 0 && !game_of(stage->setup->game)->is_party)) {
        return _("Next card");
    }
    return state->round_ended ? _("Next round") : _("Next player");
}

static void build_corner(const Stage *stage)
{
    ButtonSpec pause = {"pause", _("Pause"), "pause", .icon_only = true,
                        .shortcuts = SHORTCUT(INTENT_BACK) | SHORTCUT(INTENT_PAUSE)};
    ButtonSpec finish = {"next",       next_label(stage), "forward",
                         LOOK_PRIMARY, .icon_only = true, .is_default = true};
    /* The results are about to open by themselves, with a rematch at the end of the bar. A click
     * that comes a moment late must not land on that. */
    bool finishes = stage->state->decided && !stage->state->waits_for_next;
    ui_button(stage->ui, stage->layout.corner, finishes ? finish : pause);
}

void play_build_bar(Play *play)
{
    Stage *stage = &play->stage;
    Ui *ui = stage->ui;
    const ParlourState *state = stage->state;
    const Layout *layout = &stage->layout;
    bool is_ready = state->phase == PARLOUR_READY;
    bool skips = stage->session->lineup.is_lesson && !phase_is_after_race(state->phase);
    build_corner(stage);
    if (state->waits_for_next) {
        ui_next_button(ui, is_ready ? layout->ready : layout->next, next_label(stage));
    } else if (skips) {
        ui_button(ui, layout->next,
                  (ButtonSpec){.id = "skip",
                               .label = stage->coaching->method ? _("Leave") : _("Skip"),
                               .look = LOOK_QUIET});
    }
    speech_draw(stage, status_text(stage), skips || (state->waits_for_next && !is_ready));
}
