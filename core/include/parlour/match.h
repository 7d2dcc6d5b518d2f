/* A match of any of the games, for one to eight seats.
 *
 * A match is its set-up and the commands that it accepted: the same two give the same match on
 * every platform. It reads no clock. The caller passes in the time, in milliseconds since the match
 * was created, and never lets it run backwards.
 *
 * A match is played in rounds, and a round in heats: one challenge, raced by all seats or by the
 * seat whose turn it is. Most rounds are one heat. Taking turns gives each seat its own, and there,
 * as in a party, Ghost Blitz is played in runs of several.
 *
 * Where memory runs out between commands there is no call to refuse, so the match makes do: with a
 * poorer deal, a par of 0 or a bot that stops, and at worst by ending with no winner.
 *
 * Seats are numbered from 0 here, and from 1 wherever people read them. Later releases add fields
 * at the end of these structs and values at the end of these enums, so fill structs in by name. */
#pragma once

#include <parlour/blitz.h>
#include <parlour/dressage.h>
#include <parlour/eureka.h>

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int64_t ParlourTime;
#define PARLOUR_NEVER INT64_MAX

enum {
    PARLOUR_MAX_SEATS = 8,
    PARLOUR_NO_SEAT = -1,
    PARLOUR_TIE_TIME = 10,   /* right answers less than this after the first one tie with it */
    PARLOUR_MAX_LAG = 250,   /* the most that a remote seat's command is credited */
    PARLOUR_HOLD_TIME = 300, /* in Say it, a button that is held this long says its item */
    PARLOUR_MAX_TARGET = 30,
    PARLOUR_MAX_HANDICAP = 5,
    PARLOUR_MAX_HELPING_HAND = 2,
    PARLOUR_MAX_LEAD = 799,
    PARLOUR_MAX_BID = 30,
    PARLOUR_MAX_TIME_LIMIT = 3600 * 1000,
    PARLOUR_MAX_BOARD_SIDE = 40,
    PARLOUR_MAX_RACE_SIDE = 20, /* of a board for several seats */
    PARLOUR_FULL_DECK = 60,
    PARLOUR_DEAL_TEXT_SIZE = 2048, /* holds any deal, and any own puzzle */
    PARLOUR_PAR_UNKNOWN = -1,
};

/* ---- Set-up ---- */

typedef enum { PARLOUR_PARTY, PARLOUR_EUREKA, PARLOUR_DRESSAGE, PARLOUR_BLITZ } ParlourGame;
typedef enum {
    PARLOUR_HUMAN,
    PARLOUR_EASY_BOT,
    PARLOUR_SHARP_BOT,
    PARLOUR_MASTER_BOT
} ParlourPlayer;
typedef enum { PARLOUR_CLASSIC_SET, PARLOUR_ADVANCED_SET, PARLOUR_EXPERT_SET } ParlourTubeSet;
typedef enum { PARLOUR_MIXED_DECK, PARLOUR_SHOWN_DECK, PARLOUR_LEFT_OUT_DECK } ParlourDeck;
typedef enum { PARLOUR_CLASSIC_EUREKA, PARLOUR_STEADY_HANDS, PARLOUR_BIDDING } ParlourEurekaVariant;

typedef struct {
    ParlourPlayer player;
    int handicap; /* each step makes this seat's right answers count a little later */
    /* From 1 it makes no fouls in a puzzle, need not call, and pays for no wrong grab. At 2 half of
     * each puzzle is solved for it, and two wrong items are ruled out. */
    int helping_hand;
    /* Where the match evens out: how far ahead of the others it starts, or below 0 how far behind.
     * Each 100 is a step of handicap or of help. */
    int lead;
    /* A person whose commands travel, as from a phone, and so may carry lag. A race stays open for
     * up to PARLOUR_MAX_LAG more while one could be on its way. What any seat turns out to have
     * done after the race was really over is then taken back, though it stays in the journal. */
    bool is_remote;
} ParlourSeatSetup;

/* Zero in any field means its default; for `rows` and `columns`, zero in both. */
typedef struct {
    ParlourGame game;
    uint64_t seed;
    int seat_count;
    ParlourSeatSetup seats[PARLOUR_MAX_SEATS];
    bool turns; /* the seats race the clock one after another */
    /* The points that win a race; for one seat, the rounds to play. Ghost Blitz plays its deck out
     * instead, unless the seats take turns. */
    int target;
    int par;               /* deal puzzles that take this many moves, or as near as is found */
    int puzzle_time_limit; /* by default there is none */

    ParlourTubeSet tube_set;
    bool strict; /* dropping or touching a ball puts a seat out of the round */

    int rows;
    int columns;
    bool scrambled;

    ParlourDeck deck;
    int deck_size; /* a multiple of 5 */
    int card_time_limit;
    char table[PARLOUR_TABLE_TEXT_SIZE];

    bool evens_out; /* help and handicaps follow the results, from round to round */
    int left_out; /* of a party: the sum of 1 for Eureka, 2 for Card Dressage and 4 for Ghost Blitz
                   */
    bool short_cards;  /* Eureka's Classic cards are two moves away, or as near as is found */
    bool short_boards; /* Card Dressage's boards take two moves */

    /* Somebody's own puzzle, which is then the match's one challenge. It sets the options that
     * follow from it, such as the size. docs/library.md has the text forms. */
    char puzzle[PARLOUR_DEAL_TEXT_SIZE];
    ParlourEurekaVariant eureka_variant;
    /* Ghost Blitz's Say it: a card that shows the shape of the table's second item is answered with
     * PARLOUR_SAY. Any person's command may then carry up to PARLOUR_HOLD_TIME of lag. */
    bool say;
    /* Card Dressage's neighbourhood. With any but the plus, or with wrap, a board's sides are at
     * most PARLOUR_MAX_PATTERN_SIDE. */
    ParlourPattern pattern;
    bool wrap;
} ParlourSetup;

/* Checks a set-up, and fills in its defaults. Any byte but 0 in a bool is true. The fields of other
 * games and of absent seats are not checked, and make no difference. */
ParlourStatus parlour_setup_complete(ParlourSetup *setup, ParlourError *error);
/* How much later a right answer counts for each step of handicap; 0 for a party, and for a value
 * that is no game. */
int parlour_handicap_step(ParlourGame game);

/* ---- Commands ---- */

typedef enum {
    /* For the whole table; their seat does not matter. */
    PARLOUR_NEXT, /* go on from PARLOUR_READY or PARLOUR_RESULT */
    PARLOUR_PAUSE,
    PARLOUR_RESUME,
    /* For a seat that is playing. */
    PARLOUR_PASS, /* give up this heat */
    PARLOUR_HELP, /* marks the attempt as helped */
    PARLOUR_UNDO, /* these three: solo puzzles only */
    PARLOUR_REDO,
    PARLOUR_RESTART,
    PARLOUR_POUR,    /* one ball: from, to */
    PARLOUR_FLIP,    /* tube */
    PARLOUR_REORDER, /* tube, place */
    PARLOUR_TOUCH,   /* a ball was touched, under strict rules */
    PARLOUR_CALL,    /* "Eureka!" */
    PARLOUR_TURN,    /* card */
    PARLOUR_GRAB,    /* item */
    PARLOUR_FORFEIT, /* pass, and give up the points of this run of heats too */
    PARLOUR_SAY,     /* item */
    PARLOUR_BID,     /* moves */
    PARLOUR_SPILL,   /* in Steady hands, a ball misses: tube, and how many tubes are to its left */
} ParlourVerb;

typedef struct {
    ParlourTime time;
    int seat;
    ParlourVerb verb;
    int arguments[2];
    /* How long before `time` its player really did it. It is cut to 0..PARLOUR_MAX_LAG, to 0
     * for a seat that is not remote (but see `say`), and so that a seat's commands stay in order.
     * What was done before the race began or resumed is refused. */
    int lag;
} ParlourCommand;

/* ---- State ---- */

typedef enum {
    PARLOUR_READY, /* waits for the seat whose turn it is */
    PARLOUR_COUNTDOWN,
    PARLOUR_RACE,
    PARLOUR_RESULT,
    PARLOUR_OVER,
} ParlourPhase;

typedef enum {
    PARLOUR_WAITING, /* not in this heat */
    PARLOUR_PLAYING, /* or still was, when the heat ended */
    PARLOUR_ANSWERED,
    /* Out of the heat, and why. */
    PARLOUR_PASSED,
    PARLOUR_FALSE_CALL,
    PARLOUR_DROPPED_BALL,
    PARLOUR_TOUCHED_BALL,
    PARLOUR_WRONG_GRAB,
    PARLOUR_FAILED_PROOF, /* of a bid */
} ParlourOutcome;

/* One seat's part in one heat. */
typedef struct {
    ParlourOutcome outcome;
    ParlourTime time; /* from the start of the race to the outcome, or to the heat's end */
    int moves;
    int par; /* the fewest moves that would do, or PARLOUR_PAR_UNKNOWN until worked out */
    bool helped;
    bool paid; /* gave up a card for a wrong grab */
    int command_count;
    ParlourCommand last_command;
    /* The seat's own, or what evening out made of them for this round. */
    int helping_hand;
    int handicap;
    int bid;              /* its lowest, or 0 */
    ParlourTime bid_time; /* from the start of the race */
} ParlourAttempt;

typedef struct {
    ParlourGame game;
    int round;
    int time_limit;   /* 0 for none */
    unsigned winners; /* a bit a seat */
    ParlourAttempt attempts[PARLOUR_MAX_SEATS];
    int pauses; /* how often its race was resumed; the journal does not hold them */
} ParlourHeat;

typedef struct {
    int score;            /* rounds won, or cards held */
    int run_points;       /* heats won in this round, where it has several */
    ParlourTime run_time; /* taking turns: this round's time so far, with handicap and misses */
    bool had_turn;        /* in this round */
} ParlourStanding;

typedef struct {
    ParlourPhase phase;
    bool paused;
    int resume_delay; /* the countdown left before a resumed race runs again */
    bool challenge_shown;
    /* These three are on the match's own clock, which stands still during a pause. */
    ParlourTime clock;
    ParlourTime phase_start;
    ParlourTime phase_end; /* or PARLOUR_NEVER */
    bool waits_for_next;   /* nothing happens until PARLOUR_NEXT */

    int round;      /* from 1 */
    int last_round; /* 0 in a race to a target */
    int heat_count;
    int run_place; /* from 0 */
    int run_length;
    int turn_seat;            /* or PARLOUR_NO_SEAT */
    ParlourTime time_to_beat; /* or PARLOUR_NEVER */
    bool round_ended;
    unsigned round_winners;
    bool decided; /* no round follows this one */
    unsigned winners;

    bool can_undo;
    bool can_redo;
    ParlourStanding standings[PARLOUR_MAX_SEATS];
    int proving_seat; /* under bidding, the one that may move; otherwise PARLOUR_NO_SEAT */
} ParlourState;

/* One seat's ended heats, summed up. The best and median times are of its right answers, but
 * not to a Ghost Blitz card that was paused, and PARLOUR_NEVER where it had none. */
typedef struct {
    int rank; /* from 1; equal scores share one */
    int heats;
    int answers;
    int moves;
    ParlourTime total_time;
    ParlourTime best_time;
    ParlourTime median_time;
    bool helped;
} ParlourSummary;

/* ---- The match ---- */

typedef struct ParlourMatch ParlourMatch;

/* A challenge in its game's text form. */
typedef struct {
    ParlourGame game;
    const char *text;
} ParlourDeal;

/* Completes a copy of the set-up. The first `deal_count` heats take their challenges from `deals`,
 * and the rest from the seed. A deal must be for its heat's game, and a count below 0 is 0. The
 * caller destroys `*match`. */
ParlourStatus parlour_match_create(const ParlourSetup *setup, const ParlourDeal *deals,
                                   int deal_count, ParlourMatch **match, ParlourError *error);
void parlour_match_destroy(ParlourMatch *match);

/* Lets time pass up to the command's, and then carries the command out or refuses it. A time
 * before the match's, or after 2^48, is refused without any passing. */
ParlourStatus parlour_match_submit(ParlourMatch *match, const ParlourCommand *command,
                                   ParlourError *error);
/* Lets time pass: countdowns and races end, and bots move. A time before the match's does nothing.
 * One after 2^48, such as PARLOUR_NEVER, is 2^48: the match runs until it is over or waits for a
 * person, and no time is left to pass after that. Every deal and plan on the way is worked out in
 * the call. */
void parlour_match_advance(ParlourMatch *match, ParlourTime now);
/* When time alone will next change something, or else, as for NULL, PARLOUR_NEVER. */
ParlourTime parlour_match_deadline(const ParlourMatch *match);
/* Does one short slice of work on the deal, the pars or a bot's plan, and returns false where there
 * was none to do. Optional: whatever is undone when the match needs it is done then, with the same
 * result. With the autopilot on, it needs a heat's pars when the heat ends, and all once it is
 * decided. */
bool parlour_match_work(ParlourMatch *match);
/* Whether bots move and short results go on by themselves, as they do in a new match. Switch it off
 * to play a journal back, which holds those commands too: submit them, and then advance to the
 * clock of the match that was saved, since time ends most races. Heats then end without waiting for
 * their pars, which parlour_match_work fills in. */
void parlour_match_set_autopilot(ParlourMatch *match, bool on);

/* These two stay valid, and up to date, for as long as the match lasts. */
const ParlourSetup *parlour_match_setup(const ParlourMatch *match);
const ParlourState *parlour_match_state(const ParlourMatch *match);

/* The pointers that the rest return are the match's own, and valid until it next changes. */

/* Heats count from 0, and the last is the current one. NULL where there is no such heat. */
const ParlourHeat *parlour_match_heat(const ParlourMatch *match, int heat);
/* The accepted commands, timed on the match's own clock and so without the pauses. `count` may be
 * NULL. */
const ParlourCommand *parlour_match_journal(const ParlourMatch *match, int *count);
/* A heat's challenge, written as snprintf would; empty until its race has begun, and where there
 * is no such heat. */
size_t parlour_match_deal(const ParlourMatch *match, int heat, char *buffer, size_t size);
/* Over the heats of one game, or of all for PARLOUR_PARTY. Over no heats for NULL, and where there
 * is no such seat or game. */
ParlourSummary parlour_match_summary(const ParlourMatch *match, int seat, ParlourGame game);

/* The current heat's pieces. Each is NULL in another game, for no such seat, and while the players
 * may not see it. */
const ParlourTubes *parlour_match_tubes(const ParlourMatch *match, int seat);
const ParlourTubes *parlour_match_goal(const ParlourMatch *match);
const ParlourGrid *parlour_match_grid(const ParlourMatch *match, int seat);
const ParlourCard *parlour_match_card(const ParlourMatch *match);

#ifdef __cplusplus
}
#endif
