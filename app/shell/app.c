/* Opens and closes everything that the game holds. */
#include "shell/app.h"

#include "base/hash.h"
#include "platform/language.h"
#include "platform/paths.h"
#include "shell/key_settings.h"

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
        lineup_translate(&app->lobby);
        if (app->session) {
            lineup_translate(&app->session->lineup);
        }
    }
    preferences_save(app->store, preferences, &app->saved);
}

uint64_t app_new_seed(App *app)
{
    uint64_t seed = app->next_seed;
    app->next_seed = hash_number(HASH_START, seed + 1) % CODE_SHORT_SEEDS;
    return seed;
}

Person app_player(const App *app)
{
    Lineup solo = lineup_solo((ParlourSetup){0}, app->preferences.player);
    return lineup_person(&solo, 0);
}

static void open_first_screen(App *app, const CommandLine *options, Recording *replay)
{
    app->next_seed =
        options->has_seed
            ? options->seed
            : ((uint64_t)time(NULL) * 2654435761U + SDL_GetPerformanceCounter()) % CODE_SHORT_SEEDS;
    app->now = app->awake_at = app->input.clock();
    app->stopped_at = UI_NEVER;
    app->woke_at = -1;
    app->routes->start(app, options, replay);
    app_navigate(app);
    app->entered_at = app->now - TIME_SLOW;
    app->stale = app->urgent = true;
}

static ExitStatus open_parts(App *app, const CommandLine *options, Clock clock)
{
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
    people_call_unnamed(app->store, lineup_unnamed_name);
    app->preferences = app->saved = preferences_load(app->store);
    if (app_open_window(app, options) != KEEP_GOING) {
        return EXIT_REFUSED;
    }
    input_open(&app->input, app->window, clock);
    key_settings_load(app->store, &app->input.keys);
    app->system_language = language_start(app->resources);
    app->ui.canvas = &app->canvas;
    app->ui.sound = sound_create();
    app->ui.pointer = (Point){-1, -1};
    app->tree_file.path = options->tree_file;
    SDL_strlcpy(app->phones.address, options->listen_address, sizeof app->phones.address);
    app->phones.port = options->listen_port;
    app->last_device = (Device){DEVICE_MOUSE, 0};
    app_apply_preferences(app);
    return KEEP_GOING;
}

ExitStatus app_open(App *app, const CommandLine *options, const Routes *routes, Clock clock)
{
    app->exit = KEEP_GOING;
    app->routes = routes;
    ReplayError unreadable;
    Recording *replay = NULL;
    if (options->replay_file && !(replay = replay_import(options->replay_file, &unreadable))) {
        return report_failure(EXIT_REFUSED, replay_fault_message(unreadable.fault), "%s: %s",
                              options->replay_file, unreadable.cause);
    }
    ExitStatus exit = open_parts(app, options, clock);
    bool seats_phones = options->starts_match && lineup_count(&options->lineup, DEVICE_PHONE) > 0;
    if (exit == KEEP_GOING && seats_phones && !phones_listen(app)) {
        exit = report_failure(EXIT_REFUSED, "cannot listen for phones", "%s", SDL_GetError());
    }
    if (exit == KEEP_GOING) {
        open_first_screen(app, options, replay);
    } else {
        recording_destroy(replay);
    }
    return exit;
}

void app_close(App *app)
{
    app_leave_screens(app);
    phones_close(app);
    app_set_session(app, NULL);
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
