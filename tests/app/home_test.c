#include "driver.h"

TEST(escape_leads_home_from_the_settings)
{
    start("");
    CHECK_TEXT(value_of("screen"), "home");
    click("settings");
    CHECK_TEXT(value_of("screen"), "settings");
    press_key(SDL_SCANCODE_ESCAPE);
    CHECK_TEXT(value_of("screen"), "home");
    pad_plug(1);
    press_pad(1, SDL_CONTROLLER_BUTTON_BACK);
    CHECK_TEXT(value_of("screen"), "rules");
    pad_unplug(1);
    resize_window(800, 600);
    CHECK(settle());
}
