/* What a game shows and says in its lesson in method, and the parts that all share. */
#pragma once

#include "views/menus.h"
#include "views/stage.h"

#include <course.h>

#define COLOUR_MARKED 0xFF8FE3FFU /* what the coach is talking about */

/* Its fixed texts are marked with N_, and translated where they are shown. */
struct MethodView {
    const char *title;
    const char *offer; /* the coach's, after the tutorial and after a game that went badly */
    const char *captions[METHOD_MAX_EXERCISES]; /* how each exercise opens */
    bool hides_challenge;                       /* whose place its pictures need */

    /* Its pictures in `box`, and its marks on the pieces, which have been drawn. A deck's is also
     * called in a countdown, while the next two always have a challenge that shows. */
    void (*draw)(Stage *stage, Box box, Guidance guidance);
    /* What to say to the race as it stands, translated. NULL leaves the caption. */
    const char *(*react)(Stage *stage, Guidance guidance);
    /* The same once the player has answered, rightly or wrongly. NULL leaves the commentary. */
    const char *(*conclude)(Stage *stage);
};

/* These two are for a stage whose coaching has an exercise. */
void method_draw(Stage *stage);
const char *method_commentary(Stage *stage);

/* ---- For the games ---- */

/* Cuts a line off the top of `box`, and writes there. */
void method_heading(Ui *ui, Box *box, const char *text);
/* Where one of the stage's nodes was drawn in this build. Empty where it was not. */
Box method_box_of(const Stage *stage, const char *id);
/* A ring that shows on any background. */
void method_ring(Ui *ui, Box box, Colour colour);
/* The player's last command, or NULL where they have only asked for help. */
const ParlourCommand *method_last_command(const Stage *stage);
