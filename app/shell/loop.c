/* Events in, frames out, and sleep in between. */
#include "shell/app.h"

#include "screens/screens.h"

enum { ICON_SIZE = 128, RESIZE_REST = 200 };

static void draw_fade(App *app)
{
    app->canvas.opacity = 1 - ui_ease(&app->ui, app->now - app->entered_at, TIME_EASY);
    canvas_backdrop(&app->canvas, COLOUR_POOL, COLOUR_NIGHT);
    app->canvas.opacity = 1;
}

static void pump(void *input)
{
    input_pump(input);
}

/* While the window's edge is dragged, art and text are stretched, and they sharpen once it rests.
 * A single change of size, as to full screen, is drawn sharp at once. */
static void begin_frame(App *app)
{
    SDL_Point size = app->renderer->size(app->renderer);
    bool *hurried = &app->canvas.images.hurried;
    bool is_recent = app->now < app->resized_at + RESIZE_REST;
    bool is_resized = size.x != app->canvas.pixels.x || size.y != app->canvas.pixels.y;
    *hurried = is_recent && (*hurried || is_resized);
    if (is_resized && app->frames > 0) {
        app->resized_at = app->now;
    }
    app->canvas.images.breather = (Breather){pump, &app->input};
    canvas_begin(&app->canvas, size);
    ui_begin(&app->ui, app->now);
    if (*hurried) {
        ui_wake_at(&app->ui, app->resized_at + RESIZE_REST);
    }
}

static void build(App *app)
{
    do {
        while (app_navigate(app)) {
        }
        const Place *top = app_top(app);
        app->needs = (Needs){0};
        begin_frame(app);
        canvas_backdrop(&app->canvas, COLOUR_POOL, COLOUR_NIGHT);
        ui_state(&app->ui, "screen", top->screen->name);
        top->screen->build(app, top->state);
        draw_fade(app);
        app_draw_notice(app);
        ui_end(&app->ui);
        app_apply_preferences(app);
    } while (app->coming || app->kept_depth != app->depth);
    input_pump(&app->input); /* so that a press made meanwhile is timed truly */
}

static void remember_window(App *app)
{
    Uint32 flags = SDL_GetWindowFlags(app->window);
    if (app->remembers_window && !(flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED))) {
        SDL_GetWindowSize(app->window, &app->preferences.window_width,
                          &app->preferences.window_height);
    }
}

/* What means the same on every screen. Returns whether the event was one of those. */
static bool handle_anywhere(App *app, const Event *event)
{
    Intent intent =
        event->kind == EVENT_BUTTON_DOWN && !event->repeat ? event->intent : INTENT_NONE;
    if (event->kind == EVENT_QUIT) {
        app->exit = EXIT_DONE;
    } else if (event->kind == EVENT_EXPOSED) {
        app->exposed = true;
        remember_window(app);
    } else if (event->kind == EVENT_FILE_DROPPED) {
        app_watch_file(app, event->path);
    } else if (intent == INTENT_FULLSCREEN) {
        app->preferences.fullscreen = !window_is_fullscreen(app->window);
    } else if (intent == INTENT_RULES && !app_is_showing(app, &rules_screen)) {
        app_push(app, &rules_screen);
    } else {
        return false;
    }
    return true;
}

static void handle(App *app, const Event *event)
{
    const Place *top = app_top(app);
    app->now = SDL_max(app->now, event->time);
    if (event->kind == EVENT_PRESS ||
        (event->kind == EVENT_BUTTON_DOWN && event->intent != INTENT_NONE)) {
        app->last_device = event->device;
    }
    if (!handle_anywhere(app, event) && !ui_draft_event(&app->ui, event) &&
        !(top->screen->handle && top->screen->handle(app, top->state, event))) {
        ui_event(&app->ui, event);
    }
    app->stale = true;
    /* Each press gets a build of its own, so that none is lost between two frames. */
    if (event->kind != EVENT_MOVE && event->kind != EVENT_EXPOSED) {
        app->urgent = true;
        build(app);
    }
}

static void set_icon(App *app)
{
    Image *logo = art_image(&app->canvas.images, app->resources,
                            (ArtRequest){.name = "logo", .width = ICON_SIZE, .height = ICON_SIZE});
    SDL_Surface *icon =
        logo ? SDL_CreateRGBSurfaceWithFormatFrom(logo->pixels, logo->width, logo->height, 32,
                                                  logo->width * 4, SDL_PIXELFORMAT_ARGB8888)
             : NULL;
    if (icon) {
        SDL_SetWindowIcon(app->window, icon);
        SDL_FreeSurface(icon);
    }
}

static bool is_minimised(const App *app)
{
    return SDL_GetWindowFlags(app->window) & SDL_WINDOW_MINIMIZED;
}

static void draw(App *app)
{
    build(app);
    app->stale = app->urgent = false;
    app->drawn_at = app->now;
    if (app->canvas.failure[0] != '\0') {
        app->exit = options_complain(EXIT_REFUSED, "missing resource", "%s", app->canvas.failure);
        return;
    }
    if (!is_minimised(app)) {
        app->renderer->present(app->renderer, &app->canvas.quads, app->exposed,
                               app->canvas.images.breather);
        input_pump(&app->input);
        app->exposed = false;
    }
    if (app->dump.path && !dump_update(&app->dump, &app->ui)) {
        app->exit =
            options_complain(EXIT_REFUSED, "cannot write the UI tree", "%s", SDL_GetError());
    }
    if (app->frames++ == 0) { /* what can wait until the player has something to look at */
        set_icon(app);
        pads_start(&app->input.pads);
    }
}

static void meet_needs(App *app)
{
    Cursors *cursors = &app->input.cursors;
    /* A lobby must know which mouse made the click that opened it. */
    cursors_watch(cursors, app->needs.watches_mice || SDL_GetMouseFocus() == app->window);
    cursors_separate(cursors, app->needs.separates_mice);
    if (app->needs.stays_awake) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

static int64_t next_frame(const App *app)
{
    int64_t due = app->stale ? app->now : is_minimised(app) ? UI_NEVER : app->ui.wake_at;
    return app->urgent ? due : SDL_max(due, app->drawn_at + window_frame_time(app->window));
}

void app_step(App *app)
{
    input_pump(&app->input);
    for (Event event; app->exit == KEEP_GOING && event_queue_take(&app->input.queue, &event);) {
        handle(app, &event);
        SDL_free(event.path);
    }
    app->now = SDL_max(app->now, app->input.clock());
    if (app->exit == KEEP_GOING && app->now >= next_frame(app)) {
        draw(app);
    }
    const Place *top = app_top(app);
    app->busy = top->screen->work && top->screen->work(app, top->state);
    app->stale |= app->busy;
    meet_needs(app);
}

int64_t app_idle_time(App *app)
{
    int64_t idle = app->busy ? 0 : next_frame(app) - app->input.clock();
    int sound = sound_rest(app->ui.sound);
    return sound >= 0 ? SDL_min(idle, sound) : idle;
}

void app_run(App *app)
{
    for (app_step(app); app->exit == KEEP_GOING; app_step(app)) {
        input_wait(&app->input, app_idle_time(app), app->needs.racing);
    }
}
