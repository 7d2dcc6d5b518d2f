/* Presses are pumped long after they are made, as behind a present that waits for the display. Each
 * stamp is held against the clock's readings around its press, so a slow machine changes nothing.
 */
#include "desk.h"

#include "platform/clock.h"

enum { GAP = 60, ROUNDING = 3, PATIENCE = 30000 };

typedef struct {
    Device device;
    int64_t from, to;
} Press;

static void press_pad(void)
{
    SDL_FlushEvent(SDL_CONTROLLERBUTTONDOWN);
    set_pad_button(SDL_CONTROLLER_BUTTON_A, true);
    for (int64_t end = clock_now() + PATIENCE; !SDL_HasEvent(SDL_CONTROLLERBUTTONDOWN);) {
        REQUIRE(clock_now() < end);
        SDL_Delay(1);
    }
}

static Press press(Device device)
{
    Press made = {device, .from = clock_now()};
    if (device.kind == DEVICE_PAD) {
        press_pad();
    } else if (device.kind == DEVICE_KEYS) {
        run("xdotool key --delay 0 %s", device.number == 1 ? "f" : "Return");
    } else {
        run("fake-mouse %d click", device.number == 2 ? SECOND_MOUSE : FIRST_MOUSE);
    }
    made.to = clock_now();
    SDL_Delay(GAP);
    return made;
}

static void check_stamps(const Press *presses, size_t count)
{
    for (const Press *made = presses; made < presses + count; made++) {
        Event event = await_press();
        CHECK(device_equal(event.device, made->device));
        CHECK_INT(event.time, SDL_clamp(event.time, made->from - ROUNDING, made->to + ROUNDING));
    }
}

TEST(keys_the_pointer_and_pads_keep_their_time_and_order)
{
    input_wait(open_desk(), 0, true);
    Press presses[4];
    presses[0] = press((Device){DEVICE_KEYS, 1});
    presses[1] = press((Device){DEVICE_PAD, 1});
    presses[2] = press((Device){DEVICE_MOUSE, 0});
    presses[3] = press((Device){DEVICE_KEYS, 2});
    check_stamps(presses, SDL_arraysize(presses));
}

TEST(so_do_mice_that_are_told_apart)
{
    Input *input = open_desk();
    cursors_watch(&input->cursors, true);
    cursors_separate(&input->cursors, true);
    input_wait(input, 0, true);
    Press presses[4];
    presses[0] = press((Device){DEVICE_PAD, 1});
    presses[1] = press((Device){DEVICE_MOUSE, 1});
    presses[2] = press((Device){DEVICE_KEYS, 1});
    presses[3] = press((Device){DEVICE_MOUSE, 2});
    check_stamps(presses, SDL_arraysize(presses));
}

TEST(nothing_reads_the_pads_between_pumps_once_the_race_is_over)
{
    Input *input = open_desk();
    input_wait(input, 0, true);
    input_wait(input, 0, false);
    set_pad_button(SDL_CONTROLLER_BUTTON_A, true);
    SDL_Delay(GAP); /* a chance to do the wrong thing */
    CHECK(!SDL_HasEvent(SDL_CONTROLLERBUTTONDOWN));
    CHECK_INT(count_events(EVENT_BUTTON_DOWN), 1);
}
