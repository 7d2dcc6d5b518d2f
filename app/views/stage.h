/* A match on the screen. The stage lays out and draws what all games share, and each game's view
 * draws its boards and turns gestures into commands.
 *
 * Nothing here decides a rule or holds a command up: views compare the match with what they last
 * drew, and move toward it. So the same code shows play, bots, undo and replays. */
#pragma once

#include "platform/input/input.h"
#include "ui/widgets.h"

#include <coach.h>
#include <game.h>
#include <people.h>
#include <progress.h>

typedef struct {
    Name name;
    Device device; /* DEVICE_NONE for a bot */
} Player;

/* A box that a match has no use for is empty. */
typedef struct {
    Box title;
    Box clock;
    Box corner; /* left to the screen, for its button */
    Box challenge;
    Box table; /* that all seats grab from */
    Box panels[PARLOUR_MAX_SEATS];
    Box arena;   /* the one large board of solo play or of a turn */
    Box figures; /* solo play's */
    Box tools;   /* left to the screen, in solo puzzles */
    Box progress;
    Box rival; /* for a recorded run to race against */
    Box ready; /* left to the screen, for the button that starts a turn */
    Box bar;   /* left to the screen, for the commentary and the next button */
} Layout;

typedef struct {
    ParlourStatus status;
    int64_t time;
} Refusal;

/* What has been announced so far. */
typedef struct {
    int heat_count;
    ParlourPhase phase;
    int64_t phase_since;
    int countdown;
    ParlourOutcome outcomes[PARLOUR_MAX_SEATS];
    int64_t outcome_since[PARLOUR_MAX_SEATS];
} Cues;

typedef struct {
    /* Set by the stage's owner. */
    Ui *ui;
    const Input *input;
    const Player *players;
    ParlourStatus (*submit)(void *owner, const ParlourCommand *command); /* NULL to only watch */
    void *owner;
    const char *caption; /* goes after the game's title, or NULL */
    bool patterns;
    bool card_numbers;
    bool has_rival;
    bool running; /* the match's clock is */
    bool silent;
    Advice advice[PARLOUR_MAX_SEATS]; /* to show on the boards */
    bool advice_is_answer;            /* all of it is shown, rather than its first move */

    /* Set by stage_follow. */
    const ParlourMatch *match;
    const ParlourSetup *setup;
    const ParlourState *state;
    const ParlourHeat *heat;
    int64_t now;

    Layout layout;
    Cues cues;
    Device last_used; /* in solo play and turns, where any device plays */
    Refusal refusals[PARLOUR_MAX_SEATS];
    void *boards[GAME_SLOTS];
} Stage;

/* The time that `submit` gets is on the UI's clock. False when out of memory; close it anyway. */
bool stage_open(Stage *stage, Ui *ui, const Input *input, const Player *players);
void stage_close(Stage *stage);
/* Call whenever the match may have changed, and before the functions below. */
void stage_follow(Stage *stage, const ParlourMatch *match, int64_t now);
void stage_draw(Stage *stage, Box area);
/* Seat 1 alone, for a recorded run shown beside the player's. */
void stage_draw_rival(Stage *stage, Box box, const char *caption);
/* Adds the phase, the round and the scores to the tree; stage_draw does too. */
void stage_report(Stage *stage);
/* Returns whether a board took the event. */
bool stage_event(Stage *stage, const Event *event);
/* Ends every drag and repeat, for when its release will not arrive or its board has changed. */
void stage_let_go(Stage *stage);
/* What has just happened, or what to do now. */
const char *stage_commentary(Stage *stage);

/* ---- For the views ---- */

ParlourStatus stage_submit(Stage *stage, int seat, ParlourVerb verb, int first, int second);
/* Whether a person at this seat may move now. */
bool stage_can_play(const Stage *stage, int seat);
/* Whether one seat plays at a time, on one large board. */
bool stage_is_single(const Stage *stage);
int stage_single_seat(const Stage *stage);
Device stage_device(const Stage *stage, int seat);
/* The current game's own state for a seat, which starts zeroed. */
void *stage_board(const Stage *stage, int seat);
int64_t stage_phase_age(const Stage *stage);
/* The seconds left of a countdown, or 0 outside one. */
int stage_countdown(const Stage *stage);
/* Panned toward `place`. */
void stage_sound(const Stage *stage, SoundEffect effect, int pitch, Point place);
const char *stage_id(const Stage *stage, int seat, const char *part);
/* Turns a card over as the race begins. Squeezes what is drawn next, until the caller resets the
 * canvas's squeeze, and returns whether the face is to be drawn rather than the back. */
bool stage_turn_card(const Stage *stage, Box card, const char *back);
