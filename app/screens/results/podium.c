/* A race's result: the podium, and everybody's score and best times. */
#include "screens/results/results.h"

#include <earned.h>

enum { STEPS = 3, RISE_DELAY = 250 };

static int rank_of(const ParlourMatch *match, int seat)
{
    return match_summary(match, seat).rank;
}

static void sort_by_rank(const ParlourMatch *match, int order[PARLOUR_MAX_SEATS])
{
    int seats = parlour_match_setup(match)->seat_count;
    int count = 0;
    for (int rank = 1; rank <= seats; rank++) {
        for (int seat = 0; seat < seats; seat++) {
            if (rank_of(match, seat) == rank) {
                order[count++] = seat;
            }
        }
    }
}

static void draw_step(App *app, int seat, Box column, int64_t elapsed)
{
    static const Colour medals[STEPS] = {COLOUR_GOLD, 0xFFCBD2E8, 0xFFDDA074};
    Ui *ui = &app->ui;
    int rank = rank_of(app->session->match, seat);
    float risen = ui_ease(ui, elapsed - (int64_t)(STEPS - rank) * RISE_DELAY, TIME_SLOW);
    float tallest = column.height - 200;
    Box step =
        cut_bottom(&column, mix(40, tallest * (1 - 0.27F * (float)(rank - 1)), risen), SMALL_GAP);
    canvas_fill(ui->canvas, step, GAP, medals[SDL_min(rank, STEPS) - 1]);
    canvas_text(ui->canvas, cut_top(&step, fminf(step.height, 84), 0),
                in_colour(in_size(STYLE_TITLE, 40), COLOUR_INK), ui_format(ui, "%d", rank));
    ui_label(ui, cut_bottom(&column, 28, 4),
             in_colour(in_size(STYLE_STRONG, 20), seat_colour(seat)),
             app->session->lineup.players[seat].name.text);
    if (rank == 1) {
        canvas_sprite(ui->canvas,
                      (Sprite){.name = "trophy", .box = box_fit(cut_bottom(&column, 150, 0), 1)});
    }
}

static void draw_row(App *app, const Results *results, int seat, Box row, const ParlourGame *games,
                     int game_count)
{
    Ui *ui = &app->ui;
    const ParlourMatch *match = app->session->match;
    for (int i = game_count - 1; i >= 0; i--) {
        bool is_record = game_count == 1 && results->records[seat].time;
        const char *time =
            words_duration(ui, parlour_match_summary(match, seat, games[i]).best_time);
        ui_label(ui, cut_right(&row, game_count > 1 ? 88 : 130, 4),
                 to_right(in_colour(STYLE_BODY, is_record ? COLOUR_GOLD : COLOUR_TEXT)),
                 is_record ? ui_format(ui, "★ %s", time) : time);
    }
    ui_label(ui, cut_right(&row, 60, SMALL_GAP),
             to_right(in_colour(STYLE_HEADING, seat_colour(seat))),
             ui_format(ui, "%d", parlour_match_state(match)->standings[seat].score));
    ui_label(ui, cut_left(&row, 30, 4), to_left(in_size(STYLE_NOTE, 18)),
             ui_format(ui, "%d.", rank_of(match, seat)));
    ui_label(ui, row, to_left(in_colour(STYLE_STRONG, seat_colour(seat))),
             app->session->lineup.players[seat].name.text);
}

static void draw_table(App *app, const Results *results, const int *order, Box box)
{
    Ui *ui = &app->ui;
    const ParlourSetup *setup = parlour_match_setup(app->session->match);
    bool party = game_of(setup->game)->is_party;
    ParlourGame games[GAME_COUNT];
    int game_count = 0;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        if (game_includes(setup->game, game)) {
            games[game_count++] = game;
        }
    }
    float row_height = fminf((box.height - 76) / (float)setup->seat_count, 96);
    box = box_centred(box, box.width, 76 + row_height * (float)setup->seat_count);
    ui_panel(ui, box);
    box = box_inset(box, MARGIN - 4, GAP);
    Box heading = cut_top(&box, 44, 0);
    TextStyle style = wrapped(to_right(in_size(STYLE_NOTE, 15)));
    for (int i = game_count - 1; i >= 0; i--) {
        ui_label(ui, cut_right(&heading, party ? 88 : 130, 4), style,
                 party ? _(view_of(games[i])->title) : _("Best time"));
    }
    ui_label(ui, cut_right(&heading, 100, 0), style, _("Score"));
    for (int i = 0; i < setup->seat_count; i++) {
        draw_row(app, results, order[i], cut_top(&box, row_height, 0), games, game_count);
    }
}

static bool has_unearned_win(const ParlourMatch *match)
{
    const ParlourSetup *setup = parlour_match_setup(match);
    bool has = false;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        has |= parlour_match_state(match)->winners >> seat & 1 &&
               setup->seats[seat].player == PARLOUR_HUMAN && !earned_win(match, seat);
    }
    return has;
}

void results_draw_podium(App *app, const Results *results, Box box)
{
    Ui *ui = &app->ui;
    const Session *session = app->session;
    unsigned winners = parlour_match_state(session->match)->winners;
    const char *names = words_names(ui, session->lineup.players, winners);
    ui_named_label(ui, "verdict", NULL, cut_top(&box, 70, SMALL_GAP), in_size(STYLE_TITLE, 44),
                   __builtin_popcount(winners) > STEPS ? _("A shared win!")
                   : __builtin_popcount(winners) > 1 ? ui_format(ui, _("%s share the win!"), names)
                                                     : ui_format(ui, _("%s wins!"), names));
    if (has_unearned_win(session->match)) {
        ui_named_label(ui, "unearned", NULL, cut_top(&box, 26, SMALL_GAP), STYLE_NOTE,
                       _("Won with the help of pauses, so the records count no win over a bot."));
    }
    int order[PARLOUR_MAX_SEATS] = {0};
    sort_by_rank(session->match, order);
    bool party = game_of(session->lineup.setup.game)->is_party;
    Box podium = cut_left(&box, box.width * (party ? 0.4F : 0.48F), MARGIN);
    int steps = SDL_min(session->lineup.setup.seat_count, STEPS);
    for (int i = 0; i < steps; i++) {
        int column = i == 0 ? 1 : i == 1 ? 0 : 2; /* the winner in the middle */
        draw_step(app, order[i], box_cell(podium, steps, 1, column, SMALL_GAP),
                  app->now - results->since);
    }
    draw_table(app, results, order, box);
}
