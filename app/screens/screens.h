#pragma once

#include "shell/app.h"

/* Most are about App.game. */
extern const Screen home_screen;
extern const Screen options_screen;
extern const Screen table_screen;
extern const Screen ladder_screen;
extern const Screen rules_screen;
extern const Screen welcome_screen; /* the rules, offering the tutorial on first play */
extern const Screen lobby_screen;
extern const Screen keys_screen;
extern const Screen play_screen;
extern const Screen results_screen;
extern const Screen replay_screen;
extern const Screen daily_screen;
extern const Screen code_screen;
extern const Screen records_screen;
extern const Screen unfinished_screen;
extern const Screen settings_screen;
