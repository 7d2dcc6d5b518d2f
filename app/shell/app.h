/* The running game: its window, its devices, its saved data and a stack of screens. */
#pragma once

#include "gfx/renderer.h"
#include "session/preferences.h"
#include "session/session.h"
#include "shell/command_line.h"
#include "shell/phones.h"
#include "ui/tree_file.h"
#include "views/stage.h"

enum { MAX_SCREENS = 8, MAX_STAGES = MAX_PHONES + 2, NOTICE_SIZE = 640 };

/* Each function gets the screen's own state. Only `build` is required. */
typedef struct {
    const char *name;
    size_t state_size;
    /* When it comes to the top, also from under another. The place to read the store. */
    void (*enter)(App *app, void *state);
    /* When another is put over it. */
    void (*cover)(App *app, void *state);
    /* Also where it was never entered. */
    void (*leave)(App *app, void *state);
    /* Sees each event before the UI does, and returns whether it took it. */
    bool (*handle)(App *app, void *state, const Event *event);
    /* After each event and whenever time has passed, whether or not anything is drawn. */
    void (*update)(App *app, void *state);
    /* A slice of thinking; false when there was nothing to do. */
    bool (*work)(App *app, void *state);
    void (*build)(App *app, void *state);
    /* What a phone shows, also while a screen without one is on top. The first screen needs it. */
    void (*build_phone)(App *app, void *state, Phone *phone);
    /* The game that it is about, for its room and for the key that shows the rules. */
    ParlourGame (*game)(const void *state);
    /* `build` fills the window. Otherwise it stands in its game's room, or else in the parlour. */
    bool draws_room;
    /* While it is open, phones sit at the lobby's table, and not at that of the match. */
    bool seats_phones;
} Screen;

typedef struct {
    const Screen *screen;
    void *state;
} OpenScreen;

/* The screens that the shell has cause to open, without knowing them. */
typedef struct {
    /* Takes `replay`, which is the command line's or NULL. */
    void (*start)(App *app, const CommandLine *options, Recording *replay);
    void (*watch_file)(App *app, const char *path);
    void (*show_rules)(App *app, ParlourGame game);
} Routes;

/* What the last build asked of the desktop. */
typedef struct {
    bool times_presses; /* presses are timed to the millisecond */
    bool stays_awake;
    bool leads_to_match; /* one may begin at a single press */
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
    Phones phones;
    TreeFile tree_file;
    Store *store;
    Preferences preferences;
    Preferences saved;
    int system_language;
    bool remembers_window;

    Lineup lobby; /* its seats last from race to race */
    Device last_device;
    uint64_t next_seed;

    Session *session;         /* the match in hand, or NULL */
    bool is_paused_for_phone; /* and so a phone may resume it */
    Session *practice;        /* a title card's, which runs while that waits; or NULL */
    Stage *stages[MAX_STAGES];
    int stage_count;
    int64_t awake_at;   /* when the clock was last read */
    int64_t stopped_at; /* where time was lost and the match has yet to hear of it; or UI_NEVER */
    int64_t woke_at;    /* the end of the lost time that last paused the match */

    const Routes *routes;
    OpenScreen screens[MAX_SCREENS];
    int depth;
    /* A change of screen waits for the build to end: so many stay, and any `coming` goes on top. */
    int kept_depth;
    OpenScreen coming;
    int64_t entered_at;
    bool fades_in;
    char notice[NOTICE_SIZE];
    int64_t notice_at;
    bool notice_is_spoken; /* by the screen that is being built */

    DesktopRequests requests;
    int64_t now;
    int64_t drawn_at;
    int64_t resized_at;
    uint64_t frames;
    bool stale;        /* something has happened since the last frame */
    bool urgent;       /* and it was a press, which is not kept waiting for the next */
    bool awaits_build; /* the tree is from before the last press */
    bool exposed;
    bool busy;
    ExitStatus exit;
};

/* app.c */
/* Returns KEEP_GOING, or reports why not. Close it either way. */
ExitStatus app_open(App *app, const CommandLine *options, const Routes *routes, Clock clock);
void app_close(App *app);
void app_apply_preferences(App *app);
uint64_t app_new_seed(App *app);
/* Who plays solo. */
Person app_player(const App *app);

/* loop.c */
/* Handles what has happened, and draws if need be. Never waits. */
void app_step(App *app);
/* How long nothing but an event can make a difference. */
int64_t app_idle_time(App *app);
void app_run(App *app);

/* frame.c */
/* Builds the top screen's tree and quads. */
void app_build(App *app);
/* Puts the last build on the window. */
void app_present(App *app);
/* Keeps the file of --ui-tree up to date. */
void app_write_tree(App *app);
/* When the next frame is due, or UI_NEVER. */
int64_t app_next_frame(const App *app);

/* desktop.c */
/* Returns KEEP_GOING, or reports why not. */
ExitStatus app_open_window(App *app, const CommandLine *options);
/* Keeps the window's size for the next start. */
void app_remember_window(App *app);
/* Wakes the sound device, and holds it for a while. */
void app_expect_sound(App *app);
void app_apply_desktop_requests(App *app);
/* To the clipboard, with a notice that calls it `name`. */
void app_copy(App *app, const char *text, const char *name);

/* navigation.c: the change happens once the current build or event is over. */
/* The screen's state starts as a copy of `arguments`, or zeroed where that is NULL. False when out
 * of memory. */
bool app_push(App *app, const Screen *screen, const void *arguments);
void app_pop(App *app);
/* Leaves all but the first screen. A push may follow. */
void app_go_home(App *app);
/* Leaves every screen, at once. */
void app_leave_screens(App *app);
bool app_is_changing_screen(const App *app);
/* Carries a waiting change out. */
void app_navigate(App *app);
const OpenScreen *app_top(const App *app);
bool app_is_showing(const App *app, const char *screen_name);
/* The game of the topmost screen that is about one, and otherwise the first. */
ParlourGame app_game_in_view(const App *app);

/* sessions.c */
/* Ends the session before it, and lets go of that one's stages. `session` may be NULL. */
void app_set_session(App *app, Session *session);
void app_set_practice(App *app, Session *practice);

/* match_loop.c */

/* Keeps a stage up to date until it is detached. False where there is no room. */
bool app_attach_stage(App *app, Stage *stage);
void app_detach_stage(App *app, const Stage *stage);
/* Brings the match and its stages up to `app->now`, by way of every deadline before that. */
void app_advance_match(App *app);
/* When the match must next be advanced, or UI_NEVER. */
int64_t app_match_deadline(const App *app);
/* For a stage that has input of its own, and not the window's. */
bool app_stage_event(App *app, Stage *stage, const Event *event);
/* Reads the devices and the clock. Call it often: a long silence is taken for lost time. */
void app_poll(App *app);
PollHook app_poll_hook(App *app);

/* notice.c: a few seconds' message over any screen. */
__attribute__((format(printf, 2, 3))) void app_notify(App *app, const char *format, ...);
/* For a screen that has a better place for it than the top: the notice, or NULL. */
const char *app_speak_notice(App *app);
void app_draw_notice(App *app);
