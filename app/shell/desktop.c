/* The window's place on the desktop, and what it asks of the desktop. */
#include "shell/app.h"

#include "base/translate.h"

/* How long the sound device is held after the last sign of life. An open one costs power, and one
 * that is opened along with a match loses its first sounds. */
enum { READY_IN_MENU = 6000, READY_NEAR_MATCH = 30000 };

ExitStatus app_open_window(App *app, const CommandLine *options)
{
    const Preferences *preferences = &app->preferences;
    app->remembers_window = options->window.x == 0;
    SDL_Point size = options->window;
    if (app->remembers_window && preferences->window_width > 0 && preferences->window_height > 0) {
        size = (SDL_Point){preferences->window_width, preferences->window_height};
    }
    bool fullscreen = options->fullscreen || (app->remembers_window && preferences->fullscreen);
    app->preferences.fullscreen = app->saved.fullscreen = fullscreen;

    if (window_prefers_gpu(options->renderer)) {
        app->window = window_open(size, true);
        app->renderer = app->window ? gpu_renderer_create(app->window) : NULL;
    }
    if (!app->renderer && options->renderer != RENDERER_GPU) {
        if (app->window) {
            SDL_DestroyWindow(app->window);
        }
        app->window = window_open(size, false);
        app->renderer = app->window ? software_renderer_create(app->window) : NULL;
    }
    if (!app->renderer) {
        return report_failure(EXIT_REFUSED, "cannot open a window", "%s", SDL_GetError());
    }
    window_show(app->window, fullscreen, app->remembers_window);
    return KEEP_GOING;
}

void app_remember_window(App *app)
{
    Uint32 flags = SDL_GetWindowFlags(app->window);
    if (app->remembers_window && !(flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED))) {
        SDL_GetWindowSize(app->window, &app->preferences.window_width,
                          &app->preferences.window_height);
    }
}

void app_expect_sound(App *app)
{
    bool is_near_match = app->session || app->requests.leads_to_match;
    sound_stay_ready(app->ui.sound, is_near_match ? READY_NEAR_MATCH : READY_IN_MENU);
}

void app_apply_desktop_requests(App *app)
{
    Cursors *cursors = &app->input.cursors;
    /* A lobby must know which mouse made the click that opened it, and no click in a race does. */
    bool may_open_lobby = !app->requests.times_presses && SDL_GetMouseFocus() == app->window;
    window_follow_drag();
    cursors_watch(cursors, app->requests.watches_mice || may_open_lobby);
    cursors_separate(cursors, app->requests.separates_mice);
    if (app->requests.times_presses) { /* however long the players think */
        app_expect_sound(app);
    }
    if (app->requests.stays_awake) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void app_copy(App *app, const char *text, const char *name)
{
    app_notify(app,
               SDL_SetClipboardText(text) == 0 ? _("Copied: %s")
                                               : _("The clipboard would not take: %s"),
               name);
}
