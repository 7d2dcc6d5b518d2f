/* The running game: its window, its devices, its saved data and a stack of screens. */
#pragma once

#include "gfx/renderer.h"
#include "session/session.h"
#include "shell/command_line.h"
#include "ui/tree_file.h"

enum { MAX_SCREENS = 8, NOTICE_SIZE = 640 };

typedef struct App App;

/* Each function gets the screen's own state, which starts zeroed. Only `build` is required. */
typedef struct {
    const char *name;
    size_t state_size;
    /* When it comes to the top, also from under another. The place to read the store. */
    void (*enter)(App *app, void *state);
    /* When another is put over it. */
    void (*cover)(App *app, void *state);
    void (*leave)(App *app, void *state);
    /* Sees each event before the UI does, and returns whether it took it. */
    bool (*handle)(App *app, void *state, const Event *event);
    /* A slice of thinking; false when there was nothing to do. */
    bool (*work)(App *app, void *state);
    void (*build)(App *app, void *state);
} Screen;

typedef struct {
    const Screen *screen;
    void *state;
} OpenScreen;

/* What the last build asked of the desktop. */
typedef struct {
    bool times_presses; /* presses are timed to the millisecond */
    bool stays_awake;
    bool watches_mice;
    bool separates_mice;
} DesktopRequests;

struct App {
    SDL_Window *window;
    Renderer *renderer;
    char *resources;
    char *data_folder; /* ends in a separator; NULL where there is none */
    Canvas canvas;
    Ui ui;
    Input input;
    TreeFile tree_file;
    Store *store;
    Preferences preferences;
    Preferences saved;
    int system_language;
    bool remembers_window;

    /* What screens pass to each other. */
    ParlourGame game;
    Lineup lobby; /* its seats last from race to race */
    bool lobby_has_code;
    Session *session;
    Recording *replay; /* for the replay screen to take */
    Device last_device;
    uint64_t next_seed;

    OpenScreen screens[MAX_SCREENS];
    int depth;
    int kept_depth; /* these two are a change of screen that waits for the build to end */
    const Screen *coming;
    int64_t entered_at;
    char notice[NOTICE_SIZE];
    int64_t notice_at;

    DesktopRequests requests;
    int64_t now;
    int64_t drawn_at;
    int64_t resized_at;
    uint64_t frames;
    bool stale;  /* something has happened since the last frame */
    bool urgent; /* and it was a press, which is not kept waiting for the next */
    bool exposed;
    bool busy;
    ExitStatus exit;
};

/* app.c */
/* Returns KEEP_GOING, or reports why not. Close it either way. */
ExitStatus app_open(App *app, const CommandLine *options, Clock clock);
void app_close(App *app);
void app_apply_preferences(App *app);

/* loop.c */
/* Handles what has happened, and draws if need be. Never waits. */
void app_step(App *app);
/* How long nothing but an event can make a difference. */
int64_t app_idle_time(App *app);
void app_run(App *app);

/* frame.c */
/* Builds the top screen's tree and quads, after any change of screen. */
void app_build(App *app);
/* Builds, and shows the result. */
void app_draw(App *app);
/* When the next frame is due, or UI_NEVER. */
int64_t app_next_frame(const App *app);

/* desktop.c */
/* Returns KEEP_GOING, or reports why not. */
ExitStatus app_open_window(App *app, const CommandLine *options);
/* Keeps the window's size for the next start. */
void app_remember_window(App *app);
void app_apply_desktop_requests(App *app);

/* navigation.c: the change happens once the current build or event is over. */
void app_push(App *app, const Screen *screen);
void app_pop(App *app);
/* Goes home, and from there to `screen` unless that is NULL. */
void app_go(App *app, const Screen *screen);
/* Carries a waiting change out, and returns whether there was one. */
bool app_navigate(App *app);
const OpenScreen *app_top(const App *app);
bool app_is_showing(const App *app, const Screen *screen);

/* actions.c */
uint64_t app_new_seed(App *app);
/* Who plays solo. */
Name app_player(const App *app);
/* Takes `rival`, which may be NULL. */
void app_play(App *app, const Lineup *lineup, Recording *rival);
void app_play_level(App *app, ParlourGame game, int level);
void app_continue(App *app, MatchId id);
void app_race_best_run(App *app, const ParlourSetup *setup, const char *player);
/* Takes `recording`; says so where it is NULL. */
void app_watch(App *app, Recording *recording);
void app_watch_file(App *app, const char *path);
void app_copy(App *app, const char *text);

/* notice.c: a few seconds' message over any screen. */
__attribute__((format(printf, 2, 3))) void app_notify(App *app, const char *format, ...);
void app_draw_notice(App *app);
