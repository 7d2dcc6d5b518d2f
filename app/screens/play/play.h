/* The play screen: a stage on the match in hand, and the controls around it. Building them only
 * reads the match; actions.c does what they say. */
#pragma once

#include "screens/page.h"

typedef struct {
    App *app;
    Stage stage;
    Stage best_run;
    bool cursors_placed;
    bool was_paused;
    bool can_discard; /* asked of the store when a pause begins */
    unsigned notes_heard;
} Play;

/* routing.c */
/* Whether an event is for a seat or for the controls. Returns whether the UI is not to see it. */
bool play_route_event(Play *play, const Event *event);
void play_pause(Play *play);
void play_pause_for_phone(Play *play);

/* actions.c */
/* Does what the control that was just activated says, if any was. */
void play_act(Play *play);

/* bar.c */
/* The commentary, and the buttons that go on and that pause. */
void play_build_bar(Play *play);

/* tools.c */
/* Undo, redo, restart, hint and Show me. */
void play_build_tools(Play *play, Box box);

/* exercises.c: for a lesson in method */
void play_build_exercises(Play *play);
/* Starts the one whose button was just activated, if any was. */
void play_choose_exercise(Play *play);
/* Goes on to the next, repeats one that was not passed, or ends the lesson. */
void play_finish_exercise(App *app);
const char *play_exercise_next_label(const Stage *stage);

/* pause.c */
void play_build_pause(Play *play);
