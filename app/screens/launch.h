/* The ways into a match, and the way back. Each ends the match in hand, unless it is refused. */
#pragma once

#include "shell/app.h"

/* Takes `best_run`, which may be NULL. */
void launch_match(App *app, const Lineup *lineup, Recording *best_run);
void launch_level(App *app, ParlourGame game, int level);
void launch_lesson(App *app, ParlourGame game);
/* One of the exercises of the game's lesson in method, from 0. */
void launch_exercise(App *app, ParlourGame game, int exercise);
void launch_saved(App *app, MatchId id);
/* That of the player of the match that these two describe. */
void launch_against_best_run(App *app, const ParlourSetup *setup, const MatchInfo *info);

/* Whether such a match is set up on another screen than the home screen. */
bool launch_has_origin(const Lineup *lineup);
/* Gives the lobby the seats of the race in hand, which need not have come from it. */
void launch_take_seats(App *app);
/* Goes back to where the match in hand was set up. */
void launch_return(App *app);
