/* Keys whose meaning is not that of their place on an American keyboard. */
#include "player.h"

static void press_as(SDL_Keymod modifiers, SDL_Scancode place, SDL_Keycode meaning)
{
    SDL_Keysym key = {.scancode = place, .sym = meaning, .mod = (Uint16)modifiers};
    for (Uint32 type = SDL_KEYDOWN; type <= SDL_KEYUP; type++) {
        SDL_PushEvent(&(SDL_Event){.key = {.type = type, .keysym = key}});
        deliver();
    }
}

static void start_and_turn_a_card(void)
{
    start("--game dressage --size 3x3");
    await("phase", "race");
    click("seat1.card1");
    CHECK(is("seat1.card1", "up"));
}

TEST(shortcuts_go_by_place_where_the_letters_are_not_latin)
{
    static const SDL_Keycode z_and_y[][2] = {
        {U'я', U'н'}, {U'ζ', U'υ'}, {U'ז', U'ט'}, {U'ئ', U'غ'}};
    start_and_turn_a_card();
    for (size_t i = 0; i < SDL_arraysize(z_and_y); i++) {
        press_as(KMOD_LCTRL, SDL_SCANCODE_Z, z_and_y[i][0]);
        CHECK(is("seat1.card1", "down"));
        press_as(KMOD_LCTRL, SDL_SCANCODE_Y, z_and_y[i][1]);
        CHECK(is("seat1.card1", "up"));
    }
}

TEST(shortcuts_go_by_letter_where_the_letters_are_latin)
{
    start_and_turn_a_card();
    press_as(KMOD_LCTRL, SDL_SCANCODE_Z, SDLK_SEMICOLON);
    press_as(KMOD_LCTRL, SDL_SCANCODE_Z, U'à');
    CHECK(is("seat1.card1", "up"));
    press_as(KMOD_LCTRL, SDL_SCANCODE_SLASH, SDLK_z);
    CHECK(is("seat1.card1", "down"));
}

TEST(a_field_selects_and_pastes_on_a_russian_layout)
{
    start("");
    click("party");
    pass_time(1000);
    click("seat1.name");
    type_text("Аня");
    SDL_SetClipboardText("Оля");
    press_as(KMOD_LCTRL, SDL_SCANCODE_A, U'ф');
    press_as(KMOD_LCTRL, SDL_SCANCODE_V, U'м');
    press_key(SDL_SCANCODE_RETURN);
    CHECK_TEXT(value_of("seat1.name"), "Оля");
}

TEST(a_key_that_was_made_escape_pauses)
{
    start_and_turn_a_card();
    press_as(KMOD_NONE, SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE);
    CHECK(is("phase", "paused"));
}
