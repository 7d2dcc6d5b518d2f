/* Builds each phone's screen, and sends what has changed. */
#include "shell/app.h"

#include "base/translate.h"

enum {
    /* The smallest canvases, whose units are about a phone's CSS pixels. */
    UPRIGHT_WIDTH = 380,
    UPRIGHT_HEIGHT = 580,
    SIDEWAYS_WIDTH = 660,
    SIDEWAYS_HEIGHT = 330,
    TIME_SLICE = 3, /* of drawing phones, after which the window gets its turn */
    MAX_NAME_LETTERS = 24,
};

bool phone_open_stage(App *app, Phone *phone, Session *session, int seat)
{
    Stage *stage = &phone->stage;
    if (stage->session != session || stage->own_seat != seat) {
        phone_close_stage(app, phone);
        bool is_open = stage_open(stage, &phone->ui, &app->input, session);
        stage->own_seat = seat;
        stage->last_used = (Device){DEVICE_PHONE, phone->number};
        stage->is_handheld = stage->silent = true;
        stage->is_practice = session == app->practice;
        if (!is_open || !app_attach_stage(app, stage)) {
            phone_close_stage(app, phone);
        }
    }
    stage->patterns = app->preferences.patterns;
    return stage->session != NULL;
}

void phone_close_stage(App *app, Phone *phone)
{
    app_detach_stage(app, &phone->stage);
    stage_close(&phone->stage);
    phone->stage.session = NULL;
}

void phone_build(App *app, Phone *phone)
{
    Canvas *canvas = &phone->canvas;
    canvas->smallest = phone->size.x < phone->size.y ? (Point){UPRIGHT_WIDTH, UPRIGHT_HEIGHT}
                                                     : (Point){SIDEWAYS_WIDTH, SIDEWAYS_HEIGHT};
    canvas->images.poll_hook = app_poll_hook(app);
    phone->ui.reduced_motion = app->ui.reduced_motion;
    phone->field = (Box){0};
    canvas_begin(canvas, phone->pixels);
    ui_begin(&phone->ui, app->now);
    const OpenScreen *open = app_top(app);
    while (!open->screen->build_phone) { /* the first screen has one */
        open--;
    }
    open->screen->build_phone(app, open->state, phone);
    ui_end(&phone->ui);
}

static void show_field(App *app, Phone *phone)
{
    float zoom = phone->canvas.scale * (float)phone->size.x / (float)phone->pixels.x;
    Box box = phone->field;
    SDL_Rect field = {(int)(box.x * zoom), (int)(box.y * zoom), (int)(box.width * zoom),
                      (int)(box.height * zoom)};
    if (!SDL_RectEquals(&field, &phone->shown_field)) {
        phone->shown_field = field;
        phone_server_show_field(
            app->phones.server, phone->visitor,
            (PhoneField){field, phone->draft.name, _("Name"), MAX_NAME_LETTERS});
    }
}

static void draw(App *app, Phone *phone)
{
    phone_build(app, phone);
    size_t size;
    uint8_t *frame =
        phone->wire ? wire_encode(phone->wire, &phone->canvas.quads, phone->pixels, &size) : NULL;
    if (frame) {
        phone_server_send(app->phones.server, phone->visitor, frame, size);
    }
    show_field(app, phone);
    phone->drawn_at = app->now;
    phone->due_at = SDL_max(phone->ui.wake_at, app->now + PHONE_FRAME_TIME);
}

void phones_refresh(App *app)
{
    for (int i = 0; i < MAX_PHONES; i++) {
        Phone *phone = app->phones.items[i];
        if (phone) {
            phone->due_at = SDL_min(phone->due_at, phone->drawn_at + PHONE_FRAME_TIME);
        }
    }
}

/* One that is behind with its frames wakes the loop when it has caught up. */
static int64_t due_time(const App *app, const Phone *phone)
{
    return phone && phone->is_connected && phone_server_is_ready(app->phones.server, phone->visitor)
               ? phone->due_at
               : UI_NEVER;
}

bool phones_draw(App *app)
{
    Phones *phones = &app->phones;
    int64_t until = app->input.clock() + TIME_SLICE;
    bool drew = false;
    for (int i = 0; i < MAX_PHONES && phones->server && app->input.clock() < until; i++) {
        Phone *phone = phones->items[phones->next_drawn];
        phones->next_drawn = (phones->next_drawn + 1) % MAX_PHONES;
        if (due_time(app, phone) <= app->now) {
            draw(app, phone);
            drew = true;
        }
    }
    return drew;
}

int64_t phones_next_frame(const App *app)
{
    int64_t next = UI_NEVER;
    for (int i = 0; i < MAX_PHONES; i++) {
        int64_t due = due_time(app, app->phones.items[i]);
        next = SDL_min(next, due);
    }
    return next;
}
