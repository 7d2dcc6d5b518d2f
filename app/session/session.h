/* The match in hand, tied to the app's clock, the store and the coach. All times are the app's. */
#pragma once

#include "session/coaching.h"
#include "session/lineup.h"

#include <records.h>

enum { MAX_HOUSE_RECORDS = 48 };

typedef struct {
    Store *store; /* NULL for a lesson or a practice, of which nothing is kept */
    Lineup lineup;
    ParlourMatch *match;
    int64_t epoch; /* when the match's time was 0 */
    int64_t now;   /* how far it has been advanced */
    Autosave *autosave;
    Coaching coaching;
    bool owes_help;      /* a previewed daily or a guided puzzle is marked so, once it can be */
    Recording *best_run; /* to race against, or NULL */
    Playback *best_run_playback;

    bool is_counted; /* toward tonight's score */
    HouseRecord records[MAX_HOUSE_RECORDS];
    int record_count;
    int judged_heats;         /* those whose winners have been held against the records */
    unsigned record_breakers; /* in the last of them, a bit a seat */
} Session;

/* Takes `best_run`, which may be NULL, and deals its challenges. NULL, with `error` set, on
 * refusal. */
Session *session_start(Store *store, const Lineup *lineup, Recording *best_run, int64_t now,
                       ParlourError *error);
/* Paused. NULL where the match cannot be brought back. */
Session *session_resume(Store *store, MatchId id, int64_t now);
/* One deal of `game`, a set-up without seats, for a line-up's seats to try. Each has its next move
 * shown. NULL when out of memory. */
Session *session_practise(const Lineup *lineup, const ParlourSetup *game, const char *deal,
                          int64_t now);
/* Notes that everybody at the table has met these ways: in the store too, if it is `for_good`. */
void session_meet_games(Session *session, unsigned ways, bool for_good);
/* Reads the store. */
bool session_can_discard(Session *session, Store *store);
/* Takes the match out of the store, and stops saving it. */
void session_discard(Session *session, Store *store);
void session_end(Session *session);

/* Lets time pass, in which Show me makes each move that is due. */
void session_advance(Session *session, int64_t now);
/* When time alone will next change something, or PARLOUR_NEVER. */
int64_t session_deadline(const Session *session);
/* A slice of dealing or coaching; false when there was nothing to do. */
bool session_work(Session *session);

/* A player's own move. One that comes just too late is refused, and only noted (moments.h). */
ParlourStatus session_submit(Session *session, ParlourCommand command);
/* Pauses, resumes or goes on. */
ParlourStatus session_submit_verb(Session *session, int64_t now, ParlourVerb verb);
void session_toggle_help(Session *session, int64_t now, Help help);
/* As match_give_up. */
void session_give_up(Session *session, int64_t now);

/* The best run, as far into the current heat as the player is. Valid until the next call. */
const ParlourMatch *session_seek_best_run(Session *session);
