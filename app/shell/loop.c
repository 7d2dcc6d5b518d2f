/* Events in, frames out, and sleep in between. */
#include "shell/app.h"

enum { LONGEST_SLEEP = 10000 }; /* so that a still screen notices a new day */

/* What means the same on every screen. Returns whether the event was one of those. */
static bool handle_anywhere(App *app, const Event *event)
{
    Intent intent =
        event->kind == EVENT_BUTTON_DOWN && !event->repeat ? event->intent : INTENT_NONE;
    if (event->kind == EVENT_QUIT) {
        app->exit = EXIT_DONE;
    } else if (event->kind == EVENT_EXPOSED) {
        app->exposed = true;
        app_remember_window(app);
    } else if (event->kind == EVENT_FILE_DROPPED) {
        app->routes->watch_file(app, event->path);
    } else if (intent == INTENT_FULLSCREEN) {
        app->preferences.fullscreen = !window_is_fullscreen(app->window);
    } else if (intent == INTENT_RULES) {
        app->routes->show_rules(app, app_game_in_view(app));
    } else {
        return false;
    }
    return true;
}

/* Brings the match and the top screen up to `app->now`. */
static void update(App *app)
{
    do {
        app_navigate(app);
        app_advance_match(app);
        const OpenScreen *top = app_top(app);
        if (top->screen->update) {
            top->screen->update(app, top->state);
            app_advance_match(app);
        }
    } while (app_is_changing_screen(app));
}

static void update_and_build(App *app)
{
    do {
        update(app);
        app_build(app);
    } while (app_is_changing_screen(app));
    app->awaits_build = false;
}

/* It was meant for the board that a stopped game still showed, and not for the pause menu. */
static bool is_from_lost_time(const App *app, const Event *event)
{
    return (event->kind == EVENT_PRESS || event->kind == EVENT_BUTTON_DOWN) &&
           event->time <= app->woke_at;
}

static bool is_release(const Event *event)
{
    return event->kind == EVENT_RELEASE || event->kind == EVENT_BUTTON_UP;
}

static void handle(App *app, const Event *event)
{
    if (app->awaits_build && !is_release(event)) {
        update_and_build(app); /* so that it meets the controls as the last press left them */
    }
    app->now = SDL_max(app->now, event->time);
    update(app);
    if (is_from_lost_time(app, event) || !ui_admit_event(&app->ui, event)) {
        return;
    }
    const OpenScreen *top = app_top(app);
    if (event->kind == EVENT_PRESS ||
        (event->kind == EVENT_BUTTON_DOWN && event->intent != INTENT_NONE)) {
        app->last_device = event->device;
    }
    if (!handle_anywhere(app, event) && !ui_text_edit_event(&app->ui, event) &&
        !(top->screen->handle && top->screen->handle(app, top->state, event))) {
        ui_event(&app->ui, event);
    }
    if (event_is_pointer(event) || event_is_button(event)) {
        app_expect_sound(app);
    }
    app->stale = true;
    if (event->kind != EVENT_MOVE && event->kind != EVENT_EXPOSED) {
        app->urgent = app->awaits_build = true;
    }
    /* A control acts halfway through a build, so that build is not the one to show. */
    if (ui_has_action(&app->ui) || app_is_changing_screen(app)) {
        update_and_build(app);
    }
}

void app_step(App *app)
{
    app_poll(app);
    for (Event event; app->exit == KEEP_GOING && event_queue_take(&app->input.queue, &event);) {
        handle(app, &event);
        SDL_free(event.path);
    }
    app->now = SDL_max(app->now, app->awake_at);
    update(app);
    /* After the window's own presses, which would otherwise be stamped late. */
    if (app->phones.server) {
        phones_update(app);
        update(app);
    }
    if (phones_draw(app)) {
        app_write_tree(app);
    }
    if (app->exit == KEEP_GOING && app->now >= app_next_frame(app)) {
        update_and_build(app);
        app_present(app);
    }
    const OpenScreen *top = app_top(app);
    app->busy = top->screen->work && top->screen->work(app, top->state);
    app->stale |= app->busy;
    app_apply_desktop_requests(app);
}

int64_t app_idle_time(App *app)
{
    int64_t frame = app_next_frame(app);
    int64_t match = app_match_deadline(app);
    int64_t phones = phones_next_frame(app);
    int64_t idle = app->busy ? 0 : SDL_min(SDL_min(frame, match), phones) - app->input.clock();
    idle = SDL_min(idle, LONGEST_SLEEP);
    int sound = sound_rest(app->ui.sound);
    return sound >= 0 ? SDL_min(idle, sound) : idle;
}

void app_run(App *app)
{
    for (app_step(app); app->exit == KEEP_GOING; app_step(app)) {
        input_wait(&app->input, app_idle_time(app), app->requests.times_presses);
    }
}
