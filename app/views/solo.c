#include "views/solo.h"

#include "base/translate.h"
#include "views/words.h"

enum { MAX_ROUNDS_SHOWN = 5 };

/* A figure over its caption, in one half of `row`. */
static void draw_figure(Ui *ui, const char *id, Box row, int half, const char *figure,
                        const char *caption)
{
    Box box = box_cell(row, 2, 1, half, SMALL_GAP);
    ui_label(ui, cut_bottom(&box, 22, 0), in_size(STYLE_NOTE, 15), caption);
    ui_named_label(ui, id, figure, box, in_size(STYLE_TITLE, 32), figure);
}

static void draw_reactions(Stage *stage)
{
    Ui *ui = stage->ui;
    const Layout *layout = &stage->layout;
    ParlourSummary summary = parlour_match_summary(stage->match, 0, stage_heat(stage)->game);
    int cards = match_tally(stage->match, 0);
    draw_figure(ui, "cards", layout->figures, 0, ui_format(ui, "%d", cards), _("Cards won"));
    draw_figure(ui, "misses", layout->figures, 1,
                ui_format(ui, "%d", summary.heats - summary.answers), _("Missed"));
    draw_figure(ui, "median", layout->progress, 0, words_duration(ui, summary.median_time),
                _("Typical"));
    draw_figure(ui, "fastest", layout->progress, 1, words_duration(ui, summary.best_time),
                _("Fastest"));
}

/* The stars for each round so far, or for the one puzzle. */
static void draw_stars(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    const ParlourState *state = stage->state;
    bool ended = phase_is_after_race(state->phase);
    if (state->last_round == 1 || game_of(stage->setup->game)->is_party) {
        const ParlourAttempt *attempt = stage_attempt(stage, 0);
        Box lines = box;
        Box note = cut_bottom(&lines, 22, 2);
        if (coach_caps_stars(attempt)) {
            ui_label(ui, note, in_size(STYLE_NOTE, 15), _("One star with help"));
        } else if (attempt->par != PARLOUR_PAR_UNKNOWN) {
            ui_label(ui, note, in_size(STYLE_NOTE, 15),
                     ui_format(ui, _("Three stars for %s"), words_moves(ui, attempt->par)));
        }
        ui_stars(ui, lines, coach_stars(attempt), COACH_MAX_STARS,
                 ended ? stage_phase_age(stage) : UI_NEVER);
        return;
    }
    int count = SDL_min(state->last_round, MAX_ROUNDS_SHOWN);
    int first = SDL_max(state->round - count, 0);
    Box row = box_centred(box, box.width, 54);
    for (int i = 0; i < count; i++) {
        int round = first + i + 1;
        const ParlourHeat *heat = parlour_match_heat(stage->match, round - 1);
        Box cell = box_cell(row, count, 1, i, 4);
        Box number = box_fit(cut_top(&cell, 30, 4), 1);
        bool is_current = round == state->round;
        canvas_chip(ui->canvas, number, number.height, 0, is_current ? COLOUR_PAPER : COLOUR_WELL);
        canvas_text(ui->canvas, number,
                    in_colour(STYLE_STRONG, is_current ? COLOUR_INK : COLOUR_MUTED),
                    ui_format(ui, "%d", round));
        if (heat) {
            ui_stars(ui, cell, coach_stars(&heat->attempts[0]), COACH_MAX_STARS,
                     is_current && ended ? stage_phase_age(stage) : UI_NEVER);
        }
    }
}

void solo_draw(Stage *stage)
{
    Ui *ui = stage->ui;
    ui_panel(ui, stage->layout.slate);
    if (game_of(stage_heat(stage)->game)->plays_deck) {
        draw_reactions(stage);
        return;
    }
    const ParlourAttempt *attempt = stage_attempt(stage, 0);
    draw_figure(ui, "moves", stage->layout.figures, 0, ui_format(ui, "%d", attempt->moves),
                _("Moves"));
    draw_figure(ui, "par", stage->layout.figures, 1,
                attempt->par == PARLOUR_PAR_UNKNOWN ? "…" : ui_format(ui, "%d", attempt->par),
                _("Par"));
    draw_stars(stage, stage->layout.progress);
}
