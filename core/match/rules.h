/* What a game gives the match engine. The engine never asks which game it is playing. */
#pragma once

#include "base/random.h"
#include "dressage/grid.h"
#include "eureka/tubes.h"
#include "game.h"

enum {
    BOT_LEVELS = 3,
    MAX_EFFORT = 6, /* beyond it, a person takes a board in piece by piece, and not all at first */
    SHORT_PAR = 2,  /* of the easiest deals */
    PLAN_MAX_STEPS = PARLOUR_MAX_BOARD_SIDE * PARLOUR_MAX_BOARD_SIDE,
};

/* A seat's pieces, or a challenge. A plain value: it is copied, and never freed. */
typedef union {
    struct {
        ParlourTubes tubes;
        int last_from; /* the pour that another ball would continue, by the tubes' origins */
        int last_to;
    } eureka;
    ParlourGrid grid;
    ParlourCard card;
    bool say_it; /* all that a seat of Ghost Blitz has, so that its plan knows the rules */
} Position;

/* How the match stood once a heat had ended. */
typedef struct {
    int scores[PARLOUR_MAX_SEATS];
    unsigned round_winners;   /* where it ended its round */
    unsigned photo_finishers; /* the winners and the runner-up */
    bool was_live;            /* and not played back, which misses late finishes */
} Aftermath;

typedef struct {
    ParlourHeat public;
    Aftermath after;
    Position challenge;
    Position starts[PARLOUR_MAX_SEATS]; /* as the race began */
} Heat;

/* What a job that works in slices keeps between them. The engine releases it. A job that takes
 * under a millisecond finishes in its first slice, and needs none. */
typedef struct {
    void *work;
    void (*release)(void *work);
} SlicedWork;

typedef struct {
    const ParlourSetup *setup;
    const Position *positions[PARLOUR_MAX_SEATS]; /* of the seats that will race */
    int position_count;
    const Heat *earlier; /* of every game */
    int earlier_count;
    int round;
    int run_place; /* from 0, where a round is a run of several cards */
    bool in_run;
    int par;       /* wanted, or 0; a later turn asks for the first one's */
    Random random; /* the only source of chance, so that a seed deals alike everywhere */
} DealRequest;

typedef enum { DEAL_WORKING, DEAL_DONE, DEAL_OUT_OF_MEMORY } DealProgress;

/* A shortest way from a position to the end of the heat. Empty where none could be found. A game
 * adds the steps with plan_add, and sets `moves` and `effort`. */
typedef struct {
    SlicedWork sliced;
    bool done;
    int slices;      /* spent on it so far */
    double progress; /* from 0 to 1, where it takes several slices */
    int moves;       /* the par: what the steps count as */
    int effort;      /* how much there is to see before the first step, usually `moves` */
    bool has_catch;  /* there is one more thing to check first, which takes half a look */
    int step_count;
    ParlourCommand steps[PLAN_MAX_STEPS];
} Plan;

/* What a move is judged by. */
typedef struct {
    const Position *challenge;
    const ParlourSetup *setup;
    bool is_helped; /* the seat has a helping hand */
} MoveContext;

typedef struct {
    bool is_move;           /* counts as one more move */
    ParlourOutcome outcome; /* PARLOUR_ANSWERED once it is solved, or a foul */
} MoveEffect;

/* In milliseconds. A master takes about a second a move in all, its looking included. */
typedef struct {
    int look_time; /* before the first step, for each unit of effort */
    int move_time;
    int blunder_percent;
    int fumble_percent; /* of the steps that it chose well and carries out badly */
} BotPace;

struct Rules {
    int handicap_step;         /* the milliseconds that each step adds to a right answer's time */
    BotPace paces[BOT_LEVELS]; /* easy, sharp, master */

    /* The three paces of a variant that has its own, or NULL. May be NULL. */
    const BotPace *(*variant_paces)(const ParlourSetup *setup);
    /* The `effort` of the usual deal of a set-up, for an estimate of how long a match takes. */
    int (*usual_effort)(const ParlourSetup *setup);
    /* Checks and fills in what the rows of its options cannot say. It comes before their ranges and
     * defaults are applied. May be NULL. */
    ParlourStatus (*complete_setup)(ParlourSetup *setup, ParlourError *error);
    /* Readies a seat's position before a heat is dealt. It is zeroed before the first, and then as
     * the last heat left it. May be NULL. */
    void (*prepare)(Position *position, const ParlourSetup *setup);
    /* One slice of choosing a challenge. The request is the same one until it is done. */
    DealProgress (*deal)(DealRequest *request, SlicedWork *sliced, Position *challenge);
    /* Sets a seat's position up for a challenge, with which it is then hidden. NULL where seats
     * keep their pieces from heat to heat, or have none. */
    void (*lay_out)(Position *position, const Position *challenge);
    /* A challenge's text in replays, so it never changes. Reading refuses any that cannot be played
     * in this set-up, and writing is as snprintf's, within PARLOUR_DEAL_TEXT_SIZE. */
    ParlourStatus (*read_deal)(const char *text, const ParlourSetup *setup, Position *challenge,
                               ParlourError *error);
    size_t (*write_deal)(const Position *challenge, const ParlourSetup *setup, char *buffer,
                         size_t size);
    /* For a game that takes own puzzles. It writes the text into `setup->puzzle` in the game's one
     * form, which is stored and so never changes, and sets the options that follow from it. It is
     * quick, and so does not solve. `setup` is a copy, which a refusal throws away. */
    ParlourStatus (*read_puzzle)(const char *text, ParlourSetup *setup, ParlourError *error);
    /* Whether a text is plainly meant for this game, even if it cannot be read. May be NULL. */
    bool (*resembles_puzzle)(const char *text);
    /* That puzzle's challenge. Refuses one that is solved already, or has no solution. */
    ParlourStatus (*deal_puzzle)(const ParlourSetup *setup, Position *challenge,
                                 ParlourError *error);
    /* Makes a move, which is one of the game's verbs, or refuses it and changes nothing. Its
     * arguments may be any numbers. `effect` arrives as no move and still playing. */
    ParlourStatus (*apply)(Position *position, const MoveContext *context,
                           const ParlourCommand *command, MoveEffect *effect, ParlourError *error);
    /* For a deck: the wrong answers that a helping hand takes away, as for match_ruled_out. Replays
     * rest on it. */
    unsigned (*rule_out)(const Position *challenge, Random *random);
    /* One slice of planning; true when the plan is complete. */
    bool (*plan)(Plan *plan, const Position *position, const Position *challenge);
    /* A mistake that a person might make instead of the plan's step `meant`. It may be one that
     * `apply` refuses. */
    ParlourCommand (*blunder)(const Position *position, const ParlourCommand *meant,
                              Random *random);
    /* What clumsy hands make of the step `meant`. Needed where a pace has fumbles. */
    ParlourCommand (*fumble)(const ParlourCommand *meant, Random *random);
    /* Where planning anew would take long, makes the steps from `next_step` on into a whole plan
     * for the position after `slip`, and returns true. NULL for never. */
    bool (*mend_plan)(Plan *plan, int next_step, const ParlourCommand *slip);
    /* Whether `next` takes a bot no new thought, having just made `made`. NULL for never. */
    bool (*comes_at_once)(const ParlourCommand *made, const ParlourCommand *next);
    /* How long after its press a person's gesture may take to become a command, which is then timed
     * from the press. Replays rest on it. NULL for 0. */
    int (*hold_time)(const ParlourSetup *setup);
};

/* `game` is not the party. */
const Rules *rules_of(ParlourGame game);
BotPace rules_pace(const Rules *rules, const ParlourSetup *setup, ParlourPlayer bot);
ParlourStatus rules_refuse_verb(const ParlourCommand *command, ParlourError *error);
/* Whether two commands do the same, whenever and for whichever seat. */
bool rules_same_step(const ParlourCommand *first, const ParlourCommand *second);

/* For a game's accessors in parlour/match.h. NULL in another game's heat, and while the players may
 * not see it. */
const Position *rules_visible_position(const ParlourMatch *match, ParlourGame game, int seat);
const Position *rules_visible_challenge(const ParlourMatch *match, ParlourGame game);

void sliced_work_release(SlicedWork *sliced);
void plan_clear(Plan *plan);
void plan_add(Plan *plan, ParlourVerb verb, int first, int second);
/* One slice, unless the plan is done already; returns whether it is done now. */
bool plan_step(Plan *plan, const Rules *rules, const Position *position, const Position *challenge);
