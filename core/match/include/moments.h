/* What is worth showing of how a heat ended and how the match stands. Cheap enough to ask for each
 * frame. Not installed.
 *
 * A heat ends just after its first right answer. What the others do in the next second is refused
 * and counts for nothing, but is noted, so that all can see who was just behind. The journal does
 * not hold it, so a match that is played back has no late finishes. What was done while a race
 * only waited for a remote seat is noted likewise, once it has closed. */
#pragma once

#include <parlour/match.h>

enum {
    LATE_TIME = 1000,        /* how long after a heat's end an answer is still noted */
    PHOTO_FINISH_TIME = 300, /* the widest margin of a photo finish */
};

/* A seat's last word in the current heat, whether in time or just too late: a right answer or a
 * foul. A foul is known at once, and a right answer when the heat has ended. */
typedef struct {
    bool is_known; /* false where the seat did nothing that answers, or nobody may know yet */
    bool is_right;
    bool is_late;           /* came after the heat had ended, and counts for nothing */
    ParlourCommand command; /* such as PARLOUR_GRAB with its item */
    ParlourTime time;       /* from the start of the race, without the handicap */
} Finish;

Finish match_finish(const ParlourMatch *match, int seat);
/* Whether a person at this seat may still be noted as just behind: the app then goes on passing
 * their gestures in. A pause ends that. */
bool match_takes_late_answer(const ParlourMatch *match, int seat);
/* When time alone may next change the answers here, beyond parlour_match_deadline, or
 * PARLOUR_NEVER. */
ParlourTime match_late_deadline(const ParlourMatch *match);

/* The first four are of a heat that has ended. Seats that take turns finish against each other when
 * the round ends. */
typedef struct {
    unsigned tied; /* the winners, where there are several */
    int runner_up; /* of a photo finish, handicaps allowed for, or PARLOUR_NO_SEAT */
    ParlourTime margin;
    /* Who has just taken the sole lead from another seat that last held it, or PARLOUR_NO_SEAT. */
    int new_leader;
    unsigned leaders; /* those with the highest score, where not all are level */
    /* The seats that would win the match by taking the round that is on or, once it has ended, the
     * next. A deck is played out, so there only its last card can be one. */
    unsigned match_point;
} Moments;

Moments match_moments(const ParlourMatch *match);
