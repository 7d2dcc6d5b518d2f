/* The stack of screens. */
#include "shell/app.h"

#include <stdlib.h>
#include <string.h>

enum { NOTICE_GLANCE = 1000 };

static void close_screen(App *app, OpenScreen *open)
{
    if (open->screen && open->screen->leave) {
        open->screen->leave(app, open->state);
    }
    free(open->state);
    *open = (OpenScreen){0};
}

static void keep_screens(App *app, int depth)
{
    close_screen(app, &app->coming);
    app->kept_depth = depth;
}

bool app_push(App *app, const Screen *screen, const void *arguments)
{
    void *state = calloc(1, screen->state_size + 1);
    if (!state) {
        return false;
    }
    if (arguments) {
        memcpy(state, arguments, screen->state_size);
    }
    keep_screens(app, SDL_min(app->kept_depth, MAX_SCREENS - 1));
    app->coming = (OpenScreen){screen, state};
    return true;
}

void app_pop(App *app)
{
    keep_screens(app, SDL_max(app->depth - 1, 1));
}

void app_go_home(App *app)
{
    keep_screens(app, 1);
}

void app_leave_screens(App *app)
{
    keep_screens(app, 0);
    app_navigate(app);
}

const OpenScreen *app_top(const App *app)
{
    return &app->screens[app->depth - 1];
}

bool app_is_showing(const App *app, const char *screen_name)
{
    bool showing = false;
    for (int i = 0; i < app->depth; i++) {
        showing |= strcmp(app->screens[i].screen->name, screen_name) == 0;
    }
    return showing;
}

ParlourGame app_game_in_view(const App *app)
{
    for (int i = app->depth - 1; i >= 0; i--) {
        const OpenScreen *open = &app->screens[i];
        if (open->screen->game) {
            return open->screen->game(open->state);
        }
    }
    return FIRST_GAME;
}

bool app_is_changing_screen(const App *app)
{
    return app->coming.screen || app->kept_depth != app->depth;
}

static void call(App *app, void (*hook)(App *, void *))
{
    if (hook) {
        hook(app, app_top(app)->state);
    }
}

static void change_screen(App *app)
{
    if (app->depth > 0 && app->kept_depth == app->depth) {
        call(app, app_top(app)->screen->cover);
    }
    while (app->depth > app->kept_depth) {
        close_screen(app, &app->screens[--app->depth]);
    }
    if (app->coming.screen) {
        app->screens[app->depth++] = app->coming;
    }
    app->coming = (OpenScreen){0};
    app->kept_depth = app->depth;
    if (app->depth > 0) {
        if (app->now - app->notice_at > NOTICE_GLANCE) { /* it was about the screen that is left */
            app->notice[0] = '\0';
        }
        ui_reset(&app->ui);
        app->entered_at = app->now;
        app->fades_in = app->frames > 0;
        app->stale = true;
        call(app, app_top(app)->screen->enter);
    }
}

void app_navigate(App *app)
{
    while (app_is_changing_screen(app)) { /* a screen may leave as it is entered */
        change_screen(app);
    }
}
