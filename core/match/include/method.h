/* A game's lesson in method: a few exercises, each a solo match of its own. Not installed. */
#pragma once

#include <parlour/match.h>

enum { METHOD_MAX_EXERCISES = 6 };

/* What the player is shown: nothing, the method's pictures, or those and the move to make. */
typedef enum { GUIDANCE_NONE, GUIDANCE_PICTURES, GUIDANCE_MOVES } Guidance;

typedef struct {
    Guidance guidance;
    /* Its one challenge, which is played against no clock. NULL for the set-up's own match. */
    const char *deal;
    ParlourSetup setup; /* course.h fills in the game */
} Exercise;

/* A player's `notes` are their pencil marks on a challenge, a bit each. They are no part of the
 * match, and begin at 0 in each heat. */
typedef struct {
    const Exercise *exercises;
    int exercise_count;
    bool saves_moves; /* so an exercise is passed only in par */
    /* The method's next move in a race that shows. NULL where that is a shortest solution's. */
    ParlourCommand (*next_move)(const ParlourMatch *match, unsigned notes);
    /* The note that a guided player's command stands for, or 0 where it is a move. May be NULL. */
    unsigned (*note_of)(const ParlourMatch *match, const ParlourCommand *command);
} Method;

/* Makes a new solo match wait for the player at its end. Unless it `is_timed`, it is also cut to
 * its first heat, which begins at once and has no time limit. */
void match_make_exercise(ParlourMatch *match, bool is_timed);
