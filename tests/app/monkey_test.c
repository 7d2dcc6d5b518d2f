/* Random input into the real app. PARLOUR_MONKEY_EVENTS says how much, PARLOUR_MONKEY_SEED which.
 */
#include "player.h"

#include <stdio.h>
#include <unistd.h>

#define PICK(array) ((array)[below((int)SDL_arraysize(array))])

enum { USUAL_EVENTS = 9000, EVENTS_A_RUN = 700, FINGERS = 3 };

static uint64_t seed;

static int below(int limit)
{
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((seed >> 33) % (uint64_t)limit);
}

static Point anywhere_in(Box box)
{
    float across = (float)below(1000) / 1000;
    return (Point){box.x + box.width * across, box.y + box.height * (float)below(1000) / 1000};
}

static bool is_target(const Node *node)
{
    static const char *const roles[] = {"tube", "card", "item", "button"};
    bool is_piece = false;
    for (size_t i = 0; i < SDL_arraysize(roles); i++) {
        is_piece |= SDL_strcmp(node->role, roles[i]) == 0;
    }
    return (node->is_control || is_piece) && SDL_strcmp(node->id, "quit") != 0;
}

/* Mostly on something that answers, and now and then outside the window. */
static Point aim(void)
{
    const App *app = running_app();
    for (int tries = below(10) == 0 ? 0 : 20; tries > 0; tries--) {
        const Node *target = &app->ui.nodes[below(app->ui.node_count)];
        if (is_target(target)) {
            return anywhere_in(target->box);
        }
    }
    return anywhere_in(box_inset(app->canvas.area, -100, -100));
}

static void click_somewhere(void)
{
    click_at(aim());
}

static void use_mouse(void)
{
    Point point = aim();
    mouse_move(point);
    if (below(2)) {
        Uint8 button = below(4) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
        mouse_button(point, button, below(2));
    }
}

static void drag(void)
{
    mouse_down(aim());
    Point end = aim();
    end.y += below(3) ? 0 : (float)below(200);
    mouse_move(end);
    skip_time(below(1000));
    mouse_up(end);
}

static void use_finger(void)
{
    static const Uint32 types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    int number = below(FINGERS);
    Point point = aim();
    if (below(2)) {
        tap_at(number, point);
    } else {
        finger(number, PICK(types), point);
    }
}

static void use_cluster(void)
{
    Device device = KEYS(1 + below(KEY_CLUSTERS));
    Button button = (Button)below(BUTTON_COUNT);
    device_button(device, button, true);
    if (below(5)) {
        device_button(device, button, false);
    }
}

static void use_key(void)
{
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_TAB,  SDL_SCANCODE_TAB,       SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE,
        SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,     SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,
        SDL_SCANCODE_Z,    SDL_SCANCODE_Y,         SDL_SCANCODE_H,      SDL_SCANCODE_V,
        SDL_SCANCODE_A,    SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_ESCAPE};
    static const SDL_Keymod modifiers[] = {KMOD_NONE, KMOD_NONE, KMOD_LCTRL, KMOD_LSHIFT};
    SDL_Scancode key = below(8) ? PICK(keys) : (SDL_Scancode)below(SDL_SCANCODE_RGUI);
    SDL_Keymod modifier = PICK(modifiers);
    key_event(key, modifier, true, below(8) == 0);
    key_event(key, modifier, false, false);
}

static void type_something(void)
{
    static const char *const texts[] = {"a", "%s%n", "\t", "é", "漢字", "'\"", " ", "WWWWWWWWWWWW"};
    type_text(PICK(texts));
}

static void use_pad(void)
{
    int pad = 1 + below(below(3) ? 2 : DRIVER_PADS);
    SDL_GameControllerButton button = below(SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1);
    if (!pad_is_plugged(pad)) {
        pad_plug(pad);
    } else if (below(20) == 0) {
        pad_unplug(pad);
    } else if (below(4) == 0) {
        SDL_GameControllerAxis axis = below(SDL_CONTROLLER_AXIS_MAX);
        pad_lean(pad, axis, (Sint16)(below(UINT16_MAX) + INT16_MIN));
    } else if (below(2)) {
        press_button(PAD(pad), (Button)below(BUTTON_COUNT));
    } else {
        pad_button(pad, button, true);
        pad_button(pad, button, below(8) == 0);
    }
}

static void wait_a_little(void)
{
    skip_time(below(2) ? below(40) : below(4) ? below(1000) : below(12000));
}

static void disturb_window(void)
{
    static const SDL_WindowEventID events[] = {
        SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_LEAVE,
        SDL_WINDOWEVENT_MINIMIZED,  SDL_WINDOWEVENT_RESTORED,     SDL_WINDOWEVENT_EXPOSED};
    if (below(12) == 0) {
        int width = WINDOW_MIN_WIDTH + below(900);
        resize_window(width, WINDOW_MIN_HEIGHT + below(500));
    } else if (below(12) == 0) {
        paint_frames(true);
        paint_frames(false);
    } else {
        window_event(PICK(events));
    }
}

/* The match in hand as a replay, whole or cut short. */
static void drop_replay(void)
{
    const Session *session = running_app()->session;
    char path[REPLAY_PATH_SIZE] = "missing.json";
    Recording *recording =
        session ? recording_capture(session->match, lineup_info(&session->lineup).names) : NULL;
    ReplayError error;
    if (recording && replay_export(recording, data_path("dropped"), path, &error) && below(2)) {
        CHECK_INT(truncate(path, below(400)), 0);
    }
    recording_destroy(recording);
    drop_file(path);
    remove(path);
}

/* Chance alone would seldom finish a match, so a seat makes the moves that the coach advises. */
static void play_well(void)
{
    App *app = running_app();
    if (!is("screen", "play")) {
        return;
    }
    if (node("next")) {
        click("next");
    }
    if (!app->session) { /* that was the end of a tutorial */
        return;
    }
    int seat = below(app->session->lineup.setup.seat_count);
    Advice advice;
    for (int moves = below(12); moves > 0 && is("screen", "play") && is("phase", "race"); moves--) {
        if (coach_advise(app->session->coaching.coaches[seat], &advice) && advice.count > 0) {
            ParlourCommand step = advice.steps[0];
            step.time = time_now();
            session_submit(app->session, step);
        }
        app->stale = true;
        skip_time(FRAME_TIME);
    }
}

static void act_all_at_once(void)
{
    static void (*const actions[])(void) = {click_somewhere, use_finger, use_cluster, use_key,
                                            use_pad};
    begin_moment();
    for (int count = 2 + below(5); count > 0; count--) {
        PICK(actions)();
    }
    end_moment();
}

static void act(void)
{
    static const struct {
        void (*run)(void);
        int weight;
    } actions[] = {{click_somewhere, 50}, {use_mouse, 10},   {drag, 12},
                   {use_finger, 12},      {use_cluster, 24}, {use_key, 16},
                   {type_something, 3},   {use_pad, 20},     {wait_a_little, 40},
                   {disturb_window, 4},   {drop_replay, 1},  {play_well, 20},
                   {act_all_at_once, 5}};
    int total = 0;
    for (size_t i = 0; i < SDL_arraysize(actions); i++) {
        total += actions[i].weight;
    }
    size_t chosen = 0;
    for (int roll = below(total); roll >= actions[chosen].weight; chosen++) {
        roll -= actions[chosen].weight;
    }
    actions[chosen].run();
}

static long setting(const char *name, long usual)
{
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : usual;
}

/* A run depends on its number and on what the runs before it saved, back to every tenth. */
static void run(long number)
{
    static const char *const ways[] = {
        "",
        "",
        "",
        "--game eureka",
        "--game dressage --size 3x3 --scrambled",
        "--game blitz",
        "--game party",
        "--game dressage --size 12x9",
        "--game eureka --seats mouse,keys1,pad1,touch,bot:master",
        "--game dressage --seats touch,touch,keys2,pad2 --size 3",
        "--game blitz --seats mouse,keys1,keys2,pad1,pad2,touch,bot:easy,bot:sharp",
        "--game party --seats mouse1,mouse2,keys3",
        "--game party --turns --seats mouse,bot:master,mouse"};
    seed = (uint64_t)number;
    if (number % 10 == 0) {
        forget_data();
    }
    App *app = restart(text_of("--seed %ld %s", number, ways[number % (long)SDL_arraysize(ways)]));
    for (long end = events_sent() + EVENTS_A_RUN; events_sent() < end && app->exit == KEEP_GOING;) {
        act();
    }
    bool is_well = app->exit == KEEP_GOING ? go_home() : app->exit == EXIT_DONE;
    if (!test_check(is_well, text_of("run %ld can go home", number), __FILE__, __LINE__)) {
        print_tree();
    }
}

TEST(random_input_breaks_nothing_and_home_stays_in_reach)
{
    long end = events_sent() + setting("PARLOUR_MONKEY_EVENTS", USUAL_EVENTS);
    forget_data();
    for (long number = 10 * setting("PARLOUR_MONKEY_SEED", 0); events_sent() < end; number++) {
        run(number);
    }
}
