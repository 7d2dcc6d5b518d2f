/* The match engine's insides, shared by its files and by the coach. */
#pragma once

#include "bidding.h"
#include "helping.h"
#include "match/rules.h"
#include "moments.h"
#include "progress.h"

/* Keeps the purposes' random numbers apart. */
enum { STREAM_DEAL = 1, STREAM_BOT = 2, STREAM_HELP = 3 };

/* Far enough for any match, and near enough that sums of times cannot overflow. */
#define LAST_TIME ((ParlourTime)1 << 48)

typedef struct {
    ParlourCommand *items;
    int count;
    int capacity;
} CommandList;

typedef struct {
    ParlourTime next_time;
    int next_step;
    int command_count;         /* what the seat's will be while nobody else moves for it */
    ParlourTime progress_time; /* of its last step toward the answer */
    ParlourTime slip_time;     /* of its last mistake, or 0 */
    Random random;
} Bot;

/* A seat that was still playing when the heat ended. */
typedef struct {
    Position position; /* a copy, on which it plays on */
    Finish finish;
} Latecomer;

typedef struct {
    Position
        positions[GAME_COUNT]; /* one a game, since Eureka's balls outlast a party's other rounds */
    Plan plan;                 /* from the race's start until the par is known; then a bot's own */
    Bot bot;
    Latecomer late;
    Position before_proof;
    int points_at_start; /* its run_points as the race began, which a forfeit takes away */
} Seat;

/* The search for the pars that earlier heats ended without. */
typedef struct {
    int next; /* counts attempts, heat by heat */
    Plan plan;
} ParBacklog;

struct ParlourMatch {
    ParlourSetup setup;
    ParlourState state;
    ParlourTime now; /* the caller's time */
    bool autopilot;
    bool is_practice;
    bool is_exercise;
    bool dealt;                                 /* the current heat is */
    ParlourTime auto_next;                      /* when the autopilot goes on from this phase */
    ParlourTime late_until;                     /* when late answers are no longer noted */
    int turn;                                   /* how many seats had theirs in this round */
    int rounds_without_winner;                  /* in a row, up to now, that nobody won */
    ParlourSeatSetup evened[PARLOUR_MAX_SEATS]; /* the set-up's seats, with their leads by now */
    unsigned owed_head_starts; /* a bit a seat, until the autopilot has made them */

    /* The current race. What is done before `cutoff` counts: that is the time limit, or when no
     * answer can tie any more, or PARLOUR_NEVER. */
    ParlourTime running_since; /* it began, or was last resumed */
    ParlourTime cutoff;
    int first_command; /* its place in the journal */
    Bidding bidding;
    ParlourTime first_bid; /* or PARLOUR_NEVER */

    Heat *heats;
    Position *scripted;
    int heat_capacity;
    int scripted_count;
    Position puzzle; /* every heat's challenge, where the set-up has its own */
    DealRequest request;
    SlicedWork dealing;
    ParBacklog backlog;

    Seat seats[PARLOUR_MAX_SEATS];
    CommandList journal;
    CommandList history; /* a solo puzzle's steps, undone ones last */
    int history_done;
};

static inline Heat *match_heat(const ParlourMatch *match)
{
    return &match->heats[match->state.heat_count - 1];
}

static inline ParlourAttempt *match_attempt(const ParlourMatch *match, int seat)
{
    return &match_heat(match)->public.attempts[seat];
}

static inline const Game *match_game(const ParlourMatch *match)
{
    return game_of(match_heat(match)->public.game);
}

static inline const Rules *match_rules(const ParlourMatch *match)
{
    return match_game(match)->rules;
}

/* Which of a seat's positions is in play. */
static inline int match_position_index(const ParlourMatch *match)
{
    return (int)match_heat(match)->public.game - FIRST_GAME;
}

static inline Position *match_position(ParlourMatch *match, int seat)
{
    return &match->seats[seat].positions[match_position_index(match)];
}

static inline bool match_is_solo(const ParlourMatch *match)
{
    return match->setup.seat_count == 1;
}

static inline bool seats_are_one(unsigned seats)
{
    return __builtin_popcount(seats) == 1;
}

static inline Random match_random(const ParlourMatch *match, int stream, int seat)
{
    uint64_t heat = (uint64_t)match->state.heat_count;
    return random_stream(match->setup.seed, heat << 16 | (uint64_t)(stream << 8 | seat));
}

static inline ParlourTime time_earlier(ParlourTime first, ParlourTime second)
{
    return first < second ? first : second;
}

/* When its player made it. */
static inline ParlourTime true_time(const ParlourCommand *command)
{
    return command->time - command->lag;
}

/* phases.c */
ParlourGame phases_game_of_heat(const ParlourSetup *setup, int heat);
/* The heats of one turn in a round of this game. */
int phases_run_length(const ParlourSetup *setup, ParlourGame game);
/* Makes room for the heat that either of the next two may begin. Moves the heats, so never while
 * one is being dealt. */
bool phases_reserve_heat(ParlourMatch *match);
void phases_begin(ParlourMatch *match);
void phases_next(ParlourMatch *match);
/* After each of a seat's commands, which may end the race or bring its end nearer. */
void phases_note_command(ParlourMatch *match);
void phases_set_paused(ParlourMatch *match, bool paused);
void phases_show_or_hide_challenge(ParlourMatch *match);
/* Ends a countdown or a race whose time has run out. */
void phases_time_up(ParlourMatch *match);
/* For a phase that the autopilot could not go on from. */
void phases_wait_for_players(ParlourMatch *match);

/* dealing.c */
void dealing_begin(ParlourMatch *match);
DealProgress dealing_step(ParlourMatch *match);
/* False when out of memory. */
bool dealing_finish(ParlourMatch *match);

/* par.c */
/* One slice, for the current heat first. Returns whether there was anything to do. */
bool par_step(ParlourMatch *match);
/* `plan` is clear, or under way for the same attempt. */
void par_finish(Heat *heat, int seat, Plan *plan);
/* Those that a result shows: the current heat's, and every one in a decided match. */
void par_finish_result(ParlourMatch *match);

/* commands.c: carries a command out at the match's present time. */
ParlourStatus commands_execute(ParlourMatch *match, ParlourCommand command, ParlourError *error);
/* What a command does to the attempt of a seat that is playing. The race and the journal are left
 * as they are. */
ParlourStatus commands_carry_out(ParlourMatch *match, const ParlourCommand *command,
                                 ParlourError *error);
/* A seat's move on any position, by the current heat's rules and on that seat's terms. */
ParlourStatus commands_apply(const ParlourMatch *match, Position *position,
                             const ParlourCommand *command, MoveEffect *effect,
                             ParlourError *error);
/* A solo position after the first `steps` of its history, and the moves that those were. */
int commands_rewind(const ParlourMatch *match, int steps, Position *position);

/* scoring.c */
/* How much later each of a seat's answers counts. */
int scoring_handicap(const ParlourMatch *match, int seat);
/* When the first right answer counts, from the start of the race, or PARLOUR_NEVER. */
ParlourTime scoring_first_answer(const ParlourMatch *match);
/* What a whole turn counts as, or PARLOUR_NEVER. */
ParlourTime scoring_turn_time(const ParlourStanding *standing);
/* The seats with the most points. */
unsigned scoring_leaders(const int *points, int count);
/* Who has won the match, if a round ends with these scores. */
unsigned scoring_winners(const ParlourMatch *match, int round, const int *scores);
void scoring_settle(ParlourMatch *match);

/* bidding.c */
void bidding_begin(ParlourMatch *match);
ParlourStatus bidding_take_bid(ParlourMatch *match, const ParlourCommand *command,
                               ParlourError *error);
/* These three suit any heat, and change nothing in one that is not bid for. */
bool bidding_lets_move(const ParlourMatch *match, int seat);
ParlourStatus bidding_check_move(const ParlourMatch *match, const ParlourCommand *command,
                                 ParlourError *error);
/* After a move: fails a proof that can no longer be made within its bid. */
void bidding_judge_move(ParlourMatch *match, const ParlourCommand *command, bool is_move);
/* Both return whether the race goes on. */
bool bidding_note_command(ParlourMatch *match);
bool bidding_time_up(ParlourMatch *match);
/* After the heat. Bids can be compared only on one position, so all go on from the winner's. */
void bidding_share_pieces(ParlourMatch *match);

/* helping.c */
void helping_begin_race(ParlourMatch *match);
/* Makes the first half of a shortest solution for each seat that is owed it. */
void helping_give_head_starts(ParlourMatch *match);

/* lag.c: a command's time is on the match's clock here. */
int lag_allowed(const ParlourMatch *match, int seat);
/* Cuts a command's lag to what its seat is allowed, and so that it was not made before the seat's
 * last. False where it was made before the race was running. */
bool lag_credit(const ParlourMatch *match, ParlourCommand *command);
/* The same once the race has closed. */
void lag_credit_late(const ParlourMatch *match, ParlourCommand *command);
/* When nothing that was done before the cutoff can still be on its way, or PARLOUR_NEVER. */
ParlourTime lag_closing_time(const ParlourMatch *match);
/* Leaves every seat as it was at the cutoff. */
void lag_take_back_overrun(ParlourMatch *match);

/* late.c */
/* Begins with the commands that were taken back. */
void late_begin(ParlourMatch *match);
/* Whether what a seat did at this true time is noted. */
bool late_is_open(const ParlourMatch *match, int seat, ParlourTime time);
/* For a seat that is open at the command's true time. Returns whether the move can be made. */
bool late_note(ParlourMatch *match, const ParlourCommand *command);

/* moments.c: brings the aftermath of the heat that has just ended up to date. */
void moments_record(ParlourMatch *match);

/* bots.c */
void bots_start(ParlourMatch *match);
/* Again, for a seat that has been given a head start. Does nothing for a person. */
void bots_start_seat(ParlourMatch *match, int seat);
/* One slice of planning. Returns whether there was anything to do. */
bool bots_step(ParlourMatch *match);
/* The bot that moves next, or PARLOUR_NO_SEAT. */
int bots_next(const ParlourMatch *match);
void bots_act(ParlourMatch *match, int seat);
/* For a race that closes, from which the seat's last `lost` commands were taken back. */
void bots_note_overrun(ParlourMatch *match, int seat, int lost);
/* Makes the moves that bots were about to make when the heat ended, as far as they are due. */
void bots_act_late(ParlourMatch *match);
