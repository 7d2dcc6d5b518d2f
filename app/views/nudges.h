/* Reminds somebody in a race of their controls, when they press nothing or keep pressing wrong. */
#pragma once

#include "platform/input/event.h"

#include <parlour/match.h>

typedef struct Stage Stage;

typedef struct {
    ParlourGame game;
    int64_t quiet;        /* how long the seat could have played that since its last press */
    unsigned games_tried; /* 1 << game for each in which it has pressed something */
    int wrong_presses;    /* in a row */
    int64_t until;        /* the end of the nudge that is on */
} Nudge;

/* `elapsed` is the time since the last update. */
void nudges_update(Stage *stage, int seat, int64_t elapsed);
void nudges_note_press(Stage *stage, int seat);
void nudges_note_move(Stage *stage, int seat, bool was_wrong);
/* A press that plays for nobody. It is put down to the seats that might have meant it. */
void nudges_note_stray(Stage *stage, const Event *event);

bool nudges_is_on(const Stage *stage, int seat);
/* What the coach says to the first seat that is being nudged, or NULL. */
const char *nudges_remark(Stage *stage);
