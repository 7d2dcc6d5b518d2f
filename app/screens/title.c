/* A game's or a variant's title card: a film of what to do, and under it everybody's own board to
 * try it on. The match waits, paused, until those who are new to the game have done it. Left alone,
 * it only plays its films. */
#include "screens/cursors.h"
#include "screens/phone/phone.h"
#include "session/table.h"
#include "views/report.h"

#include <course.h>

enum {
    FILM_TIME = 5200,
    FILM_HOLD = 1600,   /* on its last picture */
    CHEER_TIME = 1300,  /* before the next step */
    REST_AFTER = 90000, /* without a press, after which nothing moves */
    STILL_TIME = 1500,  /* of each of its pictures, where motion is reduced */
    FIRST_LOOK = 1000,  /* in which a seat's button was meant for the round before */
    WATCH_TIME = 10000, /* after which a step that nobody tries goes on by itself */
    BAR_HEIGHT = 50,
    HEADING_WIDTH = 210,
};

typedef struct {
    ParlourGame game;
    unsigned ways; /* that it shows */
    const char *heading;
    const Film *film;
    unsigned newcomers;
    int step;

    Stage stage;
    bool cursors_placed;
    int64_t step_began;
    int64_t done_at; /* when the last newcomer had done this step, or UI_NEVER */
    int64_t pressed_at;
    bool is_tried; /* by anybody */
} Title;

static void end_step(App *app, void *state)
{
    Title *title = state;
    app_set_practice(app, NULL);
    stage_close(&title->stage);
}

/* A card that ran out with nobody there is not remembered, and so comes again another time. */
static void finish(App *app, const Title *title, bool was_seen)
{
    Session *session = app->session;
    session_meet_games(session, title->ways, was_seen);
    if (was_seen && table_seats_same(&app->lobby, &session->lineup)) {
        for (int seat = 0; seat < app->lobby.setup.seat_count; seat++) {
            app->lobby.players[seat].games_met |= title->ways; /* all that remembers a guest */
        }
        table_save(app->store, &app->lobby, session->lineup.setup.game);
    }
    phones_update_seats(app);
    app->is_paused_for_phone = phones_are_awaited(app);
    if (!app->is_paused_for_phone) {
        session_submit_verb(session, app->now, PARLOUR_RESUME);
    }
    app_pop(app);
}

static Session *begin_practice(const App *app, const Title *title, int step)
{
    const Lineup *lineup = &app->session->lineup;
    ParlourSetup setup = course_lesson(title->game).setup;
    if (title->ways != 1U << title->game) {
        VariantList played = variants_played(&lineup->setup, title->game);
        variants_choose(&played, &setup);
    }
    char written[PARLOUR_DEAL_TEXT_SIZE];
    const char *deal = title->film->steps[step].deal;
    if (title->film->write_deal) {
        title->film->write_deal(step, &lineup->setup, &setup, written);
        deal = written;
    }
    return session_practise(lineup, &setup, deal, app->now);
}

static void begin_step(App *app, Title *title, int step)
{
    const Lineup *lineup = &app->session->lineup;
    Device last_used = app->practice ? title->stage.last_used : app->last_device;
    end_step(app, title);
    app_set_practice(app, begin_practice(app, title, step));
    if (!app->practice || !stage_open(&title->stage, &app->ui, &app->input, app->practice)) {
        end_step(app, title);
        finish(app, title, false);
        return;
    }
    title->step = step;
    title->step_began = app->now;
    title->done_at = UI_NEVER;
    title->stage.is_practice = true;
    if (lineup->setup.turns || lineup->setup.seat_count == 1) { /* any device plays one board */
        title->stage.own_seat = __builtin_ctz(title->newcomers);
        title->stage.last_used =
            last_used.kind == DEVICE_NONE ? (Device){DEVICE_MOUSE, 0} : last_used;
    }
    app_attach_stage(app, &title->stage);
}

static void enter(App *app, void *state)
{
    Title *title = state;
    title->pressed_at = title->step_began = app->now;
    if (!app->practice) {
        begin_step(app, title, 0);
    }
}

static bool handle(App *app, void *state, const Event *event)
{
    Title *title = state;
    bool is_on_control =
        event->kind == EVENT_PRESS && ui_control_at(&app->ui, ui_point(&app->ui, event));
    if (event_is_pointer(event) || event_is_button(event)) {
        title->pressed_at = app->now;
    }
    if (event->kind == EVENT_BUTTON_DOWN && device_has_buttons(event->device) &&
        event->button != BUTTON_COUNT && app->now < app->entered_at + FIRST_LOOK) {
        return true;
    }
    title->is_tried |= event->kind == EVENT_PRESS || event->kind == EVENT_BUTTON_DOWN;
    return !is_on_control && stage_event(&title->stage, event) && event_is_button(event);
}

static bool have_all_done_it(const Title *title)
{
    const Stage *stage = &title->stage;
    bool have_all = true;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        bool has_board =
            stage_shows_seat(stage, seat) || stage->players[seat].device.kind == DEVICE_PHONE;
        have_all &= !(title->newcomers >> seat & 1 && has_board &&
                      stage_attempt(stage, seat)->outcome == PARLOUR_PLAYING);
    }
    return have_all;
}

static int64_t step_ends(const Title *title)
{
    return !title->is_tried             ? title->step_began + WATCH_TIME
           : title->done_at == UI_NEVER ? UI_NEVER
                                        : title->done_at + CHEER_TIME;
}

static void update(App *app, void *state)
{
    Title *title = state;
    int moves;
    parlour_match_journal(app->practice->match, &moves);
    title->is_tried |= moves > 0; /* on a phone */
    if (title->done_at == UI_NEVER && have_all_done_it(title)) {
        title->done_at = app->now;
    }
    bool is_done = app->now >= step_ends(title);
    bool is_skipped = ui_take_activation(&app->ui, "next");
    if (is_skipped || (is_done && title->step + 1 == FILM_STEPS)) {
        finish(app, title, title->is_tried);
    } else if (is_done) {
        begin_step(app, title, title->step + 1);
    }
}

static bool work(App *app, void *state)
{
    (void)state;
    return session_work(app->practice);
}

/* Over and over; with reduced motion, as three still pictures. */
static float film_part(App *app, const Title *title)
{
    static const float stills[] = {0.25F, 0.62F, 1};
    int64_t age = app->now - title->step_began;
    if (title->stage.rests) {
        return 1;
    }
    if (app->ui.reduced_motion) {
        ui_wake_at(&app->ui, app->now + STILL_TIME - age % STILL_TIME);
        return stills[age / STILL_TIME % COUNT_OF(stills)];
    }
    ui_wake_at(&app->ui, app->now);
    return fminf((float)(age % (FILM_TIME + FILM_HOLD)) / FILM_TIME, 1);
}

static void draw_film(App *app, const Title *title, Box box)
{
    Ui *ui = &app->ui;
    const Film *film = title->film;
    box = box_fit(box_inset(box, MARGIN, MARGIN - 4), film->aspect);
    ui_panel(ui, box_inset(box, -MARGIN, 4 - MARGIN));
    ui_add(ui, (Node){.id = "film",
                      .role = "picture",
                      .box = box,
                      .value = ui_format(ui, "%d", title->step + 1)});
    film->draw(ui, box,
               (FilmFrame){title->step, film_part(app, title), app->preferences.patterns,
                           title->stage.setup});
}

static void draw_heading(App *app, const Title *title, Box box)
{
    Ui *ui = &app->ui;
    box = box_centred(box, box.width, 150);
    TextStyle style = wrapped(to_left(in_size(STYLE_DISPLAY, 40)));
    ui_label(ui, cut_top(&box, 96, 0), style, _(title->heading));
    for (int step = 0; step < FILM_STEPS; step++) {
        Box pip = box_fit(cut_left(&box, 40, SMALL_GAP), 1);
        canvas_chip(ui->canvas, pip, pip.width, 0, COLOUR_INK);
        ui_label(ui, pip, in_colour(STYLE_STRONG, step == title->step ? COLOUR_GOLD : COLOUR_MUTED),
                 ui_format(ui, "%d", step + 1));
        bool is_done = step < title->step || (step == title->step && title->done_at != UI_NEVER);
        ui_mark(ui, pip, true, is_done ? 1.0F : 0.0F);
    }
    ui_label(ui, box, outlined(to_left(STYLE_STRONG)), _("Try it!"));
}

/* A game's own card comes before that of its variant. */
static bool is_followed_by_another(const App *app, const Title *title)
{
    const Lineup *lineup = &app->session->lineup;
    VariantList played = variants_played(&lineup->setup, title->game);
    return lineup_newcomers(lineup, variants_bits(&played) & ~title->ways) != 0;
}

static void build_bar(App *app, const Title *title, Box bar)
{
    Ui *ui = &app->ui;
    int64_t left = title->step_began + WATCH_TIME - app->now +
                   (FILM_STEPS - 1 - title->step) * (int64_t)WATCH_TIME;
    const char *label = is_followed_by_another(app, title) ? _("Next") : _("Start");
    if (!title->is_tried) {
        label = ui_format(ui, "%s · %d", label, (int)((left + 999) / 1000));
    }
    ui_wake_at(ui, title->is_tried ? UI_NEVER : app->now + left % 1000 + 1);
    ButtonSpec start = {"next",
                        label,
                        "forward",
                        LOOK_PRIMARY,
                        .is_default = true,
                        .shortcuts = SHORTCUT(INTENT_PAUSE)};
    ui_button(ui, cut_right(&bar, 190, GAP), start);
    const Film *film = title->film;
    ui_named_label(ui, "status", NULL, page_coach(app, bar, title->step_began),
                   wrapped(in_ink(in_size(STYLE_STRONG, 17))),
                   film->describe_step ? film->describe_step(title->step, title->stage.setup)
                                       : _(film->steps[title->step].caption));
}

static void build(App *app, void *state)
{
    Title *title = state;
    Stage *stage = &title->stage;
    Ui *ui = &app->ui;
    bool has_several_mice = cursors_are_several(&app->session->lineup);
    app->requests.watches_mice = app->requests.separates_mice = has_several_mice;
    app->requests.leads_to_match = true;
    stage->patterns = app->preferences.patterns;
    stage->rests = app->now - title->pressed_at > REST_AFTER;
    ui_wake_at(ui, step_ends(title));
    report_waiting_match(ui, app->session->match, app->session->lineup.players, &app->input.keys);

    Box area = box_inset(app->canvas.area, MARGIN, GAP - 2);
    Box bar = cut_bottom(&area, BAR_HEIGHT, SMALL_GAP);
    int people =
        app->session->lineup.setup.seat_count - lineup_count(&app->session->lineup, DEVICE_NONE);
    bool has_low_boards = !view_of(title->game)->board_aspect;
    Box top = cut_top(
        &area, area.height * (people > 4 ? 0.3F : 0.42F) + (has_low_boards ? 40.0F : 0), MARGIN);
    RoomPlan plan = {app->canvas.area, area.y + area.height - 52, .clear = app->canvas.area};
    view_of(title->game)->draw_room(ui, plan);
    Box corner = cut_right(&top, CONTROL_HEIGHT, GAP);
    if (ui_button(ui, cut_top(&corner, CONTROL_HEIGHT, 0),
                  (ButtonSpec){"pause", _("Pause"), "pause", .icon_only = true,
                               .shortcuts = SHORTCUT(INTENT_BACK)})) {
        app_pop(app);
    }
    draw_heading(app, title, cut_left(&top, HEADING_WIDTH, GAP));
    /* In the middle of the window, where that leaves it its size. */
    float spare = top.width - top.height * title->film->aspect;
    cut_right(&top, clamp(spare, 0, HEADING_WIDTH - CONTROL_HEIGHT), 0);
    draw_film(app, title, top);
    stage_draw_practice(stage, area);
    build_bar(app, title, bar);
    if (has_several_mice) {
        cursors_draw(app, stage, &title->cursors_placed);
    }
}

static ParlourGame game_shown(const void *state)
{
    return ((const Title *)state)->game;
}

static const Screen screen = {
    .name = "play", /* to a script it is a match that waits for `next` */
    .state_size = sizeof(Title),
    .enter = enter,
    .leave = end_step,
    .handle = handle,
    .update = update,
    .work = work,
    .build = build,
    .build_phone = phone_build_match,
    .game = game_shown,
    .draws_room = true,
};

void title_open(App *app)
{
    ParlourGame game = match_current_heat(app->session->match)->game;
    const Lineup *lineup = &app->session->lineup;
    unsigned ways = lineup_unmet_ways(lineup, game);
    const VariantView *variant = ways == 1U << game ? NULL : view_of_variant(&lineup->setup, game);
    app_push(app, &screen,
             &(Title){game, ways, variant ? variant->title : view_of(game)->title,
                      variant ? variant->film : view_of(game)->film,
                      .newcomers = lineup_newcomers(lineup, ways)});
}
