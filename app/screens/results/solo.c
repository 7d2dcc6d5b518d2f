/* A solo result: stars, figures, and each puzzle or card in turn. */
#include "screens/results/results.h"

#include "views/commentary.h"

enum { MAX_ROWS = 5, STAR_INTERVAL = 260 };

static const char *verdict(const Results *results, int stars, bool helped)
{
    static const char *const verdicts[] = {N_("Keep at it!"), N_("Done!"), N_("Well played!"),
                                           N_("Perfect!")};
    NewRecords records = results->records[0];
    return helped                          ? _("Done with help, so no record")
           : records.time && records.moves ? _("Your best time and fewest moves!")
           : records.time                  ? _("Your best time!")
           : records.moves                 ? _("Your fewest moves!")
                                           : _(verdicts[stars]);
}

static void draw_figures(Ui *ui, const ParlourMatch *match, Box box)
{
    const ParlourState *state = parlour_match_state(match);
    ParlourSummary summary = match_summary(match, 0);
    Box cells[3];
    for (int i = 0; i < 3; i++) {
        cells[i] = box_cell(box, 3, 1, i, GAP);
    }
    if (game_of(parlour_match_setup(match)->game)->plays_deck) {
        ui_figure(ui, "cards", cells[0],
                  ui_format(ui, _("%d of %d"), state->standings[0].score, state->last_round),
                  _("Cards won"));
        ui_figure(ui, "median", cells[1], words_duration(ui, summary.median_time),
                  _("Median reaction"));
        ui_figure(ui, "fastest", cells[2], words_duration(ui, summary.best_time), _("Fastest"));
        return;
    }
    int par = 0;
    for (int heat = 0; heat < state->heat_count; heat++) {
        par += parlour_match_heat(match, heat)->attempts[0].par;
    }
    ui_figure(ui, "time", cells[0], words_duration(ui, summary.total_time), _("Time"));
    ui_figure(ui, "moves", cells[1], ui_format(ui, "%d", summary.moves), _("Moves"));
    ui_figure(ui, "par", cells[2], ui_format(ui, "%d", par), _("Par"));
}

/* A bar a card, as tall as the reaction was slow; a miss is a cross, and a paused card has no time.
 */
static void draw_reactions(Ui *ui, const ParlourMatch *match, Box box)
{
    int count = parlour_match_state(match)->heat_count;
    ParlourTime slowest = 1;
    for (int i = 0; i < count; i++) {
        const ParlourHeat *heat = parlour_match_heat(match, i);
        slowest = heat_times_answer(heat, 0) ? SDL_max(slowest, heat->attempts[0].time) : slowest;
    }
    ui_label(ui, cut_top(&box, 24, SMALL_GAP), STYLE_NOTE,
             _("Your reaction to each card: lower is quicker, and a cross is a miss"));
    for (int i = 0; i < count; i++) {
        const ParlourHeat *heat = parlour_match_heat(match, i);
        Box bar = box_cell(box, count, 1, i, 4);
        bar = box_centred(bar, fminf(bar.width, 40), bar.height);
        if (heat_times_answer(heat, 0)) {
            float height = bar.height * (float)heat->attempts[0].time / (float)slowest;
            canvas_fill(ui->canvas, cut_bottom(&bar, fmaxf(height, 4), 0), 4, COLOUR_GOLD);
        } else if (heat->attempts[0].outcome == PARLOUR_ANSWERED) {
            ui_icon(ui, cut_bottom(&bar, bar.width, 0), "pause", COLOUR_MUTED);
        } else {
            ui_icon(ui, cut_bottom(&bar, bar.width, 0), "close", COLOUR_BAD);
        }
    }
}

static const char *remark(Ui *ui, const Session *session, int heat)
{
    const ParlourAttempt *attempt = &parlour_match_heat(session->match, heat)->attempts[0];
    const char *slip = commentary_of_slip(ui, session, heat);
    return slip[0]                                ? slip
           : attempt->outcome != PARLOUR_ANSWERED ? _("Not solved.")
           : attempt->helped                      ? _("With help.")
           : attempt->moves <= attempt->par       ? _("Not a move wasted.")
                                                  : "";
}

static void draw_puzzles(Ui *ui, const Session *session, Box box)
{
    int heats = parlour_match_state(session->match)->heat_count;
    if (heats == 1) {
        page_empty(ui, box, "hint", remark(ui, session, 0));
        return;
    }
    int row_count = 0;
    for (int heat = 0; heat < heats && row_count < MAX_ROWS; heat++) {
        const ParlourHeat *played = parlour_match_heat(session->match, heat);
        const ParlourAttempt *attempt = &played->attempts[0];
        if (game_of(played->game)->plays_deck) {
            continue;
        }
        Box row = box_cell(box, 1, MAX_ROWS, row_count++, 2);
        ui_label(ui, cut_left(&row, 30, 0), to_left(STYLE_STRONG),
                 ui_format(ui, "%d", played->round));
        ui_stars(ui, cut_left(&row, 78, GAP), coach_stars(attempt), COACH_MAX_STARS, UI_NEVER);
        ui_label(ui, cut_left(&row, 76, MARGIN), to_right(STYLE_BODY),
                 words_duration(ui, attempt->time));
        ui_label(ui, cut_left(&row, 190, SMALL_GAP), to_left(STYLE_BODY),
                 ui_format(ui, _("%s · par %d"), words_moves(ui, attempt->moves), attempt->par));
        ui_label(ui, row, wrapped(to_left(STYLE_NOTE)), remark(ui, session, heat));
    }
}

void results_draw_solo(App *app, Results *results, Box box)
{
    Ui *ui = &app->ui;
    const ParlourMatch *match = app->session->match;
    int stars = coach_match_stars(match);
    int64_t elapsed = app->now - results->since - TIME_EASY;
    bool is_short = parlour_match_state(match)->heat_count == 1;
    Box top = cut_top(&box, box.height * (is_short ? 0.44F : 0.29F), GAP);
    top = box_centred(top, top.width, is_short ? 190 : 146);
    ui_named_label(ui, "verdict", NULL, cut_bottom(&top, 46, 6), STYLE_TITLE,
                   verdict(results, stars, match_summary(match, 0).helped));
    ui_stars(ui, top, stars, COACH_MAX_STARS, elapsed);
    ui_add(ui, (Node){.id = "stars",
                      .role = "picture",
                      .box = box_fit(top, COACH_MAX_STARS),
                      .value = ui_format(ui, "%d", stars)});
    if (results->stars_rung < stars && elapsed >= (int64_t)results->stars_rung * STAR_INTERVAL) {
        sound_play(ui->sound, SOUND_STAR, results->stars_rung++, 0);
    }

    draw_figures(ui, match, cut_top(&box, 92, GAP));
    ui_panel(ui, box);
    box = box_inset(box, MARGIN + 4, GAP);
    if (game_of(parlour_match_setup(match)->game)->plays_deck) {
        draw_reactions(ui, match, box);
    } else {
        draw_puzzles(ui, app->session, box);
    }
}
