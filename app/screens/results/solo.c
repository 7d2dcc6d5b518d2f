/* A solo result: the player on a step under their stars, and the coach, who goes over each puzzle
 * or card in turn. */
#include "screens/results/results.h"

#include "views/commentary.h"

#define STYLE_SPOKEN wrapped(in_colour(STYLE_BODY, COLOUR_INK))

enum {
    MAX_ROWS = 5,
    ROW_HEIGHT = 60,
    STAR_INTERVAL = 260,
    PADDING = 14,
    TALLEST_FIGURE = 330,
    LEAST_MARK = 15,
    OFFER_WIDTH = 390,
    OFFER_HEIGHT = 128,
};

static const char *verdict(const Results *results, int stars, const ParlourMatch *match)
{
    static const char *const verdicts[] = {N_("Keep at it!"), N_("Done!"), N_("Well played!"),
                                           N_("Perfect!")};
    NewRecords records = results->records[0];
    bool forfeits_record =
        match_summary(match, 0).helped && !setup_has_puzzle(parlour_match_setup(match));
    return forfeits_record                 ? _("Done with help, so no record")
           : records.time && records.moves ? _("Your best time and fewest moves!")
           : records.time                  ? _("Your best time!")
           : records.moves                 ? _("Your fewest moves!")
                                           : _(verdicts[stars]);
}

/* ---- The player ---- */

static void draw_figure(Ui *ui, const char *id, Box box, const char *figure, const char *caption)
{
    ui_named_label(ui, id, figure, cut_top(&box, 42, 0),
                   in_colour(in_size(STYLE_TITLE, 28), COLOUR_INK), figure);
    ui_label(ui, cut_top(&box, 40, 0), wrapped(in_colour(STYLE_NOTE, COLOUR_INK)), caption);
}

static void draw_figures(Ui *ui, const ParlourMatch *match, Box box)
{
    const ParlourState *state = parlour_match_state(match);
    ParlourSummary summary = match_summary(match, 0);
    Box cells[3];
    for (int i = 0; i < 3; i++) {
        cells[i] = box_cell(box, 3, 1, i, 4);
    }
    if (game_of(parlour_match_setup(match)->game)->plays_deck) {
        draw_figure(ui, "cards", cells[0],
                    ui_format(ui, _("%d of %d"), state->standings[0].score, state->last_round),
                    _("Cards won"));
        draw_figure(ui, "median", cells[1], words_duration(ui, summary.median_time),
                    _("Median reaction"));
        draw_figure(ui, "fastest", cells[2], words_duration(ui, summary.best_time), _("Fastest"));
        return;
    }
    int par = 0;
    for (int heat = 0; heat < state->heat_count; heat++) {
        par += parlour_match_heat(match, heat)->attempts[0].par;
    }
    draw_figure(ui, "time", cells[0], words_duration(ui, summary.total_time), _("Time"));
    draw_figure(ui, "moves", cells[1], ui_format(ui, "%d", summary.moves), _("Moves"));
    draw_figure(ui, "par", cells[2], ui_format(ui, "%d", par), _("Par"));
}

static void draw_stars(Ui *ui, Results *results, Box box, int stars, int64_t elapsed)
{
    ui_stars(ui, box, stars, COACH_MAX_STARS, elapsed);
    ui_add(ui, (Node){.id = "stars",
                      .role = "picture",
                      .box = box_fit(box, COACH_MAX_STARS),
                      .value = ui_format(ui, "%d", stars)});
    if (results->stars_rung < stars && elapsed >= (int64_t)results->stars_rung * STAR_INTERVAL) {
        sound_play(ui->sound, SOUND_STAR, results->stars_rung++, 0);
    }
}

/* Each star is a better metal to stand on, and all of them are the trophy. */
static void draw_player(App *app, Results *results, Box box, int stars, int64_t elapsed)
{
    Ui *ui = &app->ui;
    Character who = results_character(app, 0);
    if (stars > 0) {
        results_draw_spotlight(ui, box, elapsed);
    }
    Box front = results_draw_step(ui, cut_bottom(&box, 116, -6), (Metal)(METAL_WOOD - stars));
    draw_figures(ui, app->session->match, box_inset(front, SMALL_GAP, 4));
    Box figure = cut_bottom(&box, fminf(box.height - 110, TALLEST_FIGURE), GAP);
    draw_stars(ui, results, cut_bottom(&box, 90, 0), stars, elapsed);
    if (stars == COACH_MAX_STARS) {
        cast_draw_champion(ui, figure, who, elapsed);
    } else {
        cast_draw_figure(ui, figure, who, stars > 0 ? MOOD_CHEER : MOOD_THINK, elapsed);
    }
}

/* ---- The coach ---- */

/* At the foot of a bar. Marks that are wider than their bars stand in two rows. */
static Box mark_in(Box bar, int card)
{
    float size = fmaxf(bar.width, LEAST_MARK);
    float raised = size > bar.width && card % 2 ? size : 0;
    return box_around((Point){box_centre(bar).x, bar.y + bar.height - size / 2 - raised}, size,
                      size);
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
    ui_label(ui, cut_top(&box, 42, SMALL_GAP), in_size(STYLE_SPOKEN, 16),
             _("Your reaction to each card: lower is quicker, and a cross is a miss"));
    for (int i = 0; i < count; i++) {
        const ParlourHeat *heat = parlour_match_heat(match, i);
        Box bar = box_cell(box, count, 1, i, count > 40 ? 2 : 4);
        bar = box_centred(bar, fminf(bar.width, 40), bar.height);
        if (heat_times_answer(heat, 0)) {
            float height = bar.height * (float)heat->attempts[0].time / (float)slowest;
            canvas_fill(ui->canvas, cut_bottom(&bar, fmaxf(height, 4), 0), 4, COLOUR_FAINT_INK);
        } else if (heat->attempts[0].outcome == PARLOUR_ANSWERED) {
            ui_icon(ui, mark_in(bar, i), "pause", COLOUR_FAINT_INK);
        } else {
            ui_icon(ui, mark_in(bar, i), "close", COLOUR_RED_INK);
        }
    }
}

static const char *remark(Ui *ui, const Session *session, int heat)
{
    const ParlourAttempt *attempt = &parlour_match_heat(session->match, heat)->attempts[0];
    const char *slip = commentary_of_slip(ui, session, heat);
    return slip[0]                                ? slip
           : attempt->outcome != PARLOUR_ANSWERED ? _("Not solved.")
           : attempt->helped                      ? _("Now try one with no help!")
           : attempt->moves <= attempt->par       ? _("Not a move wasted.")
                                                  : _("Solved, but there is a shorter way.");
}

/* Finds the first MAX_ROWS heats that are puzzles, and returns how many there are. */
static int find_puzzles(const ParlourMatch *match, int heats[MAX_ROWS])
{
    int count = 0;
    for (int heat = 0; heat < parlour_match_state(match)->heat_count && count < MAX_ROWS; heat++) {
        if (!game_of(parlour_match_heat(match, heat)->game)->plays_deck) {
            heats[count++] = heat;
        }
    }
    return count;
}

static void draw_puzzle(Ui *ui, const Session *session, int heat, Box row)
{
    const ParlourHeat *played = parlour_match_heat(session->match, heat);
    const ParlourAttempt *attempt = &played->attempts[0];
    TextStyle strong = in_colour(in_size(STYLE_STRONG, 17), COLOUR_INK);
    ui_label(ui, cut_left(&row, 26, 4), in_colour(STYLE_HEADING, COLOUR_INK),
             ui_format(ui, "%d", played->round));
    ui_stars(ui, cut_left(&row, 72, 10), coach_stars(attempt), COACH_MAX_STARS, UI_NEVER);
    TextStyle spoken = to_left(in_size(STYLE_SPOKEN, 15));
    const char *said = remark(ui, session, heat);
    row = box_centred(row, row.width, 22 + results_text_height(ui, spoken, said, row.width));
    ui_label(
        ui, cut_top(&row, 22, 0), to_left(strong),
        ui_format(ui, "%s · %s", words_duration(ui, attempt->time),
                  ui_format(ui, _("%s · par %d"), words_moves(ui, attempt->moves), attempt->par)));
    ui_label(ui, row, spoken, said);
}

/* Beside the coach, who makes room for it. Returns the place for its button. */
static Box draw_offer(Ui *ui, ParlourGame game, Box *coach)
{
    Box bubble = cut_right(coach, OFFER_WIDTH, MARGIN);
    bubble = box_centred(bubble, bubble.width, OFFER_HEIGHT);
    ui_speech(ui, bubble, cast_mouth(*coach, cast_coach(), true));
    Box inside = box_inset(bubble, PADDING, PADDING - 2);
    Box button = cut_bottom(&inside, CONTROL_HEIGHT, 4);
    ui_label(ui, inside, in_size(STYLE_SPOKEN, 17), _(view_of(game)->guide->method->offer));
    return button;
}

static Box draw_coach(App *app, Box box, int64_t elapsed)
{
    Ui *ui = &app->ui;
    const Session *session = app->session;
    int heats[MAX_ROWS];
    int count = find_puzzles(session->match, heats);
    bool is_list = parlour_match_state(session->match)->heat_count > 1;
    float height = 2 * PADDING + (count == 0 ? 220 : is_list ? ROW_HEIGHT * (float)count : 110);
    Box coach = cut_bottom(&box, fminf(box.height - height - GAP, 0.7F * TALLEST_FIGURE), GAP);
    Box bubble = cut_bottom(&box, height, 0);
    Box offer = course_calls_for_method(session->match)
                    ? draw_offer(ui, session->lineup.setup.game, &coach)
                    : (Box){0};
    ui_speech(ui, bubble, cast_mouth(coach, cast_coach(), true));
    cast_draw_speaker(ui, coach, cast_coach(), true, elapsed);

    Box inside = box_inset(bubble, PADDING + 4, PADDING);
    if (count == 0) {
        draw_reactions(ui, session->match, inside);
    } else if (!is_list) {
        ui_label(ui, inside, in_size(STYLE_SPOKEN, 24), remark(ui, session, 0));
    }
    for (int i = 0; is_list && i < count; i++) {
        draw_puzzle(ui, session, heats[i], cut_top(&inside, ROW_HEIGHT, 0));
    }
    return offer;
}

Box results_draw_solo(App *app, Results *results, Box box)
{
    const ParlourMatch *match = app->session->match;
    int stars = coach_match_stars(match);
    int64_t elapsed = app->now - results->since - TIME_EASY;
    Box heading = cut_top(&box, 62, SMALL_GAP);
    box = box_centred(box, fminf(box.width, 1000), box.height);
    draw_player(app, results, cut_left(&box, 420, MARGIN), stars, elapsed);
    Box offer = draw_coach(app, box, elapsed - TIME_SLOW);
    ui_named_label(&app->ui, "verdict", NULL, heading, in_size(STYLE_DISPLAY, 50),
                   verdict(results, stars, match));
    return offer;
}
