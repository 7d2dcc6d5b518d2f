/* Each game's one description, which all code outside its folders goes by. Not installed. */
#pragma once

#include "method.h"
#include "option.h"

#define FIRST_GAME PARLOUR_EUREKA
#define LAST_GAME PARLOUR_BLITZ

enum {
    GAME_COUNT = LAST_GAME,     /* without the party */
    GAME_SLOTS = LAST_GAME + 1, /* for arrays indexed by ParlourGame */
    LADDER_MAX_LEVELS = 30,
};

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

typedef struct Rules Rules;

typedef struct {
    ParlourVerb verb;
    int since_version;        /* of the replay format */
    const char *word;         /* in files, so it never changes */
    const char *arguments[2]; /* their keys; NULL for one that it does not take */
} Verb;

/* A game's ready-made solo matches. course.h fills in the game and the number of rounds. */
typedef struct {
    ParlourSetup lesson;             /* the tutorial */
    const ParlourDeal *lesson_deals; /* one for each of its heats */
    int lesson_deal_count;
    int level_count; /* of the ladder, from 1 to LADDER_MAX_LEVELS */
    /* `index` is from 0. The set-up arrives with a seed of the level's own; a drill that is to be
     * new each time takes `seed` instead. */
    void (*set_up_level)(int index, uint64_t seed, ParlourSetup *setup);
    ParlourSetup daily; /* changing it gives two releases different puzzles on one day */
    const Method *method;
} Course;

/* What keeps a player's bests in one game apart. A game leaves out what it has no use for. */
typedef struct {
    /* Gives a word of one of its options, or the key of a switch that is on. `deal` is the heat's
     * text. */
    const char *(*variant)(const ParlourSetup *setup, const char *deal);
    /* The keys of up to three of its number options, by the column that stores each. Any column
     * suits any option, but it never changes. */
    const char *rows, *columns, *cards;
} BestKinds;

typedef struct {
    const char *name;   /* in files, on the command line and in the UI tree */
    const char *title;  /* in English, for the terminal */
    int since_version;  /* of the replay format */
    const Rules *rules; /* NULL for the party, as are the course and the hooks */
    const Option *options;
    int option_count;
    const Verb *verbs;
    int verb_count;
    const Course *course;
    int race_target; /* the usual `target`, for several seats */
    int solo_rounds; /* and for one */

    bool is_party;  /* it only plays other games by turns */
    bool in_party;  /* changing this breaks the replays of parties */
    bool has_undo;  /* in solo play */
    bool fouls_pay; /* a foul costs a point, which goes to the heat's winner */
    /* Its heats are quick cards and not puzzles: they have no par, are always counted down, go on
     * by themselves, and come in runs where a round must be longer. Among its options are
     * `deck_size` and `card_time_limit`. */
    bool plays_deck;
    bool deals_follow_play; /* in a race, so a code fixes only the first challenge */
    bool has_board;         /* so it reads a --board that resembles no game's puzzle */

    /* Whether its races are bid for (bidding.h), with PARLOUR_BID among its verbs. May be NULL. */
    bool (*takes_bids)(const ParlourSetup *setup);

    BestKinds best_kinds;
    /* Whether every seed gives this complete solo set-up the same match, so that one best run
     * serves them all. NULL for never. */
    bool (*ignores_seed)(const ParlourSetup *setup);
    /* Whether this set-up cannot be played with keys or a pad. NULL for never. */
    bool (*needs_pointer)(const ParlourSetup *setup);
} Game;

const Game *game_of(ParlourGame game);
/* False where no game, nor the party, has that name. */
bool game_find(const char *name, ParlourGame *game);
/* Whether a match of `chosen`, which may be the party, can have heats of `game`. */
bool game_includes(ParlourGame chosen, ParlourGame game);
/* What stands for a game in a party's `left_out`. */
int game_bit(ParlourGame game);
/* Whether this match does have them, and how many games it plays. */
bool setup_plays(const ParlourSetup *setup, ParlourGame game);
int setup_count_games(const ParlourSetup *setup);
/* Whether any of those games needs a pointer, as this match plays it. */
bool setup_needs_pointer(const ParlourSetup *setup);
/* Whether a match's rounds are the cards of one deck, and not a race to a target. */
bool game_plays_deck_out(const ParlourSetup *setup);

bool game_takes_bids(ParlourGame game, const ParlourSetup *setup);
/* Whether any of its games does, so that it needs several seats at once. */
bool setup_takes_bids(const ParlourSetup *setup);
/* Whether it plays somebody's own puzzle. */
bool setup_has_puzzle(const ParlourSetup *setup);
/* Makes `text`, as people write it, the puzzle of a set-up that has its game. Whether that can be
 * solved shows when a match is created. */
ParlourStatus setup_read_puzzle(const char *text, ParlourSetup *setup, ParlourError *error);
/* The game that a puzzle's text is meant for, or PARLOUR_PARTY where that does not show. */
ParlourGame setup_game_of_puzzle(const char *text);
/* The same for a set-up's variants, and a `puzzle` that may be NULL. One that resembles no game's
 * still gets a game, to say what is wrong with it. */
ParlourGame setup_implied_game(const ParlourSetup *setup, const char *puzzle);

/* NULL where there is no such verb. */
const Verb *verb_of(ParlourVerb verb);
/* Whether it is one of the game's own moves. */
bool game_has_verb(ParlourGame game, ParlourVerb verb);
