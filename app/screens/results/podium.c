/* A race's result: everybody on a step, with their score, their best times and an award. */
#include "screens/results/results.h"

#include <earned.h>

enum {
    WIDEST_STEP = 280,
    NARROW_STEP = 214, /* under this, what a step says is set in one column */
    FACT_HEIGHT = 20,
    RANK_HEIGHT = 58, /* with the step's top, on the lowest */
    TALLEST_FIGURE = 330,
    MEDALS = 3,
    MAX_SPOTLIGHTS = 3,
};

/* The steps rise, the winner is shown, and then the awards are pinned on one by one. */
enum { RISE_TIME = 600, AWARD_DELAY = 110 };

typedef struct {
    App *app;
    const Results *results;
    int64_t elapsed;
    int seats;
    int ranks[PARLOUR_MAX_SEATS];
    int last_rank;
    ParlourGame games[GAME_COUNT];
    int game_count;

    /* The same for every step. */
    bool is_narrow;
    float plate_height, award_height, facts_height;
    float lowest, rise; /* the height of the last step, and how much taller the first is */
    float figure_height;
    Box columns[PARLOUR_MAX_SEATS];
} Podium;

/* ---- Layout ---- */

static Podium podium_of(App *app, const Results *results)
{
    const ParlourMatch *match = app->session->match;
    const ParlourSetup *setup = parlour_match_setup(match);
    Podium podium = {.app = app,
                     .results = results,
                     .elapsed = app->now - results->since,
                     .seats = setup->seat_count};
    for (int seat = 0; seat < podium.seats; seat++) {
        podium.ranks[seat] = match_summary(match, seat).rank;
        podium.last_rank = SDL_max(podium.last_rank, podium.ranks[seat]);
    }
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        if (setup_plays(setup, game)) {
            podium.games[podium.game_count++] = game;
        }
    }
    return podium;
}

/* From the left. The winner is in the middle, and the others follow to left and right in turn. */
static int column_of(const Podium *podium, int seat)
{
    int ahead = 0;
    for (int other = 0; other < podium->seats; other++) {
        ahead += podium->ranks[other] < podium->ranks[seat] ||
                 (podium->ranks[other] == podium->ranks[seat] && other < seat);
    }
    return podium->seats / 2 + (ahead % 2 ? -(ahead + 1) / 2 : ahead / 2);
}

/* 1 for the winners, who stand clear of the rest. Those go down to 0 in even steps. */
static float level_of(const Podium *podium, int seat)
{
    int others = 0; /* ranks, besides the winners' */
    int lower = 0;
    for (int rank = 2; rank <= podium->last_rank; rank++) {
        bool is_held = false;
        for (int other = 0; other < podium->seats; other++) {
            is_held |= podium->ranks[other] == rank;
        }
        others += is_held;
        lower += is_held && rank > podium->ranks[seat];
    }
    return podium->ranks[seat] == 1 ? 1 : 0.8F * (float)lower / (float)others;
}

static int fact_rows(const Podium *podium)
{
    return (1 + podium->game_count) / (podium->is_narrow ? 1 : 2);
}

static void lay_out(Podium *podium, Box box)
{
    float pitch = fminf(box.width / (float)podium->seats, WIDEST_STEP);
    box = box_centred(box, pitch * (float)podium->seats, box.height);
    for (int seat = 0; seat < podium->seats; seat++) {
        podium->columns[seat] = box_cell(box, podium->seats, 1, column_of(podium, seat), 2);
    }
    podium->is_narrow = pitch < NARROW_STEP;
    podium->plate_height = podium->is_narrow ? 44 : 34;
    podium->award_height = podium->is_narrow ? 108 : 66;
    podium->facts_height = FACT_HEIGHT * (float)fact_rows(podium);
    podium->lowest =
        RANK_HEIGHT + podium->plate_height + podium->award_height + podium->facts_height + 16;
    float spare = box.height - podium->lowest;
    float widest = 1.1F * pitch / CAST_FIGURE_ASPECT;
    podium->figure_height = fminf(fminf(0.78F * spare, widest), TALLEST_FIGURE);
    podium->rise = fminf(spare - podium->figure_height, 50 * (float)podium->seats);
}

static Box step_of(const Podium *podium, int seat)
{
    float risen =
        fminf(level_of(podium, seat), ui_ease(&podium->app->ui, podium->elapsed, RISE_TIME));
    Box column = podium->columns[seat];
    return cut_bottom(&column, podium->lowest + podium->rise * risen, 0);
}

/* ---- A step ---- */

static const char *icon_of_time(const Podium *podium, int index)
{
    return podium->game_count > 1 ? view_of(podium->games[index])->icon : "clock";
}

static bool has_record(const Podium *podium, int seat)
{
    return podium->game_count == 1 && podium->results->records[seat].time;
}

/* The score, and then the best time in each game in which the seat has one. */
static void draw_facts(const Podium *podium, int seat, Box box)
{
    Ui *ui = &podium->app->ui;
    const ParlourMatch *match = podium->app->session->match;
    int score = parlour_match_state(match)->standings[seat].score;
    const char *icons[1 + GAME_COUNT] = {NULL};
    const char *texts[1 + GAME_COUNT] = {
        ui_format(ui, PLURAL("%d point", "%d points", score), score)};
    bool is_record = has_record(podium, seat);
    int count = 1;
    for (int i = 0; i < podium->game_count; i++) {
        ParlourSummary summary = parlour_match_summary(match, seat, podium->games[i]);
        /* A deck's record is its median reaction. */
        bool is_median = is_record && game_of(podium->games[i])->plays_deck;
        ParlourTime best = is_median ? summary.median_time : summary.best_time;
        if (best != PARLOUR_NEVER) {
            icons[count] = is_median ? NULL : icon_of_time(podium, i);
            texts[count++] = ui_format(ui, is_record ? "%s ★" : "%s", words_duration(ui, best));
        }
    }
    int columns = podium->is_narrow || count == 1 ? 1 : 2;
    for (int i = 0; i < count; i++) {
        TextStyle style = i == 0 || is_record ? in_size(STYLE_STRONG, 17) : STYLE_NOTE;
        results_draw_fact(ui, box_cell(box, columns, fact_rows(podium), i, 0),
                          in_colour(style, COLOUR_INK), icons[i], texts[i]);
    }
}

static void draw_plate(const Podium *podium, int seat, Box box)
{
    Ui *ui = &podium->app->ui;
    const char *name = podium->app->session->lineup.players[seat].name.text;
    TextStyle style = in_colour(in_size(STYLE_STRONG, podium->is_narrow ? 16 : 20),
                                results_character(podium->app, seat).colour);
    /* A name that is too long even for two lines is cut short on one. */
    style.wraps =
        podium->is_narrow && canvas_measure(ui->canvas, style, name, CANVAS_WIDTH) < 2 * box.width;
    canvas_fill(ui->canvas, box, 9, COLOUR_INK);
    ui_label(ui, box_inset(box, 4, 1), style, name);
}

static void draw_step(const Podium *podium, int seat)
{
    Ui *ui = &podium->app->ui;
    int rank = podium->ranks[seat];
    Box step = step_of(podium, seat);
    const char *place = ui_format(ui, "%d", rank);
    ui_add(ui, (Node){.id = ui_format(ui, "seat%d.step", seat + 1),
                      .role = "picture",
                      .box = step,
                      .value = place});
    Box front = results_draw_step(ui, step, (Metal)SDL_min(rank - 1, METAL_WOOD));
    front = box_inset(front, podium->is_narrow ? 2 : SMALL_GAP, 0);
    cut_bottom(&front, 4, 0);
    Box award = cut_bottom(&front, podium->award_height, 4);
    if (podium->results->has_awards) {
        int64_t pinned = RISE_TIME + TIME_SLOW + (int64_t)column_of(podium, seat) * AWARD_DELAY;
        results_draw_award(podium->app, award, seat, podium->results->awards[seat],
                           podium->elapsed - pinned);
    }
    draw_facts(podium, seat, cut_bottom(&front, podium->facts_height, 4));
    draw_plate(podium, seat, cut_bottom(&front, podium->plate_height, 0));
    float size = fminf(36 + 0.5F * podium->rise * level_of(podium, seat), 84);
    canvas_text(ui->canvas, box_centred(front, front.width, size),
                in_colour(in_size(STYLE_TITLE, size), COLOUR_INK), place);
}

/* All wonder while the steps rise. The last winces, and then takes it well. */
static void draw_person(const Podium *podium, int seat)
{
    Ui *ui = &podium->app->ui;
    Character who = results_character(podium->app, seat);
    int rank = podium->ranks[seat];
    Box step = step_of(podium, seat);
    float height = podium->figure_height * (rank == 1 ? 1 : 0.86F);
    Box box = {box_centre(step).x - height / 2, step.y + 6 - height, height, height};
    int64_t known = podium->elapsed - RISE_TIME;
    int64_t over_it = known - (rank == podium->last_rank ? CAST_MOTION_TIME : 0);
    if (ui_progress(ui, podium->elapsed, RISE_TIME) < 1) {
        cast_draw_figure(ui, box, who, MOOD_THINK, UI_NEVER);
    } else if (rank == 1) {
        cast_draw_champion(ui, box, who, known);
    } else if (over_it < 0 && !ui->reduced_motion) {
        cast_draw_figure(ui, box, who, MOOD_WINCE, known);
    } else if (rank <= MEDALS) {
        cast_draw_admirer(ui, box, who, over_it);
    } else {
        cast_draw_figure(ui, box, who, MOOD_WAIT, over_it);
    }
}

/* ---- The words around it ---- */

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

static void draw_verdict(const Podium *podium, unsigned winners, Box box)
{
    Ui *ui = &podium->app->ui;
    const char *names = words_names(ui, podium->app->session->lineup.players, winners);
    const char *text = ui_format(ui, _("%s share the win!"), names);
    TextStyle style = STYLE_DISPLAY;
    if (__builtin_popcount(winners) == 1) {
        text = ui_format(ui, _("%s wins!"), names);
        style.colour = results_character(podium->app, __builtin_ctz(winners)).colour;
        style.size = canvas_measure(ui->canvas, style, text, 2 * box.width) < 0.7F * box.width
                         ? 62
                         : style.size;
    } else if (canvas_measure(ui->canvas, style, text, 2 * box.width) > box.width) {
        text = _("A shared win!");
    }
    style.zoom = mix(0.6F, 1, ui_spring(ui, podium->elapsed, TIME_SLOW));
    ui_named_label(ui, "verdict", NULL, box, style, text);
}

void results_draw_podium(App *app, Results *results, Box box)
{
    Ui *ui = &app->ui;
    Podium podium = podium_of(app, results);
    unsigned winners = parlour_match_state(app->session->match)->winners;
    bool is_unearned = has_unearned_win(app->session->match);
    Box verdict = cut_top(&box, 68, 0);
    Box note = box_moved(cut_top(&box, is_unearned ? 30 : 0, 0), 0, 5);

    bool has_records = results_have_records(app, results);
    Box records = box_moved(cut_top(&box, has_records ? 34 : 0, 0), 0, 2);
    lay_out(&podium, box);

    for (int seat = 0; seat < podium.seats; seat++) {
        if (winners >> seat & 1 && __builtin_popcount(winners) <= MAX_SPOTLIGHTS) {
            results_draw_spotlight(ui, podium.columns[seat], podium.elapsed - RISE_TIME);
        }
    }
    for (int seat = 0; seat < podium.seats; seat++) {
        draw_step(&podium, seat);
    }
    /* The winners last, as a trophy reaches over its neighbour. */
    for (int rank = podium.last_rank; rank >= 1; rank--) {
        for (int seat = 0; seat < podium.seats; seat++) {
            if (podium.ranks[seat] == rank) {
                draw_person(&podium, seat);
            }
        }
    }

    draw_verdict(&podium, winners, verdict);
    if (has_records) {
        results_announce_records(app, results, records);
    }
    if (is_unearned) {
        ui_named_label(ui, "unearned", NULL, note, in_colour(STYLE_NOTE, COLOUR_TEXT),
                       _("Won with the help of pauses, so the records count no win over a bot."));
    }
}
