/* The match in hand: ties the stage to the session, and to the buttons around it. */
#include "screens/play/play.h"

#include "views/panel.h"

/* Players are still hammering their buttons when a race ends, and must not skip its result. */
enum { RESULT_GUARD = 700 };

static ParlourStatus submit(void *owner, const ParlourCommand *command)
{
    Play *play = owner;
    coaching_notice(play);
    return session_submit(play->app->session, *command);
}

static void enter(App *app, void *state)
{
    Play *play = state;
    if (play->app) {
        return;
    }
    const Player *players = app->session->lineup.players;
    play->app = app;
    play->opened = stage_open(&play->stage, &app->ui, &app->input, players) &&
                   stage_open(&play->rival, &app->ui, &app->input, players);
    play->stage.submit = submit;
    play->stage.owner = play;
    play->stage.has_rival = app->session->rival_playback != NULL;
    play->rival.silent = true;
    if (!play->opened) {
        app_pop(app);
    }
}

static void pause_match(App *app, void *state)
{
    (void)state;
    session_submit_verb(app->session, app->now, 0, PARLOUR_PAUSE);
}

static void leave(App *app, void *state)
{
    (void)app;
    Play *play = state;
    stage_close(&play->stage);
    stage_close(&play->rival);
}

static void follow(Play *play)
{
    App *app = play->app;
    Stage *stage = &play->stage;
    session_advance(app->session, app->now);
    stage_follow(stage, app->session->match, app->now);
    stage->running = !stage->state->paused;
    stage->patterns = app->preferences.patterns;
    stage->card_numbers = play->rival.card_numbers = app->preferences.card_numbers;
}

static bool has_several_mice(const Lineup *lineup)
{
    return !lineup->setup.turns && lineup_count(lineup, DEVICE_MOUSE) > 1;
}

static bool handle_button(Play *play, const Event *event)
{
    Stage *stage = &play->stage;
    Ui *ui = stage->ui;
    bool is_of_five = event->device.kind != DEVICE_NONE && event->button < BUTTON_COUNT;
    bool waits = stage->state->phase == PARLOUR_READY || stage->state->phase == PARLOUR_RESULT;
    const Node *next = ui_find(ui, "next");
    bool is_on_tool = ui->focus_shown && ui->focused && !(next && next->key == ui->focused);
    /* In a race, one player's stray Tab must not take another's action button. */
    if (event->intent == INTENT_ACCEPT && is_on_tool && (!is_of_five || stage_is_single(stage))) {
        return false;
    }
    if (waits && event->kind == EVENT_BUTTON_DOWN &&
        (event->intent == INTENT_ACCEPT || (is_of_five && event->button == BUTTON_ACTION))) {
        if (next && !event->repeat && play->app->now - stage->cues.phase_since >= RESULT_GUARD) {
            ui->activated = next->key;
        }
        return true;
    }
    if (is_of_five) {
        ui->focus_shown = false;
        stage_event(stage, event);
    }
    return is_of_five || (event->device.kind == DEVICE_PAD && event->intent == INTENT_BACK);
}

static bool handle(App *app, void *state, const Event *event)
{
    Play *play = state;
    Stage *stage = &play->stage;
    follow(play);
    bool is_seated = lineup_seat_of(&app->session->lineup, event->device) != PARLOUR_NO_SEAT;
    bool is_used =
        is_seated || (stage_is_single(stage) && device_equal(event->device, stage->last_used));
    if (event->kind == EVENT_FOCUS_LOST || (event->kind == EVENT_UNPLUGGED && is_used)) {
        pause_match(app, play);
    }
    if (stage->state->paused || !(event_is_pointer(event) || event_is_button(event))) {
        return false;
    }
    if (event_is_button(event)) {
        return handle_button(play, event);
    }
    if (app->input.cursors.separated && event->device.kind == DEVICE_MOUSE && !is_seated) {
        return true; /* it has no cursor to show */
    }
    if (event->kind != EVENT_PRESS || !ui_control_at(&app->ui, ui_point(&app->ui, event))) {
        stage_event(stage, event);
    }
    return false;
}

static bool work(App *app, void *state)
{
    (void)state;
    return session_work(app->session);
}

static void draw_cursors(Play *play)
{
    App *app = play->app;
    Box area = app->canvas.area;
    for (int seat = 0; seat < play->stage.setup->seat_count; seat++) {
        Device device = play->stage.players[seat].device;
        if (device.kind != DEVICE_MOUSE || device.number == 0) {
            continue;
        }
        Cursor *cursor = &app->input.cursors.cursors[device.number - 1];
        if (!play->cursors_placed) {
            Point home = box_centre(play->stage.layout.panels[seat]);
            cursor->x = home.x / area.width;
            cursor->y = home.y / area.height;
        }
        Point tip = {cursor->x * area.width, cursor->y * area.height};
        if (app->input.cursors.separated) {
            canvas_sprite(&app->canvas, (Sprite){.name = "cursor",
                                                 .box = {tip.x - 2, tip.y - 2, 30, 36},
                                                 .paint = seat_colour(seat)});
            panel_badge(&app->ui, (Box){tip.x + 22, tip.y + 22, 20, 20}, seat);
            ui_add(&app->ui, (Node){.id = stage_id(&play->stage, seat, "cursor"),
                                    .role = "cursor",
                                    .box = {tip.x, tip.y, 1, 1}});
        }
    }
    play->cursors_placed = true;
}

static void draw_rival(Play *play)
{
    App *app = play->app;
    Stage *rival = &play->rival;
    if (!play->stage.state->challenge_shown) {
        ui_panel(&app->ui, play->stage.layout.rival);
        ui_label(&app->ui, play->stage.layout.rival, in_colour(STYLE_STRONG, COLOUR_MUTED),
                 _("Your best run"));
        return;
    }
    stage_follow(rival, session_rival(app->session), app->now);
    stage_draw_rival(rival, play->stage.layout.rival, _("Your best run"));
    if (rival->state->phase == PARLOUR_RACE) {
        ui_wake_at(&app->ui, app->now + TIME_QUICK / 2);
    }
}

static void finish(App *app)
{
    bool was_lesson = app->session->lineup.is_lesson;
    app_go(app, was_lesson ? &options_screen : &results_screen);
    if (was_lesson) {
        app_notify(app, _("That is all there is to %s. Enjoy!"), _(view_of(app->game)->title));
    }
}

static const char *next_label(const Stage *stage)
{
    const ParlourState *state = stage->state;
    bool ends_run = state->run_place + 1 == state->run_length;
    if (state->phase == PARLOUR_READY) {
        return _("Ready");
    }
    if (state->decided) {
        return _("Finish");
    }
    if (!ends_run || (state->last_round > 0 && stage->setup->game != PARLOUR_PARTY)) {
        return _("Next card");
    }
    return state->round_ended ? _("Next round") : _("Next player");
}

static void build_bar(Play *play, Box bar)
{
    App *app = play->app;
    Ui *ui = &app->ui;
    const ParlourState *state = play->stage.state;
    bool is_lesson = app->session->lineup.is_lesson;
    const char *text = coaching_commentary(play);
    bool goes_on = state->waits_for_next &&
                   ui_next_button(ui,
                                  state->phase == PARLOUR_READY ? play->stage.layout.ready
                                                                : cut_right(&bar, 220, GAP),
                                  next_label(&play->stage));
    if (is_lesson && state->phase <= PARLOUR_RACE &&
        ui_button(ui, cut_right(&bar, 150, GAP),
                  (ButtonSpec){.id = "skip", .label = _("Skip"), .look = LOOK_QUIET})) {
        app_go(app, &options_screen);
    }
    bool is_news = state->phase == PARLOUR_READY || state->phase == PARLOUR_RESULT;
    canvas_fill(ui->canvas, bar, GAP, is_news ? COLOUR_RAISED : COLOUR_PANEL);
    TextStyle style = is_lesson || play->help != HELP_NONE ? in_colour(STYLE_STRONG, COLOUR_GOLD)
                      : is_news                            ? STYLE_STRONG
                                                           : in_size(STYLE_NOTE, 17);
    ui_named_label(ui, "status", NULL, box_inset(bar, GAP, 1), wrapped(style), text);
    if (goes_on) {
        session_submit_verb(app->session, app->now, 0, PARLOUR_NEXT);
    }
}

static void build(App *app, void *state)
{
    Play *play = state;
    Stage *stage = &play->stage;
    Ui *ui = &app->ui;
    const Lineup *lineup = &app->session->lineup;
    follow(play);
    app->requests.watches_mice = has_several_mice(lineup);
    if (stage->state->phase == PARLOUR_OVER) {
        finish(app);
        return;
    }
    if (stage->state->paused) {
        stage_let_go(stage);
        pause_build(play);
        return;
    }
    play->discard_asked = false;
    app->requests.stays_awake = true;
    app->requests.times_presses =
        stage->state->phase == PARLOUR_RACE || stage->state->phase == PARLOUR_COUNTDOWN;
    app->requests.separates_mice = has_several_mice(lineup);

    coaching_update(play);
    stage->caption = lineup->is_lesson             ? _("Tutorial")
                     : lineup->mode == MODE_LADDER ? ui_format(ui, _("Level %d"), lineup->level)
                     : lineup->mode == MODE_DAILY  ? _("Daily")
                     : lineup->setup.game == PARLOUR_PARTY ? _("Party mix")
                                                           : NULL;
    stage_draw(stage, app->canvas.area);
    if (stage->has_rival) {
        draw_rival(play);
    }
    if (stage->layout.tools.width > 0) {
        coaching_build_tools(play, stage->layout.tools);
    }
    ButtonSpec pause = {"pause", _("Pause"), "pause",
                        .shortcuts = SHORTCUT(INTENT_BACK) | SHORTCUT(INTENT_PAUSE)};
    /* The results are about to open by themselves, with a rematch at the end of the bar. A click
     * that comes a moment late must not land on that. */
    bool is_ending = stage->state->decided && !stage->state->waits_for_next;
    bool pressed = is_ending ? ui_next_button(ui, stage->layout.corner, next_label(stage))
                             : ui_button(ui, stage->layout.corner, pause);
    build_bar(play, stage->layout.bar);
    if (pressed) {
        session_submit_verb(app->session, app->now, 0, is_ending ? PARLOUR_NEXT : PARLOUR_PAUSE);
    }
    if (has_several_mice(lineup)) {
        draw_cursors(play);
    }
    ui_wake_at(ui, session_deadline(app->session));
}

const Screen play_screen = {
    .name = "play",
    .state_size = sizeof(Play),
    .enter = enter,
    .cover = pause_match,
    .leave = leave,
    .handle = handle,
    .work = work,
    .build = build,
};
