/* The controls for a game's options, made from its description and its view's words. */
#pragma once

#include "screens/form.h"
#include "shell/app.h"

void option_panel_solo(App *app, ParlourGame game, Box panel);
/* These two return what the option under the pointer, or with the focus, does; or NULL. */
/* One row: the target, or the size of a deck that is played out. */
const char *option_panel_length(App *app, ParlourGame game, Form *form);
/* Every option of a race: in one panel, or for a party in one for each game. */
const char *option_panel_race(App *app, ParlourGame game, Box box);
/* Likewise, the first that chooses among the game's variants. */
const char *option_panel_variant(App *app, ParlourGame game, Form *form);
