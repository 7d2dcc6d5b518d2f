/* The day's three puzzles, the same for everyone. */
#include "screens/page.h"

#include "screens/painting.h"

#include <records.h>

typedef struct {
    Date date;
    DailyResult results[GAME_SLOTS];
    int streak;
} Daily;

static void enter(App *app, void *state)
{
    Daily *daily = state;
    PersonId player = app_player(app).id;
    daily->date = date_today();
    daily->streak = records_streak(app->store, player, daily->date);
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        daily->results[game] = records_daily(app->store, player, game, daily->date);
    }
}

static void update(App *app, void *state)
{
    const Daily *daily = state;
    Date today = date_today();
    if (SDL_memcmp(&today, &daily->date, sizeof today) != 0) {
        enter(app, state);
        app->stale = true;
    }
}

static bool has_had_first_try(const DailyResult *result)
{
    return result->state == DAILY_FINISHED || result->state == DAILY_SPENT;
}

static const char *summary(Ui *ui, ParlourGame game, const DailyResult *result)
{
    const char *tally =
        game_of(game)->plays_deck ? words_cards(ui, result->score) : words_moves(ui, result->moves);
    return ui_format(ui, result->helped ? _("%s, %s, with help") : "%s, %s", tally,
                     words_duration(ui, result->time));
}

static const char *streak_text(Ui *ui, int streak)
{
    return ui_format(ui, PLURAL("%d day in a row", "%d days in a row", streak), streak);
}

static const char *result_line(Ui *ui, const Daily *daily)
{
    static const char *const stars[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    const char *line = ui_format(ui, "Parlour %s", words_date(ui, daily->date));
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const DailyResult *result = &daily->results[game];
        if (result->state == DAILY_FINISHED) {
            line = ui_format(ui, "%s · %s %s %s", line, _(view_of(game)->title),
                             stars[SDL_clamp(result->stars, 0, COACH_MAX_STARS)],
                             summary(ui, game, result));
        }
    }
    return ui_format(ui, "%s · %s", line, streak_text(ui, daily->streak));
}

static void build_game(App *app, const Daily *daily, ParlourGame game, Box box, bool is_next)
{
    Ui *ui = &app->ui;
    const DailyResult *result = &daily->results[game];
    int first_node = ui->node_count;
    ButtonSpec play = {.id = ui_format(ui, "%s.play", game_of(game)->name),
                       .label = result->state == DAILY_BEGUN ? _("Continue")
                                : has_had_first_try(result)  ? _("Try again")
                                                             : _("Play"),
                       .look = has_had_first_try(result) ? LOOK_PLAIN : LOOK_PRIMARY,
                       .is_default = is_next};
    bool starts = ui_button(ui, box_inset(cut_bottom(&box, 52, SMALL_GAP), 2 * MARGIN, 0), play);
    ui_stars(ui, cut_bottom(&box, 44, SMALL_GAP), result->stars, COACH_MAX_STARS,
             app->now - app->entered_at);
    starts |= painting_build(ui, game, box,
                             result->state == DAILY_FINISHED ? summary(ui, game, result)
                             : result->state == DAILY_SPENT  ? _("Your first try is used up")
                                                             : _("Your first try counts"),
                             first_node);
    if (starts && result->state == DAILY_BEGUN) {
        launch_saved(app, result->match);
    } else if (starts) {
        Lineup lineup = lineup_solo(daily_setup(game, daily->date), app->preferences.player);
        lineup.mode = MODE_DAILY;
        lineup.date = daily->date;
        launch_match(app, &lineup, NULL);
    }
}

static void build(App *app, void *state)
{
    const Daily *daily = state;
    Ui *ui = &app->ui;
    Page page = page_begin(app, _("Daily challenge"));
    ui_label(ui, box_inset(page.header, 2 * MARGIN, 0), to_right(STYLE_STRONG),
             ui_format(ui, "%s · %s", app_player(app).name.text, words_date(ui, daily->date)));
    Box footer = cut_bottom(&page.body, FOOTER_HEIGHT, 2 * MARGIN - 10);
    bool any_played = false;
    bool any_next = false;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        bool is_open = !has_had_first_try(&daily->results[game]);
        build_game(app, daily, game, box_cell(page.body, GAME_COUNT, 1, (int)game - 1, 20),
                   is_open && !any_next);
        any_played |= daily->results[game].state == DAILY_FINISHED;
        any_next |= is_open;
    }
    if (ui_button(ui, cut_right(&footer, 290, GAP),
                  (ButtonSpec){"copy", _("Copy your result"), "copy", .disabled = !any_played})) {
        const char *line = result_line(ui, daily);
        app_copy(app, line, line);
    }
    ui_icon(ui, cut_left(&footer, 34, 10), "flame", daily->streak > 0 ? COLOUR_GOLD : COLOUR_MUTED);
    ui_named_label(ui, "streak", ui_format(ui, "%d", daily->streak), footer,
                   to_left(in_size(STYLE_HEADING, 24)),
                   daily->streak > 0 ? streak_text(ui, daily->streak)
                                     : _("Finish one today to start a streak"));
}

static const Screen screen = {
    .name = "daily", .state_size = sizeof(Daily), .enter = enter, .update = update, .build = build};

void daily_open(App *app)
{
    app_push(app, &screen, NULL);
}
