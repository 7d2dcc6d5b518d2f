/* The editor for a position of one's own, such as that of a Lights Out toy. */
#pragma once

#include "views/dressage/contacts.h"
#include "views/menus.h"

typedef struct {
    Viewport viewport;
    Contacts contacts;
    Point pointer; /* the mouse's */

    /* A pointer that is held, or the accept button, lays every card that it passes the same way. */
    bool is_painting;
    bool paints_up;
    int64_t painter;
    Point painted_to;

    int cursor; /* the keys' card */
    Intent held;
    int64_t repeat_at; /* or 0 */
} BoardEditor;

/* editor_puzzle.c: these change a set-up's puzzle, or where it would be refused, nothing. */
void editor_lay_card(ParlourSetup *setup, int card, bool up);
void editor_lay_all(ParlourSetup *setup, bool up);
bool editor_is_up(const ParlourSetup *setup, int card);
/* The cards keep their places from the top left, and new ones lie face up. */
void editor_resize(ParlourSetup *setup, int rows, int columns);
void editor_set_pattern(ParlourSetup *setup, ParlourPattern pattern);
void editor_set_wrap(ParlourSetup *setup, bool wrap);

/* editor_gestures.c */
/* Whether the keys are on the board, and not on a control beside it. */
bool editor_has_focus(const Ui *ui);
bool editor_handle(Ui *ui, const Event *event, ParlourSetup *setup, void *state);
/* Moves the cursor on while a direction is held. */
void editor_repeat(Ui *ui, BoardEditor *editor, ParlourSetup *setup);
