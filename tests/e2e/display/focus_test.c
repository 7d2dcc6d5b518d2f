#include "desk.h"

static void give_focus_away(void)
{
    run("xdotool windowfocus $(xwininfo -root | grep -om1 '0x[0-9a-f]*')");
    await_event(EVENT_FOCUS_LOST);
}

static void take_focus_back(void)
{
    run("xdotool search --name '^Parlour$' windowfocus key --delay 0 space");
    CHECK_INT(await_event(EVENT_BUTTON_UP).key.sym, SDLK_SPACE);
}

TEST(pads_do_nothing_while_another_program_has_the_focus)
{
    open_desk();
    give_focus_away();
    set_pad_button(SDL_CONTROLLER_BUTTON_A, true);
    set_pad_axis(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    CHECK_INT(count_events(EVENT_BUTTON_DOWN), 0);

    take_focus_back();
    set_pad_button(SDL_CONTROLLER_BUTTON_A, false);
    set_pad_axis(SDL_CONTROLLER_AXIS_LEFTX, 0);
    CHECK_INT(count_events(EVENT_BUTTON_UP), 0);
    set_pad_button(SDL_CONTROLLER_BUTTON_A, true);
    CHECK_INT(count_events(EVENT_BUTTON_DOWN), 1);
}

TEST(no_button_stays_held_when_the_focus_goes)
{
    open_desk();
    set_pad_button(SDL_CONTROLLER_BUTTON_A, true);
    set_pad_axis(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    CHECK_INT(count_events(EVENT_BUTTON_DOWN), 2);
    give_focus_away();
    CHECK_INT(await_event(EVENT_BUTTON_UP).button, BUTTON_ACTION);
    CHECK_INT(await_event(EVENT_BUTTON_UP).button, BUTTON_RIGHT);

    set_pad_button(SDL_CONTROLLER_BUTTON_A, false);
    CHECK_INT(count_events(EVENT_BUTTON_UP), 0);
}
