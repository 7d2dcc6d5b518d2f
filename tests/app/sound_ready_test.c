/* The sound device is awake before a match makes its first sound, and not on a screen left alone.
 */
#include "driver.h"

enum { AFTER_A_SOUND = 6000 };

/* Forgets the sounds so far, and so how long they hold the device. */
static void hush(App *app)
{
    sound_destroy(app->ui.sound);
    app->ui.sound = sound_create();
}

TEST(a_still_home_screen_wants_no_device_until_the_pointer_moves)
{
    App *app = start("");
    CHECK(settle());
    CHECK_INT(sound_rest(app->ui.sound), -1);
    mouse_move(centre_of("blitz.play"));
    int held = sound_rest(app->ui.sound);
    CHECK(held > 0 && held <= AFTER_A_SOUND);
}

TEST(a_lobby_holds_it_longer_but_not_for_ever)
{
    App *app = start("");
    click("blitz.race");
    CHECK(settle());
    hush(app);
    skip_time(FRAME_TIME);
    CHECK_INT(sound_rest(app->ui.sound), -1);
    mouse_move(centre_of("next"));
    CHECK(sound_rest(app->ui.sound) > AFTER_A_SOUND);
}

TEST(a_silent_race_holds_it_and_a_paused_one_does_not)
{
    App *app = start("--game dressage");
    await("phase", "race");
    hush(app);
    skip_time(FRAME_TIME);
    CHECK(sound_rest(app->ui.sound) > AFTER_A_SOUND);

    press_key(SDL_SCANCODE_ESCAPE);
    CHECK(settle());
    hush(app);
    skip_time(FRAME_TIME);
    CHECK_INT(sound_rest(app->ui.sound), -1);
}
