/* One screen's view of a match. There can be several on one match, each with its own UI, canvas and
 * size, and each showing all seats or one.
 *
 * Drawing only reads the match: views compare it with what they last drew, and move toward it. So
 * the same code shows play, bots, undo and replays, and no animation holds up a move. Commands come
 * from stage_event and stage_update alone. */
#pragma once

#include "platform/input/input.h"
#include "session/session.h"
#include "ui/widgets.h"
#include "views/bids.h"
#include "views/cues.h"
#include "views/layout.h"
#include "views/nudges.h"

typedef struct {
    ParlourStatus status;
    int64_t time;
} Refusal;

struct Stage {
    Ui *ui;
    const Input *input;
    const Player *players;
    Session *session; /* NULL where the match is only watched */

    /* The stage's owner may set these. */
    int own_seat;        /* the one that it shows and plays, or PARLOUR_NO_SEAT for all */
    const char *caption; /* goes under the game's title, or NULL */
    bool patterns;
    bool card_numbers;
    bool running; /* the match's clock is; a session's stage knows by itself */
    bool silent;
    bool is_practice; /* nobody scores, and every seat has its own things to press */
    bool is_handheld; /* it is a phone's, and has `own_seat` as large as can be */
    bool rests;       /* nobody has pressed anything for a long time, so nothing beckons */

    /* The match, as of stage_update or stage_watch. */
    const ParlourMatch *match;
    const ParlourSetup *setup;
    const ParlourState *state;
    const Coaching *coaching; /* never NULL */
    int64_t now;

    Layout layout;
    Box pieces[PARLOUR_MAX_SEATS]; /* what each seat's took up when they were last drawn */
    Cues cues;
    Device last_used; /* where any device plays */
    Refusal refusals[PARLOUR_MAX_SEATS];
    unsigned held[PARLOUR_MAX_SEATS]; /* a bit for each of a seat's buttons that is down */
    Nudge nudges[PARLOUR_MAX_SEATS];
    BidPad bids[PARLOUR_MAX_SEATS];
    int lag; /* of the latest event, and so of a held gesture that is timed from it */
    void *seat_states[GAME_SLOTS];
};

/* ---- stage.c ---- */

/* Both are false when out of memory; close it anyway. The session must outlive its use. */
bool stage_open(Stage *stage, Ui *ui, const Input *input, Session *session);
bool stage_open_to_watch(Stage *stage, Ui *ui, const Input *input, const Player *players);
void stage_close(Stage *stage);
/* For a stage that only watches: call whenever the match may have changed, and before drawing. */
void stage_watch(Stage *stage, const ParlourMatch *match, int64_t now);

/* ---- stage_input.c: for a session's stage ---- */

/* Catches up with the session, and fires the timed gestures that are due by its time. To have each
 * stamped with its own time, advance the session to every stage_deadline on the way. */
void stage_update(Stage *stage);
/* When a held pointer or button next acts, or UI_NEVER. */
int64_t stage_deadline(const Stage *stage);
/* Acts at the time of the last update. Returns whether a seat took the event. */
bool stage_event(Stage *stage, const Event *event);
/* Ends every drag and repeat, for when its release will not arrive or its board has changed. */
void stage_let_go(Stage *stage);

/* ---- stage_draw.c ---- */

/* Fills the canvas with the game's room, and `area` with the match. */
void stage_draw(Stage *stage, Box area);
/* The same for a phone, on all of its canvas. It leaves the layout's `speech` to its caller, unless
 * it returns false: the seat then has its own controls there. */
bool stage_draw_handheld(Stage *stage);
/* Seat 1's board and no more, for a recorded run shown beside the player's. */
void stage_draw_best_run(Stage *stage, Box box, const char *caption);
/* The boards and plates of the people, and no more, in `area`. */
void stage_draw_practice(Stage *stage, Box area);

/* ---- For the views ---- */

/* The current heat, and a seat's attempt at it. Keep neither: they move when the match goes on. */
const ParlourHeat *stage_heat(const Stage *stage);
const ParlourAttempt *stage_attempt(const Stage *stage, int seat);
bool stage_won_heat(const Stage *stage, int seat);
ParlourStatus stage_submit(Stage *stage, int seat, ParlourVerb verb, int first, int second);
/* Whether a person at this seat may move now, on this stage. */
bool stage_can_play(const Stage *stage, int seat);
/* Whether a person at this seat may still be noted as just behind, on this stage. */
bool stage_takes_late_answer(const Stage *stage, int seat);
bool stage_shows_seat(const Stage *stage, int seat);
/* Whether one seat plays at a time. */
bool stage_is_single(const Stage *stage);
int stage_single_seat(const Stage *stage);
/* Whether each seat has a board of its own, and not one large board that the seats take over. */
bool stage_has_seat_boards(const Stage *stage);
/* What a seat plays this stage with; DEVICE_NONE where it does not. */
Device stage_device(const Stage *stage, int seat);
Character stage_character(const Stage *stage, int seat);
Colour stage_colour(const Stage *stage, int seat);
/* The next move that a seat is being shown, or NULL. */
const ParlourCommand *stage_advised_move(const Stage *stage, int seat);
/* Who has just won, a bit a seat: the round where that has ended, and otherwise the heat. */
unsigned stage_winners(const Stage *stage);
/* The current game's own state for a seat, which starts zeroed. */
void *stage_seat_state(const Stage *stage, int seat);
int64_t stage_phase_age(const Stage *stage);
/* The seconds left of a countdown, or 0 outside one. */
int stage_countdown(const Stage *stage);
/* Panned toward `place`. */
void stage_sound(const Stage *stage, SoundEffect effect, int pitch, Point place);
const char *stage_id(const Stage *stage, int seat, const char *part);
