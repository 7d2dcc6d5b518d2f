#include "views/report.h"

static void report_keys(Ui *ui, int seat, const SDL_Scancode *cluster)
{
    const char *names = "";
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        names = ui_format(ui, "%s,%s", names, SDL_GetScancodeName(cluster[button]));
    }
    ui_state(ui, ui_format(ui, "seat%d.keys", seat + 1), names + 1);
}

static void report_seats(Ui *ui, const ParlourMatch *match, const Player *players, const Keys *keys)
{
    const ParlourState *state = parlour_match_state(match);
    const ParlourHeat *heat = match_current_heat(match);
    ui_state(ui, "game", game_of(heat->game)->name);
    ui_state(ui, "round", ui_format(ui, "%d", state->round));
    for (int seat = 0; seat < parlour_match_setup(match)->seat_count; seat++) {
        ParlourOutcome outcome = heat->attempts[seat].outcome;
        ui_state(ui, ui_format(ui, "seat%d.score", seat + 1),
                 ui_format(ui, "%d", state->standings[seat].score));
        ui_state(ui, ui_format(ui, "seat%d.state", seat + 1),
                 outcome == PARLOUR_PLAYING ? "playing"
                 : outcome_is_out(outcome)  ? "out"
                                            : "waiting");
        if (players[seat].device.kind == DEVICE_KEYS) {
            report_keys(ui, seat, keys->bound[players[seat].device.number - 1]);
        }
    }
}

void report_match(Ui *ui, const ParlourMatch *match, const Player *players, const Keys *keys)
{
    static const char *const phases[] = {[PARLOUR_READY] = "ready",
                                         [PARLOUR_COUNTDOWN] = "countdown",
                                         [PARLOUR_RACE] = "race",
                                         [PARLOUR_RESULT] = "result",
                                         [PARLOUR_OVER] = "over"};
    const ParlourState *state = parlour_match_state(match);
    ParlourPhase phase = state->resume_delay > 0 ? PARLOUR_COUNTDOWN : state->phase;
    ui_state(ui, "phase", state->paused ? "paused" : phases[phase]);
    report_seats(ui, match, players, keys);
}

void report_waiting_match(Ui *ui, const ParlourMatch *match, const Player *players,
                          const Keys *keys)
{
    ui_state(ui, "phase", "ready");
    report_seats(ui, match, players, keys);
}
