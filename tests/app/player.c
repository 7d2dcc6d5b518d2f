#include "player.h"

#include <string.h>

enum {
    MAX_STEPS = 256,
    PATIENCE = 5000,
    LONGEST_WAIT = 1000,
    THINKING_TIME = 300,
    CALL_HOLD = 500
};

static void move(Press press, bool down)
{
    if (device_has_buttons(press.device)) {
        device_button(press.device, press.button, down);
    } else if (press.device.kind == DEVICE_TOUCH) {
        finger(press.seat, down ? SDL_FINGERDOWN : SDL_FINGERUP, press.point);
    } else if (press.device.number > 0) {
        own_mouse(press.device.number, down ? EVENT_PRESS : EVENT_RELEASE, press.point);
    } else {
        mouse_button(press.point, SDL_BUTTON_LEFT, down);
    }
}

void hold(Press press)
{
    move(press, true);
}

void let_go(Press press)
{
    move(press, false);
}

void make(Press press)
{
    take_breath();
    hold(press);
    let_go(press);
}

App *start_race(const char *options)
{
    App *app = start(options);
    for (int pad = 1; pad <= lineup_count(&app->session->lineup, DEVICE_PAD); pad++) {
        pad_plug(pad);
    }
    go_on(MOUSE);
    return app;
}

static const ParlourMatch *match(void)
{
    return running_app()->session->match;
}

const ParlourState *match_state(void)
{
    return parlour_match_state(match());
}

static const ParlourHeat *heat(void)
{
    return parlour_match_heat(match(), match_state()->heat_count - 1);
}

const ParlourAttempt *attempt_of(int seat)
{
    return &heat()->attempts[seat - 1];
}

const char *tubes_of(int seat)
{
    const char *text = "";
    const char *balls;
    for (int tube = 0; (balls = value_of(text_of("seat%d.tube%d", seat, tube))); tube++) {
        text = text_of("%s%s%s", text, tube > 0 ? "," : "", balls);
    }
    return text;
}

const char *cards_of(int seat)
{
    const char *text = "";
    const char *side;
    for (int card = 1; (side = value_of(text_of("seat%d.card%d", seat, card))); card++) {
        text = text_of("%s%c", text, strcmp(side, "up") == 0 ? '-' : '#');
    }
    return text;
}

static Press press_on(int seat, Device device, const char *part, Button button)
{
    Press press = {device, seat, .button = button};
    if (!device_has_buttons(device)) {
        press.point = centre_of(text_of("seat%d.%s", seat, part));
    }
    return press;
}

/* By the rim, where no ball can be touched. */
Press press_on_tube(int seat, Device device, int tube)
{
    bool has_three = !node(text_of("seat%d.tube3", seat));
    Box box = box_of(text_of("seat%d.tube%d", seat, tube));
    return (Press){device,
                   seat,
                   {box_centre(box).x, box.y + 1},
                   (Button)(has_three && tube > 0 ? tube + 1 : tube)};
}

Press press_on_item(int seat, Device device, int item)
{
    const char *own = text_of("seat%d.item%d", seat, item);
    return (Press){device, seat, centre_of(node(own) ? own : text_of("item%d", item)),
                   (Button)item};
}

int right_item(void)
{
    return parlour_card_answer(parlour_match_card(match()));
}

static int solve(int seat, ParlourCommand steps[MAX_STEPS])
{
    Coach *coach = coach_create(match(), seat - 1);
    Advice advice;
    while (!coach_advise(coach, &advice)) {
        coach_work(coach);
    }
    int count = SDL_min(advice.count, MAX_STEPS);
    for (int i = 0; i < count; i++) {
        steps[i] = advice.steps[i];
    }
    coach_destroy(coach);
    bool is_noticed = parlour_match_setup(match())->seat_count == 1 || match_takes_bids(match());
    return count - (is_noticed && count > 0 && steps[count - 1].verb == PARLOUR_CALL);
}

static void walk(Device device, int from, int to)
{
    int columns = parlour_match_setup(match())->columns;
    int down = (to - 1) / columns - (from - 1) / columns;
    int across = (to - 1) % columns - (from - 1) % columns;
    for (int i = 0; i < abs(down); i++) {
        press_button(device, down > 0 ? BUTTON_DOWN : BUTTON_UP);
    }
    for (int i = 0; i < abs(across); i++) {
        press_button(device, across > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
    }
}

/* Makes a step's presses but the last. */
static Press approach(int seat, Device device, ParlourCommand step, int *cursor)
{
    int first = step.arguments[0];
    switch (step.verb) {
    case PARLOUR_POUR:
        make(press_on_tube(seat, device, first));
        return press_on_tube(seat, device, step.arguments[1]);
    case PARLOUR_FLIP:
        if (!device_has_buttons(device)) {
            return press_on(seat, device, text_of("flip%d", first), 0);
        }
        make(press_on_tube(seat, device, first));
        return press_on_tube(seat, device, first);
    case PARLOUR_TURN:
        if (device_has_buttons(device)) {
            walk(device, *cursor, first);
        }
        *cursor = first;
        return press_on(seat, device, text_of("card%d", first), BUTTON_ACTION);
    case PARLOUR_GRAB:
        return press_on_item(seat, device, first);
    default:
        return press_on(seat, device, "call", BUTTON_ACTION);
    }
}

Press approach_answer(int seat, Device device)
{
    ParlourCommand steps[MAX_STEPS];
    int count = solve(seat, steps);
    REQUIRE(count > 0);
    const ParlourSetup *setup = parlour_match_setup(match());
    int cursor = setup->rows / 2 * setup->columns + setup->columns / 2 + 1;
    for (int i = 0; i + 1 < count; i++) {
        make(approach(seat, device, steps[i], &cursor));
    }
    return approach(seat, device, steps[count - 1], &cursor);
}

void answer(int seat, Device device)
{
    Press last = approach_answer(seat, device);
    hold(last);
    if (attempt_of(seat)->outcome == PARLOUR_PLAYING) { /* five tubes leave no key for the call */
        skip_time(CALL_HOLD);
    }
    let_go(last);
}

static bool is_racing(void)
{
    return is("phase", "race") && match_state()->challenge_shown;
}

void skip_title_card(void)
{
    REQUIRE(node("film"));
    press_key(SDL_SCANCODE_SPACE);
}

/* Where the pointing hand's finger is, which is all that somebody who cannot read goes by. */
static bool find_hand(int seat, Point *tip)
{
    const Node *hand = node(text_of("seat%d.hand", seat));
    *tip = hand ? box_centre(hand->box) : (Point){0};
    return hand != NULL;
}

void follow_pictures(int seat, Device device)
{
    skip_time(node("film") ? 1000 : 0);
    for (int presses = 0; presses < PATIENCE; presses++) {
        do {
            skip_time(FRAME_TIME);
        } while (running_app()->busy);
        Button button = 0;
        while (button < BUTTON_COUNT && !is(text_of("seat%d.key%d", seat, button), "advised")) {
            button++;
        }
        Point tip;
        if (button < BUTTON_COUNT) {
            press_button(device, button);
        } else if (find_hand(seat, &tip)) {
            make((Press){device, seat, .point = tip});
        } else {
            return;
        }
    }
}

void try_title_step(void)
{
    const Lineup *lineup = &running_app()->session->lineup;
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        follow_pictures(seat + 1, lineup->players[seat].device);
    }
    pass_time(1400);
}

void go_on(Device device)
{
    for (int i = 0; i < PATIENCE && is("screen", "play") && !is_racing(); i++) {
        if (node("film")) {
            skip_title_card();
        } else if (!node("next")) {
            int64_t left = session_deadline(running_app()->session) - time_now();
            skip_time(SDL_clamp(left, 1, LONGEST_WAIT));
        } else if (device_has_buttons(device)) {
            skip_time(READING_TIME);
            if (is("screen", "play") && node("next")) {
                press_button(device, BUTTON_ACTION);
            }
        } else {
            make((Press){device, .point = centre_of("next")});
        }
    }
    REQUIRE(!is("screen", "play") || is_racing());
}

void play_out(int seat, Device device)
{
    go_on(device);
    for (int i = 0; i < PATIENCE && is("screen", "play"); i++) {
        skip_time(THINKING_TIME);
        if (is_racing() && attempt_of(seat)->outcome == PARLOUR_PLAYING) {
            answer(seat, device);
        }
        go_on(device);
    }
    REQUIRE(!is("screen", "play"));
    skip_time(READING_TIME);
}

bool go_home(void)
{
    for (int i = 0; i < 3 * MAX_SCREENS && !is("screen", "home"); i++) {
        if (node("leave")) {
            click("leave");
        } else {
            press_key(SDL_SCANCODE_ESCAPE);
        }
        skip_time(READING_TIME);
    }
    return is("screen", "home");
}

void choose(Device device, const char *id)
{
    const Ui *ui = &running_app()->ui;
    for (int i = 0; i <= ui->node_count && !(ui->focus_shown && strcmp(focused(), id) == 0); i++) {
        if (device.kind == DEVICE_PAD) {
            press_pad(device.number, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        } else {
            press_key(SDL_SCANCODE_TAB);
        }
    }
    REQUIRE(CHECK_TEXT(focused(), id));
    if (device.kind == DEVICE_PAD) {
        press_pad(device.number, SDL_CONTROLLER_BUTTON_A);
    } else {
        press_key(SDL_SCANCODE_RETURN);
    }
}

void step_to(const char *id, int value)
{
    for (int left = abs(value - number_of(id)); left > 0; left--) {
        click(text_of("%s.%s", id, number_of(id) < value ? "more" : "less"));
    }
    CHECK_INT(number_of(id), value);
}

void set_race_option(const char *id, int value)
{
    click("options");
    if (node(text_of("%s%d", id, value))) {
        click(text_of("%s%d", id, value));
    } else if (strcmp(node(id)->role, "toggle") != 0) {
        step_to(id, value);
    } else if (is(id, "on") != value) {
        click(id);
    }
    click("next");
}

void fill_in(const char *id, const char *text)
{
    click(id);
    type_text(text);
    press_key(SDL_SCANCODE_RETURN);
}
