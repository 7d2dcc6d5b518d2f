/* Opens and closes everything that the game holds. */
#include "shell/app.h"

#include "platform/language.h"
#include "platform/paths.h"
#include "screens/screens.h"

#include <time.h>

#define LARGE_TEXT 1.2F

void app_apply_preferences(App *app)
{
    const Preferences *preferences = &app->preferences;
    app->ui.reduced_motion = preferences->reduced_motion;
    app->canvas.text_scale = preferences->large_text ? LARGE_TEXT : 1;
    sound_set_volume(app->ui.sound, preferences->muted ? 0 : preferences->volume);
    if (preferences->fullscreen != app->saved.fullscreen) {
        window_set_fullscreen(app->window, preferences->fullscreen);
    }
    if (preferences->language != app->saved.language || app->frames == 0) {
        language_use(preferences->language == LANGUAGE_OF_SYSTEM ? app->system_language
                                                                 : preferences->language);
    }
    preferences_save(app->store, preferences, &app->saved);
}

/* Names the command line's seats, now that the language is known. */
static Lineup named(const App *app, const Lineup *given)
{
    Lineup lineup = {.setup = given->setup};
    lineup.setup.seat_count = 0;
    for (int seat = 0; seat < given->setup.seat_count; seat++) {
        lineup_add(&lineup, given->setup.seats[seat].player, given->players[seat].device);
        if (seat == 0 && given->setup.seats[0].player == PARLOUR_HUMAN) {
            lineup.players[0].name = app_player(app);
        }
    }
    return lineup;
}

static void open_first_screen(App *app, const CommandLine *options)
{
    app->next_seed =
        options->has_seed
            ? options->seed
            : ((uint64_t)time(NULL) * 2654435761U + SDL_GetPerformanceCounter()) % CODE_SHORT_SEEDS;
    app->now = app->input.clock();
    app_push(app, &home_screen);
    app_navigate(app);
    if (options->starts_match) {
        Lineup lineup = named(app, &options->lineup);
        lineup_reseed(&lineup, app_new_seed(app));
        app_play(app, &lineup, NULL);
    } else if (app->replay) {
        app_push(app, &replay_screen);
    }
    app_navigate(app);
    app->entered_at = app->now - TIME_SLOW;
    app->stale = app->urgent = true;
}

ExitStatus app_open(App *app, const CommandLine *options, Clock clock)
{
    app->exit = KEEP_GOING;
    ReplayError unreadable;
    if (options->replay_file && !(app->replay = replay_import(options->replay_file, &unreadable))) {
        return report_failure(EXIT_REFUSED, replay_fault_message(unreadable.fault), "%s: %s",
                              options->replay_file, unreadable.cause);
    }
    if (!window_connect()) {
        return report_failure(EXIT_REFUSED, "no display", "%s", SDL_GetError());
    }
    app->resources = paths_resources();
    if (!app->resources || !canvas_open(&app->canvas, app->resources)) {
        return report_failure(EXIT_REFUSED, "missing resource", "%s", SDL_GetError());
    }
    app->data_folder = paths_data(options->data_folder);
    app->store = store_open(app->data_folder);
    if (!app->store) {
        return report_failure(EXIT_REFUSED, "out of memory", "the store cannot be opened");
    }
    app->preferences = app->saved = preferences_load(app->store);
    if (app_open_window(app, options) != KEEP_GOING) {
        return EXIT_REFUSED;
    }
    input_open(&app->input, app->window, clock);
    preferences_load_keys(app->store, &app->input.keys);
    app->system_language = language_start(app->resources);
    app->ui.canvas = &app->canvas;
    app->ui.sound = sound_create();
    app->ui.pointer = (Point){-1, -1};
    app->tree_file.path = options->tree_file;
    app->last_device = (Device){DEVICE_MOUSE, 0};
    app_apply_preferences(app);
    open_first_screen(app, options);
    return KEEP_GOING;
}

void app_close(App *app)
{
    app->kept_depth = 0;
    app->coming = NULL;
    app_navigate(app);
    if (app->session) {
        session_advance(app->session, app->now);
    }
    session_end(app->session);
    recording_destroy(app->replay);
    if (app->store) {
        store_close(app->store);
    }
    sound_destroy(app->ui.sound);
    input_close(&app->input);
    canvas_close(&app->canvas);
    if (app->renderer) {
        app->renderer->destroy(app->renderer);
    }
    if (app->window) {
        SDL_DestroyWindow(app->window);
    }
    SDL_free(app->resources);
    SDL_free(app->data_folder);
    SDL_Quit();
}
