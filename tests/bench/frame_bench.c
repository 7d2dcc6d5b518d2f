/* Times the real app's frames from inside, on the real clock and display, while a script plays.
 * Usage: frame-bench SCRIPT [PARLOUR_OPTION...] */
#include "platform/clock.h"
#include "screens/screens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_SAMPLES = 1 << 16, TICK = 16, RESIZE_TICKS = 80, ROUND_TICKS = 400 };

/* The thread's own processor time leaves out the X server, and whatever else the machine runs. */
typedef struct {
    double elapsed;
    double own;
} Moment;

typedef struct {
    double elapsed[MAX_SAMPLES];
    double own[MAX_SAMPLES];
    int count;
} Samples;

typedef struct {
    const char *name;
    int seconds;
    void (*act)(App *app, int tick); /* NULL to leave the app alone */
    bool has_pads;
    ParlourTubeSet tube_set;
} Script;

static Samples frames;
static SDL_Joystick *pads[MAX_PADS];

static double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static Moment moment(void)
{
    return (Moment){milliseconds(CLOCK_MONOTONIC), milliseconds(CLOCK_THREAD_CPUTIME_ID)};
}

static void note_since(Samples *samples, Moment start)
{
    Moment now = moment();
    if (samples->count < MAX_SAMPLES) {
        samples->elapsed[samples->count] = now.elapsed - start.elapsed;
        samples->own[samples->count++] = now.own - start.own;
    }
}

static bool is_racing(const App *app)
{
    return app->session && parlour_match_state(app->session->match)->phase == PARLOUR_RACE;
}

static void plug_pads(void)
{
    for (int pad = 0; pad < MAX_PADS; pad++) {
        SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                               .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                               .naxes = SDL_CONTROLLER_AXIS_MAX,
                                               .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1};
        pads[pad] = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    }
}

/* Each seat pours round its first three tubes, a ball about every half second. */
static void pour(App *app, int tick)
{
    static int first_tick; /* of the race */
    first_tick = is_racing(app) ? first_tick : tick;
    static const SDL_GameControllerButton tubes[] = {SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                                     SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                                     SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    for (int pad = 0; pad < MAX_PADS; pad++) {
        int beat = SDL_max(tick - first_tick - 3 * pad, 0) / 8;
        int held = beat % 2 == 1 ? (beat / 2 + 1) / 2 % 3 : -1;
        for (int tube = 0; tube < 3; tube++) {
            SDL_JoystickSetVirtualButton(pads[pad], (int)tubes[tube], tube == held);
        }
    }
}

/* Each seat steps to another card and turns it, a card about every half second. */
static void step_and_turn(App *app, int tick)
{
    (void)app;
    static const SDL_GameControllerButton buttons[] = {
        SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_A};
    for (int pad = 0; pad < MAX_PADS; pad++) {
        int beat = (tick + 3 * pad) / 8;
        SDL_JoystickSetVirtualButton(pads[pad], (int)buttons[beat / 2 % 4], beat % 2 == 0);
    }
}

/* Every round leaves the seats far apart, which makes the next deal a hard one. */
static void deal(App *app, int tick)
{
    pour(app, tick);
    if (tick % ROUND_TICKS == ROUND_TICKS - 1) {
        session_give_up(app->session, app->now);
        session_submit_verb(app->session, app->now, PARLOUR_NEXT);
    }
}

static void click(App *app, const char *id)
{
    const Node *node = ui_find(&app->ui, id);
    SDL_Rect area = canvas_pixels(&app->canvas, node ? node->box : (Box){0});
    SDL_Event event = {
        .button = {.button = SDL_BUTTON_LEFT, .x = area.x + area.w / 2, .y = area.y + area.h / 2}};
    for (Uint32 type = SDL_MOUSEBUTTONDOWN; type <= SDL_MOUSEBUTTONUP; type++) {
        event.type = type;
        SDL_PushEvent(&event);
    }
}

static void turn_cards(App *app, int tick)
{
    char id[32];
    snprintf(id, sizeof id, "seat1.card%d", 1 + tick * 97 % 1600);
    if (tick % 6 == 0) {
        click(app, id);
    }
}

/* A notch of the wheel every few ticks: all the way in, and out again. */
static void zoom(App *app, int tick)
{
    enum { TICKS_A_NOTCH = 5, NOTCHES = 7 };
    if (tick == 0) {
        click(app, "seat1.card615");
    } else if (tick % TICKS_A_NOTCH == 0) {
        float way = tick / TICKS_A_NOTCH / NOTCHES % 2 ? -1 : 1;
        input_translate(&app->input,
                        &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = way}});
    }
}

static void ask_hint(App *app, int tick)
{
    if (tick == 0) {
        click(app, "seat1.card1");
        click(app, "hint");
    }
}

/* Drags the corner out from 1280 by 720 to 1920 by 1080, and back. */
static void resize(App *app, int tick)
{
    int step = abs((tick + RESIZE_TICKS) % (2 * RESIZE_TICKS) - RESIZE_TICKS);
    SDL_SetWindowSize(app->window, 1280 + 640 * step / RESIZE_TICKS,
                      720 + 360 * step / RESIZE_TICKS);
}

static SDL_Window *blank_window;

/* What SDL and the X server take for the same sizes, with nothing drawn but one colour. */
static void present_blank(Renderer *renderer, const QuadList *quads, bool exposed,
                          PollHook poll_hook)
{
    (void)renderer;
    (void)quads;
    (void)exposed;
    (void)poll_hook;
    if (SDL_FillRect(SDL_GetWindowSurface(blank_window), NULL, COLOUR_NIGHT) != 0 ||
        SDL_UpdateWindowSurface(blank_window) != 0) {
        fprintf(stderr, "frame-bench: %s\n", SDL_GetError());
        abort();
    }
}

static void resize_blank(App *app, int tick)
{
    blank_window = app->window;
    app->renderer->present = present_blank;
    resize(app, tick);
}

/* Every frame opens Records anew, for the player of store-bench's matches. */
static void open_records(App *app, int tick)
{
    (void)tick;
    people_find(app->store, "Ada", &app->preferences.player);
    app_go_home(app);
    records_open(app);
    app->stale = app->urgent = true;
}

static const Script scripts[] = {
    {"pour", 15, pour, .has_pads = true},
    {"deal", 26, deal, .has_pads = true, .tube_set = PARLOUR_EXPERT_SET},
    {"turn", 15, step_and_turn, .has_pads = true},
    {"watch", 40, .act = NULL},
    {"phones", 10, .act = NULL},
    {"cards", 8, .act = turn_cards},
    {"zoom", 6, .act = zoom},
    {"hint", 4, .act = ask_hint},
    {"resize", 6, .act = resize},
    {"blank", 6, .act = resize_blank},
    {"records", 2, .act = open_records},
    {"idle", 10, .has_pads = true},
};

/* app_run, with a stopwatch. A frame is the whole step that draws it: input, layout, painting, the
 * X server's copy, and any thinking. */
static void play(App *app, const Script *script, int seconds)
{
    int64_t end = clock_now() + seconds * 1000LL;
    int64_t due = script->act ? clock_now() : end;
    for (int tick = 0; app->exit == KEEP_GOING && clock_now() < end;) {
        if (script->act && clock_now() >= due) {
            script->act(app, tick++);
            due = clock_now() + TICK;
        }
        uint64_t drawn = app->frames;
        Moment start = moment();
        app_step(app);
        if (app->frames != drawn) {
            note_since(&frames, start);
        }
        int64_t idle = app_idle_time(app);
        input_wait(&app->input, SDL_min(idle, due - clock_now()), app->requests.times_presses);
    }
}

static int compare_times(const void *first, const void *second)
{
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static void print_spread(double *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    printf("%.1f / %.1f / %.1f ms", times[count / 2], times[count * 99 / 100], times[count - 1]);
}

static void print_samples(const char *what, Samples *samples)
{
    if (samples->count > 0) {
        printf("  %d %s, median / 99%% / longest: ", samples->count, what);
        print_spread(samples->elapsed, samples->count);
        printf("; own time ");
        print_spread(samples->own, samples->count);
        printf("\n");
    }
}

static void measure(App *app, const Script *script)
{
    app_step(app);
    if (script->has_pads) {
        plug_pads();
    }
    do { /* phones are played from outside, once they have all come */
        play(app, &(Script){0}, 1);
    } while (app->phones.server && app->exit == KEEP_GOING && !is_racing(app));
    frames.count = 0;
    double used = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    play(app, script, script->seconds);
    used = milliseconds(CLOCK_PROCESS_CPUTIME_ID) - used;
    print_samples("frames", &frames);
    printf("  %.2f%% of a core\n", used / 10 / script->seconds);
}

int main(int count, char **arguments)
{
    const Script *script = NULL;
    for (size_t i = 0; count > 1 && i < SDL_arraysize(scripts); i++) {
        script = strcmp(arguments[1], scripts[i].name) == 0 ? &scripts[i] : script;
    }
    CommandLine options;
    if (!script || command_line_read(count - 1, arguments + 1, &options) != KEEP_GOING) {
        fputs("usage: frame-bench SCRIPT [PARLOUR_OPTION...]\n", stderr);
        return EXIT_BAD_USAGE;
    }
    options.lineup.setup.tube_set = script->tube_set;
    static App app;
    bool opened = app_open(&app, &options, &screen_routes, clock_now) == KEEP_GOING;
    if (opened) {
        measure(&app, script);
    }
    app_close(&app);
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}
