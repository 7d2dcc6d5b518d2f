/* The slate of a lesson in method: its exercises by number, any of which may be taken. */
#include "screens/play/play.h"

static const char *const ids[METHOD_MAX_EXERCISES] = {"exercise1", "exercise2", "exercise3",
                                                      "exercise4", "exercise5", "exercise6"};

void play_build_exercises(Play *play)
{
    const Stage *stage = &play->stage;
    const Coaching *coaching = stage->coaching;
    Ui *ui = stage->ui;
    int count = coaching->method->exercise_count;
    ui_state(ui, "exercise", ui_format(ui, "%d", coaching->exercise + 1));
    for (int exercise = 0; exercise < count; exercise++) {
        ui_button(ui, box_cell(stage->layout.progress, count, 1, exercise, 4),
                  (ButtonSpec){ids[exercise], ui_format(ui, "%d", exercise + 1),
                               .look = exercise == coaching->exercise ? LOOK_CHOSEN : LOOK_QUIET,
                               .is_key = true});
    }
    if (coaching->notes & ~play->notes_heard) {
        stage_sound(stage, SOUND_FLICK, 0, box_centre(stage->layout.area));
    }
    play->notes_heard = coaching->notes;
}

void play_choose_exercise(Play *play)
{
    Ui *ui = &play->app->ui;
    for (int exercise = 0; exercise < METHOD_MAX_EXERCISES; exercise++) {
        if (ui_take_activation(ui, ids[exercise])) {
            launch_exercise(play->app, play->stage.setup->game, exercise);
            return;
        }
    }
}

void play_finish_exercise(App *app)
{
    const Coaching *coaching = &app->session->coaching;
    ParlourGame game = app->session->lineup.setup.game;
    int next = coaching->exercise + course_is_passed(app->session->match);
    if (next < coaching->method->exercise_count) {
        launch_exercise(app, game, next);
    } else {
        app_notify(app, "%s", _("That is the whole method. Now try it in a game!"));
        launch_return(app);
    }
}

const char *play_exercise_next_label(const Stage *stage)
{
    const Coaching *coaching = stage->coaching;
    return !course_is_passed(stage->match)                             ? _("Try again")
           : coaching->exercise + 1 < coaching->method->exercise_count ? _("Next step")
                                                                       : _("Finish");
}
