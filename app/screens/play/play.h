#pragma once

#include "screens/page.h"

typedef enum { HELP_NONE, HELP_HINT, HELP_SHOW } Help;

typedef struct {
    App *app;
    Stage stage;
    Stage rival;
    bool opened;
    bool cursors_placed;
    bool discard_asked; /* and waiting to be asked again */

    Help help;
    int helped_heat;
    int64_t show_at; /* when Show me makes its next move */
    bool thinking;
} Play;

/* coaching.c */
/* Puts the hints and answers that are due on the stage, and plays Show me's moves. */
void coaching_update(Play *play);
/* Call before the player's own command is submitted. */
void coaching_notice(Play *play);
void coaching_build_tools(Play *play, Box box);
/* The stage's commentary, or what the coach has to say instead. */
const char *coaching_commentary(Play *play);
/* "Move 3 left the shortest path. …", or "" where none did. */
const char *coaching_slip(Ui *ui, const Session *session, int heat);

/* pause.c */
void pause_build(Play *play);
/* Where a match came from, to go back to. */
const Screen *pause_origin(const Lineup *lineup);
