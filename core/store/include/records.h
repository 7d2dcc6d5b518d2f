/* What a player's finished matches add up to. No read slows as matches pile up. */
#pragma once

#include "course.h"
#include "saves.h"

/* Set by single puzzles, solo or raced, and by the median reaction over a deck of which at least
 * half was grabbed right. Help sets none, nor does a ladder level or a daily. */
typedef struct {
    /* Only `game`, its variants, and the options that its BestKinds name. */
    ParlourSetup kind;
    ParlourTime time;
    int moves;     /* 0 for a deck */
    MatchId match; /* which set the time */
} Best;

/* The best time that anybody has. Of two that are equal, the earlier holds it. */
typedef struct {
    Best best;
    Person holder;
} HouseRecord;

/* The matches in which the first scored more than the second, less, and the same. */
typedef struct {
    Person first, second;
    int wins;
    int losses;
    int draws;
} HeadToHead;

typedef struct {
    bool time;
    bool moves;
} NewRecords;

typedef struct {
    int matches;
    int wins;  /* against other seats */
    int stars; /* from solo matches */
} Totals;

/* Counts the matches in which the player scored more than the rival, less, and the same. */
typedef struct {
    ParlourPlayer kind;
    Name name; /* empty for a bot */
    int wins;
    int losses;
    int draws;
} Rival;

/* Right answers without help, and not in a variant or an own puzzle: solve times, or reactions. */
typedef struct {
    Date monday;
    int weeks_ago;
    int answers;
    ParlourTime mean_time;
} Week;

/* Only the first try counts. It begins when its challenge is shown, and never begins again. */
typedef enum {
    DAILY_NEW,
    DAILY_BEGUN, /* and it can be continued */
    DAILY_SPENT, /* without a result: its match is gone, or was of another kind */
    DAILY_FINISHED,
} DailyState;

typedef struct {
    DailyState state;
    MatchId match; /* to continue */
    /* The rest once it is finished. */
    bool helped;
    int score; /* 1 for a solved puzzle, or the cards held */
    int moves;
    int stars;
    ParlourTime time; /* the puzzle's, or the median reaction; PARLOUR_NEVER with no right answer */
} DailyResult;

/* By game, and then from small to large. */
int records_bests(Store *store, PersonId player, Best *bests, int capacity);
int records_of_house(Store *store, HouseRecord *records, int capacity);
/* The one that a match's current heat could beat. NULL for none, as for any card of a deck. */
HouseRecord *records_at_stake(HouseRecord *records, int count, const ParlourMatch *match);
/* Each pair of people once, the most played first. */
int records_head_to_head(Store *store, HeadToHead *pairs, int capacity);
/* Whether a match holds any of the player's bests: ask with autosave_id once it is decided. */
NewRecords records_set_by(Store *store, PersonId player, MatchId id);
/* The party is a game of its own here. */
Totals records_totals(Store *store, PersonId player, ParlourGame game);
/* The most stars won at each level, with level 1 first. */
void records_ladder(Store *store, PersonId player, ParlourGame game, int stars[LADDER_MAX_LEVELS]);
/* The most played first. */
int records_rivals(Store *store, PersonId player, Rival *rivals, int capacity);
/* Those of the `capacity` weeks up to today's that have answers, the oldest first. */
int records_weeks(Store *store, PersonId player, ParlourGame game, Date today, Week *weeks,
                  int capacity);
/* The solo run without help that scored most, and then was quickest, on the same set-up and seed;
 * on any seed where that makes no difference. NO_MATCH where there is none, as for any race. */
MatchId records_best_run(Store *store, PersonId player, const ParlourSetup *setup);
/* That of a match's own player and set-up, to race next. The ladder and the daily have none. */
MatchId records_run_to_race(Store *store, const ParlourSetup *setup, const MatchInfo *info);

DailyResult records_daily(Store *store, PersonId player, ParlourGame game, Date date);
/* Whether the player has seen it in a replay, or in another match while their first try was under
 * way. That try then counts as helped. */
bool records_daily_is_previewed(Store *store, PersonId player, ParlourGame game, Date date);
/* Call as somebody begins to watch a replay. Returns whether it is a preview, which is written. */
bool records_note_replay(Store *store, PersonId viewer, const ParlourSetup *setup);
/* The days in a row with a finished daily, up to today, or to yesterday while today has none. */
int records_streak(Store *store, PersonId player, Date today);
