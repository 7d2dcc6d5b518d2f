#include "driver.h"

#include "screens/screens.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    PATH_SIZE = 1024,
    MAX_WORDS = 32,
    FIRST_TIME = 100000,
    MAX_FRAMES = 2000,
    AWAIT_STEP = 100,
    AWAIT_LIMIT = 30 * 60 * 1000,
};

static struct {
    App *app;
    Renderer renderer; /* as it was made, for its `present` */
    char folder[PATH_SIZE / 2];
    char line[PATH_SIZE]; /* the app's options point into it */
    int64_t now;
    bool in_moment;
} driver;

int64_t time_now(void)
{
    return driver.now;
}

App *running_app(void)
{
    if (!driver.app) {
        test_stop("the app is running", __FILE__, __LINE__);
    }
    return driver.app;
}

void stop(void)
{
    if (driver.app) {
        release_pads();
        app_close(driver.app);
        free(driver.app);
    }
    driver.app = NULL;
    driver.in_moment = false;
    shrink_art(false);
}

static void remove_tree(const char *path)
{
    DIR *folder = unlink(path) == 0 ? NULL : opendir(path);
    if (!folder) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        char inner[PATH_SIZE];
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            snprintf(inner, sizeof inner, "%s/%s", path, entry->d_name) < PATH_SIZE) {
            remove_tree(inner);
        }
    }
    closedir(folder);
    rmdir(path);
}

void forget_data(void)
{
    stop();
    if (driver.folder[0] != '\0') {
        remove_tree(driver.folder);
    }
    driver.folder[0] = '\0';
}

/* In memory where that can be, as the app waits for the disk each time that it saves. */
static const char *temporary_folder(void)
{
    const char *asked = getenv("TMPDIR");
    return asked ? asked : access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp";
}

const char *data_path(const char *name)
{
    static char path[PATH_SIZE];
    static bool tidies_up;
    if (driver.folder[0] == '\0') {
        snprintf(driver.folder, sizeof driver.folder, "%s/parlour-test-XXXXXX", temporary_folder());
        REQUIRE(mkdtemp(driver.folder));
        tidies_up = tidies_up || atexit(forget_data) == 0;
    }
    snprintf(path, sizeof path, "%s/%s", driver.folder, name);
    return path;
}

static void skip_painting(Renderer *renderer, const QuadList *quads, bool whole, PollHook poll_hook)
{
    (void)renderer;
    (void)quads;
    (void)whole;
    (void)poll_hook;
}

void paint_frames(bool painting)
{
    running_app()->renderer->present = painting ? driver.renderer.present : skip_painting;
    window_event(SDL_WINDOWEVENT_EXPOSED);
}

static ExitStatus read_options(const char *text, CommandLine *options)
{
    snprintf(driver.line, sizeof driver.line, "parlour --data-dir %s %s", data_path(""), text);
    char *words[MAX_WORDS + 1] = {0};
    int count = 0;
    for (char *word = strtok(driver.line, " "); word && count < MAX_WORDS;
         word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    return command_line_read(count, words, options);
}

App *try_start(const char *options, ExitStatus *exit)
{
    stop();
    /* The end-to-end tests run some of these in a real window. */
    const char *video = getenv("PARLOUR_TEST_VIDEO");
    setenv("SDL_VIDEODRIVER", video ? video : "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("LANGUAGE", "en", true);
    /* Only the tests' own pads may take part. */
    setenv("SDL_JOYSTICK_HIDAPI", "0", true);
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x1209/0x0001", true);
    driver.now = FIRST_TIME;
    CommandLine given;
    *exit = read_options(options, &given);
    if (*exit != KEEP_GOING) {
        return NULL;
    }
    driver.app = calloc(1, sizeof *driver.app);
    *exit = app_open(running_app(), &given, &screen_routes, time_now);
    if (*exit != KEEP_GOING) {
        stop();
        return NULL;
    }
    driver.renderer = *driver.app->renderer;
    paint_frames(video != NULL);
    return driver.app;
}

App *restart(const char *options)
{
    ExitStatus exit;
    try_start(options, &exit);
    return running_app();
}

App *start(const char *options)
{
    forget_data();
    return restart(options);
}

void deliver(void)
{
    if (driver.in_moment) {
        return;
    }
    do {
        app_step(driver.app);
    } while (driver.app->exit == KEEP_GOING &&
             (driver.app->input.queue.count > 0 || SDL_HasEvents(SDL_QUIT, SDL_LASTEVENT)));
}

void begin_moment(void)
{
    driver.in_moment = true;
}

void end_moment(void)
{
    driver.in_moment = false;
    deliver();
}

void skip_time(int64_t milliseconds)
{
    driver.now += milliseconds;
    driver.app->awake_at = driver.now;
    deliver();
}

void suspend(int64_t milliseconds)
{
    driver.now += milliseconds;
    deliver();
}

/* The sound device lives by the real clock, so its wishes are left out. */
static int64_t time_to_next_frame(void)
{
    Sound *sound = driver.app->ui.sound;
    driver.app->ui.sound = NULL;
    int64_t idle = app_idle_time(driver.app);
    driver.app->ui.sound = sound;
    return SDL_max(idle, 1);
}

void pass_time(int64_t milliseconds)
{
    for (int64_t end = driver.now + milliseconds; driver.now < end;) {
        int64_t idle = time_to_next_frame();
        skip_time(SDL_min(idle, end - driver.now));
    }
}

bool settle(void)
{
    for (int frame = 0; frame < MAX_FRAMES; frame++) {
        int64_t idle = time_to_next_frame();
        if (idle > FRAME_TIME) {
            return true;
        }
        skip_time(idle);
    }
    return false;
}

void await(const char *id, const char *value)
{
    for (int64_t end = driver.now + AWAIT_LIMIT; !is(id, value) && driver.now < end;) {
        skip_time(driver.app->busy ? 1 : AWAIT_STEP);
    }
    if (!CHECK_TEXT(value_of(id), value)) {
        print_tree();
        test_stop(id, __FILE__, __LINE__);
    }
}
