/* Hints, Show me, the guidance in a lesson or a practice, and the answer to a puzzle that nobody
 * solved. */
#pragma once

#include <coach.h>
#include <method.h>

typedef enum { HELP_NONE, HELP_HINT, HELP_SHOW } Help;

typedef struct {
    const ParlourMatch *match;
    Coach *coaches[PARLOUR_MAX_SEATS];
    int guided_heats;

    /* In a lesson in method, whose moves the advice then is. Otherwise `method` is NULL. */
    const Method *method;
    int exercise;
    unsigned notes;
    int noted_heat;
    ParlourCommand method_move;
    Advice way_on; /* the advice, also while it is not shown; empty until it is worked out */

    Help help; /* that the solo player asked for */
    int helped_heat;
    int64_t show_at; /* when Show me makes its next move */

    /* What there is to show, as of the last coaching_update. */
    Advice advice[PARLOUR_MAX_SEATS];
    bool advice_is_answer; /* all of it is shown, rather than its first move */
    bool thinking;
} Coaching;

/* False when out of memory; close it anyway. */
bool coaching_open(Coaching *coaching, const ParlourMatch *match, int guided_heats);
/* For a match from course_create_exercise. */
void coaching_teach(Coaching *coaching, int exercise);
void coaching_close(Coaching *coaching);
/* Call whenever the match may have changed. */
void coaching_update(Coaching *coaching);
/* A slice of thinking; false when there was nothing to do. */
bool coaching_work(Coaching *coaching);

/* Starts that help, or stops it where it is under way. */
void coaching_toggle(Coaching *coaching, Help help, int64_t now);
/* What an exercise shows now: all that it can, while the player has asked for help. */
Guidance coaching_guidance(const Coaching *coaching);
/* Returns whether the player's command was a note, which the match is not to see. */
bool coaching_take_note(Coaching *coaching, const ParlourCommand *command);
/* Call before the player's own move is submitted. */
void coaching_note_move(Coaching *coaching);
/* When Show me makes its next move, or PARLOUR_NEVER. */
int64_t coaching_deadline(const Coaching *coaching);
/* That move, for the caller to submit. */
ParlourCommand coaching_take_move(Coaching *coaching, int64_t now);
