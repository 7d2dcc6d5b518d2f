/* Watches a recorded match. */
#include "screens/page.h"

#include "views/commentary.h"
#include "views/speech.h"

#include <records.h>

enum { USUAL_SPEED = 1, SKIP = 5000 };

static const struct {
    const char *name;
    int percent;
} speeds[] = {{"½ ×", 50}, {"1 ×", 100}, {"2 ×", 200}, {"4 ×", 400}, {"8 ×", 800}};

typedef struct {
    Recording *recording;
    Playback *playback;
    Player players[PARLOUR_MAX_SEATS];
    Stage stage;
    double time;
    int64_t counted_to;
    int speed;
    bool playing;
} Replay;

/* A replay holds only names. Those that the house knows get their own characters. */
static void cast_players(App *app, Replay *replay)
{
    MatchInfo info = {0};
    for (int seat = 0; seat < replay->recording->setup.seat_count; seat++) {
        Person person = {.id = NO_PERSON};
        people_find(app->store, replay->recording->names[seat].text, &person);
        info.people[seat] = person.id;
    }
    Lineup lineup = lineup_of_info(&replay->recording->setup, &info);
    lineup_dress(&lineup, app->store);
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        replay->players[seat] =
            (Player){replay->recording->names[seat], .character = lineup.players[seat].character};
    }
}

static void enter(App *app, void *state)
{
    Replay *replay = state;
    replay->counted_to = app->now;
    if (replay->playback) {
        return;
    }
    ReplayError error = {.cause = "out of memory"};
    replay->playback = playback_create(replay->recording, &error);
    replay->speed = USUAL_SPEED;
    replay->playing = true;
    cast_players(app, replay);
    if (!replay->playback ||
        !stage_open_to_watch(&replay->stage, &app->ui, &app->input, replay->players)) {
        app_notify(app, _("The replay cannot be read: %s"), error.cause);
        app_pop(app);
    } else if (records_note_replay(app->store, app_player(app).id, &replay->recording->setup)) {
        app_notify(app,
                   _("This replay gives a daily away. For %s, it now counts as played with help."),
                   app_player(app).name.text);
    }
}

static void leave(App *app, void *state)
{
    (void)app;
    Replay *replay = state;
    stage_close(&replay->stage);
    playback_destroy(replay->playback);
    recording_destroy(replay->recording);
}

static bool handle(App *app, void *state, const Event *event)
{
    (void)app;
    Replay *replay = state;
    replay->playing &= event->kind != EVENT_FOCUS_LOST;
    return false;
}

static bool work(App *app, void *state)
{
    (void)app;
    Replay *replay = state;
    return replay->playback && playback_work(replay->playback);
}

static void export(App *app, const Recording *recording)
{
    char path[REPLAY_PATH_SIZE];
    ReplayError error;
    if (!app->data_folder) {
        app_notify(app, "%s", _("There is no folder to save in."));
    } else if (replay_export(recording, ui_format(&app->ui, "%sreplays", app->data_folder), path,
                             &error)) {
        app_notify(app, _("Saved as %s"), path);
    } else {
        app_notify(app, _("The replay cannot be saved: %s"), error.cause);
    }
}

static void build_transport(App *app, Replay *replay, Box box)
{
    Ui *ui = &app->ui;
    double length = (double)SDL_max(replay->recording->length, 1);
    ButtonSpec toggle = {"play",
                         replay->playing ? _("Pause") : _("Watch"),
                         replay->playing ? "pause" : "play",
                         LOOK_PRIMARY,
                         .icon_only = true,
                         .is_default = true,
                         .shortcuts = SHORTCUT(INTENT_PAUSE)};
    if (ui_button(ui, cut_left(&box, 72, 10), toggle)) {
        replay->playing = !replay->playing;
        replay->time = replay->time >= length ? 0 : replay->time;
    }
    Box save = cut_right(&box, 160, 10);
    Box speed = cut_right(&box, 160, 10);
    const char *clock = ui_format(ui, "%s / %s", words_clock(ui, (ParlourTime)replay->time, false),
                                  words_clock(ui, replay->recording->length, false));
    ui_label(ui, cut_right(&box, 120, 0), STYLE_NOTE, clock);
    float part = (float)(replay->time / length);
    float scrubbed = ui_slider(ui, "scrub", box, part, (float)(SKIP / length));
    replay->stage.silent = scrubbed != part || replay->speed > USUAL_SPEED + 1;
    if (scrubbed != part) {
        replay->time = scrubbed * length;
        ui_wake_at(ui, ui->now);
    }
    replay->speed = ui_stepper(ui, "speed", speed, speeds[replay->speed].name,
                               (Range){replay->speed, 0, SDL_arraysize(speeds) - 1});
    if (ui_button(ui, save, (ButtonSpec){"export", _("Export"), "export", .look = LOOK_PLAIN})) {
        export(app, replay->recording);
    }
}

static void update(App *app, void *state)
{
    Replay *replay = state;
    if (replay->playing) {
        replay->time +=
            (double)(app->now - replay->counted_to) * speeds[replay->speed].percent / 100;
    }
    replay->counted_to = app->now;
    if (replay->time >= (double)replay->recording->length) {
        replay->time = (double)replay->recording->length;
        replay->playing = false;
    }
    stage_watch(&replay->stage, playback_seek(replay->playback, (ParlourTime)replay->time),
                app->now);
}

static void build(App *app, void *state)
{
    Replay *replay = state;
    Stage *stage = &replay->stage;
    Ui *ui = &app->ui;
    Box area = app->canvas.area;
    Box transport = box_inset(
        box_moved(cut_bottom(&area, CONTROL_HEIGHT + GAP, -4), 0, -GAP / 2.0F), MARGIN, GAP / 2.0F);

    stage->running = app->requests.stays_awake = replay->playing;
    stage->patterns = app->preferences.patterns;
    stage->card_numbers = app->preferences.card_numbers;
    stage->caption = _("Replay");
    stage_draw(stage, area);
    build_transport(app, replay, transport);
    /* A solo result is told against its par, which a seek leaves to be worked out. */
    bool awaits_par =
        stage->setup->seat_count == 1 && stage_attempt(stage, 0)->par == PARLOUR_PAR_UNKNOWN;
    bool has_news = phase_is_after_race(stage->state->phase) && !awaits_par;
    unsigned everybody = (1U << stage->setup->seat_count) - 1;
    speech_draw(stage,
                has_news ? commentary_of(stage) : words_names(ui, replay->players, everybody),
                false);
    if (ui_button(ui, stage->layout.corner,
                  (ButtonSpec){"back", _("Close"), "close", .icon_only = true,
                               .shortcuts = SHORTCUT(INTENT_BACK)})) {
        app_pop(app);
    }
    ui_wake_at(ui, replay->playing ? app->now : UI_NEVER);
}

static ParlourGame game_shown(const void *state)
{
    return stage_heat(&((const Replay *)state)->stage)->game;
}

static const Screen screen = {
    .name = "replay",
    .state_size = sizeof(Replay),
    .enter = enter,
    .leave = leave,
    .handle = handle,
    .update = update,
    .work = work,
    .build = build,
    .game = game_shown,
    .draws_room = true,
};

void replay_open(App *app, Recording *recording)
{
    if (!recording) {
        app_notify(app, "%s", _("That match can no longer be opened."));
        return;
    }
    if (app_top(app)->screen == &screen) {
        app_pop(app);
    }
    if (!app_push(app, &screen, &(Replay){.recording = recording})) {
        recording_destroy(recording);
    }
}
