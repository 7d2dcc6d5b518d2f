#include "player.h"

#define SOLO "--game dressage --size 3x3"

TEST(a_click_turns_a_card_and_its_neighbours)
{
    start_race(SOLO);
    CHECK_TEXT(cards_of(1), "#########");
    click("seat1.card5");
    CHECK_TEXT(cards_of(1), "#-#---#-#");
    pass_time(50);
    click("seat1.card1");
    CHECK_TEXT(cards_of(1), "-###--#-#");
    right_click_at(centre_of("seat1.card9"));
    click("par");
    CHECK_INT(number_of("moves"), 2);
}

static int quads_while_over(const App *app, const char *id)
{
    mouse_move(centre_of(id));
    pass_time(FRAME_TIME);
    return app->canvas.quads.count;
}

TEST(hovering_marks_the_cards_that_will_turn)
{
    const App *app = start_race(SOLO);
    CHECK(settle());
    int unmarked = app->canvas.quads.count;
    int for_three = quads_while_over(app, "seat1.card1") - unmarked;
    int for_each = quads_while_over(app, "seat1.card2") - unmarked - for_three;
    CHECK(for_each > 0);
    int lining = for_three - 3 * for_each; /* of the one pointed at */
    CHECK(lining >= 0 && lining < for_each);
    CHECK_INT(quads_while_over(app, "seat1.card5") - unmarked, for_three + 2 * for_each);
}

TEST(clicks_within_one_frame_all_count)
{
    start_race(SOLO);
    begin_moment();
    for (int card = 1; card <= 9; card += 2) {
        click(text_of("seat1.card%d", card));
    }
    end_moment();
    CHECK_TEXT(cards_of(1), "---------");
    await("phase", "result");
}

TEST(more_clicks_than_the_queue_holds_all_count)
{
    start_race(SOLO);
    begin_moment();
    for (int i = 0; i < EVENT_QUEUE_SIZE + 1; i++) {
        click("seat1.card1");
    }
    end_moment();
    CHECK_INT(number_of("moves"), EVENT_QUEUE_SIZE + 1);
}

TEST(undo_redo_and_restart_retrace_the_turns)
{
    start_race(SOLO);
    click("seat1.card5");
    click("seat1.card1");
    click("undo");
    CHECK_TEXT(cards_of(1), "#-#---#-#");
    click("redo");
    CHECK_TEXT(cards_of(1), "-###--#-#");
    click("restart");
    CHECK_TEXT(cards_of(1), "#########");
}

TEST(the_cursor_wraps_and_runs_on_while_its_key_is_held)
{
    start_race("--game dressage --size 1x9");
    for (int i = 0; i < 5; i++) {
        press_key(SDL_SCANCODE_RIGHT);
    }
    press_key(SDL_SCANCODE_RETURN);
    CHECK_TEXT(cards_of(1), "--#######");
    key_down(SDL_SCANCODE_RIGHT);
    pass_time(480);
    key_up(SDL_SCANCODE_RIGHT);
    pass_time(1000);
    press_key(SDL_SCANCODE_RETURN);
    CHECK_TEXT(cards_of(1), "--#---###");
}

TEST(a_key_let_go_during_a_pause_stops_the_cursor)
{
    start_race("--game dressage --size 1x9");
    key_down(SDL_SCANCODE_RIGHT);
    press_key(SDL_SCANCODE_ESCAPE);
    key_up(SDL_SCANCODE_RIGHT);
    press_key(SDL_SCANCODE_ESCAPE);
    pass_time(600);
    press_key(SDL_SCANCODE_RETURN);
    CHECK_TEXT(cards_of(1), "####---##");
}

TEST(the_smallest_and_largest_boards_can_be_played)
{
    start_race("--game dressage --size 1");
    click("seat1.card1");
    await("phase", "result");
    start_race("--game dressage --size 40 --window 800x600");
    click("seat1.card1600");
    CHECK(is("seat1.card1600", "up") && is("seat1.card1599", "up") && is("seat1.card1560", "up"));
    CHECK_TEXT(value_of("seat1.card1559"), "down");
}

TEST(the_options_choose_the_board)
{
    start("--seed 3");
    click("dressage.play");
    click("skip");
    click("preset2");
    CHECK(number_of("rows") == 5 && number_of("columns") == 3);
    step_to("columns", 4);
    click("deal1");
    click("next");
    go_on(MOUSE);
    CHECK(node("seat1.card20") && !node("seat1.card21"));
    CHECK(SDL_strchr(cards_of(1), '-'));
    play_out(1, MOUSE);
    CHECK_INT(number_of("stars"), 3);
}
