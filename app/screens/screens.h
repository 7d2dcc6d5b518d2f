/* The way into each screen. It opens over the top one, so call app_go_home first to replace that.
 */
#pragma once

#include "shell/app.h"
#include "views/menus.h"

extern const Routes screen_routes;

void home_open(App *app);
void options_open(App *app, ParlourGame game);
/* The same, with the coach offering the lesson in method. */
void options_open_after_tutorial(App *app, ParlourGame game);
/* For the player's own text. Changing it makes it the one that `choices` plays with. */
void option_editor_open(App *app, ParlourGame game, const Option *option,
                        const OptionEditor *editor, Choices *choices);
/* For a game that has an editor. With NULL it goes on with the last puzzle. */
void puzzle_editor_open(App *app, ParlourGame game, const char *text);
void ladder_open(App *app, ParlourGame game);
void rules_open(App *app, ParlourGame game);
/* The rules, offering the tutorial on first play. */
void welcome_open(App *app, ParlourGame game);
void lobby_open(App *app, ParlourGame game);
/* With last time's people, devices and game. */
void lobby_open_night(App *app);
/* Starts a race for the lobby's seats at once, unless the lobby has to be seen first. */
void lobby_go_on_with(App *app, ParlourGame game);
/* Every option of a race, where the lobby has only the plain ones. */
void race_options_open(App *app, ParlourGame game);
/* Who has one of the lobby's seats, and how they play. */
void person_open(App *app, int seat);
/* Ends tonight's evening. */
void champion_open(App *app);
/* For a race on the challenge that a code stands for, or on an own puzzle. */
void lobby_open_for_code(App *app, const ParlourSetup *challenge);
void keys_open(App *app);
/* These three show the app's session. A title card is for its present game, and resumes it. */
void title_open(App *app);
void play_open(App *app);
void results_open(App *app);
/* Takes `recording`; says so where it is NULL. */
void replay_open(App *app, Recording *recording);
void daily_open(App *app);
void code_open(App *app);
void records_open(App *app);
void unfinished_open(App *app);
void settings_open(App *app);
