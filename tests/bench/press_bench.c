/* How far each press's stamp is from the moment at which it was made, in a real race on an X
 * server. Usage: press-bench [vsync] [timer] PARLOUR_OPTION...
 *
 * Each seat's device is pressed at random moments by a thread of its own. */
#include "screens/screens.h"
#include "switch.h"

#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define REFRESH (1000.0 / 60)
#define TIMER_TICK (1000.0 / 64)
#define AIM 3.0

enum { PRESSES = 500, SHORTEST_TIMER = 10, PATIENCE = 10000, SETTLING_TIME = 500 };

typedef struct {
    Device device;
    Switch *button;
    SDL_Thread *thread;
    SDL_sem *answered;
    double stamp; /* of the press or release that was answered */
    double errors[PRESSES];
    int count;
} Hand;

static App app;
static Hand hands[PARLOUR_MAX_SEATS];
static int hand_count;
static atomic_int hands_at_work;
static bool has_coarse_timer;
static Renderer real_renderer;

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int64_t whole_milliseconds(void)
{
    return (int64_t)milliseconds();
}

static void sleep_for(double time)
{
    nanosleep(&(struct timespec){.tv_nsec = (long)(time * 1e6)}, NULL);
}

/* Forced vsync: no present returns before the display's next refresh. */
static void present_and_wait(Renderer *renderer, const QuadList *quads, bool exposed,
                             PollHook poll_hook)
{
    real_renderer.present(renderer, quads, exposed, poll_hook);
    sleep_for(REFRESH - fmod(milliseconds(), REFRESH));
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for a wrapped function */
int __real_SDL_WaitEventTimeout(SDL_Event *event, int timeout);
int __wrap_SDL_WaitEventTimeout(SDL_Event *event, int timeout);
bool __real_event_queue_take(EventQueue *queue, Event *event);
bool __wrap_event_queue_take(EventQueue *queue, Event *event);

/* Windows' timer: an event ends a wait at once, but time does so only on a tick, 10 ms or more on.
 */
int __wrap_SDL_WaitEventTimeout(SDL_Event *event, int timeout)
{
    if (has_coarse_timer) {
        double now = milliseconds();
        double end = ceil((now + SDL_max(timeout, SHORTEST_TIMER)) / TIMER_TICK) * TIMER_TICK;
        timeout = (int)ceil(end - now);
    }
    return __real_SDL_WaitEventTimeout(event, timeout);
}

/* A press cannot count from before the time that the match has reached, whatever its stamp says. */
bool __wrap_event_queue_take(EventQueue *queue, Event *event)
{
    bool taken = __real_event_queue_take(queue, event);
    bool is_answer = taken && (event_is_button(event) || event->kind == EVENT_PRESS ||
                               event->kind == EVENT_RELEASE);
    for (Hand *hand = hands; is_answer && hand < hands + hand_count; hand++) {
        if (device_equal(hand->device, event->device)) {
            hand->stamp = (double)SDL_max(event->time, app.now);
            SDL_SemPost(hand->answered);
        }
    }
    return taken;
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Returns whether the game answered. */
static bool set_button(Hand *hand, bool down)
{
    switch_set(hand->button, down);
    return SDL_SemWaitTimeout(hand->answered, PATIENCE) == 0;
}

static int keep_pressing(void *context)
{
    /* Xvfb lets go of both its mice when one lets go, so they take turns. */
    static atomic_flag mouse_is_down = ATOMIC_FLAG_INIT;
    Hand *hand = context;
    bool is_mouse = hand->device.kind == DEVICE_MOUSE;
    unsigned short seed[3] = {(unsigned short)(hand - hands + 1)};
    for (bool answered = true; answered && hand->count < PRESSES;) {
        sleep_for(erand48(seed) * 2 * REFRESH);
        if (is_mouse && atomic_flag_test_and_set(&mouse_is_down)) {
            continue;
        }
        double made_at = milliseconds();
        answered = set_button(hand, true);
        hand->errors[hand->count] = fabs(hand->stamp - made_at);
        answered = answered && set_button(hand, false);
        hand->count += answered;
        if (is_mouse) {
            atomic_flag_clear(&mouse_is_down);
        }
    }
    if (--hands_at_work == 0) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
    return 0;
}

static void play_for(int time)
{
    for (int64_t end = whole_milliseconds() + time; whole_milliseconds() < end; SDL_Delay(1)) {
        app_step(&app);
    }
}

/* Forced vsync does harm only while frames are drawn. */
static void run_and_count_frames(void)
{
    uint64_t frames = app.frames;
    double start = milliseconds();
    app_run(&app);
    printf("  %.0f frames a second\n",
           (double)(app.frames - frames) * 1e3 / (milliseconds() - start));
}

static bool race(const Lineup *lineup)
{
    app_step(&app);
    int count = 0;
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        Device device = lineup->players[seat].device;
        if (device.kind == DEVICE_PHONE) {
            continue; /* played from outside */
        }
        Hand *hand = &hands[count++];
        *hand = (Hand){device, switch_open(device), .answered = SDL_CreateSemaphore(0)};
        if (!hand->button || !hand->answered) {
            return false;
        }
    }
    while (parlour_match_state(app.session->match)->phase != PARLOUR_RACE) {
        play_for(SETTLING_TIME);
    }
    hands_at_work = hand_count = count;
    for (Hand *hand = hands; hand < hands + hand_count; hand++) {
        switch_nudge(hand->button); /* mice are numbered as they are first used */
    }
    play_for(SETTLING_TIME);
    for (Hand *hand = hands; hand < hands + hand_count; hand++) {
        hand->thread = SDL_CreateThread(keep_pressing, "hand", hand);
    }
    run_and_count_frames();
    for (Hand *hand = hands; hand < hands + hand_count; hand++) {
        SDL_WaitThread(hand->thread, NULL);
        SDL_DestroySemaphore(hand->answered);
        switch_close(hand->button);
    }
    return true;
}

static int compare_errors(const void *first, const void *second)
{
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

/* Returns whether all its presses were answered. */
static bool report(Hand *hand)
{
    DeviceKind kind = hand->device.kind;
    const char *name = kind == DEVICE_PAD ? "pad" : kind == DEVICE_MOUSE ? "mouse" : "keys";
    if (hand->count < PRESSES) {
        printf("  %s: press %d was lost\n", name, hand->count + 1);
        return false;
    }
    qsort(hand->errors, PRESSES, sizeof *hand->errors, compare_errors);
    int within = 0;
    while (within < PRESSES && hand->errors[within] <= AIM) {
        within++;
    }
    printf("  %-5s %5.1f%% of %d within %.0f ms; median / 99%% / worst: %.1f / %.1f / %.1f ms\n",
           name, 100.0 * within / PRESSES, PRESSES, AIM, hand->errors[PRESSES / 2],
           hand->errors[PRESSES * 99 / 100 - 1], hand->errors[PRESSES - 1]);
    return true;
}

static bool take_word(int *count, char ***arguments, const char *word)
{
    bool is_next = *count > 1 && strcmp((*arguments)[1], word) == 0;
    *count -= is_next;
    *arguments += is_next;
    return is_next;
}

int main(int count, char **arguments)
{
    bool has_vsync = take_word(&count, &arguments, "vsync");
    has_coarse_timer = take_word(&count, &arguments, "timer");
    CommandLine options;
    if (command_line_read(count, arguments, &options) != KEEP_GOING || !options.starts_match) {
        fputs("usage: press-bench [vsync] [timer] --game GAME --seats SEATS [OPTION...]\n", stderr);
        return EXIT_BAD_USAGE;
    }
    bool measured = app_open(&app, &options, &screen_routes, whole_milliseconds) == KEEP_GOING;
    if (measured) {
        real_renderer = *app.renderer;
        app.renderer->present = has_vsync ? present_and_wait : real_renderer.present;
        measured = race(&options.lineup);
    }
    for (int index = 0; index < hand_count; index++) {
        measured &= report(&hands[index]);
    }
    hand_count = 0;
    app_close(&app);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
