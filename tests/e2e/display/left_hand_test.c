#include "desk.h"

static void separate_mice(void)
{
    Cursors *cursors = &open_desk()->cursors;
    cursors_watch(cursors, true);
    cursors_separate(cursors, true);
}

static bool is_swapped(int mouse)
{
    run("fake-mouse %d click right", mouse);
    EventKind first = await_press().kind;
    CHECK(await_press().kind != first);
    return first == EVENT_RIGHT_CLICK;
}

TEST(one_mouse_can_be_swapped_beside_one_that_is_not)
{
    separate_mice();
    run("xinput set-button-map %d 3 2 1", SECOND_MOUSE);
    CHECK(!is_swapped(FIRST_MOUSE));
    CHECK(is_swapped(SECOND_MOUSE));
    run("xinput set-button-map %d 1 2 3", SECOND_MOUSE);
    CHECK(!is_swapped(SECOND_MOUSE));
}

TEST(all_mice_can_be_swapped_at_once)
{
    separate_mice();
    run("xmodmap -e 'pointer = 3 2 1' 2>/dev/null");
    CHECK(is_swapped(FIRST_MOUSE));
    CHECK(is_swapped(SECOND_MOUSE));
    run("xmodmap -e 'pointer = default'");
    CHECK(!is_swapped(FIRST_MOUSE));
}

TEST(the_pointer_follows_both_swaps_too)
{
    open_desk();
    run("xinput set-button-map %d 3 2 1", FIRST_MOUSE);
    CHECK(is_swapped(FIRST_MOUSE));
    run("xinput set-button-map %d 1 2 3", FIRST_MOUSE);
    run("xmodmap -e 'pointer = 3 2 1' 2>/dev/null");
    CHECK(is_swapped(FIRST_MOUSE));
    run("xmodmap -e 'pointer = default'");
    CHECK(!is_swapped(FIRST_MOUSE));
}
