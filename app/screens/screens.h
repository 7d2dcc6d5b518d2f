/* The way into each screen. It opens over the top one, so call app_go_home first to replace that.
 */
#pragma once

#include "shell/app.h"
#include "views/menus.h"

extern const Routes screen_routes;

void home_open(App *app);
void options_open(App *app, ParlourGame game);
/* For the player's own text. Changing it makes it the one that `choices` plays with. */
void editor_open(App *app, ParlourGame game, const Option *option, const OptionEditor *editor,
                 Choices *choices);
void ladder_open(App *app, ParlourGame game);
void rules_open(App *app, ParlourGame game);
/* The rules, offering the tutorial on first play. */
void welcome_open(App *app, ParlourGame game);
void lobby_open(App *app, ParlourGame game);
/* For a race on the challenge that a code stands for. */
void lobby_open_for_code(App *app, const ParlourSetup *challenge);
void keys_open(App *app);
/* These two show the app's session. */
void play_open(App *app);
void results_open(App *app);
/* Takes `recording`; says so where it is NULL. */
void replay_open(App *app, Recording *recording);
void daily_open(App *app);
void code_open(App *app);
void records_open(App *app);
void unfinished_open(App *app);
void settings_open(App *app);
