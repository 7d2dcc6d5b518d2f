/* The buttons beside a solo puzzle. */
#include "screens/play/play.h"

void play_build_tools(Play *play, Box box)
{
    const Stage *stage = &play->stage;
    const ParlourState *state = stage->state;
    const Coaching *coaching = stage->coaching;
    Ui *ui = stage->ui;
    const ButtonSpec steps[] = {
        {"undo", _("Undo"), "undo", .stacked = true, .disabled = !state->can_undo,
         .shortcuts = SHORTCUT(INTENT_UNDO)},
        {"redo", _("Redo"), "redo", .stacked = true, .disabled = !state->can_redo,
         .shortcuts = SHORTCUT(INTENT_REDO)},
        {"restart", _("Restart"), "restart", .stacked = true, .disabled = !state->can_undo},
    };
    bool has_undo = game_of(stage_heat(stage)->game)->has_undo;
    Box row = has_undo ? cut_top(&box, 62, SMALL_GAP) : (Box){0};
    for (int i = 0; i < COUNT_OF(steps) && has_undo; i++) {
        ui_button(ui, box_cell(row, COUNT_OF(steps), 1, i, SMALL_GAP), steps[i]);
    }
    bool idle = !stage_can_play(stage, 0);
    bool showing = coaching->help == HELP_SHOW;
    bool waiting = coaching->thinking && coaching->help == HELP_HINT;
    ButtonSpec hint = {"hint", waiting ? _("Stop") : _("Hint"), waiting ? "stop" : "hint",
                       .disabled = idle, .shortcuts = SHORTCUT(INTENT_HINT)};
    if (coaching->guided_heats > 0 && setup_has_puzzle(stage->setup)) { /* the hint always shows */
        hint = (ButtonSpec){"step",
                            _("Step"),
                            "forward",
                            LOOK_PRIMARY,
                            .disabled = idle,
                            .is_default = true,
                            .shortcuts = SHORTCUT(INTENT_HINT)};
    }
    ButtonSpec show = {"show", showing ? _("Stop") : _("Show me"), showing ? "stop" : "play",
                       .disabled = idle, .look = showing ? LOOK_CHOSEN : LOOK_PLAIN};
    ui_button(ui, cut_left(&box, box.width * 0.43F, SMALL_GAP), hint);
    ui_button(ui, box, show);
}
