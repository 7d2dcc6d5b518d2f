/* The controls for a game's options, made from its description and its view's words. */
#pragma once

#include "shell/app.h"

void option_panel_solo(App *app, ParlourGame game, Box panel);
/* Returns what the option under the pointer, or with the focus, does; or NULL. */
const char *option_panel_race(App *app, ParlourGame game, Box panel);
