/* What a game gives the match engine. The engine never asks which game it is playing. */
#pragma once

#include "base/random.h"
#include "dressage/grid.h"
#include "eureka/tubes.h"

#include <parlour/match.h>

enum {
    GAME_COUNT = 3,
    BOT_LEVELS = 3,
    PLAN_MAX_STEPS = PARLOUR_MAX_BOARD_SIDE * PARLOUR_MAX_BOARD_SIDE,
};

/* A seat's pieces, or a challenge. A plain value. */
typedef union {
    struct {
        ParlourTubes tubes;
        int last_from; /* the pour that another ball would continue, by the tubes' origins */
        int last_to;
    } eureka;
    ParlourGrid grid;
    ParlourCard card;
} Position;

typedef struct {
    ParlourHeat public;
    Position challenge;
    Position starts[PARLOUR_MAX_SEATS]; /* as the race began */
} Heat;

/* What a job that works in slices keeps between them. */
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
    int run_place;
    bool in_run;
    int par; /* wanted, or 0 */
    Random random;
} DealRequest;

typedef enum { DEAL_WORKING, DEAL_DONE, DEAL_OUT_OF_MEMORY } DealProgress;

/* A shortest way from a board to the end of the heat. Empty where none could be found. */
typedef struct {
    SlicedWork sliced;
    bool done;
    int slices; /* spent on it so far */
    double progress;
    int moves;
    int effort; /* how much there is to see before the first step; paces the bots */
    int step_count;
    ParlourCommand steps[PLAN_MAX_STEPS];
} Plan;

typedef struct {
    bool is_move; /* counts as one more move */
    ParlourOutcome outcome;
} MoveEffect;

typedef struct {
    int look_time; /* before the first step, for each unit of effort */
    int move_time;
    int blunder_percent;
} BotPace;

typedef struct {
    int race_target;
    int solo_rounds;
    int handicap_step;
    /* A game of reflexes is always counted down, moves on by itself, has no undo, makes fouls pay,
     * and, where a round must be longer than one heat, is played in runs. */
    bool reflexes;
    BotPace paces[BOT_LEVELS];

    /* Checks this game's part of a set-up, and fills in its defaults. */
    ParlourStatus (*complete_setup)(ParlourSetup *setup, ParlourError *error);
    /* Readies a seat's board, which starts zeroed, before a heat is dealt. May be NULL. */
    void (*prepare)(Position *position, const ParlourSetup *setup);
    /* One slice of choosing a challenge. The request is the same one until it is done. */
    DealProgress (*deal)(DealRequest *request, SlicedWork *sliced, Position *challenge);
    /* Sets a seat's board up for a challenge. May be NULL. */
    void (*lay_out)(Position *position, const Position *challenge);
    ParlourStatus (*read_deal)(const char *text, const ParlourSetup *setup, Position *challenge,
                               ParlourError *error);
    size_t (*write_deal)(const Position *challenge, const ParlourSetup *setup, char *buffer,
                         size_t size);
    /* `effect` arrives as no move and still playing. */
    ParlourStatus (*apply)(Position *position, const Position *challenge, const ParlourSetup *setup,
                           const ParlourCommand *command, MoveEffect *effect, ParlourError *error);
    /* One slice of planning; true when the plan is complete. */
    bool (*plan)(Plan *plan, const Position *position, const Position *challenge);
    /* A mistake that a person might make instead of the plan's step `meant`. */
    ParlourCommand (*blunder)(const Position *position, const ParlourCommand *meant,
                              Random *random);
} Rules;

extern const Rules eureka_rules;
extern const Rules dressage_rules;
extern const Rules blitz_rules;

/* `game` is not PARLOUR_PARTY. */
const Rules *rules_of(ParlourGame game);
ParlourStatus rules_refuse_verb(const ParlourCommand *command, ParlourError *error);
/* Whether two commands do the same, whenever and for whichever seat. */
bool rules_same_step(const ParlourCommand *first, const ParlourCommand *second);

void sliced_work_release(SlicedWork *sliced);
void plan_clear(Plan *plan);
void plan_add(Plan *plan, ParlourVerb verb, int first, int second);
/* One slice, unless the plan is done already; returns whether it is done now. */
bool plan_step(Plan *plan, const Rules *rules, const Position *position, const Position *challenge);
