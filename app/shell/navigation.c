/* The stack of screens. */
#include "shell/app.h"

#include <stdlib.h>

enum { NOTICE_GLANCE = 1000 };

void app_push(App *app, const Screen *screen)
{
    app->kept_depth = SDL_min(app->depth, MAX_SCREENS - 1);
    app->coming = screen;
}

void app_pop(App *app)
{
    app->kept_depth = SDL_max(app->depth - 1, 1);
    app->coming = NULL;
}

void app_go(App *app, const Screen *screen)
{
    app->kept_depth = 1;
    app->coming = screen;
}

const OpenScreen *app_top(const App *app)
{
    return &app->screens[app->depth - 1];
}

bool app_is_showing(const App *app, const Screen *screen)
{
    bool showing = false;
    for (int i = 0; i < app->depth; i++) {
        showing |= app->screens[i].screen == screen;
    }
    return showing;
}

static void call(App *app, void (*hook)(App *, void *))
{
    if (hook) {
        hook(app, app_top(app)->state);
    }
}

bool app_navigate(App *app)
{
    if (!app->coming && app->kept_depth == app->depth) {
        return false;
    }
    if (app->depth > 0 && app->kept_depth == app->depth) {
        call(app, app_top(app)->screen->cover);
    }
    for (; app->depth > app->kept_depth; app->depth--) {
        call(app, app_top(app)->screen->leave);
        free(app_top(app)->state);
    }
    void *state = app->coming ? calloc(1, app->coming->state_size + 1) : NULL;
    if (state) {
        app->screens[app->depth++] = (OpenScreen){app->coming, state};
    }
    app->coming = NULL;
    app->kept_depth = app->depth;
    if (app->depth > 0) {
        if (app->now - app->notice_at > NOTICE_GLANCE) { /* it was about the screen that is left */
            app->notice[0] = '\0';
        }
        ui_reset(&app->ui);
        app->entered_at = app->now;
        call(app, app_top(app)->screen->enter);
    }
    return true;
}
