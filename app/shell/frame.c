/* Builds the top screen, and puts it on the window. */
#include "shell/app.h"

#include "views/view.h"

enum { ICON_SIZE = 128, RESIZE_REST = 200 };

/* The lights come up on each screen but the first. */
static void draw_fade(App *app)
{
    if (app->fades_in) {
        float dark = 1 - ui_ease(&app->ui, app->now - app->entered_at, TIME_EASY);
        canvas_fill(&app->canvas, app->canvas.area, 0, colour_faded(COLOUR_NIGHT, 0.7F * dark));
    }
}

/* While the window's edge is dragged, art and text are stretched, and they sharpen once it rests.
 * A single change of size, as to full screen, is drawn sharp at once. */
static void begin_frame(App *app)
{
    SDL_Point size = app->renderer->size(app->renderer);
    bool *stretches = &app->canvas.images.stretches;
    bool is_recent = app->now < app->resized_at + RESIZE_REST;
    bool is_resized = size.x != app->canvas.pixels.x || size.y != app->canvas.pixels.y;
    *stretches = is_recent && (*stretches || is_resized);
    if (is_resized && app->frames > 0) {
        app->resized_at = app->now;
    }
    app->canvas.images.poll_hook = app_poll_hook(app);
    canvas_begin(&app->canvas, size);
    ui_begin(&app->ui, app->now);
    if (*stretches) {
        ui_wake_at(&app->ui, app->resized_at + RESIZE_REST);
    }
}

static void build(App *app)
{
    const OpenScreen *top = app_top(app);
    app->requests = (DesktopRequests){0};
    begin_frame(app);
    if (!top->screen->draws_room) {
        Room *room =
            top->screen->game ? view_of(top->screen->game(top->state))->draw_room : room_parlour;
        room(&app->ui, room_for_page(app->canvas.area));
    }
    ui_state(&app->ui, "screen", top->screen->name);
    top->screen->build(app, top->state);
    ui_build_question(&app->ui);
    draw_fade(app);
    app_draw_notice(app);
    ui_end(&app->ui);
    app_apply_preferences(app);
    app_poll(app); /* so that a press made meanwhile is timed truly */
}

/* Most of the wait for the first frame is for its art. So that frame is rehearsed, to learn what
 * art it needs, and all of it is then drawn at once. */
static void prepare_art(App *app)
{
    ArtBatch batch = {0};
    app->canvas.batch = &batch;
    build(app);
    app->canvas.batch = NULL;
    art_batch_draw(&batch, &app->canvas.images, app->resources);
}

void app_build(App *app)
{
    if (app->ui.build == 0) {
        prepare_art(app);
    }
    build(app);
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

void app_write_tree(App *app)
{
    if (!app->tree_file.path) {
        return;
    }
    TreePart parts[1 + MAX_PHONES] = {{&app->ui, 0, 1}};
    int count = 1;
    for (int i = 0; i < MAX_PHONES; i++) {
        const Phone *phone = app->phones.items[i];
        if (phone && phone->ui.node_count > 0) {
            parts[count++] = (TreePart){&phone->ui, phone->number,
                                        (float)phone->size.x / (float)phone->pixels.x};
        }
    }
    if (!tree_file_update(&app->tree_file, parts, count)) {
        app->exit = report_failure(EXIT_REFUSED, "cannot write the UI tree", "%s", SDL_GetError());
    }
}

void app_present(App *app)
{
    app->stale = app->urgent = false;
    app->drawn_at = app->now;
    if (app->canvas.failure[0] != '\0') {
        app->exit = report_failure(EXIT_REFUSED, "missing resource", "%s", app->canvas.failure);
        return;
    }
    if (!is_minimised(app)) {
        app->renderer->present(app->renderer, &app->canvas.quads, app->exposed,
                               app->canvas.images.poll_hook);
        app_poll(app);
        app->exposed = false;
    }
    phones_refresh(app);
    app_write_tree(app);
    if (app->frames++ == 0) { /* what can wait until the player has something to look at */
        set_icon(app);
        pads_start(&app->input.pads);
        app->awake_at = app->input.clock(); /* that can be slow, but is no lost time */
        app->stopped_at = UI_NEVER;
    }
}

int64_t app_next_frame(const App *app)
{
    int64_t due = app->stale ? app->now : is_minimised(app) ? UI_NEVER : app->ui.wake_at;
    return app->urgent ? due : SDL_max(due, app->drawn_at + window_frame_time(app->window));
}
