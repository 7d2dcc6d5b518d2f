/* Setting up a position of Card Dressage. */
#include "inspection.h"
#include "player.h"
#include "session/drafts.h"

#include <stdlib.h>
#include <string.h>

#define FLIP_ID "3x4:d00e806409309d06481240d609902602f00b,443"

static void open_editor(void)
{
    click("dressage.play");
    click("skip");
    click("own-puzzle");
}

static void paste(const char *text)
{
    SDL_SetClipboardText(text);
    click("paste");
}

TEST(every_kind_of_change_is_undone_and_redone)
{
    static const char *const changes[] = {"card7", "rows.less", "pattern.more",
                                          "wrap",  "all-down",  "paste"};
    char texts[COUNT_OF(changes) + 1][PARLOUR_DEAL_TEXT_SIZE];
    start("");
    open_editor();
    SDL_SetClipboardText(FLIP_ID);
    for (int i = 0; i <= COUNT_OF(changes); i++) {
        if (i > 0) {
            click(changes[i - 1]);
        }
        SDL_strlcpy(texts[i], value_of("puzzle"), sizeof *texts);
    }
    for (int i = COUNT_OF(changes) - 1; i >= 0; i--) {
        press_with(KMOD_CTRL, SDL_SCANCODE_Z);
        CHECK_TEXT(value_of("puzzle"), texts[i]);
    }
    CHECK(is("undo", "disabled") && is("rows", "5"));
    for (int i = 1; i <= COUNT_OF(changes); i++) {
        press_with(KMOD_CTRL, SDL_SCANCODE_Y);
        CHECK_TEXT(value_of("puzzle"), texts[i]);
    }
    CHECK(is("redo", "disabled") && is("rows", "4"));
}

TEST(the_last_hundred_changes_are_kept)
{
    Drafts *drafts = drafts_create("0");
    REQUIRE(drafts);
    for (int change = 1; change <= 250; change++) {
        drafts_note(drafts, SDL_itoa(change, (char[4]){0}, 10));
    }
    for (int change = 249; change >= 150; change--) {
        CHECK_TEXT(drafts_step(drafts, DRAFT_BEFORE), SDL_itoa(change, (char[4]){0}, 10));
    }
    CHECK_TEXT(drafts_step(drafts, DRAFT_BEFORE), "150");
    free(drafts);
}

TEST(a_toy_is_clicked_in_and_played)
{
    start("");
    open_editor();
    mouse_down(centre_of("card12"));
    mouse_move(centre_of("card14"));
    mouse_move(centre_of("card12"));
    mouse_up(centre_of("card12"));
    mouse_move(centre_of("card1"));
    click("card8");
    CHECK(is("puzzle", "00000/00100/01110/00000/00000 plus") && is("verdict", "none"));
    tap_at(1, centre_of("card18"));
    await("verdict", "1");
    click("next");
    go_on(MOUSE);
    click("seat1.card13");
    await("phase", "result");
}

TEST(size_pattern_and_wrap_keep_the_cards)
{
    start("");
    open_editor();
    click("all-down");
    click("card1");
    step_to("rows", 1);
    step_to("columns", 9);
    CHECK_TEXT(value_of("puzzle"), "011110000/ plus");
    step_to("rows", 2);
    step_to("pattern", PARLOUR_PATTERN_RING);
    click("wrap");
    CHECK_TEXT(value_of("puzzle"), "011110000/000000000 ring wrap");
    click("wrap");
    click("all-up");
    CHECK_TEXT(value_of("puzzle"), "000000000/000000000 ring");
}

TEST(keys_and_pads_lay_cards_and_leave_by_the_edge)
{
    start("");
    open_editor();
    choose(KEYS(2), "board");
    press_key(SDL_SCANCODE_DOWN);
    key_down(SDL_SCANCODE_RETURN);
    press_key(SDL_SCANCODE_RIGHT);
    key_up(SDL_SCANCODE_RETURN);
    pad_plug(1);
    pad_button(1, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    pass_time(1000);
    pad_button(1, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);
    press_pad(1, SDL_CONTROLLER_BUTTON_A);
    CHECK_TEXT(value_of("puzzle"), "10000/11001/00000/00000/00000 plus");
    press_pad(1, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    CHECK(strcmp(focused(), "board") != 0);
}

TEST(a_pasted_id_keeps_its_neighbours_while_it_is_edited)
{
    start("");
    open_editor();
    paste(FLIP_ID);
    char pasted[PARLOUR_DEAL_TEXT_SIZE];
    SDL_strlcpy(pasted, value_of("puzzle"), sizeof pasted);
    CHECK(number_of("pattern") == PARLOUR_PATTERN_RANDOM && number_of("rows") == 4);
    for (int i = 0; i < 2; i++) {
        click("card2");
        click("wrap");
        CHECK(is("puzzle", pasted) == (i == 1));
    }
}

TEST(the_largest_board_is_zoomed_to_be_edited)
{
    char text[40 * 40 + 1] = "";
    memset(text, '0', sizeof text - 1);
    start_inspection();
    open_editor();
    inspect("the editor of a board");
    paste(text);
    click("zoom.in");
    CHECK(box_of("card1").width == 0 && !node("wrap"));
    Point at = centre_of("card820");
    mouse_down(at);
    mouse_move((Point){at.x + 50, at.y});
    mouse_up((Point){at.x + 50, at.y});
    CHECK(!strchr(value_of("puzzle"), '1') && centre_of("card820").x > at.x + 45);
    click("card820");
    CHECK(is("card820", "down") && is("card821", "up"));
    press_key(SDL_SCANCODE_MINUS);
    CHECK(box_of("card1").width > 0);
}
