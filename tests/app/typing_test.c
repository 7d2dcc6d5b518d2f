/* Typing names in the lobby, where every letter is also somebody's button. */
#include "player.h"

#include <string.h>

/* As a keyboard does: the key, and its letter only while a field is open. */
static void type_keys(const char *letters)
{
    for (; *letters; letters++) {
        SDL_Scancode key = (SDL_Scancode)(SDL_SCANCODE_A + *letters - 'a');
        key_down(key);
        if (running_app()->ui.edit.key) {
            type_text((char[]){*letters, '\0'});
        }
        key_up(key);
    }
}

static App *open_lobby_for_three(void)
{
    App *app = start("");
    click("blitz.race");
    press_key(SDL_SCANCODE_J);
    click("add-bot");
    press_key(SDL_SCANCODE_KP_4);
    REQUIRE(app->lobby.setup.seat_count == 4);
    return app;
}

TEST(tab_goes_to_the_next_name_and_no_letter_joins)
{
    App *app = open_lobby_for_three();
    click("seat1.name");
    type_keys("ada");
    press_key(SDL_SCANCODE_TAB);
    type_keys("ben");
    press_key(SDL_SCANCODE_TAB);
    type_keys("viv");
    press_with(KMOD_SHIFT, SDL_SCANCODE_TAB);
    type_keys("sam");
    press_key(SDL_SCANCODE_TAB);
    press_key(SDL_SCANCODE_TAB); /* round to the first */
    type_keys("dawn");
    press_key(SDL_SCANCODE_RETURN);
    CHECK_INT(app->lobby.setup.seat_count, 4);
    CHECK_TEXT(app->lobby.players[0].name.text, "dawn");
    CHECK_TEXT(app->lobby.players[1].name.text, "sam");
    CHECK_TEXT(app->lobby.players[3].name.text, "viv");
    CHECK_TEXT(value_of("screen"), "lobby");
}

TEST(letters_go_into_a_name_that_tab_has_reached)
{
    App *app = open_lobby_for_three();
    for (int i = 0; i < app->ui.node_count && strcmp(focused(), "seat2.name") != 0; i++) {
        press_key(SDL_SCANCODE_TAB);
    }
    type_keys("gwen");
    press_key(SDL_SCANCODE_RETURN);
    CHECK_INT(app->lobby.setup.seat_count, 4);
    CHECK_TEXT(app->lobby.players[1].name.text, "gwen");
}

TEST(a_pad_that_joins_does_not_end_the_typing)
{
    App *app = open_lobby_for_three();
    pad_plug(1);
    click("seat1.name");
    type_keys("am");
    press_pad(1, SDL_CONTROLLER_BUTTON_A);
    type_keys("anda");
    press_key(SDL_SCANCODE_RETURN);
    CHECK_TEXT(app->lobby.players[0].name.text, "amanda");
    CHECK_INT(app->lobby.setup.seat_count, 5);
    CHECK_TEXT(value_of("seat5.device"), "pad1");
}

TEST(a_code_is_found_in_a_pasted_message)
{
    start("");
    click("code");
    SDL_SetClipboardText(
        "Hi all!\r\nI did this one in 41 s, and I do not think that any of you can beat that.\r\n"
        "Here is the code: 4000\u2013"
        "0EB8\u2011N,\u00A0have fun");
    press_with(KMOD_CTRL, SDL_SCANCODE_V);
    CHECK_TEXT(value_of("status"), "valid");
    click("next");
    CHECK_TEXT(value_of("game"), "eureka");
}
